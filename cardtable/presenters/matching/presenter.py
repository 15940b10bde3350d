"""The matching game in play: playing or pointing at a card, the hint, and looking back."""

from dataclasses import replace
from functools import partial

from cardtable.controllers.game import Guest
from cardtable.controllers.matching import SEATS, MatchingController
from cardtable.engine.game import Moment
from cardtable.engine.matching.game import MatchingReason, Play
from cardtable.engine.matching.players import Hint, any_seat
from cardtable.engine.matching.state import Dealt, Ended, Event, Played, Table
from cardtable.engine.matching.story import Story
from cardtable.engine.refusal import Reason
from cardtable.engine.review import Mistake
from cardtable.layout.geometry import Point
from cardtable.presenters.log import LogModel
from cardtable.presenters.matching.animation import frames_of, sound_of
from cardtable.presenters.matching.layout import TableLayout, is_over_row
from cardtable.presenters.matching.starting import QUICK_GAME, StartingPresenter, offers
from cardtable.presenters.matching.status import status_text, wrong_card_text
from cardtable.presenters.presenter import NEW_GAMES, TODAYS_ENDINGS
from cardtable.presenters.screen import (
    PACE,
    SPEED,
    Button,
    Menu,
    Notes,
    Proof,
    Right,
    Timeline,
    timeline_of,
)
from cardtable.presenters.sharing import SharedGame
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.tiles import TileLayout
from cardtable.printing.document import Document, Section
from cardtable.wording import matching as words
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate
from cardtable.wording.levels import fair_play_text, level_names
from cardtable.wording.refusals import reason_text

_CARD_BUTTONS = ("play-card", "play-2", "play-3", "hint")


