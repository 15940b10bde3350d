"""Natural bidding without the values for game: the safest contract, competition and doubles."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import DOUBLE, PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    MINORS,
    NO_SINGLETON,
    SHAPELY,
    SUITS,
    UNBALANCED,
    Limit,
    at_most,
    good,
    high_cards,
    length,
    points,
    stopper,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import GAME_LEVEL, GAME_POINTS, Stage
from cardtable.engine.bridge.bidding.system.slams import playable_suits, strength

_STRONG_DOUBLE = 18  # points with which a player doubles and then bids a suit or no-trumps


def stoppers_needed(stage: Stage) -> list[Limit]:
    """Return the stoppers that a bid of no-trumps promises."""
    named = [
        said.turn for said in stage.partners if said.strain == "NT" and said.idea is Idea.NATURAL
    ]
    if named and all(said.turn < named[-1] for said in stage.theirs):
        return []
    return [stopper(suit) for suit in stage.their_suits if suit not in stage.partner.stoppers]


def passing(stage: Stage, *when: Limit) -> Rule:
    if not stage.is_ours(stage.bid) or stage.bid.turn != stage.turn - 2:
        return judged(PASS, Idea.PASS, when=when)
    if stage.bid.is_game or stage.doubled or stage.has_partner_preempted:
        return judged(PASS, Idea.CONTENT, when=when)
    values = high_cards(0, max(GAME_POINTS["NT"] - stage.floor, stage.me.low))
    return judged(PASS, Idea.DECLINING if stage.is_invited else Idea.CONTENT, values, when=when)


def _short_of_game(stage: Stage) -> int:
    """Return the most points with which a hand settles for a part-score."""
    can_invite = stage.partners and not stage.is_invited and not stage.must_call
    return max((23 if can_invite else 25) - stage.floor, stage.me.low)


def _has_only_doubled(stage: Stage) -> bool:
    return [said.idea for said in stage.mine] == [Idea.TAKEOUT_DOUBLE]


def improving(stage: Stage) -> Iterator[Rule]:
    """Yield the calls that look for a better part-score than our last bid."""
    strain, most = stage.bid.strain, _short_of_game(stage)
    highest = max(stage.bid.level, 2) + (1 if stage.must_call or stage.bid.call == "2NT" else 0)
    if _has_only_doubled(stage):
        yield from _after_doubling(stage)
        return
    suits = [suit for suit in playable_suits(stage) if stage.level_for(suit) <= highest]
    fits = [suit for suit in suits if stage.partner.shortest[suit] >= 3 or suit == stage.trumps]
    for suit in fits:
        cards = length(suit, stage.needed(suit))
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
        yield passing(stage, length(strain, stage.needed(strain)))
    yield from _own_suits(stage, highest, most, MAJORS)
    minors = list(_own_suits(stage, highest, most, MINORS))
    for each in minors:
        yield each._replace(when=(*each.when, length(each.call[1:], 7)))
    yield from _preferences(stage, highest, most)
    if strain in SUITS:
        yield passing(stage, length(strain, stage.needed(strain)))
    for suit in reversed(stage.unbid):
        if stage.level_for(suit) == 1 and stage.partners:
            yield judged(f"1{suit}", Idea.NEW_SUIT, points(stage.me.low, most), length(suit, 4))
    yield from minors
    if stage.level_for("NT") == 1 and stage.partners:
        yield judged("1NT", Idea.NATURAL, high_cards(6, most), *stoppers_needed(stage))
    for suit in fits:
        if suit != strain or stage.must_call:
            limits = [strength(stage, suit, 0, most), length(suit, stage.needed(suit))]
            when = [SHAPELY] if strain == "NT" and not stage.must_call else []
            yield judged(stage.cheapest(suit), Idea.PREFERENCE, *limits, when=when)


def _own_suits(stage: Stage, highest: int, most: int, suits: tuple[str, ...]) -> Iterator[Rule]:
    for suit in reversed(suits):
        level, shown = stage.level_for(suit), stage.me.shortest[suit]
        if suit == stage.bid.strain or not _is_mine(stage, suit) or level > 3:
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


def _is_mine(stage: Stage, suit: str) -> bool:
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


def _after_doubling(stage: Stage) -> Iterator[Rule]:
    """A takeout doubler who bids again has more than the double promised."""
    for suit in playable_suits(stage):
        level = stage.level_for(suit)
        if stage.partner.shortest[suit] >= 3 and level <= GAME_LEVEL[suit]:
            values = strength(stage, suit, 13 + 2 * level, 22 if level < 4 else 40)
            kind = rule if level == 2 else judged
            yield kind(stage.cheapest(suit), Idea.RAISE, values, length(suit, 4))
    for suit in reversed(stage.unbid):
        if (level := stage.level_for(suit)) < 5:
            limits = [points(_STRONG_DOUBLE + (3 if level == 4 else 0)), length(suit, 5)]
            yield judged(stage.cheapest(suit), Idea.NEW_SUIT, *limits)
    if stage.level_for("NT") < 3 and stage.bid.strain != "NT":
        values = high_cards(_STRONG_DOUBLE + stage.level_for("NT"), 22)
        yield judged(stage.cheapest("NT"), Idea.NATURAL, values, *stoppers_needed(stage))


def competing(stage: Stage) -> Iterator[Rule]:
    """Yield the bids over an opponent's. A side is safe for as many tricks as it has trumps."""
    for suit in playable_suits(stage):
        level, needed, call = stage.level_for(suit), stage.needed(suit), stage.cheapest(suit)
        if level > 6 or (stage.partner.shortest[suit] < 3 and suit != stage.trumps):
            continue
        some = strength(stage, suit, max(stage.me.low, 14 + level - stage.floor))
        idea = Idea.TO_PLAY if level >= GAME_LEVEL[suit] else Idea.COMPETING
        trumps = max(needed, level + 6 - stage.partner.shortest[suit])
        cards = length(suit, needed if level < 4 else max(needed, trumps - 1 - (level - 4)))
        if level < 5:
            yield judged(call, idea, some, cards, when=[length(suit, trumps)])
        sound = strength(stage, suit, 14 + 3 * level - stage.floor)
        yield judged(call, idea, some, cards, when=[sound] if level < 5 else [sound, SHAPELY])
        if level == 5 and stage.bid.strain in SUITS:
            when = [at_most(stage.bid.strain, 0), high_cards(23 - stage.floor)]
            yield judged(call, idea, some, cards, when=when)
    if _has_only_doubled(stage):
        yield from _after_doubling(stage)
    elif stage.trumps not in MAJORS:
        yield from _competing_alone(stage)


