"""斗地主: the share of each reason among the hints, in deals where every seat takes its hint.

Run with: python -m tests.benchmarks.doudizhu_hints [--deals N] [--seed TEXT] [--show]
"""

import argparse
from collections import Counter

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.plays import PACK, in_order, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.shuffle import Chance
from cardtable.wording.doudizhu_hints import hint_text
from tests.benchmarks.estimates import count


def hints_of_a_deal(chance):
    """Yield the hands and the hint at each turn that has a choice."""
    pack = "".join(chance.shuffled(PACK))
    hands, plays = [in_order(pack[:20]), in_order(pack[20:37]), in_order(pack[37:])], ()
    while all(hands):
        seat = len(plays) % 3
        position = Position(seat, 0, in_order(pack[:3]), hands[seat], plays)
        hint = players.hint(position, chance)
        if len(position.legal()) > 1:
            yield position, hands, hint
        plays += (hint.play,)
        hands[seat] = without(hands[seat], hint.play)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=count, default=40)
    parser.add_argument("--seed", default="hints")
    parser.add_argument("--show", action="store_true", help="print every hint, with the hands")
    given = parser.parse_args()
    reasons, lengths = Counter(), []
    for number in range(given.deals):
        for position, hands, hint in hints_of_a_deal(Chance(given.seed, "deal", number)):
            reasons[hint.reason.name] += 1
            lengths.append(len(hint_text(hint)))
            if given.show:
                print(
                    *hands, f"| {position.seat + 1} on {position.to_beat or '-'} |", hint_text(hint)
                )
    print(f"{len(lengths)} hints, the longest of {max(lengths)} characters")
    for reason, times in reasons.most_common():
        print(f"{times / len(lengths):6.1%} {reason}")


if __name__ == "__main__":
    main()
