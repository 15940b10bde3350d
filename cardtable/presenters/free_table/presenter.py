"""What clicks, drags and buttons do at a free table: choose cards, and send them somewhere."""

from dataclasses import replace
from functools import partial

from cardtable.art.appearance import current_appearance
from cardtable.controllers.free_table import FreeTableController
from cardtable.controllers.game import Guest
from cardtable.engine.dealing.sorting import SortBy
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import TableReason
from cardtable.engine.free_table.game import would_lose_scores
from cardtable.engine.free_table.table import Place, Table, Tokens, Zone
from cardtable.engine.game import Moment
from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Reason
from cardtable.engine.shuffle import fresh_seed
from cardtable.layout.geometry import Point
from cardtable.presenters.card_choice import CardChoice
from cardtable.presenters.free_table.layout import TableLayout, gathered
from cardtable.presenters.log import LogModel
from cardtable.presenters.presenter import Presenter
from cardtable.presenters.screen import Button, Menu, Right, plain_text
from cardtable.presenters.tableau import Frame, Key
from cardtable.printing.document import Document
from cardtable.printing.free_table import table_document
from cardtable.wording.free_table import moment_text, not_ready_text, player_name, table_title
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_LONGEST_LOG = 2000
_MIDDLE = Place(Zone.MIDDLE)


