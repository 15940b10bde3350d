"""What a presenter gives a viewer to look at, and what it needs of whatever shows that."""

import re
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar

from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.printing.document import Document
from cardtable.wording.language import translate
from cardtable.wording.today import Measure

Options = TypeVar("Options")

# On the rail or the toolbar, these stand for auto-play's slider and its caption.
PACE, SPEED = "pace", "speed"


class Right(Enum):
    """What not every viewer may do."""

    RUN_THE_TABLE = auto()  # start and set up games: not for a guest, nor in today's deal
    ASK_FOR_HINTS = auto()  # not in the first try at today's deal
    SEE_HIDDEN_CARDS = auto()  # not in that first try; at a shared table, only after the round
    USE_THE_DESK = auto()  # print and copy: not on a phone


@dataclass(frozen=True)
class Button:
    name: str
    text: str  # as in a menu, with & before its key
    press: Callable[[], object] = field(compare=False)
    reason: str = ""  # why it is disabled
    needs: Right | None = None
    short: str = ""  # its text on the rail or the toolbar, if that differs
    keys: str = ""  # as Qt spells shortcuts
    icon: str = ""
    tip: str = ""
    is_checked: bool | None = None  # None if it is no switch
    group: str = ""  # shared by buttons of which only one is checked
    repeats: bool = False  # each of a run of quick clicks counts
    # Both come before `reason` is read, since the table that is in sight may be on its way out.
    finishes_frames: bool = False
    stops_motion: bool = False  # which ends auto-play too


@lru_cache(maxsize=500)
def plain_text(text: str) -> str:
    """Return a menu item's text without its marks, which in Chinese look like 打印(&P)…."""
    return re.sub(r"(&)&|\(&[^&]\)|&|…$", r"\1", text)


class Menu(NamedTuple):
    title: str
    entries: Sequence["str | Menu"]  # buttons by name. An empty one is a separator
    name: str = ""  # and `short`, if it has a button on the toolbar
    short: str = ""


class Sheet(NamedTuple):
    names: Sequence[str]
    rows: Sequence[tuple[str, Sequence[int | str]]]  # the last is the totals


class Timeline(NamedTuple):
    """A slider over a game's plays, with links to those that cost most."""

    place: int
    last: int
    verdict: str = ""
    links: Sequence[tuple[int, str]] = ()  # each to a place


def timeline_of(
    place: int, last: int, heading: str, links: Sequence[tuple[int, str]], pending: int = 0
) -> Timeline:
    """Return the timeline of a review, of which some plays may have yet to be judged."""
    if pending:
        heading = translate("Coach", "Working it out…")
    elif not links:
        heading = translate("Opponents", "Hard finds no costly play of yours.")
    return Timeline(place, last, heading, links)


class Notes(NamedTuple):
    """What stands beside the felt."""

    title: str = ""
    note: str = ""
    sheet: Sheet | None = None
    timeline: Timeline | None = None
    has_log: bool = True


class Screen(NamedTuple):
    felt: Layout  # at rest
    status: str
    tally: str
    buttons: Mapping[str, Button]  # all that this viewer is offered
    rail: Sequence[str]
    gold: str  # the button that goes on, if one does
    tools: Sequence[str | Menu]
    heading: str  # beside the tools
    notes: Notes


class Proof(NamedTuple):
    """How anyone can check a deal."""

    explanation: str
    fingerprint: str
    seed: str  # empty until the round is over
    remark: str = ""


class Company(Protocol):
    """The other people at a shared table, as one viewer deals with them."""

    def buttons(self) -> list[Button]: ...
    def menu(self) -> Menu: ...
    def tools(self) -> Sequence[str]: ...
    def ask_to_undo(self) -> None: ...

    def dressed(self, screen: Screen) -> Screen:
        """Return a game's screen with whatever the company is asking or waiting for."""


class Display:
    """Shows one viewer's screen. This one shows nothing, for a presenter that has no other."""

    language: str | None = None  # if it is not the app's
    has_desk = True  # a printer and a clipboard
    has_tips = True  # for whatever is pointed at
    is_auto_playing = False
    # For today's deal: what its figures count, and how many days in a row have been played.
    measure = Measure(str)
    streak: Callable[[], int] = int
    _options: Mapping[str, Any] = {}  # of a display that has no settings, while it lasts

    @property
    def felt_size(self) -> Size:
        return Size(800, 560)

    @property
    def is_busy(self) -> bool:
        """Whether cards are moving."""
        return False

    def show_frames(self, frames: Iterable[Frame], queued: bool = False) -> None:
        """Show frames in place of those that are running, or if `queued`, after them."""
        for frame in frames:
            if frame.on_shown:
                frame.on_shown()

    def adjust(self, frame: Frame) -> None:
        """Show a small change, and leave any drag or sweep going."""

    def update_felt(self, frame: Frame) -> None:
        """Show a frame, unless the felt already shows the same."""

    def finish_frames(self) -> None: ...

    def stop_motion(self) -> None:
        """Finish the frames, and stop auto-play."""

    def set_auto_play(self, on: bool) -> None: ...

    def refresh_later(self) -> None:
        """Ask for the screen again soon."""

    def say(self, remark: str = "") -> None:
        """Show a remark in place of the status, or take it away."""

    def confirm(self, question: str, answers: Sequence[str] = (), harmless: bool = False) -> bool:
        return False

    def ask_for_seed(self) -> str:
        return ""

    def open_dialog(self, name: str) -> None: ...

    def run_with_progress(self, title: str, steps: Generator[int, None, None]) -> None:
        for _ in steps:
            pass

    def preview(self, document: Document) -> None: ...

    def copy(self, text: str, remark: str = "") -> None: ...

    def go_to(self, activity: str, handed: object = None) -> None: ...

    def scroll_to(self, y: float) -> None: ...

    def lead_cursor(self, keys: Sequence[Key]) -> bool:
        """Take the keyboard's cursor to the first of these sprites. False if it is not in use."""
        return False

    def options(self, kind: type[Options]) -> Options:
        """Return the viewer's preferences for one game."""
        return kind(**{name: value for name, value in self._options.items() if hasattr(kind, name)})

    def set_options(self, **values: Any) -> None:
        self._options = {**self._options, **values}