class MatchingPresenter(StartingPresenter):
    def __init__(self, controller: MatchingController, guest: Guest | None = None) -> None:
        self.story = Story()
        self.hint: Hint | None = None
        self.looking_at: int | None = None  # a play of the past
        self._pointed: int | None = None
        self._under_pointer: int | None = None
        self._bottom = guest.seat if guest and guest.seat is not None else 0
        log = LogModel(words.moment_text, Dealt, (Dealt, Ended), trim=words.gist)
        super().__init__(controller, guest, log)

    @property
    def is_at_todays_end(self) -> bool:
        return super().is_at_todays_end and self.looking_at is None

    @property
    def on_screen(self) -> Table:
        return self.shown if self.looking_at is None else self.story.tables[self.looking_at]

    @property
    def mistakes(self) -> list[Mistake[Table, int]]:
        """The costliest plays of a game that has been reviewed, in the order of play."""
        review = self.controller.review
        return sorted(review.mistakes) if review and self.shown.is_over else []

    @property
    def mistake(self) -> Mistake[Table, int] | None:
        return next((each for each in self.mistakes if each.place == self.looking_at), None)

    @property
    def marked_row(self) -> int | None:
        """The log's row for the play that led to the position, or that a review is about."""
        if self.looking_at is None:
            return None
        number = self.looking_at + 1 if self.mistake else self.looking_at
        rows = enumerate(self.log.events())
        return next(
            (n for n, event in rows if isinstance(event, Played) and event.number == number), 0
        )

    def note_moment(self, moment: Moment[Event, Table]) -> Moment[Event, Table]:
        self.story.tell(moment)
        return moment

    def layout(self, table: Table, event: Event | None) -> Layout:
        if event is not None:
            return self._laid_out(table, event)
        if self.is_choosing:
            return TileLayout(offers(), self._pointed)
        if mistake := self.mistake:
            past = TableLayout(mistake.table, bottom=self._bottom, is_past=True)
            return replace(past, marked=mistake.better, played_instead=mistake.played)
        marked = self.hint.place if self._pointed is None and self.hint else self._pointed
        layout = self._laid_out(self.on_screen, None)
        return replace(layout, marked=marked, is_past=self.looking_at is not None)

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return frames_of(moment, self._laid_out(moment.view, moment.event))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def buttons(self) -> list[Button]:
        buttons = [*super().buttons(), *self._starting_buttons(), *self._playing_buttons()]
        if self.guest is None:
            return [*buttons, self._queues_button()]
        if self.guest.seat is None:
            buttons = [button for button in buttons if button.name not in _CARD_BUTTONS]
        return [*buttons, self.verify_button()]

    def menus(self) -> list[Menu]:
        entries = [*NEW_GAMES, "choose-game", "setup", "rematch", ""]
        entries += ["go-on", "play-card", "play-2", "play-3", "hint", "auto-play", "skip", ""]
        entries += ["show-queues", "print-record", "verify-deal", "copy-log", "", *TODAYS_ENDINGS]
        return [Menu(translate("Game", "&Game"), entries)]

    def toolbar(self) -> list[str | Menu]:
        return [] if self.guest else ["new-game", "setup", "show-queues"]

    def rail(self) -> list[str]:
        # What lands under a pointer that was on Play Card must do no harm.
        table = self.shown
        if self.is_choosing:
            return ["back-to-game", "quick-game"] if table.is_dealt else ["quick-game"]
        if table.is_over and self.controller.today and self.looking_at is not None:
            return ["print-record", *TODAYS_ENDINGS]
        if table.is_over and self._next_level:
            return ["rematch", "choose-game", "next-game", "next-level"]
        if table.is_over:
            return ["print-record", "rematch", "choose-game", "next-game"]
        chooses = not table.rules.is_classic and None in table.players
        return ["hint" if chooses else "play-card", "auto-play", SPEED, PACE, "skip"]

    def gold(self) -> str:
        if self.guest:  # who chooses among three cards, of which none is the usual one
            return ""
        return self.rail()[-1] if self.is_choosing or self.shown.is_over else "play-card"

    def status(self) -> str:
        if self.is_choosing:
            return translate(
                "Matching", "Click a game to start it. Setup has levels and house rules."
            )
        if (level := self._next_level) and self.looking_at is None:
            sentence = translate("Matching", "That is three wins running. Try {level} next.")
            return sentence.format(level=level_names()[level])
        return status_text(self.shown, self.looking_at, self.display.is_auto_playing, self.hint)

    def tally(self) -> str:
        table = self.on_screen
        return "" if self.is_choosing else words.tally_text(table.plays, table.captures)

    def notes(self) -> Notes:
        table = self.shown
        if self.is_choosing:
            return Notes(
                words.game_title(), words.how_to_play_text(QUICK_GAME.rules), has_log=False
            )
        if self.mistake:
            note = words.mistake_text(self.mistake)
        elif table.is_over:
            note = "\n".join(words.story_lines(self.story, table))
        else:
            note = words.hint_text(self.hint) if self.hint else words.how_to_play_text(table.rules)
        last = max(0, len(self.story.tables) - 1)
        timeline = Timeline(last if self.looking_at is None else self.looking_at, last)
        if self.controller.review and table.is_over:
            pins = zip("①②③", self.mistakes, strict=False)
            links = [(each.place, f"{pin} {words.mistake_title(each)}") for pin, each in pins]
            heading = translate("Matching", "The plays that cost most")
            timeline = timeline_of(timeline.place, last, heading, links)
        return Notes(words.setup_text(table.rules, table.players), note, None, timeline)

    def document(self) -> Document:
        table, faces = self.on_screen, None if self.guest else self.controller.faces
        top, bottom = (
            NamedHand(
                words.player_name(table, seat),
                tuple(faces[token] if faces else face for token, face in table.pieces(seat)),
                is_pile=True,
            )
            for seat in (1 - self._bottom, self._bottom)
        )
        hands = [top, NamedHand(words.row_name(), table.row_cards, is_pile=True), bottom]
        if table.rules.quick:
            for seat, pile in enumerate(table.piles):
                cards = tuple(table.shown[token] for token in pile)
                hands.append(NamedHand(words.pile_name(table, seat), cards, is_pile=True))
        about = f"{self.tally()} · {words.result_title(table)}" if table.is_over else self.tally()
        return Document(words.game_title(), about, lambda: [Section(hands)])

    def proof(self) -> Proof:
        how = translate(
            "Matching",
            "The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint "
            "shows from the start, and the seed when the game is over. In a Quick matching game, "
            "New Game from a Seed then gives the same queues, with that of {name} at the bottom.",
        )
        name = self.controller.names.get(0, words.unnamed_person(0))
        return Proof(how.format(name=name), *self.controller.seal, fair_play_text())

    def forget(self) -> None:
        self._pointed = self.hint = self.looking_at = None

    def tap(self, key: Key | None) -> None:
        place = self._place_of(key)
        if key and self.guest and self.guest.seat != self.shown.turn:
            self.miss(key)
        elif self.is_choosing and place is not None:
            self._start_offered(place)
        elif self.looking_at is not None or place is not None:
            self._play_card(place or 0)

    def miss(self, key: Key) -> None:
        table = self.shown
        for seat, (queue, pile) in enumerate(zip(table.queues, table.piles, strict=True)):
            if key.kind == "card" and key.number in queue + pile:
                self.display.say(wrong_card_text(table, seat, self._bottom))

    def point(self, key: Key | None) -> None:
        place = self._place_of(key) if self.is_choosing or not self.shown.rules.is_classic else None
        moved, self._under_pointer = place != self._under_pointer, place
        if self.hint and not moved:  # a pointer at rest does not outrank the hint
            return
        if place != self._pointed and not (self.is_behind or self.display.is_busy):
            self._pointed = place
            self.redraw(110 if self.is_choosing else 0)

    def drop(self, key: Key, centre: Point, pointer: Point) -> None:
        if is_over_row(centre, self.display.felt_size):
            self.tap(key)
        else:
            self.show_present()
            advice = translate("Matching", "To play the card, drop it on the row in the middle.")
            self.display.say(advice)

    def look_at(self, place: int) -> None:
        self.display.stop_motion()
        self.display.say()
        self.forget()
        self.looking_at = place if place < self.shown.plays else None
        self.redraw(120)

    def look_at_row(self, row: int) -> None:
        self.look_at(sum(1 for event in self.log.events()[: row + 1] if isinstance(event, Played)))

    def auto_play_once(self) -> None:
        if not self.controller.play_by_itself():
            self.display.set_auto_play(False)

    def auto_play_pause(self) -> int:
        return 130 if self.shown.rules.is_classic else 450

    def _own_seats(self, table: Table) -> list[int]:
        people = (seat for seat, level in enumerate(table.players) if level is None)
        return [seat for seat in people if self.guest in (None, Guest(seat))]

    def _laid_out(self, table: Table, event: Event | None) -> TableLayout:
        faces = None if self.guest else self.controller.faces
        own, absent = self._own_seats(table), self.controller.absent
        return TableLayout(table, event, self._bottom, own, faces, absent=absent)

    def _place_of(self, key: Key | None) -> int | None:
        table = self.shown
        if self.is_choosing:
            return key and key.number
        if key is None or table.turn is None or key.number not in table.queues[table.turn]:
            return None
        return table.queues[table.turn].index(key.number)

    def _playing_buttons(self) -> list[Button]:
        not_begun, next_table = self.not_begun(), self.controller.view_of(self)
        over = not_begun or (reason_text(MatchingReason.GAME_OVER) if self.shown.is_over else "")
        seat = next_table.turn  # once the motion has ended
        offer = (
            next_table.offers[seat]
            if seat is not None and seat in self._own_seats(next_table)
            else ()
        )
        no_card = translate("Matching", "There is no such card to choose.")
        if self.guest and seat != self.guest.seat:
            no_card = reason_text(Reason.NOT_YOUR_TURN)
        first, second, third = (over or ("" if n < len(offer) else no_card) for n in range(3))
        texts = (
            translate("Matching", "Play the Second Card"),
            translate("Matching", "Play the Third Card"),
        )
        return [
            Button("go-on", translate("Game", "Go On"), self._go_on, keys="Space"),
            Button(
                "play-card",
                translate("Matching", "&Play Card"),
                partial(self._play_card, 0),
                first if self.guest and not self.shown.rules.is_classic else over,
                keys="1",
            ),
            Button("play-2", texts[0], partial(self._play_card, 1), second, keys="2"),
            Button("play-3", texts[1], partial(self._play_card, 2), third, keys="3"),
            Button(
                "hint",
                translate("Coach", "&Hint"),
                self._give_hint,
                over if self.shown.rules.is_classic else first,
                Right.ASK_FOR_HINTS,
                keys="H",
            ),
            self.auto_play_button(over),
            Button(
                "skip",
                translate("Matching", "&Skip to the End"),
                self._skip,
                over,
                Right.RUN_THE_TABLE,
                keys="End",
            ),
            Button(
                "print-record",
                translate("Matching", "Print the Re&cord…"),
                self._print_record,
                not_begun,
                Right.USE_THE_DESK,
            ),
        ]

    def _queues_button(self) -> Button:
        return Button(
            "show-queues",
            translate("Matching", "Show &Queues"),
            self._turn_queues,
            self.not_begun(),
            Right.SEE_HIDDEN_CARDS,
            keys="Q",
            icon="eye",
            tip=translate("Matching", "Show both queues face up"),
            is_checked=self.controller.faces is not None,
        )

    def _play_card(self, place: int) -> None:
        """Play a person's card at this place of the queue, or else let the computer play."""
        self.display.finish_frames()
        table = self.shown
        if self.looking_at is not None:  # nobody plays a card that they cannot see
            self.look_at(table.plays)
        elif table.turn is not None and table.players[table.turn] and not self.guest:
            self.controller.play_by_itself()
        elif table.turn is not None and Play(place) in self.controller.game.legal(
            table, table.turn
        ):
            self.play(Play(place))

    def _go_on(self) -> None:
        """Press the gold button. A result that is still on its way is not skipped."""
        is_over = self.controller.view_of(self).is_over and not self.is_choosing
        if not (is_over and self.display.is_busy):
            self.press(self.screen().gold)

    def _give_hint(self) -> None:
        if self.shown.rules.is_classic:
            advice = translate("Matching", "Classic has nothing to choose: play your front card.")
            self.display.say(advice)
            return
        self.display.stop_motion()
        self.forget()
        self.hint = self.controller.hint(self._bottom if self.guest else self.shown.turn or 0)
        self.redraw(0)

    def _skip(self) -> None:
        self.display.stop_motion()
        if not self.shown.is_over:
            title = translate("Matching", "Playing to the end…")
            self.display.run_with_progress(title, self.controller.play_out(any_seat))

    def _print_record(self) -> None:
        from cardtable.printing.record import record  # which loads the printing

        self.display.stop_motion()
        log, seed = self.log.text().splitlines(), self.controller.seed_for_the_record()
        self.display.preview(record(self.story, log, seed))

    def _turn_queues(self) -> None:
        self.display.finish_frames()
        self.controller.turn_queues()
        self.show_present()


SHARED = SharedGame(
    words.game_title,
    MatchingController,
    MatchingPresenter,
    lambda controller: list(map(words.unnamed_person, SEATS)),
)
