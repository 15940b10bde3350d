"""A set's counts and their exact chances, in words and figures."""

from fractions import Fraction

from cardtable.engine.cards import DECK
from cardtable.engine.dealing.frequencies.census import Caveat, Census, Row, Table
from cardtable.engine.dealing.frequencies.poker import PokerHand
from cardtable.engine.dealing.frequencies.theory import Measure, Pack
from cardtable.wording.dealing import desk_naming
from cardtable.wording.language import translate

_NO_FIGURE = "–"
_LONGEST_WHOLE = 10**12  # a larger number is given as a power of ten
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def measure_name(measure: Measure, pack: Pack) -> str:
    if not pack.is_french and measure is Measure.LENGTHS:
        return translate("Frequencies", "Cards of a colour")
    if not pack.is_french and measure is Measure.JOKERS:
        return translate("Frequencies", "Wild cards")
    return {
        Measure.POINTS: translate("Frequencies", "Points"),
        Measure.LENGTHS: translate("Frequencies", "Suit lengths"),
        Measure.SHAPES: translate("Frequencies", "Shapes"),
        Measure.ACES: translate("Frequencies", "Aces"),
        Measure.JOKERS: translate("Cards", "Jokers"),
        Measure.POKER: translate("Frequencies", "Poker hands"),
    }[measure]


def measure_rules(measure: Measure, pack: Pack) -> str:
    """Return how a measure is counted with this pack."""
    rules = {
        Measure.POINTS: translate("Frequencies", "An ace counts 4, a king 3, a queen 2, a jack 1."),
        Measure.LENGTHS: translate("Frequencies", "Each hand is counted once for each suit.")
        if pack.is_french
        else translate("Frequencies", "Each hand is counted once for each colour."),
        Measure.SHAPES: translate("Frequencies", "The lengths of a hand's suits, longest first.")
        if pack.is_french
        else translate("Frequencies", "A hand's cards in each colour, most first."),
        Measure.ACES: translate("Frequencies", "The number of aces in a hand."),
        Measure.JOKERS: translate("Frequencies", "The number of jokers in a hand.")
        if pack.is_french
        else translate("Frequencies", "The number of wild cards in a hand."),
        Measure.POKER: translate(
            "Frequencies", "Five cards count as the best hand they make. An ace is high or low."
        ),
    }
    parts = [rules[measure]]
    if measure is Measure.POKER and pack.jokers:
        parts.append(translate("Frequencies", "Jokers are wild."))
    if measure is Measure.POKER and any(pack.cards[card] > 1 for card in DECK):
        parts.append(
            translate("Frequencies", "Two of the same card are a pair, and may be part of a flush.")
        )
    if measure is Measure.SHAPES and pack.jokers:
        parts.append(
            translate("Frequencies", "Jokers are in no suit.")
            if pack.is_french
            else translate("Frequencies", "Wild cards have no colour.")
        )
    return " ".join(parts)


def value_text(row: Row) -> str:
    match row.value:
        case None:
            return translate("Frequencies", "All others")
        case tuple(lengths):
            return "-".join(map(str, lengths))
        case PokerHand():
            return _poker_names()[row.value]
    return str(row.value)


def _poker_names() -> dict[PokerHand, str]:
    return {
        PokerHand.HIGH_CARD: translate("Poker", "High card"),
        PokerHand.PAIR: translate("Poker", "One pair"),
        PokerHand.TWO_PAIR: translate("Poker", "Two pair"),
        PokerHand.THREE_OF_A_KIND: translate("Poker", "Three of a kind"),
        PokerHand.STRAIGHT: translate("Poker", "Straight"),
        PokerHand.FLUSH: translate("Poker", "Flush"),
        PokerHand.FULL_HOUSE: translate("Poker", "Full house"),
        PokerHand.FOUR_OF_A_KIND: translate("Poker", "Four of a kind"),
        PokerHand.STRAIGHT_FLUSH: translate("Poker", "Straight flush"),
        PokerHand.ROYAL_FLUSH: translate("Poker", "Royal flush"),
        PokerHand.FIVE_OF_A_KIND: translate("Poker", "Five of a kind"),
    }


def figure_headings() -> list[str]:
    return [
        translate("Frequencies", "Seen"),
        translate("Frequencies", "Expected"),
        translate("Frequencies", "Share"),
        translate("Frequencies", "Exact chance"),
        translate("Frequencies", "1 in"),
    ]


def series_names() -> tuple[str, str]:
    return translate("Frequencies", "Share in this set"), translate("Frequencies", "Exact chance")


