"""Natural bidding without the values for game: passing, or finding the safest contract."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import DOUBLE, PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    MINORS,
    MOST_POINTS,
    SHAPELY,
    SUITS,
    Limit,
    at_most,
    high_cards,
    length,
    points,
)
from cardtable.engine.bridge.bidding.meaning import Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import GAME_LEVEL, GAME_POINTS, Stage
from cardtable.engine.bridge.bidding.system.strains import playable_suits, stoppers_needed, strength

STRONG_DOUBLE = 18  # points with which a player doubles and then bids a suit or no-trumps


def passing(stage: Stage, *when: Limit) -> Rule:
    """Return a pass, with the meaning that it has at this stage."""
    if not stage.is_ours(stage.bid) or stage.bid.turn != stage.turn - 2:
        return judged(PASS, Idea.PASS, when=when)
    if stage.bid.is_game or stage.doubled or stage.has_partner_preempted:
        return judged(PASS, Idea.CONTENT, when=when)
    values = high_cards(0, max(GAME_POINTS["NT"] - stage.partners_points, stage.me.low))
    return judged(PASS, Idea.DECLINING if stage.is_invited else Idea.CONTENT, values, when=when)


def _short_of_game(stage: Stage) -> int:
    """Return the most points with which a hand settles for a part-score."""
    can_invite = stage.partners and not stage.is_invited and not stage.must_call
    return max((23 if can_invite else 25) - stage.partners_points, stage.me.low)


def has_only_doubled(stage: Stage) -> bool:
    return [said.idea for said in stage.mine] == [Idea.TAKEOUT_DOUBLE]


def improving(stage: Stage) -> Iterator[Rule]:
    """Yield the calls that look for a better part-score than our last bid."""
    strain, most = stage.bid.strain, _short_of_game(stage)
    highest = max(stage.bid.level, 2) + (1 if stage.must_call or stage.bid.call == "2NT" else 0)
    if has_only_doubled(stage):
        yield from after_doubling(stage)
        return
    suits = [suit for suit in playable_suits(stage) if stage.level_for(suit) <= highest]
    fits = [suit for suit in suits if stage.can_support(suit)]
    for suit in fits:
        cards = stage.enough_trumps(suit)
        if suit == strain and not stage.must_call:
            if stage.bid.level == 1 and stage.partner.high > 16:
                values = strength(stage, suit, 26 - stage.partner.high, most)
                yield judged(stage.cheapest(suit), Idea.RAISE, values, cards)
        elif suit in MAJORS or (suit == stage.trumps and stage.must_call):
            idea = Idea.RAISE if suit == strain else Idea.PREFERENCE
            yield judged(stage.cheapest(suit), idea, strength(stage, suit, 0, most), cards)
    if stage.trumps in MAJORS:
        return
    if strain in MAJORS:
        yield passing(stage, stage.enough_trumps(strain))
    yield from _own_suits(stage, highest, most, MAJORS)
    minors = list(_own_suits(stage, highest, most, MINORS))
    for each in minors:
        yield each._replace(when=(*each.when, length(each.call[1:], 7)))
    yield from _preferences(stage, highest, most)
    if strain in SUITS:
        yield passing(stage, stage.enough_trumps(strain))
    for suit in reversed(stage.unbid):
        if stage.level_for(suit) == 1 and stage.partners:
            yield judged(f"1{suit}", Idea.NEW_SUIT, points(stage.me.low, most), length(suit, 4))
    yield from minors
    if stage.level_for("NT") == 1 and stage.partners:
        yield judged("1NT", Idea.NATURAL, high_cards(6, most), *stoppers_needed(stage))
    for suit in fits:
        if suit != strain or stage.must_call:
            limits = [strength(stage, suit, 0, most), stage.enough_trumps(suit)]
            when = [SHAPELY] if strain == "NT" and not stage.must_call else []
            yield judged(stage.cheapest(suit), Idea.PREFERENCE, *limits, when=when)


def _own_suits(stage: Stage, highest: int, most: int, suits: tuple[str, ...]) -> Iterator[Rule]:
    for suit in reversed(suits):
        level, shown = stage.level_for(suit), stage.me.shortest[suit]
        if suit == stage.bid.strain or not is_mine(stage, suit) or level > 3:
            continue
        idea = Idea.NEW_SUIT if suit in stage.unbid else Idea.REBID
        cards, when = max(min(shown + 1, 6), 5), [length(suit, max(shown + 1, 6))]
        if level > highest:
            cards, when = 6, [length(suit, 7)]
        elif stage.bid.call == "1NT" and suit == "H" and stage.me.shortest["S"] >= 4 > shown:
            cards, when = 4, [length("S", 5)]
        elif shown == 3 or (stage.bid.strain != "NT" and level > 1 and not stage.must_call):
            cards = 6
        yield judged(stage.cheapest(suit), idea, points(0, most), length(suit, cards), when=when)


def is_mine(stage: Stage, suit: str) -> bool:
    """Whether a suit is unbid, or longer in my hand than in partner's as far as has been shown."""
    is_longer = stage.me.shortest[suit] > stage.partner.shortest[suit]
    return suit in stage.unbid or (is_longer and suit not in stage.their_suits)


