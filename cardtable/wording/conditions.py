"""The conditions of deals to order in words, and why some cannot be met."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from cardtable.engine.cards import RANKS
from cardtable.engine.dealing.demand import (
    ANY_LENGTH,
    ANY_POINTS,
    BRIDGE_SUITS,
    Clause,
    ConditionReason,
    Demand,
    Range,
    Seats,
    by_seats,
)
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.to_order import Frequency
from cardtable.formats.lessons import all_lessons
from cardtable.wording.cards import SUIT_SYMBOLS, rank_text
from cardtable.wording.dealing import local, points_text, seat_title
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text
from cardtable.wording.spoken import listed

_HEADER = 125  # characters, which with the setup fill two lines of a page


def demands_text(plan: Plan, *, in_full: bool = False, with_lesson: bool = True) -> str:
    """Return the lesson's name and the conditions, cut short for a header unless `in_full`."""
    alike: dict[tuple[Demand, int], list[Seats]] = {}
    for group, demand in by_seats(plan.demands).items():
        alike.setdefault((demand, len(group)), []).append(group)
    text = lesson_text(plan) if with_lesson else ""
    if plan.rotate and not alike:
        return translate("Conditions", "North's hand goes to the dealer")
    # Seats that share their conditions are mostly the opponents, who matter least.
    for (demand, _), groups in sorted(alike.items(), key=lambda each: len(each[1])):
        who = listed(group_title(plan.seats, group, rotate=plan.rotate) for group in groups)
        if plan.rotate and groups == [(1,), (3,)]:
            who = translate("Conditions", "Each opponent")
        for place, part in enumerate(_parts(demand)):
            before = text
            if place:
                text = listed([text, part])
            else:
                text = f"{text} · {labelled(who, part)}" if text else labelled(who, part)
            if len(text) > _HEADER and not in_full:
                return (before or text[:_HEADER]) + " …"
    return text


def lesson_text(plan: Plan) -> str:
    """Return any lesson's name, which says if the conditions are no longer its own."""
    if not any(plan.lesson):
        return ""
    ours = [lesson for lesson in all_lessons().values() if lesson.name == plan.lesson]
    if ours and ours[0].demands != plan.demands:
        return translate("Conditions", "{lesson} (adjusted)").format(lesson=local(plan.lesson))
    return local(plan.lesson)


def lessons_text(plans: Iterable[Plan]) -> str:
    """Return the name of each lesson that a set mixes."""
    return listed(dict.fromkeys(map(lesson_text, plans)))


def group_title(seats: Sequence[str], group: Seats, *, rotate: bool = False) -> str:
    """Return a seat or a partnership. In deals that are turned, it is named by its turn to call."""
    if rotate:
        turns = (
            translate("Conditions", "Opener"),
            translate("Conditions", "Second hand"),
            translate("Conditions", "Responder"),
            translate("Conditions", "Fourth hand"),
        )
        return " + ".join(turns[seat] for seat in group)
    return " + ".join(seat_title(seats, seat) for seat in group)


def demand_text(demand: Demand) -> str:
    return listed(_parts(demand)) or translate("Conditions", "any hand")


def pattern_text(pattern: Sequence[int]) -> str:
    return ("/" if max(pattern, default=0) > 9 else "").join(map(str, pattern))


def _parts(demand: Demand) -> list[str]:
    parts = [points_text(_span(demand.points, ANY_POINTS))] if demand.points != ANY_POINTS else []
    lengths = dict(zip(BRIDGE_SUITS, demand.lengths, strict=True))
    if len(set(demand.lengths)) == 1 and lengths["S"] != ANY_LENGTH:
        every = translate("Conditions", "{count} in every suit")
        parts.append(every.format(count=_span(lengths["S"], ANY_LENGTH)))
    else:
        parts += (
            translate("Conditions", "{count} {suit}").format(
                count=_span(length, ANY_LENGTH), suit=SUIT_SYMBOLS[suit]
            )
            for suit, length in lengths.items()
            if length != ANY_LENGTH
        )
    parts += [translate("Conditions", "balanced")] if demand.balanced else []
    parts += [pattern_text(demand.pattern)] if demand.pattern else []
    parts += [cards_text(demand)] if demand.cards else []
    is_alone = demand.sole_clause is not None
    return parts + [_clause_text(clause, is_alone) for clause in demand.clauses]


