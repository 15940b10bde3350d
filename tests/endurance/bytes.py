"""Every byte of each fixture, changed to each of `count` values."""

from collections import Counter
from functools import lru_cache

from cardtable.engine.blackjack import consistency
from cardtable.engine.dealing.plan import Plan
from tests.formats.test_saves import KINDS, fixture, opens_or_is_refused


def run(count, folder):
    # Both depend on their arguments alone, and would take most of the time.
    Plan.requiring = lru_cache(100)(Plan.requiring)
    consistency.shoe_order = lru_cache(100)(consistency.shoe_order)
    tally = Counter()
    for kind in KINDS:
        data = fixture(kind)
        for place in range(len(data)):
            assert not opens_or_is_refused(kind, data[:place]) or not data[place:].strip()
            for byte in set(range(count)) - {data[place]}:
                opens = opens_or_is_refused(kind, data[:place] + bytes([byte]) + data[place + 1 :])
                tally["opened" if opens else "refused"] += 1
        print(kind, dict(tally), flush=True)
    return dict(tally)