def _preferences(stage: Stage, highest: int, most: int) -> Iterator[Rule]:
    """Yield the return to partner's other suit, where we have as many trumps."""
    strain, expected = stage.bid.strain, dict(stage.partner.shortest)
    if strain not in SUITS or stage.bid.meaning.artificial:
        return
    first = stage.partners[0].strain if stage.partners else ""
    if first in SUITS and first != strain and expected[first] == expected[strain] == 4:
        expected[first] = 5
    for suit in reversed(SUITS):
        if suit != strain and expected[suit] >= 4 and stage.level_for(suit) <= highest:
            for cards in range(max(7 - expected[suit], 1), 5):
                limits = [points(0, most), length(suit, cards)]
                no_better = at_most(strain, cards + expected[suit] - expected[strain])
                yield judged(stage.cheapest(suit), Idea.PREFERENCE, *limits, when=[no_better])


def after_doubling(stage: Stage) -> Iterator[Rule]:
    """Yield a takeout doubler's second bid, which shows more than the double promised."""
    for suit in playable_suits(stage):
        level = stage.level_for(suit)
        if stage.partner.shortest[suit] >= 3 and level <= GAME_LEVEL[suit]:
            values = strength(stage, suit, 13 + 2 * level, 22 if level < 4 else MOST_POINTS)
            kind = rule if level == 2 else judged
            yield kind(stage.cheapest(suit), Idea.RAISE, values, length(suit, 4))
    for suit in reversed(stage.unbid):
        if (level := stage.level_for(suit)) < 5:
            limits = [points(STRONG_DOUBLE + (3 if level == 4 else 0)), length(suit, 5)]
            yield judged(stage.cheapest(suit), Idea.NEW_SUIT, *limits)
    if stage.level_for("NT") < 3 and stage.bid.strain != "NT":
        values = high_cards(STRONG_DOUBLE + stage.level_for("NT"), 22)
        yield judged(stage.cheapest("NT"), Idea.NATURAL, values, *stoppers_needed(stage))


def forced_calls(stage: Stage) -> Iterator[Rule]:
    """Yield the least bad calls for a hand that may not pass, and has nothing to show."""
    if not stage.is_ours(stage.bid):
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE)
    if stage.trumps in MAJORS or (stage.trumps and stage.level_for("NT") > 3):
        yield judged(stage.cheapest(stage.trumps), Idea.TO_PLAY)
    shortest = stage.partner.shortest
    for fit in (8, 7):
        for suit in sorted(SUITS, key=lambda suit: (stage.level_for(suit), suit not in MAJORS)):
            call = stage.cheapest(suit)
            if shortest[suit] >= 4:
                yield judged(call, Idea.PREFERENCE, length(suit, max(fit - shortest[suit], 0)))
            elif stage.me.shortest[suit] >= 4:
                yield judged(call, Idea.REBID, length(suit, max(stage.me.shortest[suit], fit - 2)))
        if stage.level_for("NT") <= 3:
            when = stoppers_needed(stage) if fit == 8 else []
            if fit == 7 or stage.is_forced_to_game:
                yield judged(stage.cheapest("NT"), Idea.NATURAL, when=when)
    best = max(reversed(SUITS), key=stage.known_fit)
    yield judged(stage.cheapest(best), Idea.PREFERENCE)
