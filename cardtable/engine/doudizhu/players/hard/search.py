"""Choosing a play, or valuing one, by trying it in likely deals."""

from collections.abc import Mapping, Sequence
from operator import ge

import numpy as np

from cardtable.engine.doudizhu.claims import sure_line
from cardtable.engine.doudizhu.players.hard import endings, masks, network
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.players.hard.network import UNIT, WHOLE
from cardtable.engine.doudizhu.players.hard.sampling import Recollection
from cardtable.engine.doudizhu.players.hard.trials import Trials, try_plays
from cardtable.engine.doudizhu.players.hints import Prospect
from cardtable.engine.doudizhu.players.planning import cheapest_plays
from cardtable.engine.doudizhu.plays import bombs_in, is_bomb
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.shuffle import Chance

_DEALS = 100
_REVIEW_DEALS = 300
_MOST_PLAYS = 4
_MOST_LATE_PLAYS = 7
_LATE = 28  # cards in all hands
_MOST_PLAYS_IF_OPEN = 16
_MARGIN = 16 * UNIT  # a play that the policy scores further below its best is not tried
_SHORT_HAND = 7  # cards, of which every choice of kickers is considered, and every bomb tried
_TRUST = 35  # the wins that a unit of the policy's score is worth, against the trials' noise
_OVERTAKING = 300  # the wins that it must gain to spend a 2, a joker or a bomb on the partner
_CLEAR_LEAD = WHOLE // 6  # in worth, with which a play that upsets the policy is not tried again
_SCORE_PERCENT = 50  # of a play's worth; the rest is for winning, whatever the stake
_LEAST_COST = WHOLE // 20  # the critic cannot be trusted with less


def best_play(position: Position, chance: Chance) -> str:
    return prospects(position, chance, with_runner_up=False)[0].play


def prospects(position: Position, chance: Chance, with_runner_up: bool) -> list[Prospect]:
    """Return the plays that were tried, best first; or a play alone, if it needs no trial."""
    legal, line = position.legal(), sure_line(position)
    if line and _count_bombs(line) == len(bombs_in(position.hand)):
        return [Prospect(line[0], line=line)]
    if len(legal) == 1:
        return [Prospect(legal[0])]
    recollection, ending = Recollection(position), endings.solve(position)
    deal = recollection.any_deal()
    likings = _likings(position, deal, legal if ending else _usual_plays(position, deal, line))
    sound = _undominated(ending.scores) if ending else likings
    candidates = _candidates(position, {play: likings[play] for play in likings if play in sound})
    if line and line[0] not in candidates:
        candidates.append(line[0])
    tried = list(candidates)
    if len(tried) == 1:
        if not with_runner_up:
            return [Prospect(tried[0])]
        tried += [play for play in likings if play not in candidates][:1]
    doubts = {play: _doubt(position, play, likings) for play in tried}
    deals, weights = recollection.likely_deals(_DEALS, chance)
    trials = _trials(deals, tried, line)
    worths = dict(zip(tried, _worths(trials).tolist(), strict=True))
    eligible = _undominated({play: worths[play] for play in candidates})
    means = dict(zip(tried, _means(trials, weights), strict=True))

    def merit(play: str) -> tuple[bool, int]:
        return play in eligible, int(_worths(_tempered(means[play], doubts[play])))

    # The best of several trials is flattered by luck, so a narrow upset is tried again.
    favourite, leader = min(eligible, key=doubts.__getitem__), max(tried, key=merit)
    if leader != favourite and merit(leader)[1] < merit(favourite)[1] + _CLEAR_LEAD:
        deals, weights = recollection.likely_deals(_DEALS, chance)
        tried = [favourite, leader]
        for play, again in zip(tried, _means(_trials(deals, tried, line), weights), strict=True):
            means[play] = (means[play] + again) // 2
    return [
        _prospect(play, _tempered(means[play], doubts[play]), ending, line)
        for play in sorted(tried, key=merit, reverse=True)
    ]


def _prospect(
    play: str, means: Trials, ending: endings.Ending | None, line: tuple[str, ...]
) -> Prospect:
    wins, score, stands, wins_at_once, loses_at_once = (int(mean) / WHOLE for mean in means)
    solved = ending.winning_share(play) if ending else None
    own_line = line if line[:1] == (play,) else ()
    return Prospect(play, wins, score, stands, wins_at_once, loses_at_once, solved, own_line)


