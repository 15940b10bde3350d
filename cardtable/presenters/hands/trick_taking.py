"""A game of tricks for four: clicking or dragging a card, and looking at the last trick."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.art.labels import Tone
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.trick_taking import T
from cardtable.engine.levels import Level
from cardtable.layout.geometry import Point
from cardtable.layout.trick_table import TrickTable
from cardtable.presenters.hands.presenter import HandsPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.trick_layout import Label, Seat, TrickLayout, card_of
from cardtable.wording.cards import suit_name
from cardtable.wording.hands import NamedHand, compass_names
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.opponents import hand_title
from cardtable.wording.spoken import listed


class TrickPresenter(HandsPresenter[T]):
    layout_type: type[TrickLayout] = TrickLayout

    def seat_names(self) -> Sequence[str]:
        return [compass_names()[point] for point in "SWNE"]

    def seat_detail(self, table: T, seat: int) -> str:
        return str(table.takers.count(seat))

    def felt_order(self, table: T) -> list[int]:
        """Return the seats clockwise from the bottom of the felt."""
        return table.clockwise

    def game_layout(self, table: T, event: e.Event | None) -> TrickLayout:
        order, mistake = self.felt_order(table), self.mistake
        level = level_names()[table.level or Level.EASY]
        seats = [self.seat_on_felt(table, seat) for seat in order]
        # In a review, a trick that has just been filled stays until the next is led.
        is_just_taken = self.reviewed_play and table.plays and not table.trick.cards
        is_past = bool(is_just_taken) if self.review else self.looks_back and not event
        trick = table.last_trick if is_past else table.trick
        layout = self.layout_type(
            seats,
            [(order.index(seat), card) for seat, card in trick.by_seat.items()],
            chosen=self.chosen,
            lit=self.reviewed_play,
            swept_to=order.index(event.seat) if isinstance(event, e.TrickTaken) else None,
            caption=translate("Tricks", "Last trick") if is_past else "",
            left=[Label(hand_title(table.number), "" if self.review else level)],
            note="" if is_past and not self.review else self.broken_rule or self.felt_note(table),
        )
        if table.is_hand_over and not is_past:
            return replace(layout, result=self.result_card(table))
        if mistake:
            better = Label("✓", translate("Opponents", "Hard’s choice"), Tone.ACTIVE)
            costly = Label("?", translate("Opponents", "costly"), Tone.BAD)
            marks = dict.fromkeys(mistake.played, costly) | dict.fromkeys(mistake.better, better)
            return replace(layout, marks=marks, lit=mistake.better)
        if self.review or self.game.awaits_bids(table) or table.viewer not in table.to_act:
            return layout
        hand = table.hand_in_turn(table.seat)
        legal = {card for cards in self.game.legal_plays(table, hand) for card in cards}
        move = self.hinted_move
        lit = move.cards if isinstance(move, e.Play) and len(move.cards) == 1 else ()
        return replace(layout, usable=legal, dimmed=set(table.held(hand)) - legal, lit=lit)

    def play_frames(self, event: e.Event, table: T, layout: Layout) -> list[Frame]:
        if isinstance(event, e.Dealt):
            return [Frame(layout, stagger=450, hold=200)]
        if isinstance(event, e.Played | e.BidMade):
            hold = 0 if table.awaited == table.viewer else 200
            return [Frame(layout, hold=hold if table.to_act else 750)]
        return [Frame(layout, flight=280)]

    def describe(self, moment: Moment[e.Event, T]) -> str:
        event, table = moment
        if not isinstance(event, e.TrickTaken):
            return super().describe(moment)
        if event.seat == table.viewer:
            return translate("Tricks", "Your trick")
        return translate("Tricks", "Trick to {name}").format(name=self.name(table, event.seat))

    def prompt(self) -> str:
        if not (cards := self.shown.trick.cards):
            return translate("Tricks", "Your lead. Click a card.")
        sentence = translate("Tricks", "Your turn. The suit led is {suit}.")
        return sentence.format(suit=suit_name(cards[0].suit))

    def tally(self) -> str:
        table = self.on_screen
        if table.leader is None:
            return ""
        count = len(table.plays) + sum(map(len, table.hands))
        count //= len(table.seats)
        sentence = translate("Tricks", "Trick {number} of {count}")
        return sentence.format(number=min(len(table.takers) + 1, count), count=count)

    def named_hands(self, table: T, as_dealt: bool) -> list[NamedHand]:
        hands = super().named_hands(table, as_dealt)
        if table.trick.cards and not as_dealt:
            hands.append(
                NamedHand(translate("Tricks", "The trick"), table.trick.cards, is_pile=True)
            )
        return hands

    def play_buttons(self) -> list[Button]:
        has_one = self.shown.takers and not self.review
        reason = "" if has_one else translate("Playing", "No trick has been taken.")
        return [self.look_back_button(translate("Tricks", "Last Tric&k"), reason)]

    def play_rail(self) -> tuple[Sequence[str], str]:
        return ("hint", "last-trick"), ""

    def tap_in_play(self, key: Key | None) -> None:
        if (card := card_of(key)) and self.is_own_turn:
            self.play(e.Play((card,)))
        else:
            self.redraw()

    def drop(self, key: Key, centre: Point, pointer: Point) -> None:
        place = self.felt_order(self.shown).index(self.shown.hand_in_turn(self.shown.seat))
        if TrickTable(self.display.felt_size).is_in_the_middle(centre, place):
            self.tap_in_play(key)
        else:
            self.redraw(200)
            self.display.say(translate("Tricks", "To play the card, drop it in the middle."))

    def seat_on_felt(self, table: T, seat: int) -> Seat:
        plate, cards = self.seat_plate(table, seat), table.held(seat) or len(table.hands[seat])
        if self.review:  # the open hands leave no room for portraits
            return Seat(
                self.players.name(table, seat, is_short=True),
                plate.detail,
                cards,
                seat == table.turn,
            )
        detail = listed([plate.detail, plate.total])
        return Seat(plate.text, detail, cards, seat == table.awaited, plate)
