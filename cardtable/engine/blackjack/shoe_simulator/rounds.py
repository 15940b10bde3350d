"""One round in every shoe at once, card for card as `game.py` deals it to a lone player."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.blackjack.shoe_simulator.decisions import (
    AFTER_LAST_SPLIT,
    AFTER_SPLIT,
    DEALT,
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Decisions,
    Moves,
)
from cardtable.engine.blackjack.shoe_simulator.shoes import ALL, Shoes
from cardtable.engine.blackjack.shoe_simulator.totals import (
    ACE_AND_TEN,
    BUST,
    ENDINGS,
    NATURAL,
    SURRENDERED,
    TOTAL,
    UNIT,
    Flags,
    Ints,
    dealer_draws,
    two_cards,
    winnings,
    with_card,
)


class Results(NamedTuple):
    """One round's results, with an entry for each shoe that was still in play."""

    columns: Ints
    true_counts: Ints  # before the deal
    nets: Ints  # for a bet of one `UNIT`


class _Finished(NamedTuple):
    """A finished hand in each of some shoes."""

    which: Ints
    endings: Ints
    bets: Ints


def play_out(rules: Rules, decisions: Decisions, shoes: Shoes) -> Iterator[Results]:
    """Play round after round, until every shoe's cut card is out."""
    while shoes.begin_round():
        true_counts = shoes.true_counts(ALL)
        yield Results(shoes.columns, true_counts, _Round(rules, decisions, shoes).play())


class _Round:
    def __init__(self, rules: Rules, decisions: Decisions, shoes: Shoes) -> None:
        self._rules, self._decisions, self._shoes = rules, decisions, shoes
        self._first = shoes.draw(ALL)
        self._up = shoes.draw(ALL)
        self._second = shoes.draw(ALL)
        self._hole = shoes.draw_face_down(ALL) if rules.hole_card else None

    def play(self) -> Ints:
        """Return what the player wins in each shoe."""
        true_counts = self._shoes.true_counts(ALL)
        insured = (self._up == 1) & self._decisions.insures(true_counts)
        moves = self._decisions.for_two_cards(
            DEALT, self._first, self._second, self._up, true_counts
        )
        if self._hole is not None:
            moves[two_cards(self._up, self._hole) == ACE_AND_TEN] = STAND
        hands = two_cards(self._first, self._second)
        naturals = hands == ACE_AND_TEN
        dealt = self._finish(np.arange(len(moves)), hands, moves)
        dealt.endings[naturals] = NATURAL

        # A pair that is split has no stake of its own, and gives the dealer no reason to draw.
        pairs = np.flatnonzero(moves == SPLIT)
        dealt.endings[pairs], dealt.bets[pairs] = BUST, 0
        split_hands = list(self._split(pairs))
        contested = dealt.endings < BUST
        for hand in split_hands:
            contested[hand.which[hand.endings < BUST]] = True

        dealer = self._play_dealer(contested, insured, dealt.endings > BUST)
        won = winnings(self._rules.payout)
        nets: Ints = dealt.bets * won.take(dealt.endings * ENDINGS + dealer)
        for which, endings, bets in split_hands:
            nets[which] += bets * won.take(endings * ENDINGS + dealer[which])
        nets[insured] += np.where(dealer[insured] == NATURAL, UNIT, -UNIT // 2)
        return nets

    def _finish(self, which: Ints, hands: Ints, moves: Moves) -> _Finished:
        """Play hands of two cards to their ends, beginning with these moves."""
        doubled = moves == DOUBLE
        drawing = np.flatnonzero((moves == HIT) | doubled)
        while len(drawing):
            shoes = which[drawing]
            hands[drawing] = held = with_card(hands[drawing], self._shoes.draw(shoes))
            following = self._decisions.after_hit(
                held, self._up[shoes], self._shoes.true_counts(shoes)
            )
            drawing = drawing[np.flatnonzero((following == HIT) & ~doubled[drawing])]
        endings = TOTAL.take(hands)
        endings[moves == SURRENDER] = SURRENDERED
        return _Finished(which, endings, doubled + 1)

    def _split(self, which: Ints) -> Iterator[_Finished]:
        """Play the hands of split pairs, each to its end before the next gets its second card."""
        hands = np.full(len(which), 2)
        waiting = hands.copy()
        while len(which):
            first, second = self._first[which], self._shoes.draw(which)
            origin = np.where(hands < self._rules.max_hands, AFTER_SPLIT, AFTER_LAST_SPLIT)
            moves = self._decisions.for_two_cards(
                origin, first, second, self._up[which], self._shoes.true_counts(which)
            )
            again = moves == SPLIT
            finished = self._finish(which, two_cards(first, second), moves)
            # As in `play`, a pair that is split again has no stake of its own.
            finished.endings[again], finished.bets[again] = BUST, 0
            yield finished
            hands += again
            waiting += np.where(again, 1, -1)
            more = np.flatnonzero(waiting)
            which, hands, waiting = which[more], hands[more], waiting[more]

    def _play_dealer(self, contested: Flags, insured: Flags, natural_matters: Flags) -> Ints:
        """Return the dealer's endings. Only against a `contested` hand is a third card drawn.

        With no hole card, even the second is drawn only if it can change a result.
        """
        if self._hole is not None:
            second = self._hole
            self._shoes.show(ALL, second)
        else:
            may_be_natural = (self._up == 1) | (self._up == 10)
            which = np.flatnonzero(contested | insured | (natural_matters & may_be_natural))
            second = np.zeros_like(self._up)
            second[which] = self._shoes.draw(which)
        hands = two_cards(self._up, second)
        naturals = hands == ACE_AND_TEN
        draws = dealer_draws(self._rules.hits_soft_17)
        which = np.flatnonzero(contested & draws.take(hands))
        while len(which):
            hands[which] = held = with_card(hands[which], self._shoes.draw(which))
            which = which[np.flatnonzero(draws.take(held))]
        endings = TOTAL.take(hands)
        endings[naturals] = NATURAL
        return endings