def cards_text(demand: Demand) -> str:
    """Return the cards that are asked for, as in ♠AK ♥Q, which can be typed back."""
    cards = sorted(demand.cards, key=lambda card: -RANKS.index(card.rank))
    holdings = ((suit, [card for card in cards if card.suit == suit]) for suit in BRIDGE_SUITS)
    return " ".join(
        SUIT_SYMBOLS[suit] + "".join(map(rank_text, held)) for suit, held in holdings if held
    )


def _clause_text(clause: Clause, is_alone: bool) -> str:
    options = [
        f"({demand_text(option)})" if _parts(option)[1:] or option.clauses else demand_text(option)
        for option in clause.options
    ]
    text = translate("Conditions", " or ").join(options)
    if clause.negated:
        return translate("Conditions", "not {what}").format(
            what=f"({text})" if options[1:] else text
        )
    if options[1:] and not is_alone:
        return translate("Conditions", "either {options}").format(options=text)
    return text


def _span(limits: Range, widest: Range) -> str:
    low, high = limits
    return str(low) if low == high else f"{low}+" if high == widest[1] else f"{low}–{high}"


def frequency_text(frequency: Frequency) -> str:
    # A Decimal, since a large float would print digits that mean nothing.
    one_in = Decimal(f"{1 / frequency.chance:.{4 if frequency.is_exact else 2}g}")
    if frequency.is_upper_bound:
        sentence = translate("Sets", "Rarer than 1 deal in {count}, and perhaps impossible.")
    elif frequency.is_exact and one_in < 10_000:
        sentence = translate("Sets", "This occurs in 1 deal in {count}.")
    else:
        sentence = translate("Sets", "This occurs in about 1 deal in {count}.")
    return sentence.format(count=f"{one_in:,.0f}" if one_in >= 100 else f"{float(one_in):.3g}")


def stall_text(tries: int) -> str:
    sentence = translate(
        "Conditions",
        "No deal met the conditions in {tries:,} tries. They are very rare, or impossible.",
    )
    return sentence.format(tries=tries)


def copies_warning(plan: Plan, count: int) -> str:
    """Return a warning if a set of `count` would be one deal over and over, or else nothing."""
    sentence = translate(
        "Conditions", "The given cards fix the whole deal, so all {count:,} deals are the same."
    )
    return sentence.format(count=count) if count > 1 and plan.fixes_deal else ""


@reason_text.register
def _reason_text(reason: ConditionReason) -> str:
    return {
        ConditionReason.TOO_DEEP: translate(
            "Conditions", "Conditions may be nested at most {most} deep."
        ),
        ConditionReason.TOO_LONG: translate(
            "Conditions", "A condition may be at most {most:,} characters long."
        ),
        ConditionReason.TOO_MANY_TERMS: translate(
            "Conditions",
            "Alternatives, exceptions and partnerships may name at most {most} ranges, shapes and "
            "cards in all.",
        ),
        ConditionReason.TOO_MANY_PARTNERSHIPS: translate(
            "Conditions", "At most {most} partnerships may have conditions."
        ),
        ConditionReason.UNPAIRED_BRACKET: translate(
            "Conditions", "“{text}” has a bracket without its pair."
        ),
        ConditionReason.TERM_MISSING: translate(
            "Conditions",
            "“{text}” lacks a condition, or the word between two. Write S:hearts=4 or spades=4.",
        ),
        ConditionReason.SECOND_SEAT: translate(
            "Conditions",
            "“{text}” names a seat twice. Name one seat or partnership at the start, and give "
            "another its own --require.",
        ),
        ConditionReason.NOT_A_SHAPE: translate(
            "Conditions",
            "“{text}” is not a shape. Write shape=5332 for any suits, or shape=4-4-1-4 for "
            "♠ ♥ ♦ ♣ in turn.",
        ),
        ConditionReason.SHAPE_SIZE: translate(
            "Conditions", "The shape {shape} has {count} cards, but {seat} is dealt {size}."
        ),
        ConditionReason.IMPOSSIBLE_PARTNERSHIP: translate(
            "Conditions", "Seats {seat} and {other} cannot meet their conditions together."
        ),
        ConditionReason.CARDS_CONTRADICT: translate(
            "Conditions",
            "The conditions for {seats} contradict each other about who holds {cards}.",
        ),
        ConditionReason.ROTATE_NEEDS_BOARDS: translate(
            "Conditions", "Only bridge boards have a dealer to turn to. Use --preset bridge."
        ),
        ConditionReason.UNKNOWN_LESSON: translate(
            "Conditions", "There is no lesson “{name}”. See --list-lessons."
        ),
    }[reason]
