"""The hard level of a quick game. It counts the ranks that its seat has not seen.

Every card is played once, so the other hand is never known and there is nothing to search. The
chance of each reply is worked out exactly instead, and so the same position has the same values.
"""

from collections import Counter
from functools import cache
from math import comb

from cardtable.engine.matching.rules import mark, run_length
from cardtable.engine.matching.state import Table

_UNKNOWN = b"?"  # a card that has joined the row, and matches none of ours


def expected_gains(table: Table) -> list[float]:
    """For each card on offer, the cards that it is expected to gain over the other player."""
    assert table.turn is not None
    offer = table.offers[table.turn]
    unseen = Counter(table.pack) - Counter(filter(None, table.shown)) - Counter(offer)
    outlook = _Outlook(table, Counter(map(mark, unseen.elements())))
    hand, row = bytes(map(mark, offer)), bytes(map(mark, table.row_cards))
    theirs = len(table.queues[1 - table.turn])
    return [outlook.after(hand, place, row, theirs) for place in range(len(hand))]


class _Outlook:
    def __init__(self, table: Table, unseen: Counter[int]) -> None:
        self._rules, self._unseen = table.rules, unseen
        # The same hand and row are reached in many ways.
        self._best, self._replies = cache(self._best_gain), cache(self._reply_chances)

    def after(self, hand: bytes, place: int, row: bytes, theirs: int) -> float:
        """The gain from this play on, until the cards in hand are gone. `theirs` is a count."""
        run = run_length(row, hand[place], self._rules.sweeper)
        row = (row + hand[place : place + 1])[: len(row) + 1 - run]
        hand = hand[:place] + hand[place + 1 :]
        if not theirs or (run and self._rules.again and hand):
            return run + self._best(hand, row, theirs)
        gain = float(run)
        for chance, reply in self._replies(row, min(theirs, self._rules.choose)):
            left = (row + _UNKNOWN)[: len(row) + 1 - reply]
            gain += chance * (self._best(hand, left, theirs - 1) - reply)
        return gain

    def _best_gain(self, hand: bytes, row: bytes, theirs: int) -> float:
        return max((self.after(hand, place, row, theirs) for place in range(len(hand))), default=0)

    def _reply_chances(self, row: bytes, held: int) -> list[tuple[float, int]]:
        """Return the chance of each size of the largest capture that `held` unseen cards allow."""
        cards_by_run: Counter[int] = Counter()
        for rank, count in self._unseen.items():
            cards_by_run[run_length(row, rank, self._rules.sweeper)] += count
        others = self._unseen.total()
        hands, chances = comb(others, held), []
        for run, count in sorted(cards_by_run.items(), reverse=True):
            # The hands with no larger capture, less those without this one either.
            chances.append(((comb(others, held) - comb(others - count, held)) / hands, run))
            others -= count
        return chances
