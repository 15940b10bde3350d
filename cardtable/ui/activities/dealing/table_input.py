"""What clicks, drags and keys on the felt do to a deal, and how each change is shown."""

from operator import attrgetter

from PySide6.QtCore import QObject, Signal

from cardtable.art.appearance import current_appearance
from cardtable.engine.dealing.desk import Desk
from cardtable.layout.geometry import Point
from cardtable.ui.activities.dealing.announcements import change_text
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.model import HandsModel
from cardtable.ui.activities.dealing.table_layout import PileLayout, SpreadLayout
from cardtable.ui.table.felt import Felt
from cardtable.ui.table.tableau import Frame, Key
from cardtable.ui.widgets.announcer import announcer
from cardtable.wording.language import translate

_MOST_REDEALT = 600


def _cards_moved(before: Desk, after: Desk) -> bool:
    lie = attrgetter("hands", "rest", "turned", "rest_spread")
    return bool(lie(before) != lie(after))


class TableInput(QObject):
    remarked = Signal(str)

    def __init__(self, felt: Felt, controller: DealingController) -> None:
        super().__init__(felt)
        self._felt = felt
        self._controller, self._model = controller, controller.model
        self._shown = self._model.desk
        self._preview = HandsModel(self)  # as they would be if the dragged card were dropped
        self._picked: int | None = None
        self._gap: int | None = None  # where a dragged card would go
        self._model.changed.connect(self._show)
        felt.mouse.clicked.connect(self._clicked)
        felt.mouse.dragged.connect(self._dragged)
        felt.mouse.dropped.connect(self._dropped)
        felt.keys.nudged.connect(self._nudged)
        self._show(None)

    def _show(self, before: Desk | None) -> None:
        desk, self._picked, self._gap = self._model.desk, None, None
        shuffled = before is not None and desk.seed not in (before.seed, None)
        just_dealt = before is not None and desk.is_dealt and not before.is_dealt
        sound = "shuffle" if shuffled or just_dealt else "card" * _cards_moved(self._shown, desk)
        if announcer().is_heard and (change := change_text(self._shown, desk)):
            announcer().notice("deal", change)
        # Thousands of cards that all change hands would be a blur, and a slow one.
        is_blur = len(desk.faces) > _MOST_REDEALT and desk.as_dealt != self._shown.as_dealt
        self._shown, spread = desk, SpreadLayout.of(self._model.hands)
        if not (shuffled or just_dealt) or not self._felt.playback.slowness:
            self._felt.play([Frame(spread, flight=0 if is_blur else 260, sound=sound)])
            return
        frames = [Frame(PileLayout(spread), flight=190, sound=sound)]
        if shuffled:
            frames += [
                Frame(PileLayout(spread, parted=True), flight=100),
                Frame(PileLayout(spread), flight=80, stagger=90),
            ]
        self._felt.play([*frames, Frame(spread, stagger=560)])

    def _clicked(self, key: Key | None) -> None:
        desk, change = self._model.desk, self._controller.change
        match key:
            case Key("seat", seat):
                change(desk.turned_over(seat))
            case Key("card", token) if not desk.is_dealt:
                self._cut_above(token)
            case Key("card", token) if found := desk.locate(token):
                self._pick_or_place(token, *found)
            case Key("rest" | "card"):
                change(desk.with_rest_spread(not desk.rest_spread))
            case _ if self._picked is not None:
                self._pick(None)

    def _cut_above(self, token: int) -> None:
        desk = self._model.desk
        if position := desk.rest.index(token):
            self._controller.change(desk.cut_at(position))
        else:
            self.remarked.emit(
                translate("Dealing", "That card is on top already. Click another to cut there.")
            )

    def _pick_or_place(self, token: int, seat: int, place: int) -> None:
        desk = self._model.desk
        origin = None if self._picked is None else desk.locate(self._picked)
        if origin and origin[0] == seat and origin[1] != place:
            self._controller.change(desk.moved(seat, origin[1], place))
        else:
            self._pick(None if token == self._picked else token)

    def _pick(self, token: int | None) -> None:
        self._picked = token
        self._felt.play([Frame(SpreadLayout.of(self._model.hands, token), flight=0)])
        hint = translate("Dealing", "Click another card of this hand to move the lit card there.")
        if self._felt.keys.is_shown:
            hint = translate("Keys", "Picked up. Go to its new place and press Enter, or Esc.")
        self.remarked.emit("" if token is None else hint)

    def _nudged(self, key: Key, neighbour: Key) -> None:
        desk = self._model.desk
        start, end = desk.locate(key.number), desk.locate(neighbour.number)
        assert start is not None and end is not None
        self._controller.change(desk.moved(*start, end[1]))

    def _dropped_at(self, key: Key, centre: Point) -> tuple[int | None, Desk]:
        """Return the card's new place, if it is over its hand, and the desk that this makes."""
        desk = self._model.desk
        found = desk.locate(key.number)
        assert found is not None
        place = SpreadLayout.of(self._model.hands).seating(self._felt.table_size).hands[found[0]]
        end = place.fan.place_at(place.middle, centre, current_appearance().fans_leftward)
        return end, desk if end is None else desk.moved(*found, end)

    def _dragged(self, key: Key, centre: Point) -> None:
        gap, desk = self._dropped_at(key, centre)
        if gap != self._gap:
            self._gap = gap
            self._preview.show(desk)
            self._felt.playback.play([Frame(SpreadLayout.of(self._preview), flight=120)])

    def _dropped(self, key: Key, centre: Point) -> None:
        end, desk = self._dropped_at(key, centre)
        self._controller.change(desk)
        if end is None:
            self.remarked.emit(
                translate("Dealing", "A card stays in the hand that it was dealt to.")
            )
