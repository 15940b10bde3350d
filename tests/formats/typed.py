"""Two deals, and what each of the typed files should give."""

from pathlib import Path

from cardtable.formats.deals import read_deals
from cardtable.formats.saves.save_file import at_once

FOLDER = Path(__file__).parent / "fixtures" / "typed-files"
N, E, S, W = "AKQJ.AKQ.AKQ.AKQ", "T98.JT98.JT9.JT9", "765.765.8765.876", "432.432.432.5432"
A, B = f"N:{N} {E} {S} {W}", f"N:{E} {S} {W} {N}"

# Each deal as its number, its hands, and its dealer and vulnerability if the file has them.
RIGHT_RESULTS = {
    "seat-without-prefix.csv": ["1 1/Kim/3:AK... .32.. ..54."],
    "chinese-colon.csv": ["1 甲/乙/丙:AK... .32.. ..54."],
    "deal-with-note.txt": [f"1 {A}", f"2 {B}", f"3 {A}"],
    "deal-wrapped.txt": [f"1 {A}", f"2 {B}"],
    "two-kinds-of-link.txt": [f"1 {A} N None", f"4 {B} N All"],
    "board-lines.txt": [f"7 {A}", f"8 {B}"],
    "vul-column.csv": [f"1 {A} S All"],
    "western-capitals.csv": ["1 ESTAÇÃO/B:A... K..."],
    "brace-in-comment.pbn": [f"3 {A}"],
    "repeated-tag.pbn": [f"1 {A} W All"],
    "no-final-newline.csv": ["1 A/B:KT... .32.."],
    "hands-by-suit.csv": ["1 A/B:AK..T.2 QJ..9.3"],
    "chinese-commas.csv": ["1 A/B:AK... .32.."],
    "dash-for-empty.csv": ["1 A/B:AK... ..."],
    "our-own-text.txt": ["1 1/2:K..KQ. Q.2.4. +46"],
    "numbered-lines.txt": [f"1 {A}", f"2 {B}"],
    "handviewer-link.txt": [f"4 {A} N All"],
    "long-suits.pbn": ["1 N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"],
}
for name in [
    "compass-words.csv",
    "declared-charset.pbn",
    "plain-header.csv",
    "tabs.txt",
    "no-break-spaces.txt",
    "diagram.txt",
    "suit-letters.pbn",
    "dealer-printall.txt",
    "dealer-printoneline.txt",
]:
    RIGHT_RESULTS[name] = [f"1 {A}"]
for name in [
    "half-encoded-lin.txt",
    "xinrui-link.txt",
    "machine.bri",
    "machine.dge",
    "machine.dup",
    "machine.dlm",
]:
    RIGHT_RESULTS[name] = [f"1 {A} N None"]
DAMAGED = {"lower-case-duplicate.csv": "AS is there twice.", "cut-off.csv": "Board 3, line 4"}


def read(source):
    return at_once(read_deals(source.encode() if isinstance(source, str) else source))


def dotted(hand):
    if hand is None:
        return "-"
    return ".".join(
        "".join(rank * hand.count((rank, suit)) for rank in "AKQJT98765432") for suit in "SHDC"
    )


def summary(record):
    seats = "/".join(record.seats).replace("N/E/S/W", "N")
    parts = [f"{record.number} {seats}:" + " ".join(map(dotted, record.hands))]
    parts += [record.rest and f"+{len(record.rest)}", record.dealer, record.vulnerable]
    return " ".join(filter(None, parts))
