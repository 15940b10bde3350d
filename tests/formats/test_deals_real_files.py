"""Files as real programs wrote them. They belong to others, so they lie beside the checkout."""

import json
from pathlib import Path

import pytest

from cardtable.formats.deals import FORMATS, read_deals, write_deals

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "reference" / "deal-files"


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
        assert (found.format, found.faults, found.warnings) == (name[-3:], (), ()), name
        assert [
            (
                r.number,
                r.dealer,
                r.vulnerable,
                dict(zip(r.seats, map(dotted, r.hands), strict=True)),
            )
            for r in found.records
        ] == [
            (int(deal["board"] or place), deal["dealer"], deal["vulnerable"], deal["hands"])
            for place, deal in enumerate(deals, 1)
        ], name


def test_only_files_of_bare_deals_hold_nothing_more(expected):
    bare = {name for name in expected if not read((FOLDER / name).read_bytes()).holds_more}
    assert bare == {"bigdeal.pbn", "deal319.pbn"}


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
        assert (again.heading, again.holds_more) == (found.heading, False), name
