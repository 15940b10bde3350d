"""Playing a card, pointing at one, the hint, and looking back at an earlier play."""

from PySide6.QtCore import QObject

from cardtable.engine.matching.game import Action, Play
from cardtable.engine.matching.levels import Hint, any_seat, hint
from cardtable.engine.matching.state import Event, State, Table
from cardtable.layout.geometry import Point
from cardtable.ui.activities.game_activity import GameActivity
from cardtable.ui.activities.matching.arrangement import Arrangement, is_over_row
from cardtable.ui.activities.matching.model import MatchingModel
from cardtable.ui.table.tableau import Frame, Key
from cardtable.wording.language import translate


class Handling(QObject):
    def __init__(
        self, activity: GameActivity[State, Action, Event, Table], model: MatchingModel
    ) -> None:
        super().__init__(activity)
        self._activity, self._model, self._felt = activity, model, activity.felt
        self.hint: Hint | None = None
        self.looking_at: int | None = None  # a play of the past
        self._pointed: int | None = None
        self._under_pointer: int | None = None
        model.about_to_change.connect(self._forget)
        self._felt.pointer.clicked.connect(self._clicked)
        self._felt.pointer.dropped.connect(self._dropped)
        self._felt.pointed.connect(self._point)

    def at_rest(self) -> Arrangement:
        marked = self.hint.place if self._pointed is None and self.hint else self._pointed
        return Arrangement(
            self.on_screen, None, self._model.faces(), marked, self.looking_at is not None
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

    def _restage(self, flight: int = 0) -> None:
        self._felt.playback.play([Frame(self.at_rest(), flight=flight)])
        self._activity.refresh()

    def play(self, place: int) -> None:
        self._felt.playback.finish()
        table = self._model.shown
        if self.looking_at is not None:  # nobody plays a card that they cannot see
            self.look_at(table.plays)
        elif table.turn is not None:
            if table.players[table.turn]:
                self._model.play(self._model.session.ask(any_seat))
            elif place < len(table.queues[table.turn]):
                self._model.play(Play(place))

    def give_hint(self) -> None:
        self._activity.leave()
        table = self._model.shown
        if table.turn is not None and table.offers[table.turn]:
            self._forget()
            self.hint = self._model.session.ask(hint)
            self._restage()

    def look_at(self, play: int) -> None:
        self._activity.leave()
        self._forget()
        self.looking_at = play if play < self._model.shown.plays else None
        self._restage(flight=120)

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
            self._restage()

    def _clicked(self, key: Key | None) -> None:
        if self.looking_at is not None:
            self.look_at(self._model.shown.plays)
        elif (place := self._place_of(key)) is not None:
            self.play(place)

    def _dropped(self, key: Key, centre: Point) -> None:
        if is_over_row(centre, self._felt.table_size):
            self._clicked(key)
        else:
            self._activity.show_present()
            self._activity.say(
                translate("Matching", "To play the card, drop it on the row in the middle.")
            )
