"""What clicks and drags do at a free table: choose cards, and send them somewhere."""

from dataclasses import replace

from PySide6.QtCore import QObject

from cardtable.art.appearance import current_appearance
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import TableReason
from cardtable.engine.free_table.table import Place, Table, Tokens, Zone
from cardtable.engine.refusal import Refusal
from cardtable.layout.geometry import Point
from cardtable.presenters.tableau import Frame, Key
from cardtable.ui.activities.free_table.controller import FreeTableController
from cardtable.ui.activities.free_table.table_layout import TableLayout
from cardtable.ui.activities.game.card_choice import CardChoice
from cardtable.ui.activities.game.view import GameView
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, reason_text

_PILES = (Zone.STOCK, Zone.DISCARDS)


class TableInput(QObject):
    def __init__(
        self, view: GameView[e.Action, e.Event, Table], controller: FreeTableController
    ) -> None:
        super().__init__(view)
        self._view, self._felt = view, view.felt
        self._controller, self._model = controller, controller.model
        self.choice = CardChoice()
        self._aim: object = None
        self._model.about_to_change.connect(self.choice.choose)
        self._felt.mouse.clicked.connect(self._clicked)
        self._felt.mouse.missed.connect(self._missed)
        self._felt.mouse.dragged.connect(self._dragged)
        self._felt.mouse.dropped.connect(self._dropped)
        self._felt.keys.nudged.connect(self._nudged)

    def layout_of(self, table: Table) -> TableLayout:
        model = self._model
        return TableLayout(model.with_own_cards(table), model.is_waiting, self.choice.tokens)

    @property
    def source(self) -> Place | None:
        """Where the chosen cards are."""
        return self._model.shown.place_of(min(self.choice.tokens)) if self.choice else None

    @property
    def chosen(self) -> Tokens:
        source = self.source
        return self.choice.in_order(self._model.shown.at(source)) if source else ()

    def play(self, action: e.Action) -> None:
        """Take an action, or else say why not and let the cards glide back."""
        own_hand = Place(Zone.HAND, self._model.shown.turn)
        if self._model.is_waiting and isinstance(action, e.Moved) and action.target == own_hand:
            self._clicked(None)
            self._view.say(translate("Playing", "Click Ready before you take a card."))
            return
        try:
            self._controller.play(action)
        except Refusal as refusal:
            self._redraw(220)
            self._view.say(explain(refusal))

    def send(self, target: Place, beside: int | None = None, is_face_down: bool = False) -> None:
        """Move the chosen cards. The whole middle, given to a player, is a trick."""
        if self.source == Place(Zone.MIDDLE) and target.zone is Zone.HAND:
            target = Place(Zone.TRICKS, target.seat)
        self.play(e.Moved(self.chosen, target, beside, is_face_down))

    def take(self, zone: Zone, count: int | None = None) -> None:
        """Give the player in turn the top of a pile, or all of it."""
        table = self._model.shown
        self.play(e.Moved(table.at(Place(zone))[:count], Place(Zone.HAND, table.turn)))

    def turn_up(self) -> None:
        self.play(e.Moved(self._model.shown.stock[:1], Place(Zone.DISCARDS)))

    def show_own_hand(self, is_ready: bool = True) -> None:
        self._controller.set_ready(is_ready)
        self.choice.choose()
        self._redraw(200)
        if is_ready:
            table, size = self._model.shown, self._felt.table_size
            area = self.layout_of(table).arrangement(size).seats[table.turn].area
            self._felt.scroll_to(area.centre.y - size.height / 2)
        self._view.say()

    def _redraw(self, flight: int = 90) -> None:
        self._aim = None
        self._felt.play([Frame(self.layout_of(self._model.shown), flight=flight)])
        self._view.refresh_later()

    def _clicked(self, key: Key | None) -> None:
        self._view.say()
        if key is None:
            self.choice.choose()
            self._redraw()
            return
        table, token = self._model.shown, key.number if key.kind == "card" else None
        place = Place(Zone(key.kind), key.number) if token is None else table.place_of(token)
        is_other_hand = place.zone is Zone.HAND and token is not None
        if self.choice and not is_other_hand and (place != self.source or token is None):
            self._send_or_put_back(place, token if place.zone is Zone.FRONT else None)
        elif place.zone is Zone.DISCARDS and table.awaits_upcard:
            self.turn_up()
        elif place.zone in _PILES:
            self.take(place.zone, 1)
        elif place.zone is Zone.MIDDLE:
            self.choice.toggle(table.at(place), table.at(place))
            self._redraw()
        elif token is not None:
            self.choice.toggle([token], table.at(place))
            self._redraw()
        elif place.seat != table.turn:
            self.play(e.Turn(place.seat))
        elif self._model.is_waiting:
            self.show_own_hand()

    def _send_or_put_back(self, place: Place, beside: int | None) -> None:
        if place == self.source and place.zone is not Zone.FRONT:
            self._clicked(None)
        else:
            self.send(place, beside)

    def _missed(self, key: Key) -> None:
        table = self._model.shown
        if key.kind == "card" and (place := table.place_of(key.number)).zone is Zone.HAND:
            ready = translate("Playing", "Click Ready to see this hand.")
            self._view.say(
                ready if place.seat == table.turn else reason_text(TableReason.ANOTHERS_HAND)
            )

    def _nudged(self, key: Key, neighbour: Key) -> None:
        table = self._model.shown
        if (place := table.place_of(key.number)).zone is Zone.HAND:
            self._arrange(place.seat, (key.number,), table.at(place).index(neighbour.number))

    def _arrange(self, seat: int, tokens: Tokens, index: int) -> None:
        hand = self._model.shown.hands[seat]
        others = [token for token in hand if token not in tokens]
        arranged = (*others[:index], *tokens, *others[index:])
        self._clicked(None) if arranged == hand else self.play(e.Arranged(seat, arranged))

    def _dragged(self, key: Key, _: Point) -> None:
        table = self._model.shown
        if key.number not in self.choice.tokens:
            place = table.place_of(key.number)
            self.choice.choose(table.at(place) if place.zone is Zone.MIDDLE else [key.number])
        layout = self.layout_of(table)
        aim = layout.target_at(self._felt.table_size, self._felt.mouse.pointer)
        if self._aim != [aim]:
            self._aim = [aim]
            self._felt.playback.play([Frame(replace(layout, target=aim and aim[0]), flight=90)])

    def _dropped(self, key: Key, centre: Point) -> None:
        layout, size = self.layout_of(self._model.shown), self._felt.table_size
        aim, source, self._aim = layout.target_at(size, self._felt.mouse.pointer), self.source, None
        if aim and aim[0] == source and source.zone is Zone.HAND:
            fan, middle = layout.arrangement(size).seats[source.seat].hand
            index = fan.place_at(middle, centre, current_appearance().fans_leftward)
            self._arrange(source.seat, self.chosen, fan.count if index is None else index)
        elif aim:
            self._send_or_put_back(*aim)
        else:
            self._clicked(None)
            self._view.say(
                translate("Playing", "Drop cards in the middle, on a pile or on a player.")
            )
