"""Bridge: the tricks that the computer's cards give away double dummy, and its time. Not a test.

python -m tests.benchmarks.bridge_cards recorded     in the positions of three real LIN files
python -m tests.benchmarks.bridge_cards own [--boards N]     in boards that it bids and plays itself
Both take [--level LEVEL] [--seed TEXT] [--show].
"""

import argparse
import time
from collections import Counter
from pathlib import Path

from cardtable.engine.bridge.auction import Call, final_contract
from cardtable.engine.bridge.bidding.bidder import bid_out
from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.bridge.double_dummy import side_values
from cardtable.engine.bridge.events import Board
from cardtable.engine.bridge.players.outlook import high_to_low
from cardtable.engine.bridge.players.play import hint
from cardtable.engine.bridge.players.seen import seen_in
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import DECK
from cardtable.engine.dealing import record
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance, Streams
from cardtable.formats.deals import read_deals
from cardtable.formats.saves.bridge import board_of
from cardtable.formats.saves.save_file import at_once
from tests.benchmarks.estimates import count, mean_and_worst, total_with_error

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "reference" / "deal-files"
FILES = ("bbo_8boards.lin", "bbo_crlf_12boards.lin", "bbo_vugraph.lin")
LEAST_CARDS = 28


def recorded_boards(folder):
    for name in FILES:
        records = at_once(read_deals((folder / name).read_bytes())).records
        yield from (board_of(each) for each in records if len(each.play) >= LEAST_CARDS)


def own_boards(boards, seed):
    for number in range(1, boards + 1):
        pack = Chance(seed, "deal", number).shuffled(DECK)
        hands, (dealer, vulnerable) = (
            tuple(pack[seat::4] for seat in range(4)),
            record.board(number),
        )
        calls = tuple(map(Call, bid_out(hands, dealer, vulnerable, Chance(seed, "calls", number))))
        contract = final_contract(calls, dealer)
        if contract.level:
            yield Board(number, hands, dealer, vulnerable, auction=calls, contract=contract)


def play(board, level, chance, times):
    """Follow the record, or else the computer. Return the counts, and a line for each trick."""
    position, counts, words = Position.opening(board.hands, board.contract), Counter(), []
    calls = [call.code for call in board.auction]
    for number in range(len(board.play) or len(DECK)):
        started = time.process_time()
        ours = hint(seen_in(position, board.dealer, board.vulnerable, calls), chance, level)
        spent, card = time.process_time() - started, board.play[number] if board.play else ours.card
        word = f"{position.turn}:{card.code}"
        if len(position.legal) > 1:
            times.append(spent)
            values = side_values(position)
            lost, theirs = (max(values.values()) - values[each] for each in (ours.card, card))
            role = "declarer" if position.declares(position.turn) else "defence"
            counts.update({"ours": lost, "recorded": theirs, role if number else "lead": lost})
            word += "?" * theirs + (f"/{ours.card.code}{'?' * lost}" if ours.card != card else "")
            word += f" {ours.tactic.name.lower()}"
        words.append(f"{word:26}")
        position = position.after(card)
    return counts, ["".join(words[n : n + 4]).rstrip() for n in range(0, len(words), 4)]


def diagram(board):
    hands = (
        ".".join("".join(c.rank for c in high_to_low(hand) if c.suit == suit) for suit in "SHDC")
        for hand in board.hands
    )
    calls = " ".join(call.code for call in board.auction)
    contract = f"{board.contract.code} by {board.contract.declarer}"
    seats = "  ".join(f"{seat} {hand}" for seat, hand in zip(COMPASS, hands, strict=True))
    return f"\nBoard {board.number}, {contract}. {board.dealer}: {calls}\n{seats}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", choices=("recorded", "own"))
    parser.add_argument("--boards", type=count, default=16)
    parser.add_argument("--folder", type=Path, default=FOLDER, help="of the LIN files")
    parser.add_argument("--level", type=Level, default=Level.HARD)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--show", action="store_true", help="print the play; ? is a lost trick")
    given = parser.parse_args()
    is_own = given.positions == "own"
    boards = own_boards(given.boards, given.seed) if is_own else recorded_boards(given.folder)
    results, times = [], []
    for number, board in enumerate(boards):
        counts, lines = play(board, given.level, Streams(given.seed, f"board {number}"), times)
        results.append(counts)
        if given.show:
            print(diagram(board), *lines, sep="\n", flush=True)
    print(
        f"\n{len(results)} boards, {len(times)} choices. Tricks given away, with a standard error:"
    )
    for name in ("ours", "lead", "defence", "declarer", *([] if is_own else ["recorded"])):
        print(f"  {name}: {total_with_error([counts[name] for counts in results])}")
    if not is_own:
        fewer = [counts["recorded"] - counts["ours"] for counts in results]
        print(f"  fewer: {total_with_error(fewer)}")
    print("A choice:", mean_and_worst(times))


if __name__ == "__main__":
    main()
