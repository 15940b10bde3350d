"""A blackjack table: the dealer above, a band for the rules or the result, and the seats below."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardtable.layout.fan import LINE_PITCH, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp

# Smaller than in a deal, where indices crowd each other: five seats must stand side by side.
SMALLEST_CARD = 44


@dataclass(frozen=True, slots=True)
class HandPlace:
    fan: Fan
    middle: Point
    plate: Point
    room: float


@dataclass(frozen=True, slots=True)
class SeatPlace:
    hands: tuple[HandPlace, ...]
    bets: tuple[Point, ...]  # one for each hand side by side; one for all if they overlap
    name: Point
    room: float


@dataclass(frozen=True, slots=True)
class Casino:
    card: int
    plate: int  # heights
    ring: int
    band: int
    dealer_plate: Point
    dealer: Point
    band_middle: Point
    seats: tuple[SeatPlace, ...]
    height: float  # more than the table's if it must scroll


def lay_out(seats: Sequence[Sequence[int]], table: Size, has_names: bool = True) -> Casino:
    """Place seats whose hands hold these numbers of cards, with the largest cards that fit.

    The first seat, and a seat's first hand, are at the dealer's left: the right of the screen.
    """
    column = table.width * 0.97 / len(seats)
    card = int(max(SMALLEST_CARD, min(table.width / 7.2, table.height / 5.7, column / 1.8)))
    while (
        casino := _with_cards(seats, table, card, has_names)
    ).height > table.height and card > SMALLEST_CARD:
        card = max(SMALLEST_CARD, card - max(2, card // 16))
    return casino


def _with_cards(seats: Sequence[Sequence[int]], table: Size, card: int, has_names: bool) -> Casino:
    alone, column = not has_names, table.width * 0.97 / len(seats)
    plate, ring = round(clamp(card * 0.26, 18, 60)), round(card * (0.8 if alone else 0.66))
    band, tall = round(max(58, card * 1.02)), card * CARD_ASPECT
    drafts = [_hands(counts, column, card, plate) for counts in seats]
    hands_height = max(height for _, height, _ in drafts)
    footer = ring + (0 if alone else plate + 3)
    needed = plate + 4 + tall + band + hands_height + plate * 0.6 + footer + 4 * 2
    gap = 2 + max(0, table.height - needed) / 4

    dealer_top = gap + plate + 4
    band_middle = dealer_top + tall + gap / 2 + band / 2
    floor = band_middle + band / 2 + gap + hands_height
    places = []
    for index, (hands, _, side_by_side) in enumerate(drafts):
        across = ((len(seats) - 1) / 2 - index) * column
        # The outer seats follow the curve of the table.
        foot = Point(table.width / 2 + across, floor - (across / table.width * 2) ** 2 * band * 0.4)
        placed = tuple(
            HandPlace(h.fan, foot.moved(*h.middle), foot.moved(*h.plate), h.room) for h in hands
        )
        spot = foot.moved(dy=plate * 0.6 + gap / 2 + ring / 2)
        bets = tuple(Point(hand.middle.x, spot.y) for hand in placed) if side_by_side else (spot,)
        places.append(SeatPlace(placed, bets, spot.moved(dy=ring / 2 + 3 + plate / 2), column - 4))
    x = table.width / 2
    dealer_plate, dealer = Point(x, gap + plate / 2), Point(x, dealer_top + tall / 2)
    height = max(table.height, needed)
    return Casino(
        card, plate, ring, band, dealer_plate, dealer, Point(x, band_middle), tuple(places), height
    )


def _hands(
    counts: Sequence[int], column: float, card: int, plate: int
) -> tuple[list[HandPlace], float, bool]:
    """Return a seat's hands, their height, and whether they stand side by side.

    They are placed from the middle of their bottom edge. If they cannot stand side by side, each
    covers the one before it but for its corners and total.
    """
    side_by_side = len(counts) == 1 or column / len(counts) >= card * 1.6
    room = (
        min(column / len(counts), card * (5 if len(counts) == 1 else 3.2))
        if side_by_side
        else column
    )
    fans = [Fan.within(count, card, room - card * 0.1, loosest=0.62) for count in counts]
    if side_by_side:
        xs = [((len(fans) - 1) / 2 - place) * room for place in range(len(fans))]
        hands = [
            HandPlace(f, Point(x, -f.height / 2), Point(x, 0), room)
            for f, x in zip(fans, xs, strict=True)
        ]
        return hands, max(fan.height for fan in fans), True
    top = -fans[-1].height
    hands = [HandPlace(fans[-1], Point(0, top / 2), Point(0, 0), room)]
    for fan in reversed(fans[:-1]):
        below = top
        top -= plate + card * CARD_ASPECT * (0.33 + (fan.lines - 1) * LINE_PITCH)
        hands.insert(
            0, HandPlace(fan, Point(0, top + fan.height / 2), Point(0, below - plate / 2), room)
        )
    return hands, -top, False
