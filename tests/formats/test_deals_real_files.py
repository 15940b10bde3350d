"""Files as real programs wrote them. They belong to others, so they lie beside the checkout."""

import json
import re
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from cardtable.formats.deals import FORMATS, read_deals, write_deals
from tests.formats.endplay_boards import as_endplay_reads, outline

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "reference" / "deal-files"
# The lines of the auctions and plays that cannot be followed.
IRREGULAR = {"spec_correct_10.pbn": [113, 117]}


@pytest.fixture(scope="module")
def expected():
    if not FOLDER.is_dir():
        pytest.skip("the real deal files are not in ../shared/reference/deal-files")
    return json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def read(data):
    steps = read_deals(data)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def dotted(hand):
    if hand is None:
        return None
    return ".".join("".join(card.rank for card in hand if card.suit == suit) for suit in "SHDC")


def test_every_file_gives_its_deals(expected):
    assert len(expected) == 23
    for name, deals in expected.items():
        found = read((FOLDER / name).read_bytes())
        assert (found.format, found.faults) == (name[-3:], ()), name
        assert [warning.line for warning in found.warnings] == IRREGULAR.get(name, []), name
        assert [
            (
                r.number,
                r.dealer if deal["dealer"] or not r.auction else None,  # an auction gives one
                r.vulnerable,
                dict(zip(r.seats, map(dotted, r.hands), strict=True)),
            )
            for r, deal in zip(found.records, deals, strict=True)
        ] == [
            (int(deal["board"] or place), deal["dealer"], deal["vulnerable"], deal["hands"])
            for place, deal in enumerate(deals, 1)
        ], name


def test_only_text_outside_the_boards_is_not_kept(expected):
    more = {name for name in expected if read((FOLDER / name).read_bytes()).holds_more}
    assert more == {"dealer_printpbn.pbn"}


def games(text):
    """Split PBN into games of tags, comments and words, without our reader."""
    found, earlier = [[]], {}
    tokens = r'\{[^}]*\}|\[\s*(\w+)\s*"((?:[^"\\]|\\.)*)"\s*\]|^%.*|;.*|\n\s*\n|"[^"\n]*"|[^\s}]+'
    for token in re.finditer(tokens, text.replace("\r", ""), re.MULTILINE):
        name, value = token.groups()
        if name:
            earlier[name] = earlier.get(name, "") if value == "#" else value.removeprefix("##")
            # These are written in one way, and checked against expected.json.
            is_respelt = name in ("Deal", "Dealer", "Vulnerable")
            found[-1].append((name, is_respelt or earlier[name].strip()))
        elif token[0].isspace():
            found.append([])
        elif not re.match(r"%\s*(PBN \d|EXPORT|Content-type)", token[0]):
            found[-1].append(token[0].rstrip())
    return [game for game in found if game]


def lin_pairs(text):
    """Each pair that says something, in one spelling."""
    pairs = re.findall(r"([a-z]{2})\|([^|]*)\|", text)
    said = [(key.replace("at", "nt"), value.strip().lower()) for key, value in pairs if value]
    return [pair for pair in said if pair[0] not in ("qx", "pn", "md", "sv", "ah", "sa")]


def first_missing(written, original):
    written = iter(written)
    return next((item for item in original if item not in written), None)


@pytest.mark.slow
@pytest.mark.parametrize("through", [None, "json"])
def test_every_file_keeps_what_it_says(expected, through):
    for name in expected:
        data = (FOLDER / name).read_bytes()
        found = read(data)
        if through:
            found = read("".join(write_deals(through, found.heading, found.records)))
        written = "".join(write_deals(name[-3:], found.heading, found.records))
        try:
            original = data.decode("utf-8-sig")
        except UnicodeError:
            original = data.decode("cp1252")
        if name.endswith("lin"):
            assert first_missing(lin_pairs(written), lin_pairs(original)) is None, name
            assert set(re.findall(r"Player\d", original)) <= set(re.findall(r"\w+", written))
            continue
        before = games(original.partition("Generated 4 hands")[0])
        after = [game for game in games(written) if any(type(item) is tuple for item in game)]
        assert first_missing(chain(*games(written)), chain(*before)) is None, name
        assert len(after) == sum(any(type(item) is tuple for item in g) for g in before), name


def said(record):
    return record.players, record.auction, record.contract_played, record.play, record.result


@pytest.mark.slow
def test_every_full_board_goes_between_pbn_and_lin(expected):
    for name in expected:
        found = read((FOLDER / name).read_bytes())
        records = [r for r in found.records if all(hand and len(hand) == 13 for hand in r.hands)]
        other = "lin" if found.format == "pbn" else "pbn"
        again = read("".join(write_deals(other, found.heading, records))).records
        assert [(*said(r), r.note) for r in again] == [(*said(r), r.note) for r in records], name


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_endplay_reads_real_boards_as_we_do(expected, format):
    names = ["bbo_8boards.lin", "bbo_crlf_12boards.lin", "bbo_vugraph.lin", "spec_schiphol.pbn"]
    for name in names:
        found = read((FOLDER / name).read_bytes())
        text = "".join(write_deals(format, found.heading, found.records))
        assert as_endplay_reads(format, text) == list(map(outline, found.records)), name


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
def test_every_file_converts_without_a_change_of_hands(expected, format):
    for name in expected:
        found = read((FOLDER / name).read_bytes())
        records = found.records
        if format == "lin":
            records = [r for r in records if all(hand and len(hand) == 13 for hand in r.hands)]
        again = read("".join(write_deals(format, found.heading, records)).encode())
        assert [(r.number, r.hands) for r in again.records] == [
            (r.number, r.hands) for r in records
        ]
        assert replace(again.heading, tags=()) == replace(found.heading, tags=()), name
        assert not again.holds_more, name
