"""The expected value of each move in one position."""

from dataclasses import replace

import numpy as np

from cardtable.engine.blackjack.analysis.dealer import NATURAL
from cardtable.engine.blackjack.analysis.dry_shoe import DEALER_DRAWS_TO, split_can_run_dry
from cardtable.engine.blackjack.analysis.hands import CARDS, POINTS, Ints, hand_of
from cardtable.engine.blackjack.analysis.matchup import WON, Matchup
from cardtable.engine.blackjack.analysis.play import ROUNDING, Play, best_strategy
from cardtable.engine.blackjack.analysis.split import Split, most_hands
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Advice, DealerChances, Position
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.refusal import Refusal, require_range

# A hand that hits hard 20 and draws a ten.
_HIGHEST_HAND = 30


def advise(position: Position) -> Advice:
    """Value each of the position's moves, or refuse if that depends on cards beyond the unseen."""
    require_range("hand", sum(position.hand), range(1, 22))
    unseen = np.array(position.unseen, np.int64)
    matchup = Matchup(position.rules, position.up, unseen + CARDS[hand_of(position.hand)])
    dealer = _dealer_chances(matchup, unseen)
    may_run_dry = int(unseen @ POINTS) <= position.rules.max_hands * _HIGHEST_HAND + DEALER_DRAWS_TO
    worths = _worths(position, matchup, may_run_dry)
    if may_run_dry:
        # Whatever would follow an empty shoe lies between a loss and a win. If both give the same
        # figures, best play never gets there.
        hopes = _worths(position, replace(matchup, if_dry=WON), may_run_dry)
        if any(abs(hopes[move] - worths[move]) > ROUNDING for move in worths):
            raise Refusal(BlackjackReason.TOO_FEW_UNSEEN)
    risk = float(matchup.risk(unseen[None])[0])
    return Advice({move: worth / risk for move, worth in worths.items()}, dealer)


def _dealer_chances(matchup: Matchup, unseen: Ints) -> DealerChances:
    chances = matchup.dealer.chances(unseen[None])[0]
    risk = matchup.risk(unseen[None])[0]
    # No risk means that only a natural is possible, and the peek has ruled that out.
    if chances.sum() < 1 - ROUNDING or risk == 0:
        raise Refusal(BlackjackReason.TOO_FEW_UNSEEN)
    if matchup.rules.hole_card:
        chances[NATURAL] = 0
    return DealerChances(*np.clip(chances / risk, 0, 1).tolist())


def _worths(position: Position, matchup: Matchup, may_run_dry: bool) -> dict[Move, float]:
    rules, hand = position.rules, hand_of(position.hand)
    splits = Move.SPLIT in position.moves
    tables = Play(matchup, hand_of(position.hand[:1]) if splits else hand).worths()
    worths = {move: float(table[hand]) for move, table in tables.items()}
    if sorted(position.hand) == [1, 10] and position.hands == 1:
        no_natural = matchup.no_natural(np.array([position.unseen]))[0]
        worths[Move.STAND] = float(rules.payout.odds) * float(no_natural)
    if splits:
        card = position.hand[0]
        strategy = best_strategy(rules, tables)
        limit = most_hands(rules, card, position.hands)
        if may_run_dry and split_can_run_dry(matchup, card, strategy, limit):
            raise Refusal(BlackjackReason.TOO_FEW_UNSEEN)
        worths[Move.SPLIT] = Split(matchup, card, strategy).best_worth(limit)
    return {move: worths[move] for move in position.moves}