class FreeTablePresenter(Presenter[e.Action, e.Event, Table]):
    controller: FreeTableController

    def __init__(self, controller: FreeTableController, guest: Guest | None = None) -> None:
        self.choice = CardChoice()
        self._aim: object = None  # of the drag that is going on
        log = LogModel(moment_text, e.Dealt, (e.Dealt, e.Peeked, e.Scored), longest=_LONGEST_LOG)
        super().__init__(controller, guest, log)

    def layout(self, table: Table, event: e.Event | None) -> TableLayout:
        first = 0 if self.guest is None or self.guest.seat is None else self.guest.seat + 1
        return TableLayout(table, self._is_waiting(table), self.choice.tokens, first=first)

    def frames(self, moment: Moment[e.Event, Table]) -> list[Frame]:
        event, table = moment
        layout = self.layout(table, event)
        if isinstance(event, e.Dealt):
            pack = TableLayout(gathered(table), first=layout.first)
            return [Frame(pack, flight=200), Frame(layout, stagger=500)]
        is_handing_on = isinstance(event, e.Turn | e.Passed) and table.is_private
        return [Frame(layout, hold=400 if is_handing_on else 0)]

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        if isinstance(moment.event, e.Dealt | e.Reshuffled):
            return "shuffle"
        return "card" if isinstance(moment.event, e.Moved | e.Flipped) else ""

    def buttons(self) -> list[Button]:
        return [*super().buttons(), *self._table_buttons(), *self._move_buttons()]

    def menus(self) -> list[Menu]:
        table = ["back-to-deal", "new-deal", "", "hide-hands", "ready", "go-on", ""]
        table += ["sort-suit", "sort-rank", "", "clear-scores", "", "copy-log"]
        moves = ["play-cards", "play-face-down", "lay-down", "discard", "turn-card", ""]
        moves += ["take-trick", "draw", "take-kitty", "take-discard", "take-discards"]
        moves += ["reshuffle", "lay-out-tricks", "", "pass-turn"]
        return [
            Menu(translate("Dealing", "&Table"), table),
            Menu(translate("Playing", "&Move"), moves),
        ]

    def toolbar(self) -> list[str | Menu]:
        more = ["sort-suit", "sort-rank", "", "turn-card", "play-face-down", "take-trick"]
        more += ["take-kitty", "take-discards", "reshuffle", "lay-out-tricks"]
        return [
            "back-to-deal",
            "new-deal",
            "hide-hands",
            Menu("", more, "moves", translate("Editing", "More")),
        ]

    def rail(self) -> list[str]:
        table = self.shown
        rail = ["ready"] if table.is_private else []
        if table.has_stock and not table.has_kitty:
            return [*rail, "draw", "play-cards", "lay-down", "discard", "pass-turn"]
        if table.has_kitty:
            rail.append("take-kitty")
        return [*rail, "play-cards", "lay-down", "take-trick", "pass-turn"]

    def gold(self) -> str:
        if self._not_ready():
            return "ready"
        if self._source == _MIDDLE:
            return "take-trick"
        return "discard" if self.shown.discards and not self.shown.middle else "play-cards"

    def status(self) -> str:
        table = self.shown
        if not table.hands:
            return self.not_begun()
        if not table.out:
            return self._next_step(table)
        sentence = translate("Playing", "{name} is out. {next}")
        return sentence.format(name=player_name(table, table.out[-1]), next=self._next_step(table))

    def tally(self) -> str:
        return table_title(self.shown)

    def not_begun(self) -> str:
        return (
            ""
            if self.shown.hands
            else translate("Playing", "Go back to the deal and click Play Out.")
        )

    def document(self) -> Document:
        return table_document(self.controller.public_table)

    def score_sheet(self) -> tuple[list[str], list[tuple[str, ...]], str]:
        """Return the headings, the rows and the note of the table of scores."""
        table = self.shown
        names = (player_name(table, seat) for seat in range(len(table.hands)))
        deal = translate("Dealing", "Deal {number}")
        rows = [(deal.format(number=n), *map(str, row)) for n, row in enumerate(table.scores, 1)]
        rows.append((translate("Playing", "Total"), *map(str, table.totals)))
        note = translate("Playing", "These are the points typed into the score pad.")
        return [table_title(table), *names], rows, note

    def question_before_leaving(self) -> str:
        is_unfinished = self.shown.is_under_way and not self.shown.out
        return translate("Playing", "This round is not over. Deal again?") if is_unfinished else ""

    def forget(self) -> None:
        self.choice.choose()

    def undo(self) -> None:
        if not self.controller.would_show_hands(-1) or self.agrees_to_show_hands():
            super().undo()

    def redo(self) -> None:
        if not self.controller.would_show_hands(1) or self.agrees_to_show_hands():
            super().redo()

    def receive(self, handed: object) -> None:
        assert isinstance(handed, DealToPlay)
        table = self.shown
        if not self.controller.is_in_play(handed) and self._agrees_to_replace(handed):
            self.controller.begin(handed)
            if table.is_private and not handed.turned:
                self._deals_secretly()

    def leave(self) -> None:
        """Whoever comes back to the table may be somebody else."""
        if self.controller.ready is not None:
            self._turn_own_hand()

    def play(self, action: e.Action) -> None:
        own_hand = Place(Zone.HAND, self.shown.turn)
        if self._not_ready() and isinstance(action, e.Moved) and action.target == own_hand:
            self._put_back(translate("Playing", "Click Ready before you take a card."))
        else:
            super().play(action)

    def tap(self, key: Key | None) -> None:
        if key is None:
            self._put_back()
            return
        table, token = self.shown, key.number if key.kind == "card" else None
        place = Place(Zone(key.kind), key.number) if token is None else table.place_of(token)
        is_other_hand = place.zone is Zone.HAND and token is not None
        if self.choice and not is_other_hand and (place != self._source or token is None):
            self._send_or_put_back(place, token if place.zone is Zone.FRONT else None)
        elif place.zone is Zone.DISCARDS and table.awaits_upcard:
            self._turn_up()
        elif place.zone in (Zone.STOCK, Zone.DISCARDS):
            self._take(place.zone, 1)
        elif place == _MIDDLE:
            self.choice.toggle(table.at(place), table.at(place))
            self.redraw(90)
        elif token is not None:
            self.choice.toggle([token], table.at(place))
            self.redraw(90)
        elif place.seat != table.turn:
            self.play(e.Turn(place.seat))
        elif self._not_ready():
            self.press("ready")

    def miss(self, key: Key) -> None:
        if key.kind == "card" and (place := self.shown.place_of(key.number)).zone is Zone.HAND:
            ready = translate("Playing", "Click Ready to see this hand.")
            is_next = place.seat == self.shown.turn and not self.guest
            self.display.say(ready if is_next else reason_text(TableReason.ANOTHERS_HAND))

    def nudge(self, key: Key, neighbour: Key) -> None:
        if (place := self.shown.place_of(key.number)).zone is Zone.HAND:
            self._arrange(place.seat, (key.number,), self.shown.at(place).index(neighbour.number))

    def drag(self, key: Key, pointer: Point) -> None:
        if key.number not in self.choice.tokens:
            place = self.shown.place_of(key.number)
            self.choice.choose(self.shown.at(place) if place == _MIDDLE else [key.number])
        layout = self.layout(self.shown, None)
        aim = layout.target_at(self.display.felt_size, pointer)
        if self._aim != [aim]:
            self._aim = [aim]
            self.display.adjust(Frame(replace(layout, target=aim and aim[0]), flight=90))

    def drop(self, key: Key, centre: Point, pointer: Point) -> None:
        layout, size = self.layout(self.shown, None), self.display.felt_size
        aim, source, self._aim = layout.target_at(size, pointer), self._source, None
        if aim and aim[0] == source and source.zone is Zone.HAND:
            fan, middle = layout.arrangement(size).seats[source.seat].hand
            index = fan.place_at(middle, centre, current_appearance().fans_leftward)
            self._arrange(source.seat, self._chosen, fan.count if index is None else index)
        elif aim:
            self._send_or_put_back(*aim)
        else:
            self._put_back(
                translate("Playing", "Drop cards in the middle, on a pile or on a player.")
            )

    @property
    def _source(self) -> Place | None:
        """Where the chosen cards are."""
        return self.shown.place_of(min(self.choice.tokens)) if self.choice else None

    @property
    def _chosen(self) -> Tokens:
        return self.choice.in_order(self.shown.at(source)) if (source := self._source) else ()

    def _is_waiting(self, table: Table) -> bool:
        """Whether the hand in turn is hidden from the viewer."""
        seat = self.guest.seat if self.guest else self.controller.ready
        return table.is_private and (seat != table.turn if self.guest else seat is None)

    def _not_ready(self) -> str:
        """Return why the viewer may not move for the player in turn, or nothing if they may."""
        if not self._is_waiting(self.shown):
            return ""
        return reason_text(Reason.NOT_YOUR_TURN) if self.guest else not_ready_text(self.shown)

    def _next_step(self, table: Table) -> str:
        if self._source == _MIDDLE:
            sentence = translate("Playing", "Click the name of whoever takes the trick.")
        elif self.choice:
            sentence = translate("Playing", "Click where they go: the middle, a pile or a name.")
        elif self._not_ready():
            return self._not_ready()
        elif table.last is None and not (table.is_private or table.awaits_upcard):
            sentence = translate(
                "Playing", "{name} to play: click or drag cards. Hide Hands starts a secret game."
            )
        elif table.awaits_upcard:
            sentence = translate(
                "Playing", "{name} to play. If the game has an upcard, click the discards first."
            )
        else:
            sentence = translate(
                "Playing", "{name} to play. Click cards to choose them, or drag them."
            )
        return sentence.format(name=player_name(table, table.turn))

    def _table_buttons(self) -> list[Button]:
        table, hosts = self.shown, partial(Button, needs=Right.RUN_THE_TABLE)
        back, not_ready = translate("Playing", "&Back to the Deal"), self._not_ready()
        hide, show = translate("Playing", "&Hide Hands"), translate("Playing", "Show All &Hands")
        ready, cover = translate("Playing", "&Ready"), translate("Playing", "Cove&r Hand")
        by_suit, by_rank = (
            partial(self.play, e.Sorted(replace(table.sorting, by=by)))
            for by in (SortBy.SUIT, SortBy.RANK)
        )
        return [
            hosts(
                "back-to-deal",
                back,
                partial(self.display.go_to, "deal"),
                short=f"‹ {plain_text(back)}",
            ),
            hosts(
                "new-deal",
                translate("Playing", "&New Deal"),
                self.start_another,
                keys="Ctrl+N",
                icon="new",
                tip=translate("Playing", "Shuffle and deal again, keeping the scores"),
            ),
            hosts(
                "hide-hands",
                show if table.is_private else hide,
                self._switch_privacy,
                keys="H",
                icon="eye",
                tip=translate("Playing", "Show each hand only in its own turn, or all at once"),
            ),
            hosts(
                "ready",
                ready if self.controller.ready is None else cover,
                self._turn_own_hand,
                "" if table.is_private else translate("Playing", "All the hands are open."),
                tip=translate("Playing", "Show the hand of the player in turn, or cover it again"),
            ),
            Button("go-on", translate("Game", "Go On"), self._go_on, keys="Space"),
            Button(
                "sort-suit", translate("Playing", "Sort by &Suit"), by_suit, not_ready, keys="1"
            ),
            Button(
                "sort-rank", translate("Playing", "Sort by Ran&k"), by_rank, not_ready, keys="2"
            ),
            hosts(
                "clear-scores",
                translate("Playing", "&Clear the Score Pad"),
                partial(self.play, e.ScoresCleared()),
                "" if any(map(any, table.scores)) else translate("Playing", "Nobody has scored."),
                short=translate("Editing", "Clear"),
            ),
            hosts(
                "reshuffle",
                translate("Playing", "&Shuffle the Discards into the Stock"),
                partial(self.play, e.Reshuffle()),
                "" if table.discards else translate("Playing", "There are no discards."),
            ),
            hosts(
                "lay-out-tricks",
                translate("Playing", "Lay Out the Tricks"),
                partial(self.play, e.TricksLaidOut()),
                "" if table.tricks else translate("Playing", "No trick has been taken."),
            ),
        ]

    def _move_buttons(self) -> list[Button]:
        table, source, not_ready = self.shown, self._source, self._not_ready()
        no_choice = "" if self.choice else translate("Playing", "Click the cards first.")
        no_stock = not_ready if table.stock else translate("Playing", "The stock is empty.")
        no_discards = (
            not_ready if table.discards else translate("Playing", "There are no discards.")
        )
        no_middle = translate("Playing", "No cards have been played to the middle.")
        owner = source.seat if source and source.zone in (Zone.HAND, Zone.FRONT) else table.turn
        trick = e.Moved(table.at(_MIDDLE), Place(Zone.TRICKS, table.turn))

        def sending(
            name: str, text: str, target: Place, keys: str = "", down: bool = False
        ) -> Button:
            return Button(name, text, partial(self._send, target, None, down), no_choice, keys=keys)

        def taking(name: str, text: str, zone: Zone, count: int | None, keys: str = "") -> Button:
            reason = no_stock if zone is Zone.STOCK else no_discards
            return Button(name, text, partial(self._take, zone, count), reason, keys=keys)

        return [
            sending("play-cards", translate("Playing", "&Play"), _MIDDLE, "P"),
            sending("play-face-down", translate("Playing", "Play &Face Down"), _MIDDLE, down=True),
            sending("lay-down", translate("Playing", "&Lay Down"), Place(Zone.FRONT, owner), "L"),
            sending("discard", translate("Playing", "Dis&card"), Place(Zone.DISCARDS), "X"),
            taking("draw", translate("Playing", "&Draw"), Zone.STOCK, 1, "D"),
            taking("take-kitty", translate("Playing", "Take &Kitty"), Zone.STOCK, None),
            taking("take-discard", translate("Playing", "Take the Top Discard"), Zone.DISCARDS, 1),
            taking(
                "take-discards", translate("Playing", "Take All the Discards"), Zone.DISCARDS, None
            ),
            Button(
                "turn-card",
                translate("Playing", "T&urn a Card"),
                partial(self.play, e.Flipped(self._chosen)) if self.choice else self._turn_up,
                "" if table.stock else no_choice,
                keys="U",
                tip=translate(
                    "Playing", "Turn the chosen cards over, or else the top of the stock"
                ),
            ),
            Button(
                "take-trick",
                translate("Playing", "Take &Trick"),
                partial(self.play, trick),
                not_ready if table.middle else no_middle,
                keys="T",
                tip=translate(
                    "Playing", "For the player in turn. For another, drag it to their name"
                ),
            ),
            Button(
                "pass-turn",
                translate("Playing", "P&ass"),
                partial(self.play, e.Passed(table.turn)),
                not_ready,
                keys="N",
                tip=translate("Playing", "End the turn without playing"),
            ),
        ]

    def _go_on(self) -> None:
        # A second press, meant for the card just played, must not show the next player's hand.
        if not (self._not_ready() and self.display.is_busy):
            self.press(self.gold())

    def _switch_privacy(self) -> None:
        self.display.stop_motion()
        if self.shown.is_private:
            if self.agrees_to_show_hands():
                self.play(e.PrivacySet(False))
        elif self.shown.last or not self._deals_secretly():
            self.play(e.PrivacySet(True))

    def _deals_secretly(self) -> bool:
        """Offer new hands in place of those that all have seen, and return whether it was taken."""
        question = translate("Playing", "These hands have been on show. Deal secret ones instead?")
        answers = (
            translate("Playing", "Deal Secret Hands"),
            translate("Playing", "Keep These Hands"),
        )
        if is_wanted := self.display.confirm(question, answers, harmless=True):
            self.controller.play(e.NewDeal(is_secret=True), seed=fresh_seed())
        return is_wanted

    def _agrees_to_replace(self, deal: DealToPlay) -> bool:
        """Ask if the deal would end a round in progress or empty the score pad."""
        if self.shown.is_under_way:
            question = translate("Playing", "A round of {game} is still being played.")
        elif would_lose_scores(self.shown, deal):
            question = translate("Playing", "Another game will clear the score pad of {game}.")
        else:
            return True
        game = table_title(self.shown)
        go_on = translate("Playing", "Go On with {game}").format(game=game.replace("&", "&&"))
        answers = translate("Playing", "Play the New Deal"), go_on
        return self.display.confirm(question.format(game=game), answers)

    def _turn_own_hand(self) -> None:
        self.display.finish_frames()
        self.controller.set_ready(self.controller.ready is None)
        self.shown = self.controller.view_of(self)
        self.choice.choose()
        self.redraw(200)
        if self.controller.ready is not None:
            size = self.display.felt_size
            area = self.layout(self.shown, None).arrangement(size).seats[self.shown.turn].area
            self.display.scroll_to(area.centre.y - size.height / 2)

    def _put_back(self, remark: str = "") -> None:
        self.choice.choose()
        self.redraw(90)
        self.display.say(remark)

    def _send(self, target: Place, beside: int | None, is_face_down: bool = False) -> None:
        """Move the chosen cards. The whole middle, given to a player, is a trick."""
        if self._source == _MIDDLE and target.zone is Zone.HAND:
            target = Place(Zone.TRICKS, target.seat)
        self.play(e.Moved(self._chosen, target, beside, is_face_down))

    def _send_or_put_back(self, place: Place, beside: int | None) -> None:
        if place == self._source and place.zone is not Zone.FRONT:
            self._put_back()
        else:
            self._send(place, beside)

    def _take(self, zone: Zone, count: int | None) -> None:
        """Give the player in turn the top of a pile, or all of it."""
        self.play(e.Moved(self.shown.at(Place(zone))[:count], Place(Zone.HAND, self.shown.turn)))

    def _turn_up(self) -> None:
        self.play(e.Moved(self.shown.stock[:1], Place(Zone.DISCARDS)))

    def _arrange(self, seat: int, tokens: Tokens, index: int) -> None:
        hand = self.shown.hands[seat]
        others = [token for token in hand if token not in tokens]
        arranged = (*others[:index], *tokens, *others[index:])
        if arranged == hand:
            self._put_back()
        else:
            self.play(e.Arranged(seat, arranged))
