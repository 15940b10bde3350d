"""Where a round of blackjack lies on the felt."""

from math import ceil

from cardtable.art.cards import CardLook
from cardtable.art.chips import Chip, chips_for, stacks_for
from cardtable.art.felt import Inscription, Spot
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.blackjack.state import Table
from cardtable.engine.cards import DECK
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import Point, Size, clamp
from cardtable.ui.table.tableau import Key, Sprite, Tableau, backs, card_spot, pile
from cardtable.wording import blackjack as words
from cardtable.wording.language import translate

# Heights down the table, in card widths.
_DEALER_PLATE, _DEALER, _INSCRIPTION, _HANDS, _TOTALS, _BETS, _DEPTH = (
    0.3,
    1.24,
    2.36,
    3.68,
    4.44,
    5.08,
    5.62,
)


def arrange(table: Table, collected: bool, size: Size) -> Tableau:
    return _Layout(table, collected, size).tableau()


def _tone(net: int) -> Tone:
    return Tone.ACTIVE if net > 0 else Tone.BAD if net < 0 else Tone.PLAIN


class _Layout:
    def __init__(self, table: Table, collected: bool, size: Size) -> None:
        self._collected = collected
        self._table, self._size, self._seat = table, size, table.seats[0]
        self._card = card = int(min(size.width / 7.2, size.height / _DEPTH))
        self._plate = round(clamp(card * 0.26, 22, 60))
        self._chip = round(card * 0.54)
        edge = max(card * 0.85, size.width * 0.1)
        self._tray = self._at(_DEALER)._replace(x=edge)
        self._shoe = self._at(_DEALER)._replace(x=size.width - edge)
        self._house = Point(size.width / 2, -self._chip)
        self._bank = Point(max(edge, card * 1.2), self._at(_BETS).y - self._plate * 0.6)

    def tableau(self) -> Tableau:
        sprites = [*self._fixtures(), *self._dealer()]
        hands = self._seat.hands or (Hand(bet=self._seat.wager),)
        if len(hands) < 3:  # more hands need the corner
            sprites += self._bankroll()
        room = min(
            self._size.width * 0.96 / len(hands), self._card * (5 if len(hands) == 1 else 3.2)
        )
        for place, hand in enumerate(hands):
            sprites += self._hand(place, hand, (place - (len(hands) - 1) / 2) * room, room)
        sprites += self._insurance()
        if self._table.phase is Phase.SETTLED:
            title, detail = words.round_result(self._seat)
            banner = Banner(title, detail, round(max(52, self._card * 0.68)), _tone(self._seat.net))
            sprites.append(Sprite(Key("banner"), banner, self._at(_INSCRIPTION + 0.1)))
        lost = any(hand.net < 0 for hand in hands) and not self._collected
        exits = {
            "card": self._tray,
            "bet": self._house if lost else self._bank,
            "winnings": self._bank,
            "insurance": self._house if self._seat.insurance_net < 0 else self._bank,
        }
        return Tableau(sprites, exits)

    def _at(self, depth: float, across: float = 0) -> Point:
        return Point(self._size.width / 2 + across, self._size.height * depth / _DEPTH)

    def _fixtures(self) -> list[Sprite]:
        table, card = self._table, self._card
        sprites = []
        # The banner says all that matters then, and needs the room.
        if table.phase is not Phase.SETTLED:
            width = round(min(self._size.width * 0.9, card * 6.6))
            look = Inscription(
                words.payout_text(table.rules), words.house_rules_text(table.rules), width, card
            )
            sprites.append(Sprite(Key("inscription"), look, self._at(_INSCRIPTION - 0.05)))
        full = table.rules.decks * len(DECK)
        for kind, name, count, centre in (
            ("tray", translate("Blackjack", "Discards"), table.in_tray, self._tray),
            ("shoe", translate("Blackjack", "Shoe"), table.in_shoe, self._shoe),
        ):
            plate = Plate(name, self._plate, str(count))
            sprites.append(card_spot(Key(f"{kind} spot"), card, centre))
            sprites += pile(kind, backs(ceil(10 * count / full)), card, centre)
            sprites.append(
                Sprite(Key(f"{kind} plate"), plate, self._at(_DEALER_PLATE)._replace(x=centre.x))
            )
        return sprites

    def _cards(self, hand: Hand, middle: Point, room: float) -> list[Sprite]:
        fan = Fan.within(len(hand.pieces), self._card, room, loosest=0.62)
        return [
            Sprite(Key("card", token), CardLook(face, self._card), centre, origin=self._shoe)
            for (token, face), centre in zip(hand.pieces, fan.centres(middle), strict=True)
        ]

    def _dealer(self) -> list[Sprite]:
        dealer = self._table.dealer
        total = words.dealer_total_text(self._table) if dealer.pieces else ""
        room = self._shoe.x - self._tray.x - self._card * 1.4
        plate = Plate(words.dealer_name(), self._plate, total)
        return [
            card_spot(Key("dealer spot"), self._card, self._at(_DEALER)),
            *self._cards(dealer, self._at(_DEALER), room),
            Sprite(Key("dealer plate"), plate, self._at(_DEALER_PLATE)),
        ][bool(dealer.pieces) :]

    def _hand(self, place: int, hand: Hand, across: float, room: float) -> list[Sprite]:
        table, spot = self._table, self._at(_BETS, across)
        ring = round(self._card * 0.8)
        label = "" if hand.bet and not self._collected else translate("Blackjack", "Bet")
        sprites = [Sprite(Key("bet spot", place), Spot(ring, ring, ring // 2, label), spot)]
        if hand.pieces:
            sprites += self._cards(hand, self._at(_HANDS, across), room - self._card * 0.12)
            if hand.outcome:
                tone, detail = _tone(hand.net), words.net_text(hand.net) if hand.net else ""
            else:
                active = table.phase is Phase.PLAYING and table.hand_in_play == place
                tone, detail = (
                    Tone.BAD if hand.is_bust else Tone.ACTIVE if active else Tone.PLAIN,
                    "",
                )
            plate = Plate(words.total_text(hand), self._plate, detail, tone, int(room))
            sprites.append(Sprite(Key("total", place), plate, self._at(_TOTALS, across)))
        else:
            sprites.append(card_spot(Key("hand spot"), self._card, self._at(_HANDS, across)))
        if self._collected:
            return sprites
        if kept := hand.bet + min(0, hand.net):
            sprites += self._stack("bet", place, kept, spot, self._bank)
            amount = Plate(words.chips_text(kept), round(self._plate * 0.9))
            beside = spot.moved(dx=-(ring + amount.size().width) / 2 - 3)
            sprites.append(Sprite(Key("amount", place), amount, beside))
        if hand.net > 0:
            sprites += self._stack(
                "winnings", place, hand.net, spot.moved(dx=ring * 0.9), self._house
            )
        return sprites

    def _bankroll(self) -> list[Sprite]:
        chips = self._seat.chips
        plate = Plate(translate("Blackjack", "Chips"), self._plate, words.chips_text(chips))
        below = Point(
            max(self._bank.x, plate.size().width / 2 + 10),
            self._bank.y + self._chip * 0.5 + self._plate * 0.65,
        )
        stacks, small = stacks_for(chips // CHIP), round(self._chip * 0.85)
        stack = [
            Sprite(
                Key(f"bankroll {value}", level),
                Chip(value, small, level),
                self._bank.moved(
                    (column - (len(stacks) - 1) / 2) * small * 1.04, -level * small * 0.09
                ),
            )
            for column, (value, count) in enumerate(stacks.items())
            for level in range(count)
        ]
        return [*stack, Sprite(Key("bankroll plate"), plate, below)]

    def _insurance(self) -> list[Sprite]:
        centre = self._at(_HANDS, -self._size.width * 0.42)
        if not self._seat.insurance:
            return []
        plate = Plate(words.chips_text(self._seat.insurance), self._plate)
        return [
            *self._stack("insurance", 0, self._seat.insurance, centre, self._bank),
            Sprite(Key("insured"), plate, centre.moved(dy=self._chip)),
        ]

    def _stack(
        self, kind: str, place: int, amount: int, centre: Point, origin: Point
    ) -> list[Sprite]:
        values = chips_for(amount // CHIP)
        return [
            Sprite(
                Key(kind, (place * 100 + level) * 1000 + value),
                Chip(value, self._chip, level),
                centre.moved(dy=-level * self._chip * min(0.08, 0.4 / len(values))),
                origin,
            )
            for level, value in enumerate(values)
        ]
