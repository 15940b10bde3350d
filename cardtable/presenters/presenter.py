"""Turns what one viewer may know of a game into a `Screen`, and their taps into actions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, Generic

from cardtable.controllers.game import GameController, Guest
from cardtable.engine.game import Action, Event, Moment, View
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Practice
from cardtable.engine.shuffle import clean_seed, fresh_seed
from cardtable.layout.geometry import Point
from cardtable.presenters.comparison import ComparedLayout, Comparison
from cardtable.presenters.log import LogModel
from cardtable.presenters.screen import (
    PACE,
    SPEED,
    Button,
    Company,
    Display,
    Menu,
    Notes,
    Proof,
    Right,
    Screen,
)
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.printing.document import Document
from cardtable.wording.language import speaking, translate
from cardtable.wording.refusals import explain
from cardtable.wording.storage import giving_up_text
from cardtable.wording.today import day_title, ending_text

NEW_GAMES = ("new-game", "seeded-game", "copy-game-seed", "")  # the head of a Game menu
TODAYS_ENDINGS = ("today-again", "today-results")


class Presenter(Generic[Action, Event, View]):
    """`shown` follows the felt and not the session, so that nothing gives a card away early.

    A display in another language than the app's calls all this within `speaking`. What the
    controller calls may follow another viewer's tap, so it sets the language itself.
    """

    shown: View
    company: Company | None = None

    def __init__(
        self,
        controller: GameController[Any, Action, Event, View],
        guest: Guest | None,
        log: LogModel[Event, View],
    ) -> None:
        self.controller, self.guest = controller, guest
        self.log, self.log_opening = log, log.opening
        self.display = Display()
        self._unshown = 0
        controller.about_to_change.connect(self._before_change)
        controller.analysed.connect(self.show_analysis)
        controller.best_found.connect(self._show_best)
        controller.absence_changed.connect(self._show_absence)
        controller.admit(self)

    # What each game says of its table.

    def layout(self, table: View, event: Event | None) -> Layout:
        """Return where everything lies just after an event, or with None at rest."""
        raise NotImplementedError

    def frames(self, moment: Moment[Event, View]) -> list[Frame]:
        """Return the frames that show one event."""
        raise NotImplementedError

    def sound(self, moment: Moment[Event, View]) -> str:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """Return every button, whoever the viewer is. Their names and keys never change."""
        today = self.controller.today
        if today is None:
            return [self._copy_log()]
        again = translate("Opponents", "Play It A&gain")
        tip = translate("Opponents", "The same cards again, as practice")
        results = translate("Today", "Today’s Results")
        return [
            self._copy_log(),
            Button(
                "today-again", again, self.controller.deal_todays, "", Right.ASK_FOR_HINTS, tip=tip
            ),
            Button("today-results", results, partial(self.display.go_to, "start", date.today())),
        ]

    def menus(self) -> list[Menu]:
        raise NotImplementedError

    def toolbar(self) -> Sequence[str | Menu]:
        raise NotImplementedError

    def rail(self) -> Sequence[str]:
        raise NotImplementedError

    def gold(self) -> str:
        raise NotImplementedError

    def status(self) -> str:
        """Return the sentence that says what happens next."""
        raise NotImplementedError

    def tally(self) -> str:
        raise NotImplementedError

    def notes(self) -> Notes:
        return Notes()

    def document(self) -> Document:
        """Return the visible hands, for printing."""
        raise NotImplementedError

    def not_begun(self) -> str:
        """Return why there is nothing to print or to play again, if that is so."""
        raise NotImplementedError

    def proof(self) -> Proof | None:
        """Return how the deal can be checked, if the game has a button `verify-deal`."""
        return None

    def forget(self) -> None:
        """Drop what the viewer had chosen or asked for, since the table is changing."""

    def note_moment(self, moment: Moment[Event, View]) -> Moment[Event, View]:
        """Return a moment that is being shown, having kept whatever the game needs of it."""
        return moment

    # What comes from the viewer. A game answers what it has a use for.

    def press(self, name: str) -> None:
        button = self._offered().get(name)
        if button and button.stops_motion:
            self.display.stop_motion()
            button = self._offered().get(name)
        elif button and button.finishes_frames:
            self.display.finish_frames()
            button = self._offered().get(name)
        if self.company and button and button.keys == "Space" and not self.display.is_busy:
            gold = self.screen().gold
            button = next((each for each in self.company.buttons() if each.name == gold), button)
        if button and not button.reason:
            self.display.say()
            button.press()

    def tap(self, key: Key | None) -> None:
        """Answer a click on a usable sprite, or on bare felt."""

    def miss(self, key: Key) -> None:
        """Answer a click on a sprite that cannot be used."""

    def right_click(self) -> None: ...

    def point(self, key: Key | None) -> None: ...

    def drag(self, key: Key, pointer: Point) -> None: ...

    def drop(self, key: Key, centre: Point, pointer: Point) -> None: ...

    def sweep(self, first: Key, last: Key, number: int) -> None:
        """Answer a drag across cards. A sweep goes on while its `number` does."""

    def nudge(self, key: Key, neighbour: Key) -> None:
        """Answer the key that moves a card to its neighbour's place."""

    def look_at(self, place: int) -> None:
        """Go to a place of the timeline."""

    def look_at_row(self, row: int) -> None:
        """Answer a click on a line of the log."""

    def review_row(self, row: int) -> None:
        """Answer a click on a row of the score sheet."""

    def undo(self) -> None:
        if self.company:
            self.company.ask_to_undo()
        else:
            self.controller.undo()

    def redo(self) -> None:
        self.controller.redo()

    def receive(self, handed: object) -> None:
        """Take what another activity has handed over."""
        assert isinstance(handed, date)
        self.controller.begin_day(handed)

    def leave(self) -> None:
        """Note that the table is going out of sight."""

    def settle(self) -> None:
        """Note that the felt is at rest and the screen has been shown."""

    def auto_play_once(self) -> None: ...

    def auto_play_pause(self) -> int:
        return 0

    # What all games share.

    @property
    def language(self) -> str | None:
        return self.display.language

    @property
    def is_behind(self) -> bool:
        """Whether some of what has been played has yet to be shown."""
        return self._unshown > 0

    @property
    def is_at_todays_end(self) -> bool:
        today = self.controller.today
        return today is not None and today.deal.figure(self.shown) is not None

    def may(self, right: Right | None) -> bool:
        match right:
            case Right.RUN_THE_TABLE:
                return not (self.guest or self.controller.today)
            case Right.SEE_HIDDEN_CARDS:
                if self.guest:
                    return self.display.has_desk and self.controller.is_round_over
                return not self.controller.is_first_try
            case Right.USE_THE_DESK:
                return self.display.has_desk
        return right is None or not self.controller.is_first_try

    def resting_layout(self) -> Layout:
        """Return the felt at rest, which at the end of today's deal has the comparison."""
        layout = self.layout(self.shown, None)
        return ComparedLayout(layout, self._comparison) if self.is_at_todays_end else layout

    def screen(self) -> Screen:
        buttons, today = self._offered(), self.controller.today
        rail, gold, status = self.rail(), self.gold(), self.status()
        if self.is_at_todays_end and (ending := self._comparison()):
            rail, gold = [*rail, *TODAYS_ENDINGS], "today-results"
            status = ending_text(ending.measure, ending.first, ending.practised)
        screen = Screen(
            felt=self.resting_layout(),
            status=status,
            tally=self.tally(),
            buttons=buttons,
            rail=offered(rail, buttons),
            gold=gold,
            tools=offered(self.all_tools(), buttons),
            heading=day_title(today.day) if today else "",
            notes=self.notes(),
        )
        return self.company.dressed(screen) if self.company else screen

    def all_buttons(self) -> list[Button]:
        return [*self.buttons(), *(self.company.buttons() if self.company else ())]

    def all_menus(self) -> list[Menu]:
        return [*self.menus(), *([self.company.menu()] if self.company else ())]

    def all_tools(self) -> list[str | Menu]:
        return [*(self.company.tools() if self.company else ()), *self.toolbar()]

    def withdraw(self) -> None:
        """Hear no more of the game."""
        self.controller.about_to_change.disconnect(self._before_change)
        self.controller.analysed.disconnect(self.show_analysis)
        self.controller.best_found.disconnect(self._show_best)
        self.controller.absence_changed.disconnect(self._show_absence)
        self.controller.dismiss(self)

    def play(self, action: Action) -> None:
        """Take the viewer's action, or else say which rule forbids it."""
        try:
            with speaking(None):
                self.controller.play_for(self, action)
        except Refusal as refusal:
            self.name_rule(explain(refusal))

    def name_rule(self, rule: str) -> None:
        """Put back whatever the viewer tried to move, and say why it may not be."""
        self.redraw(220)
        self.display.say(rule)

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        """Start a new game. Cards that were `chosen`, and not left to chance, make it practice."""
        self.display.stop_motion()
        question = self.question_before_leaving()
        if self.controller.today:
            self.display.go_to("start")  # since there is no other game to start here
        elif not self.guest and (not question or self.display.confirm(question)):
            self.controller.play(action, None, seed, Practice.SEED if chosen else None)

    def start_another(self) -> None:
        self.start(self.controller.new_game(), fresh_seed())

    def start_from_a_seed(self) -> None:
        if seed := self.display.ask_for_seed():
            self.start(self.controller.new_game(), clean_seed(seed), chosen=True)

    def question_before_leaving(self) -> str:
        return giving_up_text() if self.controller.would_lose else ""

    def agrees_to_show_hands(self) -> bool:
        """Ask before hands that people keep from each other are opened."""
        question = translate("Playing", "Everyone at the screen will see every hand.")
        answers = translate("Playing", "Show All Hands"), translate("Playing", "Keep Them Hidden")
        return self.display.confirm(question, answers)

    def show_present(self, rewind: bool = False) -> None:
        with speaking(self.display.language):
            self.display.show_frames([Frame(self.resting_layout(), rewind=rewind)])

    def redraw(self, flight: int = 110) -> None:
        """Show a change of the viewer's own, unless running frames are about to."""
        if not self.is_behind:
            with speaking(self.display.language):
                self.display.adjust(Frame(self.resting_layout(), flight=flight))
        self.display.refresh_later()

    def show_analysis(self) -> None:
        self.display.refresh_later()

    def show_step(self, moments: list[Moment[Event, View]]) -> None:
        self._unshown += len(moments)
        frames = []
        with speaking(self.display.language):
            for moment in moments:
                first, *others = self.frames(moment)
                on_shown = partial(self._show_moment, moment)
                frames += [replace(first, sound=self.sound(moment), on_shown=on_shown), *others]
            if frames and self._comparison():
                frames[-1] = last = replace(frames[-1], hold=700)  # before it is covered
                frames.append(Frame(ComparedLayout(last.arrange, self._comparison), flight=300))
            self.display.show_frames(frames, queued=True)  # a late reply waits for the move before
            self.display.say()

    def show_table(self, table: View, past: Iterable[Moment[Event, View]], backwards: bool) -> None:
        self.shown, self._unshown = table, 0
        with speaking(self.display.language):
            self.log.reset(map(self.note_moment, past))
            self.show_present(rewind=backwards)
            self.display.say()

    def new_game_buttons(self) -> list[Button]:
        def copy_seed() -> None:
            self.display.copy(self.controller.reveal_seed())

        button = partial(Button, needs=Right.RUN_THE_TABLE)
        new = translate("Game", "&New Game")
        return [
            button("new-game", new, self.start_another, keys="Ctrl+N; New", icon="new"),
            button(
                "seeded-game", translate("Game", "New Game from a S&eed…"), self.start_from_a_seed
            ),
            button("copy-game-seed", translate("Game", "Cop&y This Game's Seed"), copy_seed),
        ]

    def verify_button(self, reason: str = "") -> Button:
        text = translate("Opponents", "&Verify the Deal…")
        return Button("verify-deal", text, partial(self.display.open_dialog, "verify-deal"), reason)

    def setup_button(self, tip: str = "") -> Button:
        return Button(
            "setup",
            translate("Game", "Game Se&tup…"),
            partial(self.display.open_dialog, "setup"),
            needs=Right.RUN_THE_TABLE,
            short=translate("Dealing", "Setup"),
            icon="rules",
            tip=tip,
            stops_motion=True,
        )

    def auto_play_button(self, reason: str) -> Button:
        is_on = self.display.is_auto_playing
        return Button(
            "auto-play",
            translate("Game", "&Auto-play"),
            partial(self.display.set_auto_play, not is_on),
            "" if is_on else reason,
            Right.RUN_THE_TABLE,
            keys="A",
            icon="auto",
            is_checked=is_on,
        )

    def _comparison(self) -> Comparison | None:
        """Return how today's deal has ended, if it has, though the felt may not yet show it."""
        controller, today = self.controller, self.controller.today
        if today is None or today.result is None:
            return None
        figure = today.deal.figure(controller.view_of(self))
        if figure is None:
            return None
        practised = figure if controller.is_replaying_the_day else None
        return Comparison(self.display.measure, today.result, practised, self.display.streak())

    def _show_best(self) -> None:
        """Put Hard's figure on the felt. If frames are still to come, the last will have it."""
        if self.is_at_todays_end and not self.is_behind:
            self.display.show_frames([Frame(self.resting_layout())], queued=True)
        self.display.refresh_later()

    def _show_absence(self) -> None:
        """Draw the plates again. Frames that are still to come have the old ones."""
        if self.is_behind:
            self.display.show_frames([Frame(lambda size: self.resting_layout()(size))], queued=True)
        self.redraw()

    def _copy_log(self) -> Button:
        return Button(
            "copy-log",
            translate("Game", "Copy the &Log"),
            lambda: self.display.copy(self.log.text()),
            needs=Right.USE_THE_DESK,
            short=translate("Window", "Copy"),
            icon="copy",
        )

    def _offered(self) -> dict[str, Button]:
        return {button.name: button for button in self.all_buttons() if self.may(button.needs)}

    def _before_change(self, seat: int | None) -> None:
        is_a_guests = any(viewer.guest == Guest(seat) for viewer in self.controller.viewers)
        mover = Guest(seat) if is_a_guests else None
        with speaking(self.display.language):
            self.display.finish_frames()
            if seat is None or mover == self.guest:  # someone else's move spoils no choice
                self.forget()

    def _show_moment(self, moment: Moment[Event, View]) -> None:
        self.shown = moment.view
        self._unshown -= 1
        self.log.append(self.note_moment(moment))
        self.display.refresh_later()


def offered(entries: Iterable[Any], buttons: Mapping[str, Button]) -> list[Any]:
    """Return the entries that are among these buttons, and the menus that have any of them."""

    def is_offered(entry: str | Menu) -> bool:
        if isinstance(entry, Menu):
            return any(map(is_offered, entry.entries))
        return ("auto-play" if entry in (PACE, SPEED) else entry) in buttons

    return list(filter(is_offered, entries))
