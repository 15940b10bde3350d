"""Tries for slam, and the questions about aces and kings."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import BIDS, DOUBLE, PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    NO_SINGLETON,
    SUITS,
    Limit,
    Trait,
    aces,
    control,
    high_cards,
    kings,
    length,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import HEIGHT, Said, Stage, game_in

SLAM, GRAND_SLAM = 33, 37
_QUESTIONS = (Idea.BLACKWOOD, Idea.GERBER, Idea.KING_ASK)


def strength(stage: Stage, suit: str, low: int, high: int = 40) -> Limit:
    """Return a range of points with this suit as trumps. Shortness counts only with a fit."""
    if stage.partner.shortest[suit] >= 3 or suit == stage.trumps:
        return support(suit, low, high)
    return points(low, high)


def playable_suits(stage: Stage) -> list[str]:
    """Return the suits that we might play in, the likeliest first."""
    suits = [
        suit for suit in reversed(SUITS) if suit not in stage.their_suits or suit in stage.our_suits
    ]
    if stage.trumps in MAJORS:
        return [stage.trumps]
    suits = [suit for suit in suits if stage.needed(suit) <= stage.me.longest[suit]]
    return sorted(suits, key=lambda suit: (suit not in MAJORS, -stage.partner.shortest[suit]))


def is_over_no_trumps(stage: Stage) -> bool:
    """Whether partner's last bid was a natural no-trump, so that 4NT only invites."""
    last = stage.partners[-1] if stage.partners else None
    return bool(last and last.strain == "NT" and not last.meaning.artificial) and (
        stage.trumps not in MAJORS
    )


def suit_for_blackwood(stage: Stage) -> str:
    named = [said.strain for said in stage.partners if not said.meaning.artificial]
    return stage.trumps or next((suit for suit in reversed(named) if suit in SUITS), "")


def slam_tries(stage: Stage) -> Iterator[Rule]:
    is_limited = stage.me.high - stage.me.low <= 3
    if not stage.partners or any(said.idea in _QUESTIONS for said in stage.ours):
        return
    if is_limited and stage.partners[-1].is_game:
        return
    slam, suits = SLAM - stage.floor, playable_suits(stage)
    if is_over_no_trumps(stage):
        if stage.bid.call in ("1NT", "2NT") and stage.is_ours(stage.bid):
            for suit in suits:
                limits = [points(slam - 2), length(suit, stage.needed(suit))]
                when = [points(slam), length(suit, 6), *limits]
                yield judged("4C", Idea.GERBER, limits[0], force=Force.ROUND, when=when)
    else:
        trumps = suit_for_blackwood(stage)
        for suit in sorted(suits, key=lambda suit: suit != trumps):
            limits = [strength(stage, suit, slam - 2), length(suit, stage.needed(suit))]
            is_last_try = stage.is_forced_to_game and stage.bid.level == 4 and suit in MAJORS
            enough = strength(stage, suit, slam - 1 if is_last_try else slam)
            when = [enough, aces(2 if suit == "C" else 1)]
            asking = judged(
                "4NT", Idea.BLACKWOOD, *limits, force=Force.ROUND, suit=trumps, when=when
            )
            if suit in stage.our_suits or suit == stage.trumps:
                yield asking
    yield from _control_bids(stage)
    if is_over_no_trumps(stage) or not stage.is_legal("4NT"):
        for suit in suits:
            limits = [strength(stage, suit, slam - 1), length(suit, stage.needed(suit))]
            yield judged(f"6{suit}", Idea.TO_PLAY, *limits, when=[strength(stage, suit, slam + 1)])
    has_room = stage.bid.level < (4 if stage.is_forced_to_game else 3)  # to find a fit first
    has_major = stage.trumps in MAJORS or (stage.bid.strain in MAJORS and stage.bid.is_game)
    if not has_major and (is_over_no_trumps(stage) or not has_room):
        yield judged("7NT", Idea.TO_PLAY, high_cards(GRAND_SLAM - stage.partner.low))
        yield judged("6NT", Idea.TO_PLAY, high_cards(slam))
    if is_over_no_trumps(stage):
        inviting = high_cards(slam - 2, slam - 1)
        when = [high_cards(SLAM - stage.partner.high), NO_SINGLETON]
        yield judged("4NT", Idea.QUANTITATIVE, inviting, force=Force.INVITATION, when=when)


def _control_bids(stage: Stage) -> Iterator[Rule]:
    """Yield the tries for slam that stay below game, once a major is agreed."""
    trumps = stage.trumps
    if trumps not in MAJORS or not stage.is_ours(stage.bid):
        return
    lowest = HEIGHT[stage.bid.call] + 1
    if not stage.is_forced_to_game and not stage.must_call:
        if stage.bid.strain != trumps or stage.bid.level == 1:
            return
        lowest = HEIGHT[f"3{trumps}"] + 1  # a new suit below that is a try for game
    shown = {said.meaning.suit for said in stage.mine if said.idea is Idea.CONTROL_BID}
    extra = min(stage.me.low + 2, SLAM - 3 - stage.floor)
    least = max(SLAM - 4 - stage.floor, extra, SLAM - 2 - stage.partner.high)
    if stage.theirs and not stage.is_forced_to_game:  # partner may only have been competing
        least += 2
    for call in BIDS[lowest : HEIGHT[game_in(trumps)]]:
        suit = call[1:]
        if suit in SUITS and suit != trumps and suit not in shown:
            limits = [support(trumps, least), control(suit)]
            yield rule(call, Idea.CONTROL_BID, *limits, force=Force.GAME, suit=suit)


def answering(stage: Stage) -> Iterator[Rule]:
    """Yield the rules after partner has asked for aces or kings, answered, or invited a slam."""
    partners = stage.ago(2)
    if partners.idea in _QUESTIONS:
        yield from _steps(stage, partners)
    elif partners.idea in (Idea.ACES, Idea.KINGS):
        yield from _placing(stage, partners)
    elif partners.idea is Idea.QUANTITATIVE:
        top = max(SLAM - stage.floor, (stage.me.low + min(stage.me.high, stage.me.low + 4)) // 2)
        for suit in playable_suits(stage):
            if suit in MAJORS and stage.partner.shortest[suit] >= 4:
                yield judged(
                    f"6{suit}", Idea.TO_PLAY, points(top), length(suit, stage.needed(suit))
                )
        yield judged("6NT", Idea.TO_PLAY, high_cards(top))
        yield judged(PASS, Idea.DECLINING, high_cards(0, top - 1))
    elif stage.ago(4).idea in (Idea.ACES, Idea.KINGS) and not stage.must_call:
        yield rule(PASS, Idea.CONTENT)


def _steps(stage: Stage, question: Said) -> Iterator[Rule]:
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
    suits, grand = playable_suits(stage), GRAND_SLAM - stage.floor
    trumps = answer.meaning.suit
    strains = [(suit, [length(suit, stage.needed(suit))]) for suit in suits]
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
    for strain, cards in strains:
        call = stage.cheapest(strain)
        if stage.bid.strain == strain and stage.is_ours(stage.bid) and not stage.must_call:
            call = PASS
        elif call[0] < "5" and strain not in (*MAJORS, "NT"):
            call = "4NT"
        elif call == "5NT" and stage.ago(4).idea is Idea.BLACKWOOD:
            continue
        yield rule(call, Idea.TO_PLAY, force=Force.SIGN_OFF, when=[*cards, *when])
