"""Hands of Hearts and Dou Dizhu in which phones drop, reload and tap at random, and the host dies.

The truth is read from the host's stored state. No page may name a card that its seat cannot know,
and after a kill every move and seat must be as it was.
"""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from cardtable.formats.saves.games import read_steps
from cardtable.formats.saves.save_file import at_once, read_state
from cardtable.wording.spoken import card_name
from tests.games import all_kits
from tests.host.phones import ON_ITS_SIDE, UPRIGHT, Host, Phone, chromium, take_a_turn

SEATS = {"hearts": (0, 2), "doudizhu": (0, 1)}
# Keeps the name of every card that comes on the page, and its sockets so that they can be cut.
RECORDER = """
    window.named = new Set();
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(...given) { super(...given); sockets.push(this); }
    };
    new MutationObserver(() => {
        for (const card of document.querySelectorAll("button.card[aria-label]")) {
            named.add(card.ariaLabel.split(",")[0]);
        }
    }).observe(document, { subtree: true, attributeFilter: ["aria-label"] });
"""


def run(count, folder):
    """Several tables play at once, since a phone spends most of its time waiting."""
    games = [*SEATS, *SEATS][:count]
    with ProcessPoolExecutor(len(games)) as pool:
        evenings = [
            pool.submit(_play, game, len(range(number, count, len(games))), folder / str(number))
            for number, game in enumerate(games)
        ]
    return dict(sum((evening.result() for evening in evenings), Counter()))


def _play(game, hands, folder):
    tally = Counter()
    with chromium() as browser:
        _Evening(game, browser, folder, tally).play(hands)
    return tally


class _Evening:
    def __init__(self, game, browser, folder, tally):
        self.game, self.browser, self.folder, self.tally = game, browser, folder, tally
        self.kit, self.dice = all_kits()[game], random.Random(folder.name)
        self.shown = dict.fromkeys(SEATS[game])  # the last hand that each page is known to be at
        self.steps = self.table = None
        self.every_card = set(map(card_name, self.kit.game.bare.SETUP.pack()))

    def play(self, hands):
        arguments = self.game, "--people", "2", "--level", "easy", "--seed", self.folder.name
        with Host(*arguments, XDG_DATA_HOME=str(self.folder)) as self.host:
            self.phones = {}
            for seat in SEATS[self.game]:
                self.phones[seat] = phone = Phone(self.browser, self.host.url)
                phone.context.add_init_script(RECORDER)
                phone.page.reload()
                phone.join(f"Guest {seat}", seat)
            rounds = 1
            while rounds <= hands:
                seat = self._next_seat()
                phone = self.phones[seat]
                self.tally["tries"] += 1
                self._disturb(phone)
                take_a_turn(phone, self.dice)
                rounds = self._check(seat, phone)
            for phone in self.phones.values():
                assert phone.errors == []
                phone.context.close()
        self.tally["hands"] += hands

    def _next_seat(self):
        """Mostly a seat whose turn it is, so that the game goes on."""
        due = [seat for seat in self.phones if self.table and seat in self.table.to_act]
        return self.dice.choice(due if due and self.dice.random() < 0.9 else list(self.phones))

    def _disturb(self, phone):
        luck, page = self.dice.random(), phone.page
        if luck < 0.004:
            self._kill()
        elif luck < 0.014:
            self.tally["reloads"] += 1
            page.reload()
            page.wait_for_selector("#door", state="hidden")
        elif luck < 0.03:
            self.tally["drops"] += 1
            page.evaluate("sockets.forEach((socket) => socket.close())")
        elif luck < 0.036:
            phone.turn(self.dice.choice([UPRIGHT, ON_ITS_SIDE]))
        elif luck < 0.12:
            self.tally["random taps"] += 1
            size = page.viewport_size
            page.touchscreen.tap(*(self.dice.uniform(0, size[way]) for way in ("width", "height")))
            page.evaluate("document.getElementById('sheet').close()")

    def _kill(self):
        self.tally["kills"] += 1
        url = self.host.url
        before = self._stored()
        self.host.kill()
        self.host.start()
        for phone in self.phones.values():
            phone.page.wait_for_selector("body:not(.lost)", state="attached")
            assert phone.page.is_hidden("#door")
        after = self._stored()
        assert (self.host.url, after["seating"]) == (url, before["seating"])
        events, later = (_events(stored) for stored in (before, after))
        assert later[: len(events)] == events

    def _check(self, seat, phone):
        """Return the round that is being played."""
        named = set(phone.page.evaluate("[...named].filter((name) => named.delete(name))"))
        named &= self.every_card  # and not the kitty, whose first card names all three
        stored = self._stored()  # after the page, so that it is never the older of the two
        table = self._table_of(stored)
        known = set(map(card_name, self.kit.known(table, seat)))
        if not table.is_hand_over and named - known:
            # Until a page has shown this hand, it may be showing the end of the one before.
            assert self.shown[seat] != (stored["rounds"], table.number), named - known
        elif len(named) >= 10 and not table.is_hand_over:
            self.shown[seat] = stored["rounds"], table.number
        self.tally["names checked"] += len(named)
        return stored["rounds"]

    def _table_of(self, stored):
        """Replay the present game of the stored state."""
        state = stored["state"]
        starts = [n for n, step in enumerate(state["steps"]) if step["events"][0][0] == "started"]
        steps = state["steps"][starts[-1] : state["cursor"] + 1]
        if steps != self.steps:
            save = {"steps": steps, "cursor": len(steps) - 1}
            self.steps, self.table = (
                steps,
                at_once(read_steps(self.kit.notation, save)).current.state,
            )
        return self.table

    def _stored(self):
        while True:
            files = self.folder.glob("cardtable/hosted/*/together.*.json")
            newest = max(files, key=lambda path: int(path.suffixes[0][1:]))
            try:
                return read_state(newest.read_bytes())
            except FileNotFoundError:  # a newer one has taken its place
                continue


def _events(stored):
    return [event for step in stored["state"]["steps"] for event in step["events"]]
