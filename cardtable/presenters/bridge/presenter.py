"""Play Out, for one given board: choosing a seat, playing, following a record, and mistakes."""

from dataclasses import replace
from functools import partial
from itertools import chain

from cardtable.controllers.bridge import BridgeController
from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.contract import COMPASS, TRICKS, seat_after
from cardtable.engine.bridge.double_dummy import Mistake
from cardtable.engine.bridge.events import ALL_OPEN, PLAYERS, Seating
from cardtable.engine.bridge.game import Action, Play, Reach
from cardtable.engine.bridge.position import BridgeReason, in_common
from cardtable.engine.bridge.state import Table
from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Reason
from cardtable.layout.geometry import Point
from cardtable.layout.trick_table import TrickTable
from cardtable.presenters.bridge import layout as laying
from cardtable.presenters.bridge.chooser import CONTRACT, ChooserLayout, Way, ways
from cardtable.presenters.bridge.status import (
    contract_texts,
    failure_text,
    no_board_text,
    record_text,
    status_text,
)
from cardtable.presenters.log import LogModel
from cardtable.presenters.presenter import Presenter
from cardtable.presenters.screen import Button, Menu, Notes, Screen
from cardtable.presenters.tableau import Frame, Key
from cardtable.presenters.trick_layout import Label, TrickLayout, card_key, card_of
from cardtable.printing.document import Document, Listing, Part, Section
from cardtable.wording import bridge_play as words
from cardtable.wording.bridge import contract_text
from cardtable.wording.dealing import seat_title
from cardtable.wording.hands import NamedHand, compass_names
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_WAYS = 5  # to sit down, apart from the recorded play
_BEFORE_PLAY = ["back-to-deal", "contract"]  # on the rail, and later on the toolbar