def row_texts(table: Table, row: Row) -> list[str]:
    """Return the row's value, and then its figures in the order of `figure_headings`."""
    return [
        value_text(row),
        f"{row.seen:,}" if table.total else _NO_FIGURE,
        _figure(table.expected(row), 1),
        percent_text(table.share(row)),
        percent_text(row.chance),
        _one_in(row.chance),
    ]


def _one_in(chance: Fraction | None) -> str:
    if not chance:
        return _NO_FIGURE
    return _figure(1 / chance, 2 if chance > 0.1 else 1 if chance > 0.001 else 0)


def percent_text(share: Fraction | None) -> str:
    return _NO_FIGURE if share is None else _figure(100 * share, 2) + "%"


def _figure(number: Fraction | None, places: int) -> str:
    """Return a number to so many places, or to two figures if it is too small to show in them."""
    if not number:
        return _NO_FIGURE if number is None else "0"
    value = float(number)
    if not 1e-4 <= value < _LONGEST_WHOLE:
        digits, power = f"{value:.1e}".split("e")
        return f"{digits}×10" + str(int(power)).translate(_RAISED)
    return f"{value:,.{places}f}" if value >= 10 ** (1 - places) else f"{value:#.2g}"


def hands_name(census: Census, seat: int | None) -> str:
    if seat is None:
        return translate("Frequencies", "All hands")
    desk = census.desk
    record = next(each for each in map(desk.record, range(desk.count)) if seat < len(each.hands))
    return desk_naming(desk).hand(record, seat).name


def sample_text(census: Census, table: Table, seat: int | None) -> str:
    """Return what was counted, and the pack that the theory is for."""
    parts = []
    if census.hands(seat):
        counted = translate("Frequencies", "Deals: {deals:,} · Hands: {hands:,}")
        hands = table.total if table.measure is Measure.POKER else census.hands(seat)
        parts.append(counted.format(deals=census.deals, hands=hands))
    if table.sizes:
        sizes = "–".join(f"{size:,}" for size in sorted({table.sizes[0], table.sizes[-1]}))
        parts.append(translate("Frequencies", "Cards in a hand: {count}").format(count=sizes))
    if Caveat.UNKNOWN_PACK not in census.caveats:
        in_pack = translate("Frequencies", "Cards in the pack: {count:,}")
        parts.append(in_pack.format(count=census.pack.size))
    return " · ".join(parts)


def means_text(table: Table) -> str:
    if not table.measure.is_number:
        return ""
    texts = (
        translate("Frequencies", "Mean in this set: {mean}"),
        translate("Frequencies", "Mean in theory: {mean}"),
    )
    means = zip(texts, table.means(), strict=True)
    return " · ".join(
        text.format(mean=_figure(mean, 3)) for text, mean in means if mean is not None
    )


def ways_text(table: Table, row: Row, measure: str) -> str:
    """Return a row's chance as the hands that give it, out of all that are possible."""
    if not table.possible or row.chance is None:
        return ""
    ways = row.chance * table.possible
    texts = [
        f"{int(number):,}" if number < _LONGEST_WHOLE * 1000 else "≈" + _figure(number, 0)
        for number in (ways, Fraction(table.possible))
    ]
    text = translate("Frequencies", "{value}: {ways} of the {possible} possible hands")
    value = f"{measure} = {row.value}" if table.measure.is_number else value_text(row)
    return text.format(value=value, ways=texts[0], possible=texts[1])


def caveats_text(census: Census, table: Table) -> str:
    """Return why the set need not follow the theory, and what is left out of either."""
    texts = {
        Caveat.NOT_DEALT: translate(
            "Frequencies", "Nothing is dealt yet: this is the theory alone."
        ),
        Caveat.NOT_SHUFFLED: translate(
            "Frequencies", "The pack was not shuffled, so it is not expected to follow the theory."
        ),
        Caveat.TO_ORDER: translate(
            "Frequencies",
            "This set was dealt to order, so it is not expected to follow the theory.",
        ),
        Caveat.EDITED: translate(
            "Frequencies", "This set has edited deals, so it is not expected to follow the theory."
        ),
        Caveat.FROM_FILE: translate(
            "Frequencies", "These deals come from a file, and may not have been dealt at random."
        ),
        Caveat.UNKNOWN_PACK: translate(
            "Frequencies", "No theory is shown, since these deals do not tell which pack was used."
        ),
        Caveat.TURNED: translate("Frequencies", "Hands that are turned over are left out."),
        Caveat.UNKNOWN_HANDS: translate("Frequencies", "Hands that are not known are left out."),
    }
    parts = [text for caveat, text in texts.items() if caveat in census.caveats]
    if max(table.sizes, default=0) > table.measure.largest_hand:
        limit = translate(
            "Frequencies", "This theory is worked out for hands of up to {most} cards."
        )
        parts.append(limit.format(most=table.measure.largest_hand))
    return " ".join(parts)
