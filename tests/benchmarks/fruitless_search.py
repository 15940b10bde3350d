"""How long each kind of fruitless search runs before it stalls."""

import time

from cardtable.engine.dealing.stalls import on_stall
from cardtable.engine.dealing.to_order import Order
from cardtable.formats.conditions import read_conditions

BRIDGE = (13,) * 4
SPADES = "has=AS,KS,QS,JS,TS,9S,8S,7S,6S,5S"
HEARTS = "has=2H,3H,4H,5H,6H,7H,8H,9H,TH,JH"
TERMS = " or ".join(f"(spades={n % 5} and hearts={n % 7} and points={n})" for n in range(25))
SEARCHES = {
    "suit lengths": (BRIDGE, ["N:spades=13", "S:hearts=13"]),
    "patterns": (BRIDGE, ["N:shape=7600", "E:shape=7600", "S:shape=9400", "W:shape=4441"]),
    "points, 10 seats": ((5,) * 10, [f"{seat}:points=4" for seat in range(1, 11)]),
    "points, 52 seats": ((1,) * 52, [f"{seat}:points=0" for seat in range(1, 37)]),
    "partnerships, lengths": (BRIDGE, ["NS:spades=13", "NE:hearts=13", "NW:clubs=12"]),
    "partnerships, points": (BRIDGE, ["NS:points=40", "NE:points=40", "NW:points=39"]),
    "partnership, cards": (BRIDGE, [f"NS:{SPADES}", f"NS:{HEARTS}"]),
    "cards under or": (BRIDGE, [f"N:{SPADES} or {HEARTS}"]),
    "cards, 97 terms": (BRIDGE, [f"N:{TERMS} or not has=2D", f"S:{SPADES} or {HEARTS}"]),
}


def main():
    """The searches take turns, so that a change in the machine's speed falls on them all."""
    searches, seconds = {}, dict.fromkeys(SEARCHES, 0.0)
    for name, (sizes, texts) in SEARCHES.items():
        seats = "NESW" if sizes == BRIDGE else [str(seat + 1) for seat in range(len(sizes))]
        searches[name] = Order(sizes, read_conditions(texts, seats), seats).deals("stall")
    while searches:
        name = min(searches, key=seconds.get)
        stalls, start = [], time.process_time()
        with on_stall(stalls.append):
            found = next(searches[name])
        seconds[name] = 0.0 if found else seconds[name] + time.process_time() - start
        if stalls:
            del searches[name]
            print(f"{name:24}{stalls[0]:>11,} tries{seconds[name]:6.1f} CPU s", flush=True)


if __name__ == "__main__":
    main()