class BridgePresenter(Presenter[Action, e.Event, Table]):
    controller: BridgeController

    def __init__(self, controller: BridgeController) -> None:
        self._shows_last_trick = False
        self._cursor_was_at: tuple[Card, ...] | None = None  # the play when it was last placed
        log = LogModel(words.moment_text, e.Opening, (e.Started, e.Taken, e.Ended))
        super().__init__(controller, None, log)

    @property
    def mistakes(self) -> list[Mistake]:
        """Those of the play on the table, once it has been reviewed."""
        review = self.controller.review
        return list(review.mistakes) if review and review.line == self.shown.played else []

    def layout(self, table: Table, event: e.Event | None) -> ChooserLayout | TrickLayout:
        """Values and mistakes are marked only at rest."""
        if table.position is None:
            offered = self._ways if table.board else []
            return ChooserLayout(*contract_texts(table, self.controller), offered)
        bottom = self._bottom(table)
        layout = laying.in_play(table, event, bottom)
        if self._shows_last_trick:
            layout = laying.with_trick(layout, table.position.tricks[-1], bottom)
            return replace(layout, caption=translate("Tricks", "Last trick"))
        if table.is_over and not isinstance(event, e.Taken):
            mistakes = self.mistakes if table is self.shown else ()
            return laying.at_the_end(layout, table, mistakes)
        # The banner must leave the trick in view, and so waits in the empty middle only.
        if (person := self.controller.awaited(table)) and not table.trick.cards:
            title = translate("BridgePlay", "{seat}'s turn").format(seat=compass_names()[person])
            banner = Label(title, translate("BridgePlay", "Click when the others look away"))
            return replace(layout, banner=banner, banner_is_usable=True)
        if not (table.turn and self._is_playable(table)):
            return layout
        legal, values = table.position.legal, {} if event else self.controller.values
        dimmed = [card for card in table.position.hand(table.turn) if card not in legal]
        return replace(
            layout, usable=legal, dimmed=dimmed, marks=laying.value_marks(values, table.turn)
        )

    def frames(self, moment: Moment[e.Event, Table]) -> list[Frame]:
        table = moment.view
        layout = self.layout(table, moment.event)
        match moment.event:
            case e.Played() if table.is_trick_lying:
                return [Frame(layout, hold=1000)]
            case e.Played() | e.Started():
                return [Frame(layout, hold=0 if table.person_in_turn else 280)]
            case e.Taken():
                return [Frame(layout, flight=300, hold=0 if table.person_in_turn else 150)]
            case e.Ended():
                return [Frame(layout, stagger=250)]
        return [Frame(layout, flight=220 if table.position else 0, rewind=True)]

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        if isinstance(moment.event, e.Ended):
            return "loss" if moment.view.have_people_lost else "win"
        return "card" if isinstance(moment.event, e.Played) else ""

    def buttons(self) -> list[Button]:
        go_on = Button("go-on", translate("BridgePlay", "&Go On"), self._go_on, keys="Space")
        groups = self._board_buttons(), self._seat_buttons(), self._playing_buttons()
        return [*super().buttons(), go_on, *chain(*groups), *self._record_buttons()]

    def menus(self) -> list[Menu]:
        entries: list[str | Menu] = ["go-on", "contract", self._seats_menu(), "play-again", ""]
        entries += ["ready", "show-values", "last-trick", "best-card", "play-rest", ""]
        entries += ["next-card", "next-trick", "previous-card", "back-to-record", ""]
        entries += ["keep-play", "copy-log", "back-to-deal"]
        return [Menu(translate("Game", "&Game"), entries)]

    def toolbar(self) -> list[str | Menu]:
        return [*_BEFORE_PLAY, self._seats_menu()]

    def screen(self) -> Screen:
        screen = super().screen()
        return screen if self.shown.position else screen._replace(tools=())

    def rail(self) -> list[str]:
        table = self.shown
        if table.position is None:
            return [*_BEFORE_PLAY, "perfect-computer"]
        rail = ["previous-card"] if table.seating == ALL_OPEN else []
        if self._has_left_record:
            rail.append("back-to-record")
        if table.is_over:
            return [*rail, "keep-play", "play-again"]
        if self._has_left_record:
            return [*rail, "show-values", "best-card", "play-rest"]
        if table.follows_record:
            last = "play-rest" if table.played == table.recorded.played else "last-trick"
            return [*rail, "next-card", "next-trick", "show-values", last]
        if table.seating.takes_turns:
            rail.append("ready")
        return [*rail, "show-values", "last-trick", "best-card", "play-rest"]

    def gold(self) -> str:
        table = self.shown
        if table.position is None:
            return "way-3" if self.controller.lack() else "way-0"
        if self.controller.awaited(table):
            return "ready"
        if table.is_over:
            return "play-again"
        return "" if self._no_next_card() else "next-card"

    def status(self) -> str:
        if self._shows_last_trick:
            return translate("BridgePlay", "This is the last trick. Click the felt to play on.")
        if self.controller.worker.is_failing:
            return failure_text()
        return status_text(self.shown, self.controller, self.controller.awaited(self.shown))

    def tally(self) -> str:
        table = self.shown
        if table.position is None or table.is_over:
            return words.score_text(table) if table.is_over else ""
        number = words.trick_number(len(table.played) - len(table.trick.cards))
        return translate("Tricks", "Trick {number} of {count}").format(number=number, count=TRICKS)

    def notes(self) -> Notes:
        table = self.shown
        if table.board is None:
            return Notes(has_log=False)
        seats = words.seating_text(table) if table.position and not self.controller.review else ""
        title, note = words.board_title(table.board), record_text(table) or seats
        return Notes(title, note, has_log=table.position is not None)

    def not_begun(self) -> str:
        if self.shown.board is None:
            return no_board_text()
        return "" if self.shown.position else reason_text(BridgeReason.NO_CONTRACT)

    def document(self) -> Document:
        table = self.shown
        board, position = table.board, table.position
        assert board and position
        hands = [
            NamedHand(
                seat_title(COMPASS, number, board.names[number]),
                laying.in_order(table.hand_on_show(seat), None) or (None,) * table.count(seat),
            )
            for number, seat in enumerate(COMPASS)
        ]
        lines = [*words.trick_lines(position), "", *map(words.mistake_text, self.mistakes)]
        parts: list[Part] = [Section(hands, compact=True), Listing(lines, columns=1, size=10)]
        result = words.result_text(table) if table.is_over else contract_text(position.contract)
        subtitle = f"{words.conditions_text(board)} · {result}"
        return Document(words.board_title(board), subtitle, lambda: parts)

    def score_sheet(self) -> tuple[list[str], list[tuple[str, ...]], str]:
        """Return the headings, the rows and the note of the table of results."""
        headings = [
            translate("BridgePlay", "Board number"),
            translate("BridgePlay", "Contract"),
            translate("BridgePlay", "Result"),
            translate("BridgePlay", "Score"),
        ]
        note = translate("BridgePlay", "Each play that reaches its last trick is listed here.")
        return headings, list(map(words.result_cells, self.controller.finished_plays())), note

    def forget(self) -> None:
        self._shows_last_trick = False

    def receive(self, handed: object) -> None:
        assert isinstance(handed, DealToPlay)
        if not self.controller.is_in_play(handed) and self._may_replace():
            self.controller.begin(handed)

    def leave(self) -> None:
        if self.controller.ready:  # someone else may be there when the table comes back
            self._turn_own_hand()

    def settle(self) -> None:
        """Show what has become known, and at each new turn lead the cursor to a legal card."""
        layout, played = self.layout(self.shown, None), self.shown.played
        self.display.update_felt(Frame(layout, flight=0))
        usable = list(map(card_key, layout.usable)) if isinstance(layout, TrickLayout) else []
        if usable and played != self._cursor_was_at and self.display.lead_cursor(usable):
            self._cursor_was_at = played

    def tap(self, key: Key | None) -> None:
        card = card_of(key)
        if self._shows_last_trick:
            self._show_last_trick(False)
        elif key == CONTRACT:
            self.press("contract")
        elif key and key.kind == "offer":
            self._accept(self._ways[key.number])
        elif key and key.kind == "banner":
            self.press("ready")
        elif (
            card
            and (mistake := next((m for m in self.mistakes if m.card == card), None))
            and self.shown.is_over
        ):
            self.go_back_to(mistake)
        elif card and not self._refuses(card):
            self.play(Play(card))

    def miss(self, key: Key) -> None:
        card = card_of(key)
        if card and card not in self.shown.played:
            self._refuses(card)

    def drop(self, key: Key, centre: Point, pointer: Point) -> None:
        table = self.shown
        place = laying.place_of(table.turn or "S", self._bottom(table))
        if table.is_over or TrickTable(self.display.felt_size).is_in_the_middle(centre, place):
            self.tap(key)
        else:
            self.show_present()
            self.display.say(translate("Tricks", "To play the card, drop it in the middle."))

    def go_back_to(self, mistake: Mistake) -> None:
        self.controller.reach(mistake.line)
        self.controller.show_values(True)
        self.display.say(words.mistake_text(mistake))

    @property
    def _ways(self) -> list[Way]:
        return ways(self.controller.contract, self.shown.has_record, self.controller.lack())

    @property
    def _shared_with_record(self) -> tuple[Card, ...]:
        played = self.shown.played
        return played[: in_common(played, self.shown.recorded.played)]

    @property
    def _has_left_record(self) -> bool:
        return self.shown.follows_record and self._shared_with_record != self.shown.played

    def _is_playable(self, table: Table) -> bool:
        """Whether the viewer can choose a card now."""
        return bool(table.person_in_turn) and not self.controller.awaited(table)

    def _bottom(self, table: Table) -> str:
        people = table.people
        if table.seating.takes_turns and self.controller.last_ready in people:
            return self.controller.last_ready
        return "S" if "S" in people or not people or len(people) > 2 else people[0]

    def _seats_menu(self) -> Menu:
        entries = [f"way-{number}" for number in range(_WAYS)]
        entries += [
            "recorded-play",
            "",
            *(f"computer-{player}" for player in PLAYERS),
            "perfect-computer",
            "open-hands",
        ]
        return Menu(
            translate("BridgePlay", "&Seats"), entries, "seats", translate("BridgePlay", "Seats")
        )

    def _board_buttons(self) -> list[Button]:
        controller, go_to = self.controller, self.display.go_to
        return [
            Button(
                "back-to-deal",
                translate("BridgePlay", "&Back to the Deal"),
                partial(go_to, "deal"),
                keys="B",
                icon="previous",
            ),
            Button(
                "contract",
                translate("BridgePlay", "&Contract…"),
                self._choose_contract,
                "" if self.shown.board else no_board_text(),
                keys="C",
                icon="rules",
            ),
            Button(
                "play-again",
                translate("BridgePlay", "Play It &Again"),
                lambda: controller.play(controller.new_game()),
                self.not_begun(),
                keys="Ctrl+N",
                tip=translate("BridgePlay", "The same contract and seats, from the opening lead"),
            ),
            Button(
                "keep-play",
                translate("BridgePlay", "&Keep with the Board"),
                lambda: go_to("deal", controller.play_to_keep()),
                self._no_cards(),
                tip=translate(
                    "BridgePlay", "Give the board in Deal this play, so that it is exported"
                ),
            ),
        ]

    def _seat_buttons(self) -> list[Button]:
        table, contract, not_begun = self.shown, self.controller.contract, self.not_begun()
        seating = table.seating
        buttons = [
            Button(
                f"way-{number}",
                way.title,
                partial(self._accept, way),
                way.obstacle if table.board else no_board_text(),
                tip=way.detail,
                is_checked=not not_begun and seating == way.seating,
            )
            for number, way in enumerate(self._ways[:_WAYS])
        ]
        for player in PLAYERS:
            seat = compass_names()[seat_after(contract.declarer if contract else "S", player)]
            is_computer = not not_begun and player not in seating.people
            people = tuple(sorted({*seating.people} ^ {player}))
            buttons.append(
                Button(
                    f"computer-{player}",
                    translate("BridgePlay", "The Computer Plays {seat}").format(seat=seat),
                    partial(self._seat, seating._replace(people=people)),
                    not_begun or ("" if is_computer else self.controller.lack()),
                    is_checked=is_computer,
                )
            )
        no_record = (
            "" if table.has_record else translate("BridgePlay", "This board has no recorded play.")
        )
        return [
            *buttons,
            Button(
                "recorded-play",
                translate("BridgePlay", "Recorded Play"),
                self._start_the_record,
                no_record,
            ),
            Button(
                "perfect-computer",
                translate("BridgePlay", "Per&fect Computer"),
                partial(self.play, e.ComputerChosen(not table.is_computer_perfect)),
                self.controller.lack() if table.board else no_board_text(),
                tip=translate(
                    "BridgePlay", "Let the computer see all the cards, and never go wrong"
                ),
                is_checked=table.is_computer_perfect,
            ),
            Button(
                "open-hands",
                translate("BridgePlay", "Show All Four &Hands"),
                partial(self._seat, seating._replace(is_open=not seating.is_open)),
                not_begun,
                is_checked=not not_begun and seating.is_open,
            ),
        ]

    def _playing_buttons(self) -> list[Button]:
        table, controller = self.shown, self.controller
        not_in_play = reason_text(BridgeReason.PLAY_IS_OVER) if table.is_over else self.not_begun()
        cannot_choose = controller.lack() or not_in_play
        if not cannot_choose and (self.is_behind or not self._is_playable(table)):
            cannot_choose = reason_text(Reason.NOT_YOUR_TURN)
        no_trick = translate("BridgePlay", "No trick has been taken.")
        not_awaited = translate("BridgePlay", "No hand is waiting to be shown.")
        return [
            Button(
                "ready",
                translate("Playing", "Cove&r Hand")
                if controller.ready
                else translate("BridgePlay", "&Ready"),
                self._turn_own_hand,
                "" if controller.ready or self.controller.awaited(table) else not_awaited,
                tip=translate("BridgePlay", "Show my hand, or cover it again"),
                finishes_frames=True,
            ),
            Button(
                "show-values",
                translate("BridgePlay", "Show &Values"),
                partial(controller.show_values, not controller.shows_values),
                controller.lack() or self.not_begun(),
                keys="V; H",
                tip=translate(
                    "BridgePlay", "Mark each legal card with the tricks that it leads to"
                ),
                is_checked=controller.shows_values,
            ),
            Button(
                "last-trick",
                translate("BridgePlay", "Last &Trick"),
                partial(self._show_last_trick, not self._shows_last_trick),
                not_in_play or (no_trick if len(table.played) < len(COMPASS) else ""),
                keys="L",
                is_checked=self._shows_last_trick,
                finishes_frames=True,
            ),
            Button(
                "best-card",
                translate("BridgePlay", "B&est Card"),
                controller.play_best_card,
                cannot_choose,
                keys="T",
                tip=translate(
                    "BridgePlay", "Play the card that is best with all four hands in view"
                ),
            ),
            Button(
                "play-rest",
                translate("BridgePlay", "Clai&m"),
                controller.play_the_rest,
                cannot_choose,
                keys="End",
                tip=translate(
                    "BridgePlay", "Let the computer play the rest perfectly for both sides"
                ),
            ),
        ]

    def _record_buttons(self) -> list[Button]:
        stepping = partial(Button, repeats=True, finishes_frames=True)
        no_next = self._no_next_card()
        people_only = translate("BridgePlay", "This needs all hands open. Undo takes back a card.")
        follows = (
            translate("BridgePlay", "This line follows the record.")
            if self.shown.follows_record
            else no_next
        )
        return [
            stepping(
                "next-card",
                translate("BridgePlay", "&Next Card"),
                partial(self._step, 1),
                no_next,
                keys=".",
            ),
            stepping(
                "next-trick",
                translate("BridgePlay", "Next Tr&ick"),
                partial(self._step, len(COMPASS)),
                no_next,
                keys="/",
            ),
            stepping(
                "previous-card",
                translate("BridgePlay", "&Previous Card"),
                partial(self._step, -1),
                self._no_cards() if self.shown.seating == ALL_OPEN else people_only,
                short=translate("BridgePlay", "Step Back"),
                keys=",",
            ),
            Button(
                "back-to-record",
                translate("BridgePlay", "Back to the Rec&ord"),
                lambda: self.controller.reach(self._shared_with_record),
                "" if self._has_left_record else follows,
            ),
        ]

    def _no_cards(self) -> str:
        return "" if self.shown.played else translate("BridgePlay", "No card has been played.")

    def _no_next_card(self) -> str:
        table = self.shown
        if not table.follows_record:
            return translate("BridgePlay", "This needs the recorded play, with all hands open.")
        if self._has_left_record:
            return translate("BridgePlay", "This line has left the record.")
        if table.played == table.recorded.played:
            return record_text(table) or reason_text(BridgeReason.PLAY_IS_OVER)
        return ""

    def _go_on(self) -> None:
        """Press the gold button. While cards are moving, only hurry them."""
        if self.display.is_busy and self.gold() != "next-card":
            self.display.finish_frames()
        else:
            self.press(self.gold())

    def _may_replace(self) -> bool:
        """Ask before another board takes the place of a play that is the user's own work."""
        table = self.shown
        is_recorded = table.follows_record and not self._has_left_record
        if not table.board or len(table.played) < 2 or table.is_over or is_recorded:
            return True
        question = translate("BridgePlay", "{board} is still being played.")
        title = words.board_title(table.board)
        go_on = translate("Playing", "Go On with {game}").format(game=title)
        answers = translate("BridgePlay", "Play the New Board"), go_on
        return self.display.confirm(question.format(board=title), answers)

    def _accept(self, way: Way) -> None:
        if way.obstacle:
            self.display.say(way.obstacle)
        elif way.seating is None:
            self._start_the_record()
        elif self.controller.contract:
            self._seat(way.seating)
        else:
            self._choose_contract()

    def _seat(self, seating: Seating) -> None:
        if self._may_seat(seating):
            self.controller.seat(seating)

    def _start_the_record(self) -> None:
        board = self.shown.board
        if board and board.contract and self._may_seat(ALL_OPEN):
            self.play(e.Started(board.contract, ALL_OPEN))

    def _may_seat(self, seating: Seating) -> bool:
        table = self.shown
        is_secret = table.position and table.seating.takes_turns and not table.is_over
        return not (is_secret and seating.is_open) or self.agrees_to_show_hands()

    def _choose_contract(self) -> None:
        self.display.finish_frames()
        self.controller.want_makeable()
        self.display.open_dialog("contract")

    def _turn_own_hand(self) -> None:
        self.display.finish_frames()
        if self.controller.ready:
            self.controller.cover()
        else:
            self.controller.show_own_hand()
        self.shown = self.controller.view_of(self)
        self._show_last_trick(False)

    def _show_last_trick(self, on: bool) -> None:
        self._shows_last_trick = on
        self.show_present()
        self.display.say()

    def _refuses(self, card: Card) -> bool:
        table = self.shown
        if not (table.position and self._is_playable(table)):
            return True
        if refusal := table.position.refusal_of(card):
            self.show_present()
            self.display.say(words.refusal_text(refusal))
        return refusal is not None

    def _step(self, cards: int) -> None:
        """Go back a card, or on through the record, but not past the end of this trick."""
        table, count = self.shown, len(self.shown.played)
        if cards < 0:
            line = table.played[:cards]
        else:
            line = table.recorded.played[: count + cards - count % cards]
        if line != table.played:
            self.play(Reach(line))
