"""What a call shows, how a hand misses it, and why a call is illegal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardtable.engine.bridge.bidding.laws import CallReason
from cardtable.engine.bridge.bidding.limits import (
    BALANCED,
    MAJORS,
    MOST_CARDS,
    MOST_POINTS,
    POINT_COUNTS,
    SUITS,
    Limit,
    Limits,
    Trait,
    at_most,
    length,
    points,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Meaning
from cardtable.wording.bidding_names import idea_name, idea_purpose
from cardtable.wording.bridge import call_text, strain_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

if TYPE_CHECKING:
    from cardtable.engine.bridge.bidding.bidder import Miss

_SAID_BY_THE_NAME = (Idea.NO_MAJOR,)
_FORCE_UNSAID = (Idea.TO_PLAY, Idea.NO_MAJOR, Idea.ACES, Idea.KINGS)


def meaning_text(meaning: Meaning) -> str:
    """Return a line such as "Limit raise: 10–12 points, 3+ ♠; invitational"."""
    text = "" if meaning.idea in _SAID_BY_THE_NAME else hands_text(meaning)
    purpose = idea_purpose(meaning.idea).format(suit=strain_text(meaning.suit))
    parts = [text, purpose]
    if purpose and text and translate("Bidding", "; or ") not in text:
        parts = [translate("Bidding", "{hand}, and {purpose}").format(hand=text, purpose=purpose)]
    if meaning.force is Force.GAME or not (purpose or meaning.idea in _FORCE_UNSAID):
        parts.append(_force_text(meaning.force))
    text, name = translate("Bidding", "; ").join(filter(None, parts)), idea_name(meaning.idea)
    if name and text:
        return translate("Bidding", "{name}: {text}").format(name=name, text=text)
    return name or text[:1].upper() + text[1:] or translate("Bidding", "Natural")


def hands_text(meaning: Meaning) -> str:
    """Return the hands that make a call: first what they all have, then where they differ."""
    kinds = [_phrases(limits, meaning.judged) for limits in meaning.hands]
    shared = [phrase for phrase in kinds[0] if all(phrase in kind for kind in kinds)]
    rests = [[phrase for phrase in kind if phrase not in shared] for kind in kinds]
    if all(rests):
        is_short = all(len(rest) == 1 for rest in rests)
        between = translate("Bidding", " or ") if is_short else translate("Bidding", "; or ")
        shared.append(between.join(dict.fromkeys(map(_listed, rests))))
    return _listed(shared)


def miss_text(call: str, misses: "Sequence[Miss]") -> str:
    """Return a sentence such as "1NT shows 15–17 points, and you have 13", or nothing."""
    if not misses:
        return ""
    shown = _listed([_phrase(miss.limit) for miss in misses])
    held = _listed([_held_text(miss, len(misses) == 1) for miss in misses])
    sentence = translate("Bidding", "{call} shows {shown}, and you have {held}.")
    return sentence.format(call=call_text(call), shown=shown, held=held)


def _listed(phrases: Sequence[str]) -> str:
    return translate("Bidding", ", ").join(phrases)


def _phrases(limits: Limits, is_rough: bool) -> list[str]:
    phrases = []
    counts = [limit for limit in limits if limit.trait in POINT_COUNTS]
    low = max((limit.low for limit in counts), default=0)
    high = min((limit.high for limit in counts), default=MOST_POINTS)
    if low > 0 or high < MOST_POINTS:
        text = _phrase(points(low, high))
        is_range = is_rough and low > 0
        phrases.append(
            translate("Bidding", "about {points}").format(points=text) if is_range else text
        )
    others = [limit for limit in limits if limit.trait not in POINT_COUNTS]
    no_major = [at_most(suit, 3) for suit in MAJORS]
    if all(limit in others for limit in no_major):
        others = [limit for limit in others if limit not in no_major]
        phrases.append(translate("Bidding", "no four-card major"))
    three = [limit for limit in others if limit == length(limit.suit, 3)]
    if len(three) == len(SUITS) - 1 and len(others) == len(SUITS):
        others = [limit for limit in others if limit not in three]
        return [*phrases, *map(_phrase, others), translate("Bidding", "3+ in each other suit")]
    return phrases + list(dict.fromkeys(filter(None, map(_phrase, others))))


def _range_text(low: int, high: int, most: int) -> str:
    if low == high:
        return str(low)
    return f"{low}+" if high >= most else f"{low}–{high}"


def _phrase(limit: Limit) -> str:
    trait, suit, low, high = limit
    if trait in POINT_COUNTS and low == 0 and high > 1:
        return translate("Bidding", "up to {count} points").format(count=high)
    if trait in POINT_COUNTS:
        return _points_text(_range_text(low, high, MOST_POINTS))
    if trait is Trait.LENGTH and low == 0 and 0 < high < MOST_CARDS:
        return translate("Bidding", "at most {count} {suit}").format(
            count=high, suit=strain_text(suit)
        )
    if trait is Trait.LENGTH:
        is_any = low == 0 and high == MOST_CARDS
        return "" if is_any else _cards_text(_range_text(low, high, MOST_CARDS), suit)
    if trait in (Trait.ACES, Trait.KINGS):
        return "" if (low, high) == (0, 4) else _honours_text(trait, _range_text(low, high, 4))
    if trait is Trait.EVENNESS:
        return _evenness_text(low)
    return {
        Trait.STOPPER: translate("Bidding", "a {suit} stopper"),
        Trait.QUALITY: translate("Bidding", "good {suit}"),
        Trait.CONTROL: translate("Bidding", "the ace, king or shortness in {suit}"),
    }[trait].format(suit=strain_text(suit))


def _points_text(count: str) -> str:
    return translate("Bidding", "{count} points").format(count=count)


def _cards_text(count: str, suit: str) -> str:
    return translate("Bidding", "{count} {suit}").format(count=count, suit=strain_text(suit))


def _honours_text(trait: Trait, count: str) -> str:
    if trait is Trait.ACES:
        one, several = translate("Bidding", "1 ace"), translate("Bidding", "{count} aces")
    else:
        one, several = translate("Bidding", "1 king"), translate("Bidding", "{count} kings")
    return one if count == "1" else several.format(count=count)


def _evenness_text(least: int) -> str:
    if least >= BALANCED.low:
        return translate("Bidding", "a balanced hand")
    if least:
        return translate("Bidding", "no short suit")
    return translate("Bidding", "an unbalanced hand")


def _held_text(miss: "Miss", is_alone: bool) -> str:
    trait, suit, count = miss.limit.trait, miss.limit.suit, str(miss.held)
    if trait in POINT_COUNTS:
        text = count if is_alone else _points_text(count)
        if miss.held == miss.high_cards:
            return text
        return translate("Bidding", "{points} counting shape").format(points=text)
    if trait is Trait.LENGTH:
        return count if is_alone else _cards_text(count, suit)
    if trait in (Trait.ACES, Trait.KINGS):
        return count if is_alone else _honours_text(trait, count)
    if trait is Trait.EVENNESS:
        return _evenness_text(miss.held if miss.limit.low == 0 else 0)
    return {
        Trait.STOPPER: translate("Bidding", "no {suit} stopper"),
        Trait.QUALITY: translate("Bidding", "poor {suit}"),
        Trait.CONTROL: translate("Bidding", "two quick {suit} losers"),
    }[trait].format(suit=strain_text(suit))


def _force_text(force: Force) -> str:
    return {
        Force.SIGN_OFF: translate("Bidding", "partner should pass"),
        Force.INVITATION: translate("Bidding", "invitational"),
        Force.ROUND: translate("Bidding", "forcing"),
        Force.GAME: translate("Bidding", "forcing to game"),
    }.get(force, "")


@reason_text.register
def _refusal_text(reason: CallReason) -> str:
    return {
        CallReason.NOT_A_CALL: translate(
            "Bidding", "“{word}” is not a call. Write Pass, X, XX, or a bid from 1C to 7NT."
        ),
        CallReason.AUCTION_IS_OVER: translate(
            "Bidding", "The auction is over: it ends when three players in a row pass after a call."
        ),
        CallReason.INSUFFICIENT: translate(
            "Bidding",
            "A bid must be higher than the last one: at a higher level, or at the same level "
            "and later in the order ♣ ♦ ♥ ♠ NT.",
        ),
        CallReason.NOTHING_TO_DOUBLE: translate(
            "Bidding", "Only an opponent's bid can be doubled, and nobody has bid yet."
        ),
        CallReason.OWN_SIDES_BID: translate(
            "Bidding", "Only an opponent's bid can be doubled, and the last bid is your side's."
        ),
        CallReason.ALREADY_DOUBLED: translate(
            "Bidding", "A bid can be doubled only once, and the last one has been."
        ),
        CallReason.NOTHING_TO_REDOUBLE: translate(
            "Bidding", "You can redouble only when an opponent has doubled your side's last bid."
        ),
    }[reason]
