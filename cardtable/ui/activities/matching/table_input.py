"""Choosing a game, playing or pointing at a card, the hint, and looking back at a play."""

from PySide6.QtCore import QObject, Signal

from cardtable.engine.matching.game import Action
from cardtable.engine.matching.levels import Hint
from cardtable.engine.matching.state import Event, Table
from cardtable.layout.geometry import Point
from cardtable.presenters.tableau import Frame, Key
from cardtable.ui.activities.game.tiles import TileLayout
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.matching.chooser import GAMES, offers
from cardtable.ui.activities.matching.controller import MatchingController
from cardtable.ui.activities.matching.status import wrong_card_text
from cardtable.ui.activities.matching.table_layout import TableLayout, is_over_row
from cardtable.wording.language import translate


class TableInput(QObject):
    game_chosen = Signal(object)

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
        self._felt.mouse.missed.connect(self._missed)
        self._felt.mouse.dropped.connect(self._dropped)
        self._felt.pointed.connect(self._point)

    def at_rest(self) -> TableLayout | TileLayout:
        if self._model.is_choosing:
            return TileLayout(offers(), self._pointed)
        if mistake := self._model.mistake_after(self.looking_at):
            return TableLayout(mistake.table, None, None, mistake.better, True, mistake.played)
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
        self._view.say()
        self._forget()
        self.looking_at = play if play < self._model.shown.plays else None
        self._redraw(flight=120)

    def _place_of(self, key: Key | None) -> int | None:
        table = self._model.shown
        if self._model.is_choosing:
            return key and key.number
        if key is None or table.turn is None or key.number not in table.queues[table.turn]:
            return None
        return table.queues[table.turn].index(key.number)

    def _point(self, key: Key | None) -> None:
        is_choosing = self._model.is_choosing
        place = (
            self._place_of(key) if is_choosing or not self._model.shown.rules.is_classic else None
        )
        moved, self._under_pointer = place != self._under_pointer, place
        if self.hint and not moved:  # a pointer at rest does not outrank the hint
            return
        if place != self._pointed and not self._model.is_behind and not self._felt.playback.is_busy:
            self._pointed = place
            self._redraw(flight=110 * is_choosing)

    def _clicked(self, key: Key | None) -> None:
        if self._model.is_choosing:
            if key is not None:
                self.game_chosen.emit(GAMES[key.number])
        elif self.looking_at is not None:
            self.look_at(self._model.shown.plays)
        elif (place := self._place_of(key)) is not None:
            self.play(place)

    def _missed(self, key: Key) -> None:
        table = self._model.shown
        for seat, (queue, pile) in enumerate(zip(table.queues, table.piles, strict=True)):
            if key.kind == "card" and key.number in queue + pile:
                self._view.say(wrong_card_text(table, seat))

    def _dropped(self, key: Key, centre: Point) -> None:
        if is_over_row(centre, self._felt.table_size):
            self._clicked(key)
        else:
            self._view.show_present()
            self._view.say(
                translate("Matching", "To play the card, drop it on the row in the middle.")
            )