def _competing_alone(stage: Stage) -> Iterator[Rule]:
    for suit in reversed(SUITS):
        level, shown, call = stage.level_for(suit), stage.me.shortest[suit], stage.cheapest(suit)
        if not _is_mine(stage, suit) or level > 5:
            continue
        least = max(stage.me.low, 10 + 3 * min(level, 3) - stage.floor)
        if suit not in stage.unbid:
            limits = [points(least), length(suit, max(shown, 6 if level < 4 else 7))]
            long = max(shown + 1, level + (4 if stage.bid.is_game else 3))
            when = [length(suit, long), points(least + max(level - 3, 0))]
            yield judged(call, Idea.COMPETING, *limits, when=when)
        elif level < 4:
            limits = [points(least + 1), length(suit, 5)]
            if level < 3 and stage.opening in stage.mine:
                is_reverse = level == 2 and stage.opening.strain in SUITS[: SUITS.index(suit)]
                limits = [points(least + (5 if is_reverse else 1)), length(suit, 4), UNBALANCED]
            yield judged(call, Idea.NEW_SUIT, *limits, when=[length(suit, level + 3), points(8)])
    if stage.level_for("NT") == 1:
        values = high_cards(max(stage.me.low, 21 - stage.floor))
        yield judged("1NT", Idea.NATURAL, values, *stoppers_needed(stage), when=[NO_SINGLETON])


def doubles(stage: Stage) -> Iterator[Rule]:
    """Yield a double: for takeout if partner has yet to act and the bid is low, else to defend."""
    if not stage.is_legal(DOUBLE) or stage.bid.meaning.artificial:
        return
    level, strain = stage.bid.level, stage.bid.strain
    is_low_suit = strain in SUITS and level < 4
    if is_low_suit and not stage.partners:
        is_reopening = stage.is_last_chance and level < 3 and not _has_only_doubled(stage)
        limits = [
            high_cards(max(stage.me.low + (0 if is_reopening else 3), 12)),
            at_most(strain, 2),
        ]
        others = [length(suit, 3) for suit in stage.unbid]
        yield judged(DOUBLE, Idea.TAKEOUT_DOUBLE, *limits, force=Force.TAKEOUT, when=others)
        if is_reopening:
            yield rule(DOUBLE, Idea.TAKEOUT_DOUBLE, high_cards(_STRONG_DOUBLE), force=Force.TAKEOUT)
        return
    values = high_cards(max((24 if level < 4 else 20) - stage.floor, 5))
    if is_low_suit:
        trumps, when = length(strain, 4 if level < 3 else 3), [length(strain, 4), good(strain)]
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, values, trumps, when=when)
        yield rule(DOUBLE, Idea.PENALTY_DOUBLE, high_cards(26 - stage.floor), length(strain, 2))
    else:
        when = [
            high_cards(24 - stage.floor),
            *(length(suit, 1) for suit in SUITS if suit == strain),
        ]
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, values, when=when)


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
