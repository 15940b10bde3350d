"""Choosing a seat, playing a card, looking at the last trick, and going back to a mistake."""

from PySide6.QtCore import QObject, Signal

from cardtable.engine.bridge.double_dummy import Mistake
from cardtable.engine.bridge.game import Action, Play
from cardtable.engine.bridge.state import ALL_OPEN, Event, Seating, Started, Table
from cardtable.engine.cards import Card
from cardtable.layout.geometry import Point
from cardtable.layout.trick_table import TrickTable
from cardtable.presenters.tableau import Frame, Key
from cardtable.ui.activities.bridge.chooser import CONTRACT, ChooserLayout, Offer, offers
from cardtable.ui.activities.bridge.controller import BridgeController
from cardtable.ui.activities.bridge.status import offer_texts
from cardtable.ui.activities.bridge.table_layout import in_play, place_of, with_last_trick
from cardtable.ui.activities.game.hidden_hands import ask_to_show_hands
from cardtable.ui.activities.game.trick_layout import TrickLayout, card_of
from cardtable.ui.activities.game.view import GameView
from cardtable.wording import bridge_play as words
from cardtable.wording.language import translate


class TableInput(QObject):
    contract_requested = Signal()

    def __init__(self, view: GameView[Action, Event, Table], controller: BridgeController) -> None:
        super().__init__(view)
        self._view, self._felt = view, view.felt
        self._controller, self._model = controller, controller.model
        self.shows_last_trick = False
        self._cursor_was_at: tuple[Card, ...] | None = None  # the play when it was last placed
        self._model.about_to_change.connect(self._forget)
        self._felt.mouse.clicked.connect(self._clicked)
        self._felt.mouse.missed.connect(self._missed)
        self._felt.mouse.dropped.connect(self._dropped)
        self._felt.keys.moved.connect(view.refresh_later)  # which may lead the cursor on

    @property
    def offers(self) -> list[Offer]:
        table = self._model.shown
        return offers(self._model.contract, table.has_record, self._controller.lack())

    def layout(self, table: Table, event: Event | None) -> ChooserLayout | TrickLayout:
        model = self._model
        if table.position is None:
            texts = offer_texts(model, not self._controller.lack())
            return ChooserLayout(*texts, self.offers if table.board else [])
        layout = in_play(model, model.with_own_hand(table), event)
        return with_last_trick(model, layout) if self.shows_last_trick else layout

    def bring_up_to_date(self) -> None:
        """Show what has become known since the felt came to rest, such as the values."""
        playback = self._felt.playback
        if not (playback.is_busy or self._model.is_behind):
            layout = self.layout(self._model.shown, None)
            if layout != playback.frame.arrange:
                playback.play([Frame(layout, flight=0)])
            self._lead_the_cursor(layout)

    def accept(self, offer: Offer) -> None:
        if offer.obstacle:
            self._view.say(offer.obstacle)
        elif offer.seating is None:
            self.start_the_record()
        elif self._model.contract:
            self.seat(offer.seating)
        else:
            self.contract_requested.emit()

    def seat(self, seating: Seating) -> None:
        if self._may_seat(seating):
            self._controller.seat(seating)

    def start_the_record(self) -> None:
        board = self._model.shown.board
        if board and board.contract and self._may_seat(ALL_OPEN):
            self._controller.play(Started(board.contract, ALL_OPEN))

    def _may_seat(self, seating: Seating) -> bool:
        """Ask before opening hands that people are keeping from each other."""
        table = self._model.shown
        is_secret = table.position and table.seating.takes_turns and not table.is_over
        return not (is_secret and seating.is_open) or ask_to_show_hands(self._view)

    def cover(self) -> None:
        self._felt.playback.finish()
        self._controller.cover()
        self.show_last_trick(False)

    def get_ready(self) -> None:
        self._felt.playback.finish()
        self._controller.show_own_hand()
        self.show_last_trick(False)

    def show_last_trick(self, on: bool) -> None:
        self._felt.playback.finish()
        self.shows_last_trick = on
        self._view.show_present()
        self._view.say()

    def go_back_to(self, mistake: Mistake) -> None:
        self._controller.reach(mistake.line)
        self._controller.show_values(True)
        self._view.say(words.mistake_text(mistake))

    def _forget(self) -> None:
        self.shows_last_trick = False

    def _lead_the_cursor(self, layout: ChooserLayout | TrickLayout) -> None:
        """At each new turn, take the keyboard's cursor to a card that can be played."""
        keys, played = self._felt.keys, self._model.shown.played
        usable = layout.usable if isinstance(layout, TrickLayout) else ()
        if keys.is_shown and usable and played != self._cursor_was_at:
            self._cursor_was_at, outline = played, self._felt.outline()
            keys.go_to(next((s for s in outline if card_of(outline.sprite(s).key) in usable), None))

    def _clicked(self, key: Key | None) -> None:
        model, card = self._model, card_of(key)
        if self.shows_last_trick:
            self.show_last_trick(False)
        elif key == CONTRACT:
            self.contract_requested.emit()
        elif key and key.kind == "offer":
            self.accept(self.offers[key.number])
        elif key and key.kind == "banner":
            self.get_ready()
        elif card and model.shown.is_over and model.review:
            self.go_back_to(next(each for each in model.review.mistakes if each.card == card))
        elif card and not self._refuses(card):
            self._controller.play(Play(card))

    def _refuses(self, card: Card) -> bool:
        table = self._model.table
        if not (table.position and self._model.is_playable(table)):
            return True
        if refusal := table.position.refusal_of(card):
            self._view.show_present()
            self._view.say(words.refusal_text(refusal))
        return refusal is not None

    def _missed(self, key: Key) -> None:
        card = card_of(key)
        if card and card not in self._model.shown.played:
            self._refuses(card)

    def _dropped(self, key: Key, centre: Point) -> None:
        table = self._model.shown
        place = place_of(table.turn or "S", self._model.bottom(table))
        if table.is_over or TrickTable(self._felt.table_size).is_in_the_middle(centre, place):
            self._clicked(key)
        else:
            self._view.show_present()
            self._view.say(translate("BridgePlay", "To play the card, drop it in the middle."))
