"""Writes Bridge Base Online's LIN: a run of key|value| pairs, with a line for each board."""

import re
from collections.abc import Iterable, Iterator

from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import bridge, lin_match, lin_play
from cardtable.formats.deals.lin_play import escaped
from cardtable.formats.deals.marks import as_runs, marks_of

NOTED_MARKS = ("seed", "fingerprint", "unseeded", "event", "site", "date")
OUR_NOTE = re.compile(rf"Card\sTable\s({'|'.join(NOTED_MARKS)}):\s?(.*)", re.DOTALL)
TO_ORDER = "Card Table: dealt to order"
EDITED, ENTERED = ",edited", ",entered"  # in the label of a board, which viewers show in their list
DEALERS = {"1": "S", "2": "W", "3": "N", "4": "E"}
_DIGITS = {dealer: digit for digit, dealer in DEALERS.items()}
_VULNERABILITIES = {"None": "o", "NS": "n", "EW": "e", "All": "b"}


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    marks, opening = marks_of(heading), ""
    if lin_match.is_a_match(heading):
        records = list(records)
        opening = lin_match.opening(heading, records)
        if opening.startswith("vg|"):  # which names the event
            marks.pop("event", None)
            marks["title"] = heading.title != heading.event and heading.title
    if marks.get("title"):
        opening += f"mn|{escaped(heading.title)}|"
    for name in filter(marks.__contains__, NOTED_MARKS):
        text = as_runs(heading.unseeded) if name == "unseeded" else str(marks[name])
        opening += f"nt|Card Table {name}: {escaped(text)}|"
    # On the first board's line, for programs that take each line for a board.
    yield f"{opening}nt|{TO_ORDER}|" if heading.to_order else opening
    seats, players = None, ""
    for record in records:
        # Readers deal the missing cards to a short hand, which would make it another deal.
        hands = [hand or 0 for hand in bridge.hands_to_write(record, "LIN")]
        if sum(hands) != bridge.WHOLE_DECK:
            raise Refusal(Reason.FORMAT_NEEDS_FULL_HANDS, format="LIN", number=record.number)
        if (record.seats, record.players) != seats:
            seats = record.seats, record.players
            names = record.players or bridge.player_names(record.seats)
            players = ",".join(map(escaped, names[2:] + names[:2]))
        dealer, vulnerable = record.conditions
        deal = ",".join(["S{}H{}D{}C{}".format(*bridge.holdings(h)) for h in hands[2:] + hands[:2]])
        label, play = f"o{record.number}", ""
        if bridge.is_annotated(record):
            mark = ENTERED if record.entered else EDITED if record.edited else ""
            label = f"{'c' if lin_match.is_closed(record) else 'o'}{record.number}{mark}"
            play = lin_play.pairs_of(record)
        yield (
            f"qx|{label}|pn|{players}|st||md|{_DIGITS[dealer]}{deal}|rh||"
            f"ah|Board {record.number}|sv|{_VULNERABILITIES[vulnerable]}|{play}pg||\r\n"
        )
