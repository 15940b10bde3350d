"""Looking ahead, for the hard level and the hint. It is given one player's view and no more."""

from collections import Counter

from cardtable.engine.matching.counting import expected_gains
from cardtable.engine.matching.rules import Rules, mark, run_length
from cardtable.engine.matching.state import Table
from cardtable.engine.shuffle import Chance

# Plays to look ahead, and deals of the unknown cards to average over, for a few milliseconds' work.
_DEPTH_WHEN_KNOWN = 7
_DEPTH_WHEN_GUESSING, _SAMPLES = 4, 20
_WON = 200  # more than any lead in cards


def prospects(table: Table, chance: Chance) -> list[float]:
    """For each card on offer, the lead in cards that playing it is expected to give."""
    seat, rules = table.turn, table.rules
    if rules.quick:
        return expected_gains(table)
    assert seat is not None
    known = list(table.shown)
    for token, card in zip(table.queues[seat], table.offers[seat], strict=False):
        known[token] = card
    marks = bytearray(mark(card) if card else 0 for card in known).ljust(256)
    hidden = [token for token, card in enumerate(known) if card is None]
    pool = [mark(card) for card in (Counter(table.pack) - Counter(filter(None, known))).elements()]
    reach = rules.choose + _DEPTH_WHEN_KNOWN // 2
    guessing = any(known[token] is None for queue in table.queues for token in queue[:reach])
    depth, samples = (_DEPTH_WHEN_GUESSING, _SAMPLES) if guessing else (_DEPTH_WHEN_KNOWN, 1)

    totals = [0.0] * len(table.offers[seat])
    for _ in range(samples):
        for token, guess in zip(hidden, chance.shuffled(pool), strict=True):
            marks[token] = guess
        mine, theirs, row = (
            line.translate(marks)
            for line in (table.queues[seat], table.queues[1 - seat], table.row)
        )
        for place in range(len(totals)):
            totals[place] += _after(rules, mine, theirs, row, place, depth, -2 * _WON, 2 * _WON)
    return [total / samples for total in totals]


def _after(
    rules: Rules,
    mine: bytes,
    theirs: bytes,
    row: bytes,
    place: int,
    depth: int,
    low: int,
    high: int,
) -> int:
    """The mover's lead after this play and the best replies; exact between `low` and `high`."""
    played = mine[place : place + 1]
    mine = mine[:place] + mine[place + 1 :]
    run = run_length(row, played[0], rules.sweeper)
    row += played
    if run:
        mine, row = mine + row[-run:][::-1], row[:-run]
    elif not mine:
        return -_WON - depth  # the sooner, the worse
    if depth == 1:
        return len(mine) - len(theirs)
    sign = 1
    if not (run and rules.again):
        mine, theirs, low, high, sign = theirs, mine, -high, -low, -1
    best = -2 * _WON
    for reply in range(min(rules.choose, len(mine))):
        value = _after(rules, mine, theirs, row, reply, depth - 1, max(low, best), high)
        if value > best:
            best = value
            if best >= high:
                break
    return sign * best
