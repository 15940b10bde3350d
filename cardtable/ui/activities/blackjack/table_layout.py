"""What lies on the blackjack felt."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from cardtable.art.cards import CardLook, CutCard
from cardtable.art.chips import Chip, chips_for, stacks_for
from cardtable.art.discard_tray import DiscardTray
from cardtable.art.felt import Inscription, Spot
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Chose, Event, Phase, Turn
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.rules import BANKROLL, CHIP
from cardtable.engine.blackjack.state import first_hands
from cardtable.engine.blackjack.table import Table
from cardtable.engine.cards import DECK
from cardtable.layout.casino import HandPlace, SeatPlace, lay_out
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size
from cardtable.presenters.tableau import (
    BANNER,
    Group,
    Key,
    Sprite,
    Tableau,
    backs,
    card_spot,
    fanned,
    pile,
)
from cardtable.wording import blackjack as words
from cardtable.wording.blackjack_rules import house_rules_lines, payout_text, strategy_names
from cardtable.wording.coach import count_text, tray_text
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

_FULL_PILE = 10  # cards that stand for a whole shoe


@dataclass(frozen=True)
class TableLayout:
    table: Table
    event: Event | None = None
    shows_count: bool = False
    warning: tuple[str, str] | None = None
    hides_numbers: bool = False  # of the cards in the tray and the shoe, which a counter must judge

    def __call__(self, size: Size) -> Tableau:
        return _Layout(self, size).tableau()


def _tone(net: int) -> Tone:
    return Tone.ACTIVE if net > 0 else Tone.BAD if net < 0 else Tone.PLAIN


def _keys(hand: Hand) -> list[Key]:
    return [Key("card", piece.token) for piece in hand.pieces]


def _outcome_text(hand: Hand, is_users: bool) -> str:
    if not hand.outcome:
        return ""
    if is_users or not hand.net:
        return words.result_text(hand.outcome, hand.net)
    return words.net_text(hand.net)


class _Place(NamedTuple):
    """A betting spot, with each of its hands by its number among those of the seat."""

    seat: int
    spot: int
    hands: dict[int, Hand]


def _places(table: Table) -> list[_Place]:
    return [
        _Place(
            index,
            spot,
            {n: h for n, h in enumerate(seat.hands or first_hands(seat)) if h.spot == spot},
        )
        for index, seat in enumerate(table.seats)
        for spot in range(seat.spots)
    ]


def _number(seat: int, hand: int) -> int:
    return 100 * seat + hand


class _Layout:
    def __init__(self, shown: TableLayout, size: Size) -> None:
        self._shown, self._size = shown, size
        self._table = table = shown.table
        self._places, self._is_alone = _places(table), len(table.seats) == 1
        counts = [[max(1, len(h.pieces)) for h in place.hands.values()] for place in self._places]
        self._casino = casino = lay_out(counts, size, has_names=not self._is_alone)
        self._card, self._chip = casino.card, round(casino.ring * 0.7)
        # Once the result has been seen, the chips go back to their owners.
        self._collected = table.phase is Phase.SETTLED and not isinstance(shown.event, Turn)
        edge = max(casino.card * 0.85, size.width * 0.115)
        self._tray = Point(edge, casino.dealer.y)
        self._shoe = Point(size.width - edge, casino.dealer.y)
        self._house = Point(size.width / 2, -self._chip)
        self._exits = {"card": self._tray}

    def tableau(self) -> Tableau:
        banner = self._banner()
        sprites = [
            *([] if banner else self._inscription()),
            *self._piles(),
            *self._dealer(),
            *self._limits(),
        ]
        for place, where in zip(self._places, self._casino.seats, strict=True):
            sprites += self._seat(place, where)
        return Tableau([*sprites, *banner], self._exits, self._casino.height, self._groups)

    def _groups(self) -> Iterator[Group]:
        """Yield the reading order: the dealer, then the seats, the result and the shoe."""
        table = self._table
        yield Group(Key("dealer plate"), _keys(table.dealer))
        for index, spot, hands in self._places:
            seat, player = table.seats[index], words.player_name(table, index)
            for number, hand in hands.items():
                bet = words.bet_text(hand.bet)
                if not hand.pieces:
                    yield Group(
                        Key("hand spot", _number(index, number)), name=listed([player, bet])
                    )
                    continue
                is_active = len(seat.hands) > 1 and self._is_in_play(index, number)
                parts = [
                    words.hand_name(table, index, number),
                    translate("Spoken", "in play") if is_active else "",
                    words.total_text(hand),
                    bet,
                    _outcome_text(hand, is_users=index == table.user),
                ]
                yield Group(Key("total", _number(index, number)), _keys(hand), listed(parts))
            chips = words.bankroll_text(seat.chips)
            yield Group(Key("name", _number(index, spot)), name=listed([player, chips]))
        for kind in ("banner", "bankroll plate", "limits", "count"):
            yield Group(Key(kind))
        rough = tray_text(table.shoe.discarded, table.rules.decks)
        yield Group(Key("tray plate"), name=rough if self._shown.hides_numbers else "")
        yield Group(Key("shoe plate"))
        yield Group(Key("fingerprint"), name=translate("Shoe", "Check the Shoe"))

    def _inscription(self) -> list[Sprite]:
        rules, band = self._table.rules, self._casino.band
        width = round(min(self._size.width * 0.92, band * 7.4))
        look = Inscription(payout_text(rules), house_rules_lines(rules), width, band)
        return [Sprite(Key("inscription"), look, self._casino.band_middle)]

    def _limits(self) -> list[Sprite]:
        """Return a sign on the dealer's place, while that is empty."""
        text = words.limits_text(self._table.stakes)
        if not text or self._table.dealer.pieces:
            return []
        return [Sprite(Key("limits"), Plate(text, self._casino.plate), self._casino.dealer)]

    def _banner(self) -> list[Sprite]:
        table, height = self._table, round(max(54, self._casino.band * 0.7))
        if self._shown.warning:
            look = Banner(*self._shown.warning, height, Tone.BAD)
        elif table.phase is Phase.SETTLED:
            seat = table.seats[table.user]
            look = Banner(*words.round_result(seat), height, _tone(seat.net))
        else:
            return []
        return [Sprite(BANNER, look, self._casino.band_middle)]

    def _piles(self) -> list[Sprite]:
        shoe, card, plate = self._table.shoe, self._card, self._casino.plate
        decks = self._table.rules.decks
        per_card = decks * len(DECK) / _FULL_PILE
        cards = pile("shoe", backs(ceil(shoe.left / per_card)), card, self._shoe)
        if shoe.behind_cut_card:
            # It sticks out of the shoe at its depth, and lies beside it once it has come out.
            reach = card * (0.42 if shoe.cut_card_is_out else 0.13)
            tip = translate(
                "Blackjack", "The cut card. When it comes out, the round is the shoe's last."
            )
            cut = Sprite(Key("cut card"), CutCard(card), self._shoe.moved(dx=-reach), tip=tip)
            cards.insert(0 if shoe.cut_card_is_out else int(shoe.behind_cut_card / per_card), cut)
        tray = Sprite(Key("tray"), DiscardTray(shoe.discarded, decks, card), self._tray)
        sprites = [tray, card_spot(Key("shoe spot"), card, self._shoe), *cards]
        for kind, name, count, centre in (
            ("tray", translate("Blackjack", "Discards"), shoe.discarded, self._tray),
            ("shoe", translate("Blackjack", "Shoe"), shoe.left, self._shoe),
        ):
            look = Plate(name, plate, "" if self._shown.hides_numbers else str(count))
            above = Point(centre.x, self._casino.dealer_plate.y)
            sprites.append(Sprite(Key(f"{kind} plate"), look, above))
        below = card * CARD_ASPECT / 2 - plate * 0.2
        if shoe.fingerprint:
            if shoe.has_ended:
                look = Plate(translate("Blackjack", "Check Shoe"), plate, tone=Tone.ACTIVE)
            else:
                look = Plate(translate("Blackjack", "Verify"), round(plate * 0.85))
            tip = translate("Blackjack", "Click to check that the dealer is honest.")
            sprites.append(
                Sprite(Key("fingerprint"), look, self._shoe.moved(dy=below), usable=True, tip=tip)
            )
        if self._shown.shows_count:
            tally = Count.of(shoe)
            look = Plate(translate("Coach", "Count"), plate, signed(tally.running))
            sprites.append(
                Sprite(
                    Key("count"),
                    look,
                    self._tray.moved(dy=below + plate * 0.85),
                    tip=count_text(tally),
                )
            )
        return sprites

    def _cards(self, hand: Hand, fan: Fan, middle: Point, lit: bool = False) -> list[Sprite]:
        dim = hand.is_bust or hand.surrendered
        return [
            Sprite(
                Key("card", token),
                CardLook(face, self._card, lit, dim=dim),
                centre,
                origin=self._shoe,
            )
            for (token, face), centre in zip(hand.pieces, fanned(fan, middle), strict=True)
        ]

    def _dealer(self) -> list[Sprite]:
        dealer, casino = self._table.dealer, self._casino
        total = words.dealer_total_text(self._table) if dealer.pieces else ""
        plate = Sprite(
            Key("dealer plate"),
            Plate(words.dealer_name(), casino.plate, total),
            casino.dealer_plate,
        )
        if not dealer.pieces:
            return [card_spot(Key("dealer spot"), self._card, casino.dealer), plate]
        fan = Fan.within(
            len(dealer.pieces), self._card, self._shoe.x - self._tray.x - self._card * 2, 0.62
        )
        return [*self._cards(dealer, fan, casino.dealer), plate]

    def _seat(self, place: _Place, where: SeatPlace) -> list[Sprite]:
        index, seat = place.seat, self._table.seats[place.seat]
        corner = Point(
            max(self._tray.x, self._card * 1.2), where.bets[0].y - self._casino.plate * 0.6
        )
        purse, sprites = corner if self._is_alone else where.name, []
        for (number, hand), at in zip(place.hands.items(), where.hands, strict=True):
            if hand.pieces:
                lit = len(seat.hands) > 1 and self._is_in_play(index, number)
                sprites += self._cards(hand, at.fan, at.middle, lit)
                sprites.append(self._total(index, number, hand, at))
            else:
                sprites.append(
                    card_spot(Key("hand spot", _number(index, number)), self._card, at.middle)
                )
        hands = tuple(place.hands.values())
        groups = [(hand,) for hand in hands] if len(where.bets) > 1 else [hands]
        for number, (group, spot) in enumerate(zip(groups, where.bets, strict=True)):
            sprites += self._bet(index, 10 * place.spot + number, group, spot, purse)
        if not place.spot:
            if seat.insurance:
                beside = where.bets[0].moved(dx=self._casino.ring * 0.92)
                sprites += self._stack(f"insurance {index}", seat.insurance, beside, purse)
            self._exits[f"insurance {index}"] = self._house if seat.insurance_net < 0 else purse
        if not self._is_alone:
            sprites.append(self._name(index, place.spot, where))
        elif seat.spots == 1 and len(hands) < 3:  # more hands need the corner
            sprites += self._bankroll(seat.chips, purse)
        return sprites

    def _total(self, index: int, number: int, hand: Hand, place: HandPlace) -> Sprite:
        table, event = self._table, self._shown.event
        text, detail, tone = words.total_text(hand), "×2" if hand.doubled else "", Tone.PLAIN
        if hand.surrendered:
            text = translate("Blackjack", "Surrendered")
        if hand.outcome:
            tone, detail = _tone(hand.net), words.net_text(hand.net) if hand.net else "±0"
        elif hand.is_bust or hand.surrendered:
            tone = Tone.BAD
        elif self._is_in_play(index, number):
            tone = Tone.ACTIVE
            if isinstance(event, Chose) and index != table.user:
                text = words.move_text(event.move)
        look = Plate(text, self._casino.plate, detail, tone)
        if look.size().width > place.room:
            look = Plate(str(hand.total), self._casino.plate, detail, tone, int(place.room))
        return Sprite(Key("total", _number(index, number)), look, place.plate)

    def _is_in_play(self, index: int, number: int) -> bool:
        table = self._table
        return table.phase is Phase.PLAYING and (table.turn, table.hand_in_play) == (index, number)

    def _bet(
        self, index: int, number: int, hands: tuple[Hand, ...], spot: Point, purse: Point
    ) -> list[Sprite]:
        ring, key = self._casino.ring, _number(index, number)
        net = sum(hand.net for hand in hands)
        kept = 0 if self._collected else sum(hand.bet for hand in hands) + min(0, net)
        label = (
            translate("Blackjack", "Bet")
            if index == self._table.user and not kept and self._table.between_rounds
            else ""
        )
        sprites = [Sprite(Key("bet spot", key), Spot(ring, ring, ring // 2, label), spot)]
        self._exits[f"bet {key}"] = self._house if net < 0 and not self._collected else purse
        self._exits[f"winnings {key}"] = purse
        if kept:
            amount = Plate(words.chips_text(kept), round(self._casino.plate * 0.9))
            sprites += self._stack(f"bet {key}", kept, spot, purse)
            sprites.append(
                Sprite(
                    Key("amount", key), amount, spot.moved(dx=-(ring + amount.size().width) / 2 - 2)
                )
            )
        if net > 0 and not self._collected:
            sprites += self._stack(f"winnings {key}", net, spot.moved(dx=ring * 0.92), self._house)
        return sprites

    def _stack(self, kind: str, amount: int, centre: Point, origin: Point) -> list[Sprite]:
        values = chips_for(amount // CHIP)
        rise = self._chip * min(0.08, 0.4 / len(values))
        return [
            Sprite(
                Key(kind, 1000 * level + value),
                Chip(value, self._chip, level),
                centre.moved(dy=-level * rise),
                origin,
            )
            for level, value in enumerate(values)
        ]

    def _name(self, index: int, spot: int, place: SeatPlace) -> Sprite:
        seat, name = self._table.seats[index], words.player_name(self._table, index)
        tone = Tone.PLAIN if seat.strategy else Tone.ACTIVE
        look = Plate(name, self._casino.plate, "" if spot else words.chips_text(seat.chips), tone)
        # All the computer players show their chips, or none does.
        widest = Plate(name, self._casino.plate, words.chips_text(2 * BANKROLL))
        if seat.strategy and max(look.size().width, widest.size().width) > place.room:
            look = Plate(name, self._casino.plate, "", tone, int(place.room))
        style = [strategy_names()[seat.strategy]] if seat.strategy else []
        return Sprite(
            Key("name", _number(index, spot)),
            look,
            place.name,
            tip=" · ".join([*style, words.bankroll_text(seat.chips)]),
        )

    def _bankroll(self, chips: int, centre: Point) -> list[Sprite]:
        plate = Plate(translate("Blackjack", "Chips"), self._casino.plate, words.chips_text(chips))
        below = Point(
            max(centre.x, plate.size().width / 2 + 10),
            centre.y + self._chip * 0.45 + plate.height * 0.6,
        )
        stacks, small = stacks_for(chips // CHIP), round(self._chip * 0.85)
        sprites = [
            Sprite(
                Key(f"bankroll {value}", level),
                Chip(value, small, level),
                centre.moved(
                    (column - (len(stacks) - 1) / 2) * small * 1.04, -level * small * 0.07
                ),
            )
            for column, (value, count) in enumerate(stacks.items())
            for level in range(count)
        ]
        return [*sprites, Sprite(Key("bankroll plate"), plate, below)]
