"""Compare the bidder with EPBot on the same deals, and time its calls. Not a test.

From the project's folder: python -m tests.benchmarks.bidding [--rules]
It reads ../shared/reference/bridge-uncontested.json, and needs DDS.
"""

import json
import sys
import time
from pathlib import Path
from statistics import mean

from cardtable.engine.bridge.auction import PASS, Call, final_contract, is_over
from cardtable.engine.bridge.bidding.bidder import choose_call
from cardtable.engine.bridge.contract import COMPASS, seat_after
from cardtable.engine.bridge.score import imps, is_vulnerable, score
from cardtable.engine.bridge.solver import declarers_tricks
from cardtable.engine.cards import DECK
from cardtable.engine.shuffle import Chance, Streams
from tests.benchmarks.estimates import with_error
from tests.double_dummy import hands_of

DEALS = Path(__file__).resolve().parents[3] / "shared" / "reference" / "bridge-uncontested.json"
CONTESTED_BOARDS = 60


def auction(hands, dealer, vulnerable, chance, bidders, seconds):
    calls = []
    while not is_over([Call(code) for code in calls]):
        seat = seat_after(dealer, len(calls))
        if seat not in bidders:
            calls.append(PASS)
            continue
        started = time.process_time()
        calls.append(choose_call(hands[COMPASS.index(seat)], calls, dealer, vulnerable, chance))
        seconds.append(time.process_time() - started)
    return calls


def swing(deal, chance, seconds):
    """Return North-South's gain on EPBot in IMPs, with East-West passing throughout."""
    hands = hands_of(deal["pbn"])
    calls = auction(hands, deal["dealer"], deal["vulnerable"], chance, "NS", seconds)
    contract = final_contract([Call(code) for code in calls], deal["dealer"])
    tricks = declarers_tricks(hands, contract.strain, contract.declarer) if contract.level else 0
    return imps(score(contract, tricks, is_vulnerable("N", deal["vulnerable"])) - deal["score"])


def time_text(seconds):
    usual, most = 1000 * mean(seconds), 1000 * max(seconds)
    return f"{len(seconds)} calls, {usual:.1f} ms on average and {most:.0f} ms at most"


def main():
    chance, seconds = None if "--rules" in sys.argv else Streams("benchmark", "bidding"), []
    swings = [swing(deal, chance, seconds) for deal in json.loads(DEALS.read_bytes())]
    print(with_error(swings, "+.2f"), "IMPs a board")
    print("Uncontested:", time_text(seconds))
    seconds = []
    for number in range(CONTESTED_BOARDS):
        pack = Chance("benchmark", "deal", number).shuffled(DECK)
        hands = [pack[seat::4] for seat in range(4)]
        auction(hands, "N", ("None", "NS", "EW", "All")[number % 4], chance, COMPASS, seconds)
    print("With all four bidding:", time_text(seconds))


if __name__ == "__main__":
    main()
