"""What clicks, drags and keys on the felt do to a deal, and how each change is shown and said."""

from dataclasses import replace
from itertools import zip_longest
from operator import attrgetter

from PySide6.QtCore import QObject, Signal

from cardtable.art.appearance import current_appearance
from cardtable.engine.dealing.deal_editing import Holder, given, holder_of, swapped
from cardtable.engine.dealing.desk import Desk
from cardtable.layout.geometry import Point
from cardtable.presenters.screen import plain_text
from cardtable.presenters.tableau import Frame, Key
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.model import HandsModel
from cardtable.ui.activities.dealing.table_layout import PileLayout, SpreadLayout
from cardtable.ui.table.felt import Felt
from cardtable.ui.widgets.announcer import announcer
from cardtable.wording.cards import in_symbols
from cardtable.wording.dealing import (
    board_lines,
    desk_naming,
    direction_names,
    plan_text,
    rest_name,
    sort_names,
)
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import face_down_text, listed

_MOST_REDEALT = 600


def _cards_moved(before: Desk, after: Desk) -> bool:
    lie = attrgetter("hands", "rest", "turned", "rest_spread")
    return bool(lie(before) != lie(after))


def _moves_hidden_cards(before: Desk, after: Desk) -> bool:
    """Whether an eye could follow a card into a hand that is turned over, or out of one."""
    hands = enumerate(zip_longest(before.hands, after.hands))
    return any(old != new and seat in before.turned | after.turned for seat, (old, new) in hands)


