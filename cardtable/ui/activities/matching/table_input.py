"""Playing a card, pointing at one, the hint, and looking back at an earlier play."""

from PySide6.QtCore import QObject

from cardtable.engine.matching.game import Action
from cardtable.engine.matching.levels import Hint
from cardtable.engine.matching.state import Event, Table
from cardtable.layout.geometry import Point
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.matching.controller import MatchingController
from cardtable.ui.activities.matching.table_layout import TableLayout, is_over_row
from cardtable.ui.table.tableau import Frame, Key
from cardtable.wording.language import translate


class TableInput(QObject):
    def __init__(
        self, view: GameView[Action, Event, Table], controller: MatchingController
    ) -> None:
        super().__init__(view)
        self._view, self._felt = view, view.felt
        self._controller, self._model = controller, controller.model
        self.hint: Hint | None = None
        self.looking_at: int | None = None  # a play of the past
        self._pointed: int | None = None
        self._under_pointer: int | None = None
        self._model.about_to_change.connect(self._forget)
        self._felt.mouse.clicked.connect(self._clicked)
        self._felt.mouse.dropped.connect(self._dropped)
        self._felt.pointed.connect(self._point)

    def at_rest(self) -> TableLayout:
        marked = self.hint.place if self._pointed is None and self.hint else self._pointed
        return TableLayout(
            self.on_screen, None, self._model.faces, marked, self.looking_at is not None
        )

    @property
    def on_screen(self) -> Table:
        return (
            self._model.shown
            if self.looking_at is None
            else self._model.story.tables[self.looking_at]
        )

    def _forget(self) -> None:
        self._pointed = self.hint = self.looking_at = None

    def _redraw(self, flight: int = 0) -> None:
        self._felt.playback.play([Frame(self.at_rest(), flight=flight)])
        self._view.refresh_later()

    def play(self, place: int) -> None:
        self._felt.playback.finish()
        table = self._model.shown
        if self.looking_at is not None:  # nobody plays a card that they cannot see
            self.look_at(table.plays)
        else:
            self._controller.play_card(place)

    def give_hint(self) -> None:
        self._view.stop_motion()
        if hint := self._controller.hint():
            self._forget()
            self.hint = hint
            self._redraw()

    def look_at(self, play: int) -> None:
        self._view.stop_motion()
        self._forget()
        self.looking_at = play if play < self._model.shown.plays else None
        self._redraw(flight=120)

    def _place_of(self, key: Key | None) -> int | None:
        table = self._model.shown
        if key is None or table.turn is None or key.number not in table.queues[table.turn]:
            return None
        return table.queues[table.turn].index(key.number)

    def _point(self, key: Key | None) -> None:
        place = None if self._model.shown.rules.is_classic else self._place_of(key)
        moved, self._under_pointer = place != self._under_pointer, place
        if self.hint and not moved:  # a pointer at rest does not outrank the hint
            return
        if place != self._pointed and not self._model.is_behind and not self._felt.playback.is_busy:
            self._pointed = place
            self._redraw()

    def _clicked(self, key: Key | None) -> None:
        if self.looking_at is not None:
            self.look_at(self._model.shown.plays)
        elif (place := self._place_of(key)) is not None:
            self.play(place)

    def _dropped(self, key: Key, centre: Point) -> None:
        if is_over_row(centre, self._felt.table_size):
            self._clicked(key)
        else:
            self._view.show_present()
            self._view.say(
                translate("Matching", "To play the card, drop it on the row in the middle.")
            )
