"""Why Hard makes its choice: what comes out differently when the next best is played out."""

from typing import NamedTuple

import numpy as np

from cardtable.engine.cards import in_new_order
from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players import hard
from cardtable.engine.hearts.players.hints import Hint, Motive, Reason, threat
from cardtable.engine.hearts.players.outlook import Outlook, height
from cardtable.engine.hearts.players.playouts import Numbers, Playouts
from cardtable.engine.hearts.players.stakes import POINT
from cardtable.engine.hearts.players.tactics import risky_spades, tactic
from cardtable.engine.hearts.players.trials import Trials
from cardtable.engine.hearts.rules import Position
from cardtable.engine.shuffle import Chance

_DRAWS = 600
_MOST_RIVALS = 4
# The smallest differences that are worth telling.
_LEAST_SHARE = 0.02  # of deals
_LEAST_POINTS = 0.15


class _Measure(NamedTuple):
    """Something that happens in each deal, after the choice (a row) and after its rival."""

    motive: Motive
    values: Numbers
    is_good: bool
    seat: int = 0


def hint(position: Position, chance: Chance) -> Hint:
    outlook, ranking = Outlook(position), hard.rank(position, chance)
    cards = ranking.choices[0]
    if len(ranking.choices) > 1:
        return _compared(outlook, ranking, chance)
    if len(outlook.legal) == 1:
        motive = Motive.ONLY_CARD
    else:
        motive = Motive.NO_POINTS_LEFT if outlook.is_settled else Motive.SAME_CARDS
    return Hint(cards, Reason(motive), threat=threat(outlook))


def _compared(outlook: Outlook, ranking: hard.Ranking, chance: Chance) -> Hint:
    """Return a hint that sets the best choice against the first rival that is clearly worse."""
    cards, *rivals = ranking.choices
    if len(rivals) > _MOST_RIVALS:
        rivals = [*rivals[: _MOST_RIVALS - 1], rivals[len(rivals) * 2 // 3]]
    spade = _with_risky_spade(outlook, cards)
    rivals = list(dict.fromkeys([*rivals, *spade]))
    # New deals, because those that chose the best would flatter it.
    trials = Trials(outlook.position, _DRAWS, chance)
    ends, count = trials.play_out([cards, *rivals], trials.drawn), len(trials.drawn)
    pairs = {
        rival: ends.only(np.r_[:count, place * count : (place + 1) * count])
        for place, rival in enumerate(rivals, 1)
    }
    reasons = {rival: found for rival in rivals if (found := _reason(trials, pairs[rival]))}
    if not reasons:
        outdone = next((each for each in [*spade, *ranking.choices] if each in ranking.outdone), ())
        if outdone:
            return Hint(cards, Reason(Motive.NEVER_WORSE), outdone, threat=threat(outlook))
        reasons = {rivals[0]: _tie(trials, pairs[rivals[0]])}
    rival = next(iter(reasons))
    if outlook.moon_threat is not None:
        rival = next((each for each in reasons if reasons[each].motive is Motive.STOP_MOON), rival)
    # A player wonders most at a high spade that is kept, so only a moon comes before it.
    if spade and spade[0] in reasons and reasons[rival].motive is not Motive.STOP_MOON:
        rival = spade[0]
    how = tactic(outlook, cards, rival, reasons[rival].motive)
    return Hint(cards, reasons[rival], rival, *how, threat(outlook))


def _with_risky_spade(outlook: Outlook, cards: Cards) -> list[Cards]:
    """Return the choice with a dangerous spade in place of its lowest card, if one is kept."""
    rest = sorted(cards, key=height)[1:]
    return [in_new_order([*rest, spade]) for spade in risky_spades(outlook, cards)[:1]]


def _reason(trials: Trials, pair: Playouts) -> Reason | None:
    """Return what accounts for most of the rival's loss, or None if it may have lost by luck."""
    counts, gaps = trials.counts[trials.drawn], _gaps(trials, pair)
    if not trials.is_real(gaps) or gaps @ counts < _LEAST_POINTS * POINT * _DRAWS:
        return None
    return _chief_gain(trials, pair)


def _gaps(trials: Trials, pair: Playouts) -> Numbers:
    """Return how much more the rival loses than the choice, in each deal."""
    ours, theirs = trials.stakes.losses(pair)[trials.position.seat].reshape(2, -1)
    return np.asarray(theirs - ours)


def _chief_gain(trials: Trials, pair: Playouts) -> Reason | None:
    """Return the way in which the choice gains most on its rival, if any is worth telling."""
    counts, gaps = trials.counts[trials.drawn], _gaps(trials, pair)
    found, is_open = [], np.ones(len(gaps), bool)
    for measure in _measures(trials, pair):
        # A deal's gap is put down to the weightiest thing that differs in it.
        values = measure.values.reshape(2, -1)
        differs = is_open & (values[0] != values[1])
        figure, other = (int(row @ counts) / _DRAWS for row in values)
        gain = figure - other if measure.is_good else other - figure
        if gain >= (_LEAST_SHARE if values.dtype == bool else _LEAST_POINTS):
            is_open &= ~differs
            reason = Reason(measure.motive, (figure, other), measure.seat)
            found.append((int(gaps * differs @ counts), reason))
    return max(found, key=lambda each: each[0])[1] if found else None


def _measures(trials: Trials, pair: Playouts) -> list[_Measure]:
    """Return what can differ between two ends of a hand, the weightiest first."""
    seat, totals, scores = trials.position.seat, trials.position.totals, trials.stakes.scores(pair)
    (won, lost), moons = trials.stakes.verdicts(pair), pair.moons
    others = [other for other in range(len(moons)) if other != seat]
    measures = [
        _Measure(Motive.WIN_GAME, won[seat], True),
        _Measure(Motive.STAY_IN_GAME, lost[seat], False),
        _Measure(Motive.SHOOT_MOON, moons[seat], True),
        *(_Measure(Motive.STOP_MOON, moons[other], False, other) for other in others),
        _Measure(Motive.QUEEN, (pair.queen_taker == seat) & ~moons[seat], False),
        _Measure(Motive.JACK, pair.jack_taker == seat, True),
        _Measure(Motive.POINTS, scores[seat], False),
    ]
    if totals is not None:
        leader, last = min(others, key=totals.__getitem__), max(others, key=totals.__getitem__)
        if totals[leader] < totals[last]:
            measures.append(_Measure(Motive.LOAD_LEADER, scores[leader], True, leader))
            measures.append(_Measure(Motive.SPARE_LAST, scores[last], False, last))
    return measures


def _tie(trials: Trials, pair: Playouts) -> Reason:
    """Return the reason for a choice that is not clearly better than its rival."""
    counts, seat = trials.counts[trials.drawn], trials.position.seat
    ours, theirs = trials.stakes.scores(pair)[seat].reshape(2, -1)
    if (ours == theirs).all():
        return Reason(Motive.EQUAL)
    if ours @ counts <= theirs @ counts:
        return Reason(Motive.CLOSE, (int(ours @ counts) / _DRAWS, int(theirs @ counts) / _DRAWS))
    # The choice takes more points, so the reason is whatever makes up for them.
    gain = _chief_gain(trials, pair) if _gaps(trials, pair) @ counts >= 0 else None
    return gain or Reason(Motive.TOSS_UP)
