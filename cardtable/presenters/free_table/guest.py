"""The free table for a player with a screen of their own, or for the screen that all look at."""

from dataclasses import replace
from functools import partial

from cardtable.controllers.game import Guest
from cardtable.controllers.shared_free_table import SharedFreeTableController
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import TableReason
from cardtable.engine.free_table.game import still_in
from cardtable.engine.free_table.table import Place, Table, Zone
from cardtable.engine.game import Moment
from cardtable.engine.shuffle import fingerprint
from cardtable.layout.geometry import Point
from cardtable.presenters.free_table.handling import MIDDLE, CardHandler
from cardtable.presenters.free_table.keypad import Keypad
from cardtable.presenters.free_table.layout import TableLayout, key_of
from cardtable.presenters.free_table.own_seat import OwnSeatLayout
from cardtable.presenters.screen import Button, Menu, Notes, Proof, Sheet
from cardtable.presenters.tableau import Key, Layout
from cardtable.wording.free_table import cards_text, deal_title, player_name, table_title
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_IN_TURN = ("play-cards", "play-face-down", "discard", "turn-card")


class GuestPresenter(CardHandler):
    controller: SharedFreeTableController

    def __init__(self, controller: SharedFreeTableController, guest: Guest) -> None:
        self._own = guest.seat
        self._keypad: Keypad | None = None  # while the viewer types their score
        self._parting: Place | None = None  # where the chosen cards go, if the viewer agrees
        super().__init__(controller, guest)

    def table_layout(self, table: Table) -> TableLayout:
        absent, chosen = self.controller.absent, self.choice.tokens
        if self._own is None:
            return TableLayout(table, is_waiting=True, absent=absent)
        return OwnSeatLayout(table, False, chosen, self._parting, absent, own=self._own)

    def layout(self, table: Table, event: e.Event | None) -> Layout:
        return self._keypad or self.table_layout(table)

    def buttons(self) -> list[Button]:
        skip = Button(
            "skip-player",
            translate("Playing", "Skip This T&urn"),
            lambda: self.play(e.Turn(still_in(self.shown, self.shown.turn + 1))),
            tip=translate("Playing", "Go on without a player who is missing or slow"),
        )
        buttons = [*super().buttons(), skip, self.verify_button()]
        if self._own is None:
            return buttons
        reasons = dict.fromkeys(_IN_TURN, self._not_ready())
        if not self.shown.has_kitty:  # or it would take the whole stock
            reasons["take-kitty"] = translate("Playing", "There is no kitty.")
        moves = [
            replace(move, reason=reason) if (reason := reasons.get(move.name)) else move
            for move in self._move_buttons()
        ]
        return [
            *buttons,
            *self._tidying_buttons(""),
            *moves,
            *self._score_buttons(),
            *self._parting_buttons(),
        ]

    def menus(self) -> list[Menu]:
        table = ["go-on", "sort-suit", "sort-rank", "", "my-score", "skip-player", ""]
        menus = [Menu(translate("Dealing", "&Table"), [*table, "verify-deal", "copy-log"])]
        return menus if self._own is None else [*menus, self._move_menu()]

    def toolbar(self) -> list[str | Menu]:
        return ["skip-player"] if self._own is None else ["sort-suit", "sort-rank", "my-score"]

    def rail(self) -> list[str]:
        if self._parting:
            return ["keep-cards", "part-with-cards"]
        return ["cancel-score", "keep-score"] if self._keypad else super().rail()

    def gold(self) -> str:
        if self._keypad:
            return "keep-score"
        return "" if self._own is None or self._parting else super().gold()

    def status(self) -> str:
        if self._keypad:
            return translate("Playing", "Type your points for this deal.")
        return self._parting_question(self._parting) if self._parting else super().status()

    def notes(self) -> Notes:
        table = self.shown
        names = [player_name(table, seat) for seat in range(len(table.hands))]
        rows = [(deal_title(n), row) for n, row in enumerate(table.scores, 1)]
        sheet = Sheet(names, [*rows, (translate("Playing", "Total"), table.totals)])
        return Notes(table_title(table), sheet=sheet)

    def proof(self) -> Proof:
        how = translate(
            "Playing",
            "The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint "
            "shows from the start, and the seed once the next round is dealt. In Deal, take the "
            "same pack and hand sizes to Play Out with No Rules, where New Game from a Seed gives "
            "the same hands.",
        )
        remark = ""
        if seed := self.controller.last_seed:
            before = translate(
                "Playing", "The round before had the fingerprint {fingerprint} and the seed {seed}"
            )
            remark = before.format(fingerprint=fingerprint(seed), seed=seed)
        return Proof(how, *self.controller.seal, remark)

    def show_step(self, moments: list[Moment[e.Event, Table]]) -> None:
        """Cards that were chosen on the table are no longer, once someone has moved cards."""
        self._parting = None
        for event, _ in moments:
            is_move = isinstance(event, e.Moved | e.Flipped | e.Reshuffled | e.TricksLaidOut)
            if is_move and self._source != Place(Zone.HAND, self._seat):
                self.choice.choose()
            if isinstance(event, e.Dealt):
                self._keypad = None
        match moments:
            case [Moment(move), Moment(e.Turn(is_asked=False), after)]:
                moments = [Moment(move, after)]  # one frame saves 10 ms a move among ten phones
        super().show_step(moments)

    def forget(self) -> None:
        self._parting = None
        super().forget()

    def tap(self, key: Key | None) -> None:
        if self._keypad:
            self._show_keypad(self._keypad.after(key) if key else self._keypad)
        elif self._parting:
            self._ask_about(None)
        elif key and self._refuses(key):
            self.miss(key)
        elif key and self._would_part_with_cards(place := self._place_of(key)):
            self._ask_about(place)
        else:
            super().tap(key)

    def miss(self, key: Key) -> None:
        place = self._place_of(key)
        if place is None:
            return
        if self._own is None:
            self.display.say(reason_text(TableReason.ONLY_LOOKING_ON))
        elif place == MIDDLE:
            super().tap(key_of(place))
        elif place.zone is Zone.HAND:
            self.display.say(reason_text(TableReason.NOT_YOUR_HAND))

    def drag(self, key: Key, pointer: Point) -> None:
        self._parting = None
        if key.kind == "card" and not self._refuses(key):
            super().drag(key, pointer)

    def drop(self, key: Key, centre: Point, pointer: Point) -> None:
        if key.kind == "card" and not self._refuses(key):
            self._pick_up(key)
            super().drop(key, centre, pointer)
        else:
            self._put_back()
            self.miss(key)

    @property
    def _seat(self) -> int:
        return self._own or 0

    def _not_ready(self) -> str:
        if self.shown.turn == self._own:
            return ""
        sentence = translate("Playing", "Waiting for {name}. To take the turn, choose your name.")
        return sentence.format(name=player_name(self.shown, self.shown.turn))

    def _may_not_take_trick(self) -> str:
        return ""

    def _next_step(self, table: Table) -> str:
        name = player_name(table, table.turn)
        if self._own is None:
            return translate("Playing", "{name} to play").format(name=name)
        if self._source == MIDDLE:
            return translate("Playing", "Choose the name of whoever takes the trick.")
        if table.turn != self._own:
            return translate("Playing", "Waiting for {name}.").format(name=name)
        if self.choice:
            return translate("Playing", "Choose where they go: the middle, a pile or a name.")
        if table.has_drawn and table.hands[table.turn]:
            return translate("Playing", "Now choose cards to discard, play or lay down.")
        if table.awaits_upcard:
            return translate("Playing", "Your turn: draw, or choose Upcard to turn one up.")
        if table.has_stock and not table.has_kitty:
            return translate("Playing", "Your turn: take from a pile, or choose cards.")
        return translate("Playing", "Your turn: choose cards, or drag them.")

    def _place_of(self, key: Key) -> Place | None:
        """Return the place that a sprite stands for or lies in, if it has one."""
        table = self.shown
        if key.kind == "card":
            return table.place_of(key.number) if 0 <= key.number < len(table.faces) else None
        return next((place for place in table.places() if key_of(place) == key), None)

    def _refuses(self, key: Key) -> bool:
        """Whether a sprite is none of this viewer's to use. An onlooker may only give the turn."""
        place = self._place_of(key)
        if place is None:
            return True
        if place.zone is Zone.HAND:
            return key.kind == "card" and place.seat != self._own
        return self._own is None

    def _would_part_with_cards(self, place: Place | None) -> bool:
        """Whether a tap there would put the viewer's cards out of sight, and past taking back."""
        own = Place(Zone.HAND, self._seat)
        if place is None or self._source != own or self._not_ready():
            return False
        return place != own and place.zone in (Zone.HAND, Zone.STOCK)

    def _ask_about(self, place: Place | None) -> None:
        self._parting = place
        self.redraw(90)

    def _parting_question(self, place: Place) -> str:
        question = translate("Playing", "Give {cards} to {name}?")
        if place.zone is Zone.STOCK:
            question = translate("Playing", "Put {cards} under the stock?")
        cards = cards_text([self.shown.faces[token] for token in self._chosen])
        return question.format(cards=cards, name=player_name(self.shown, place.seat))

    def _parting_buttons(self) -> list[Button]:
        def keep() -> None:
            self._parting = None
            self._put_back()

        place = self._parting or MIDDLE
        yes = translate("Playing", "Give")
        if place.zone is Zone.STOCK:
            yes = translate("Playing", "Put Under")
        unasked = "" if self._parting else translate("Playing", "Click the cards first.")
        return [
            Button("keep-cards", translate("Playing", "Keep"), keep, unasked),
            Button("part-with-cards", yes, partial(self._send, place, None), unasked),
        ]

    def _score_buttons(self) -> list[Button]:
        def begin() -> None:
            self._show_keypad(Keypad.showing(self.shown.scores[-1][self._seat]))

        def keep() -> None:
            keypad, self._keypad = self._keypad, None
            if keypad:
                self.play(e.Scored(self._seat, keypad.points))

        closed = "" if self._keypad else translate("Playing", "Choose My Score first.")
        return [
            Button("my-score", translate("Playing", "&My Score"), begin),
            Button("keep-score", translate("Playing", "Set My Score"), keep, closed),
            Button(
                "cancel-score",
                translate("Playing", "Back to the Cards"),
                partial(self._show_keypad, None),
                closed,
            ),
        ]

    def _show_keypad(self, keypad: Keypad | None) -> None:
        self.display.finish_frames()
        self._keypad, self._parting = keypad, None
        self.redraw(0)
