"""The answers to a question about aces or kings or an invitation to slam, and the final bid."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import BIDS, DOUBLE, PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    Limit,
    Trait,
    aces,
    high_cards,
    kings,
    points,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import (
    GRAND_SLAM_POINTS,
    HEIGHT,
    SLAM_POINTS,
    Said,
    Stage,
)
from cardtable.engine.bridge.bidding.system.strains import playable_suits, strength

QUESTIONS = (Idea.BLACKWOOD, Idea.GERBER, Idea.KING_ASK)


def answering(stage: Stage) -> Iterator[Rule]:
    """Yield the rules after partner has asked for aces or kings, answered, or invited a slam."""
    partners = stage.ago(2)
    if partners.idea in QUESTIONS:
        yield from _steps(stage, partners)
    elif partners.idea in (Idea.ACES, Idea.KINGS):
        yield from _placing(stage, partners)
    elif partners.idea is Idea.QUANTITATIVE:
        top = max(
            SLAM_POINTS - stage.partners_points,
            (stage.me.low + min(stage.me.high, stage.me.low + 4)) // 2,
        )
        for suit in playable_suits(stage):
            if suit in MAJORS and stage.partner.shortest[suit] >= 4:
                yield judged(f"6{suit}", Idea.TO_PLAY, points(top), stage.enough_trumps(suit))
        yield judged("6NT", Idea.TO_PLAY, high_cards(top))
        yield judged(PASS, Idea.DECLINING, high_cards(0, top - 1))
    elif stage.ago(4).idea in (Idea.ACES, Idea.KINGS) and not stage.must_call:
        yield rule(PASS, Idea.CONTENT)


def _steps(stage: Stage, question: Said) -> Iterator[Rule]:
    """Yield the calls that count aces or kings. None and all four share the first step."""
    idea, count = (Idea.KINGS, kings) if question.idea is Idea.KING_ASK else (Idea.ACES, aces)
    calls = list(BIDS[HEIGHT[stage.bid.call] + 1 :])
    if stage.bid != question:  # over an opponent's bid, a double shows none and a pass one
        calls = [DOUBLE, PASS, *calls]
    for number in range(5):
        for call in calls[number % 4 : number % 4 + 1]:
            trumps = question.meaning.suit
            can_stand = call not in HEIGHT or (call[1:] == trumps and call[0] > "4")
            force = Force.NONE if can_stand else Force.ROUND
            yield rule(call, idea, count(number, number), force=force, suit=trumps)


def _shown_count(answer: Said, trait: Trait) -> int:
    limits = [limit for kind in answer.meaning.hands for limit in kind if limit.trait is trait]
    return min(limit.low for limit in limits)


def _placing(stage: Stage, answer: Said) -> Iterator[Rule]:
    """Yield the asker's calls after the answer: a slam, a question about kings, or a stop."""
    suits, grand = playable_suits(stage), GRAND_SLAM_POINTS - stage.partners_points
    trumps = answer.meaning.suit
    strains = [(suit, [stage.enough_trumps(suit)]) for suit in suits]
    strains.append(("NT", []))
    enough: list[Limit] = []
    if answer.idea is Idea.ACES:
        held = _shown_count(answer, Trait.ACES)
        enough = [aces(max(0, 3 - held))]
        if held < 3:
            # With no ace oneself, the answer "none or four" must be four.
            short = aces(0 if held else 1, 2 - held)
            yield from _stopping(stage, strains, short)
        asking = "5C" if stage.ago(4).idea is Idea.GERBER else "5NT"
        limits = [aces(4 - held), strength(stage, trumps or "S", grand - 1)]
        yield judged(asking, Idea.KING_ASK, *limits, force=Force.ROUND, suit=trumps)
    else:
        all_kings = kings(4 - _shown_count(answer, Trait.KINGS))
        for strain, cards in strains:
            yield judged(f"7{strain}", Idea.TO_PLAY, *cards, force=Force.SIGN_OFF, when=[all_kings])
    for strain, cards in strains:
        call = PASS if stage.bid.call == f"6{strain}" else f"6{strain}"
        yield judged(call, Idea.TO_PLAY, *cards, *enough, force=Force.SIGN_OFF)
    if answer.idea is Idea.ACES:
        for strain, cards in strains:
            limits = [aces(4 - held), points(grand - 4), *cards]
            yield judged(f"7{strain}", Idea.TO_PLAY, *limits, force=Force.SIGN_OFF)
    yield from _stopping(stage, strains)


def _stopping(stage: Stage, strains: list[tuple[str, list[Limit]]], *when: Limit) -> Iterator[Rule]:
    """Yield the cheapest ways to stop short of slam."""
    for strain, cards in strains:
        call = stage.cheapest(strain)
        if stage.bid.strain == strain and stage.is_ours(stage.bid) and not stage.must_call:
            call = PASS
        elif call[0] < "5" and strain not in (*MAJORS, "NT"):
            call = "4NT"
        elif call == "5NT" and stage.ago(4).idea is Idea.BLACKWOOD:
            continue
        yield rule(call, Idea.TO_PLAY, force=Force.SIGN_OFF, when=[*cards, *when])
