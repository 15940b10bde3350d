"""The choice among calls that the rules leave open.

Each is tried on deals that fit the auction. The rules bid each deal to the end, the tricks are
estimated, and the call that gains the most IMPs on the rules' own choice is made.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cardtable.engine.bridge.auction import DOUBLE, PASS, Call, final_contract
from cardtable.engine.bridge.bidding.hands import Hands, Numbers, Reals, Truths
from cardtable.engine.bridge.bidding.limits import SUITS
from cardtable.engine.bridge.bidding.meaning import Rule, with_leeway
from cardtable.engine.bridge.bidding.reading import Turn, turn_after
from cardtable.engine.bridge.bidding.sampling import generator_from, sample_holdings
from cardtable.engine.bridge.bidding.stage import NOTHING, SEATS
from cardtable.engine.bridge.bidding.tricks import SPREAD, estimate
from cardtable.engine.bridge.contract import COMPASS, STRAINS, TRICKS, Contract, seat_after
from cardtable.engine.bridge.score import imps, is_vulnerable, score
from cardtable.engine.shuffle import Chance

_DEALS = 160
_OUTCOMES = 8  # drawn for each deal, around its estimate
# The IMPs that a call must gain to be preferred to the rules' choice.
_MARGIN, _FOR_A_POINT = 0.2, 0.2  # the second for each point outside the call's range
_FOR_A_RISK = {DOUBLE: 1.2, "5": 0.5, "7": 3.0}  # by how the call starts
# The chance that opponents who have bid double us, by the tricks that we are short.
_DOUBLED = np.array([0, 0.2, 0.55, *[0.8] * (TRICKS - 2)])
_IMPS = np.array([imps(difference) for difference in range(0, 4010, 10)])


def judge(
    hand: Hands, calls: Sequence[str], usual: Rule, dealer: str, vulnerable: str, chance: Chance
) -> str:
    """Return the best of the calls that the hand could make in place of the `usual` one."""
    turn = turn_after(calls)
    margins = _margins(hand, turn.rules, usual.call)
    if not margins:
        return usual.call
    given = np.zeros((SEATS, len(SUITS)), np.int64)
    given[len(calls) % SEATS] = hand.holdings[:, 0]
    trial = _Trial(turn, sample_holdings(calls, given, _DEALS, chance), dealer, vulnerable, chance)
    usual_scores, gains = trial.scores(usual.call), {usual.call: 0.0}
    for call, margin in margins.items():
        difference = trial.scores(call) - usual_scores
        swings = np.sign(difference) * _IMPS.take(abs(difference) // 10, mode="clip")
        gains[call] = float(swings.mean()) - margin
    return max(gains, key=gains.__getitem__)


def _margins(hand: Hands, rules: list[Rule], usual: str) -> dict[str, float]:
    """Return the other calls that the hand nearly fits, each with the gain that it needs."""
    margins: dict[str, float] = {}
    for each in rules:
        limits = with_leeway(each.limits) if each.judged else each.limits + each.when
        if each.call != usual and hand.keep(limits)[0]:
            margin = _MARGIN + _FOR_A_POINT * int(hand.distance(each.limits)[0])
            margin += _FOR_A_RISK.get(each.call[0], 0)
            margins[each.call] = min(margin, margins.get(each.call, margin))
    return margins


class _Trial:
    """Sampled deals, on which calls are tried. Seats are counted from the dealer."""

    def __init__(
        self, turn: Turn, deals: Numbers, dealer: str, vulnerable: str, chance: Chance
    ) -> None:
        self._turn, self._deals, self._dealer, self._vulnerable = turn, deals, dealer, vulnerable
        self._hands = [Hands(holdings) for holdings in deals]
        self._side = turn.stage.turn % 2
        random = generator_from(chance)
        # Luck is partly the deal's, which helps one side and hurts the other, partly the strain's.
        shared = random.normal(size=(_OUTCOMES, _DEALS))
        own = random.normal(size=(2, len(STRAINS), _OUTCOMES, _DEALS))
        self._luck = SPREAD * (0.6 * np.array([[shared], [-shared]]) + 0.8 * own)
        self._lots = random.random((_OUTCOMES, _DEALS))
        self._estimates: dict[tuple[int, str], Reals] = {}

    def scores(self, call: str) -> Numbers:
        """Return our score after this call, for each outcome of each deal."""
        scores = np.zeros((_OUTCOMES, _DEALS), np.int64)
        waiting = [(self._turn.after(call), np.ones(_DEALS, np.bool_))]
        while waiting:
            turn, among = waiting.pop()
            stage = turn.stage
            if stage.is_over:
                scores[:, among] = self._final_scores(turn, among)
            elif stage.turn % 2 != self._side and stage.actions and not stage.ours:
                waiting.append((Turn(stage.after(PASS, NOTHING.meaning, stage.me)), among))
            else:
                chosen = self._hands[stage.turn % SEATS].choices(turn.rules, among)
                groups: dict[str, Truths] = {}
                for place in sorted(set(chosen[among].tolist())):
                    made = turn.rules[place].call
                    groups[made] = (chosen == place) | groups.get(made, False)
                waiting += [(turn.after(made), group) for made, group in groups.items()]
        return scores

    def _final_scores(self, turn: Turn, among: Truths) -> Numbers | int:
        stage = turn.stage
        contract = final_contract([Call(said.call) for said in stage.said], COMPASS[0])
        if not contract or not contract.level:
            return 0
        seat = COMPASS.index(contract.declarer)
        vulnerable = is_vulnerable(seat_after(self._dealer, seat), self._vulnerable)
        tricks = self._tricks(seat, contract.strain, among)
        scores: Numbers = _scores(contract, vulnerable)[tricks]
        if seat % 2 != self._side:
            return -scores
        if stage.ours and stage.theirs and not contract.doubled:
            odds = _DOUBLED[np.maximum(contract.target - tricks, 0)] * min(contract.level, 4) / 4
            doubled = _scores(contract._replace(doubled=1), vulnerable)[tricks]
            return np.where(self._lots[:, among] < odds, doubled, scores)
        return scores

    def _tricks(self, seat: int, strain: str, among: Truths) -> Numbers:
        known = self._estimates.setdefault((seat, strain), np.full(_DEALS, np.nan))
        new = among & np.isnan(known)
        if new.any():
            known[new] = estimate(self._deals[:, :, new], seat, strain)
        tricks = known[among] + self._luck[seat % 2, STRAINS.index(strain)][:, among]
        return np.asarray(np.rint(tricks).clip(0, TRICKS), np.int64)


@cache
def _scores(contract: Contract, vulnerable: bool) -> Numbers:
    return np.array([score(contract, tricks, vulnerable) for tricks in range(TRICKS + 1)])