class TableInput(QObject):
    remarked = Signal(str)

    def __init__(self, felt: Felt, controller: DealingController) -> None:
        super().__init__(felt)
        self._felt = felt
        self._controller, self._model = controller, controller.model
        self._shown = self._model.desk
        self._preview = HandsModel(self)  # as they would be if the dragged card were dropped
        self._picked: int | None = None
        self._aim: object = None  # where a dragged card would go
        self._model.changed.connect(self._show)
        felt.mouse.clicked.connect(self._clicked)
        felt.mouse.dragged.connect(self._dragged)
        felt.mouse.dropped.connect(self._dropped)
        felt.keys.nudged.connect(self._nudged)
        self._show(None)

    def _show(self, before: Desk | None) -> None:
        desk, self._picked, self._aim = self._model.desk, None, None
        shuffled = before is not None and desk.seed not in (before.seed, None)
        just_dealt = before is not None and desk.is_dealt and not before.is_dealt
        sound = "card" if _cards_moved(self._shown, desk) else ""
        if shuffled or just_dealt:
            sound = "shuffle"
        if announcer().is_heard and (change := change_text(self._shown, desk)):
            announcer().notice("deal", change)
        # Thousands of cards that all change hands would be a blur, and a slow one.
        is_blur = len(desk.faces) > _MOST_REDEALT and desk.as_dealt != self._shown.as_dealt
        flight = 0 if is_blur or _moves_hidden_cards(self._shown, desk) else 260
        self._shown, spread = desk, SpreadLayout.of(self._model.hands)
        if not (shuffled or just_dealt) or not self._felt.playback.slowness:
            self._felt.play([Frame(spread, flight=flight, sound=sound)])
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
            case Key() if self._picked is not None and self._is_elsewhere(self._picked, key):
                self._send(self._picked, key)
            case Key("seat", seat):
                change(desk.turned_over(seat))
            case Key("card", token) if not desk.is_dealt:
                self._cut_above(token)
            case Key("card", token) if desk.rest_spread or desk.locate(token):
                self._pick_or_place(token)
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

    def _pick_or_place(self, token: int) -> None:
        if self._picked in (None, token):
            self._pick(token if self._picked is None else None)
        else:
            self._nudged(Key("card", self._picked or 0), Key("card", token))

    def _pick(self, token: int | None) -> None:
        self._picked = token
        layout = SpreadLayout.of(self._model.hands, token)
        self._felt.play([Frame(layout if token is None else self._in_motion(layout), flight=0)])
        hint = translate(
            "Dealing",
            "Click its new place, a card elsewhere to swap with, or a name to give it to.",
        )
        if self._felt.keys.is_shown:
            hint = translate("Keys", "Picked up. Go to its new place and press Enter, or Esc.")
        self.remarked.emit("" if token is None else hint)

    def _in_motion(self, layout: SpreadLayout, target: Key | None = None) -> SpreadLayout:
        top = None if layout.rest else self._felt.verticalScrollBar().value()
        return replace(layout, target=target, aside=top)

    def _nudged(self, key: Key, neighbour: Key) -> None:
        desk = self._model.desk
        start, end = desk.locate(key.number), desk.locate(neighbour.number)
        if start and end:
            self._controller.change(desk.moved(*start, end[1]))
        else:  # the order of the undealt cards is a part of the deal
            self._controller.edit(swapped(desk, key.number, neighbour.number))

    def _holder(self, target: Key) -> Holder:
        if target.kind == "card":
            return holder_of(self._model.desk, target.number)
        return target.number if target.kind == "seat" else None

    def _is_elsewhere(self, token: int, target: Key) -> bool:
        return self._holder(target) != holder_of(self._model.desk, token)

    def _is_swap(self, target: Key) -> bool:
        is_face_up = self._model.desk.rest_spread or self._holder(target) is not None
        return target.kind == "card" and is_face_up

    def _send(self, token: int, target: Key) -> None:
        desk = self._model.desk
        if self._is_swap(target):
            self._controller.edit(swapped(desk, token, target.number))
        else:
            self._controller.edit(given(desk, token, self._holder(target)))

    def _offer_text(self, token: int, target: Key) -> str:
        faces, holder = self._model.desk.faces, self._holder(target)
        if self._is_swap(target):
            offer = translate("Editing", "Drop to swap {card} with {other}.")
            other = in_symbols(faces[target.number])
        elif holder is None:
            offer, other = translate("Editing", "Drop to leave {card} undealt."), ""
        else:
            offer = translate("Editing", "Drop to give {card} to {other}.")
            other = self._model.hands.rows[holder].hand.name
        return offer.format(card=in_symbols(faces[token]), other=other)

    def _aim_of(self, token: int, centre: Point) -> Key | int | None:
        """Return what a dragged card is over: a thing elsewhere, or a place in its own hand."""
        layout, size = self._in_motion(SpreadLayout.of(self._model.hands)), self._felt.table_size
        target = layout.target_at(size, self._felt.mouse.pointer)
        if target and self._is_elsewhere(token, target):
            return target
        if not (found := self._model.desk.locate(token)):
            is_other_card = target and target.kind == "card" and target.number != token
            return target if is_other_card else None
        place = layout.places(size).hands[found[0]]
        return place.fan.place_at(place.middle, centre, current_appearance().fans_leftward)

    def _reordered(self, token: int, aim: Key | int | None) -> Desk:
        desk = self._model.desk
        found = desk.locate(token)
        return desk.moved(*found, aim) if found and isinstance(aim, int) else desk

    def _dragged(self, key: Key, centre: Point) -> None:
        aim = self._aim_of(key.number, centre)
        if self._aim != [aim]:
            self._aim, target = [aim], aim if isinstance(aim, Key) else None
            self._preview.show(self._reordered(key.number, aim))
            layout = self._in_motion(SpreadLayout.of(self._preview), target)
            self._felt.playback.play([Frame(layout, flight=120)])
            self.remarked.emit(self._offer_text(key.number, target) if target else "")

    def _dropped(self, key: Key, centre: Point) -> None:
        aim = self._aim_of(key.number, centre)
        if isinstance(aim, Key):
            self._send(key.number, aim)
            return
        self._controller.change(self._reordered(key.number, aim))
        if aim is None:
            self.remarked.emit(
                translate(
                    "Editing", "Drop a card on another to swap them, or on a name to give it."
                )
            )


def change_text(before: Desk, desk: Desk) -> str:
    """Describe a change, naming no card; nothing if the status line or the cursor says it."""
    if not desk.is_dealt:
        return translate("Spoken", "Shuffled.") if desk.seed not in (before.seed, None) else ""
    if desk.as_dealt != before.as_dealt or desk.index != before.index:
        if desk.index == before.index and desk.current.edited and desk.count == before.count:
            return translate("Spoken", "Card moved.")
        if desk.count > 1 and desk.plan == before.plan:
            return listed(board_lines(desk.record(desk.index)))
        return labelled(translate("Spoken", "Dealt"), "" if desk.opened else plan_text(desk.plan))
    if desk.sorting != before.sorting:
        order = (sort_names()[desk.sorting.by], direction_names()[desk.sorting.descending])
        return labelled(translate("Spoken", "Sorted"), listed(map(plain_text, order)))
    if turned := sorted(desk.turned ^ before.turned):
        name = translate("Spoken", "The hands")
        if len(turned) == 1:
            name = desk_naming(desk).hand(desk.record(desk.index), turned[0]).name
        return labelled(name, _side(turned[0] not in desk.turned))
    if desk.rest_spread != before.rest_spread:
        return labelled(rest_name(desk.plan), _side(desk.rest_spread))
    return translate("Spoken", "Card moved.") if desk.hands != before.hands else ""


def _side(is_up: bool) -> str:
    return translate("Spoken", "face up") if is_up else face_down_text()