def stakes_lost(position: Position, best: str, played: str, chance: Chance) -> float:
    """Return how many more stakes `best` earns than `played`; 0 within two standard errors."""
    deals, weights = Recollection(position).likely_deals(_REVIEW_DEALS, chance)
    scores = _trials(deals, [best, played], sure_line(position)).score
    gains, total = scores[0] - scores[1], int(weights.sum())
    mean = int(gains @ weights) // total
    variance = int((((gains - mean) * weights // total) ** 2).sum())
    is_clear = gains.min() >= 0 or mean**2 > 4 * variance
    return mean / WHOLE if is_clear and mean >= _LEAST_COST else 0.0


def _trials(deals: Deals, plays: list[str], line: tuple[str, ...]) -> Trials:
    """Try the plays. The first of a sure line earns at least what that line does."""
    trials = try_plays(deals, plays)
    if line and line[0] in plays:
        row = plays.index(line[0])
        trials.wins[row] = WHOLE
        trials.score[row] = np.maximum(trials.score[row], WHOLE << _count_bombs(line))
    return trials


def _means(trials: Trials, weights: Ints) -> Ints:
    """Return a row for each play, with the mean of each field of its trials."""
    means: Ints = np.array(trials) @ weights // weights.sum()
    return means.T


def _doubt(position: Position, play: str, likings: Mapping[str, int]) -> int:
    """Return the wins by which a play must do better in the trials, in a deal that is even."""
    doubt = _TRUST * min(max(likings.values()) - likings[play], _MARGIN) // UNIT
    is_dear = is_bomb(play) or any(rank in play for rank in "2BR")
    if is_dear and position.last_player == position.partner:
        return doubt + _OVERTAKING
    return doubt


def _tempered(means: Ints, doubt: int) -> Trials:
    """Take the doubt from a play's means: the less of it, the more certain its result is."""
    trials = Trials._make(means)
    doubted = doubt * 4 * trials.wins * (WHOLE - trials.wins) // WHOLE**2
    return trials._replace(wins=trials.wins - doubted, score=trials.score - 2 * doubted)


def _worths(trials: Trials) -> Ints:
    """Return what trials are worth: a blend of winning at all, and of the score."""
    for_winning = (100 - _SCORE_PERCENT) * (2 * trials.wins - WHOLE)
    return (for_winning + _SCORE_PERCENT * trials.score) // 100


def _count_bombs(plays: Sequence[str]) -> int:
    return sum(1 for play in plays if is_bomb(play))


def _usual_plays(position: Position, deal: Deals, line: tuple[str, ...]) -> list[str]:
    """Return the legal plays but for those with outlandish kickers."""
    if len(position.hand) <= _SHORT_HAND:
        return position.legal()
    usual = {"", *line[:1], *map(masks.unpacked, deal.moves().cards.tolist())}
    usual.update(cheapest_plays(position.hand, position.to_beat))
    return [play for play in position.legal() if play in usual]


def _likings(position: Position, deal: Deals, plays: list[str]) -> dict[str, int]:
    """Return the policy's score for each play, best first. Going out is level with the best."""
    moves = Moves.of(plays)._replace(deal=np.zeros(len(plays), np.int64))
    scores = dict(zip(plays, network.scores(deal, moves)[0].tolist(), strict=True))
    if position.hand in scores:
        scores[position.hand] = max(scores[play] for play in plays if play != position.hand)
    return dict(sorted(scores.items(), key=lambda item: -item[1]))


def _candidates(position: Position, likings: Mapping[str, int]) -> list[str]:
    """Return the plays that deserve a trial. The policy does not see an open hand."""
    if position.shown and position.seat != position.landlord:
        return list(likings)[:_MOST_PLAYS_IF_OPEN]
    least = max(likings.values()) - _MARGIN
    is_late = len(position.hand) + len(position.unseen) <= _LATE
    plays = [play for play in likings if is_late or likings[play] >= least]
    del plays[_MOST_LATE_PLAYS if is_late else _MOST_PLAYS :]
    if len(position.hand) <= _SHORT_HAND:
        plays += [play for play in likings if is_bomb(play) and play not in plays]
    return plays


def _undominated(results: Mapping[str, Sequence[int]]) -> list[str]:
    """Return the plays for which no other does as well in every deal and better in some."""
    rows = list(results.values())
    return [
        play
        for play, own in results.items()
        if not any(other != own and all(map(ge, other, own)) for other in rows)
    ]
