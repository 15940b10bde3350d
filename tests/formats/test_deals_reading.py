"""Files as people, mail and spreadsheets leave them."""

from contextlib import suppress
from functools import cache
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import FORMATS, LARGEST_FILE, read_deals, write_deals
from cardtable.wording.refusals import explain
from tests.formats import repetitions

DEAL = "N:AKQJT.432.32.432 98765.AK.AKQ.765 432.QJT98.JT9.98 .765.87654.AKQJT"
MD = "3S432HQJT98DJT9C98,SH765D87654CAKQJT,SAKQJTH432D32C432,"
PBN = f'[Event "Club"]\n[Board "7"]\n[Dealer "N"]\n[Vulnerable "EW"]\n[Deal "{DEAL}"]\n'
LIN = f"mn|Club|pn|,,,|st||md|{MD}|rh||ah|Board 7|sv|e|pg||\n"


def read(source, **limits):
    steps = read_deals(source.encode() if isinstance(source, str) else source, **limits)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def refusal(source, **limits):
    with pytest.raises(Refusal) as refused:
        read(source, **limits)
    assert explain(refused.value)
    return refused.value.reason


@cache
def sample(format, copies=1):
    found = read(PBN)
    return "".join(write_deals(format, found.heading, found.records * copies)).lstrip("\ufeff")


def faults(found):
    return [(fault.number, fault.line, explain(fault.refusal)) for fault in found.faults]


def test_a_files_own_dealer_and_vulnerability_are_trusted():
    (record,) = read(PBN).records
    assert (record.number, record.dealer, record.vulnerable) == (7, "N", "EW")
    assert "".join(card.code for card in record.hands[3][:4]) == "7H6H5H8D"


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        *((name, "周五 Café") for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(("gb18030", title) for title in ("周五桥牌赛", "A组双人赛", "♠ 橋牌", "第1轮")),
        *(("latin-1", title) for title in ("Café", "Größe", "párový", "Seleção", "Århus")),
        ("cp1252", "Ann’s “night”"),
    ],
)
def test_encodings(format, encoding, title):
    found = read(sample(format).replace("Club", title).encode(encoding))
    assert (found.heading.title, found.records) == (title, read(PBN).records)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\r\r\n", "\n\n", "  \n"])
def test_line_ends(format, end):
    text = sample(format, 2)
    found = read(text.replace("\r\n", "\n").replace("\n", end))
    assert found == read(text)
    assert [(each.number, each.vulnerable) for each in found.records] == [(7, "EW")] * 2


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "stray", ["Dear all,", 'a "quote', "sad :-{", "a | b or| c", "[Deal of the day]", "first|last"]
)
def test_stray_text_round_the_boards(format, stray):
    found = read(f"{stray}\n{sample(format, 2)}\nBest wishes {{Ann}}\n")
    assert (found.records, found.faults, found.holds_more) == (read(PBN).records * 2, (), True)


@pytest.mark.parametrize(
    "text",
    [
        PBN.lower(),
        PBN.replace("JT", "J10"),
        PBN.replace("\n", " "),
        PBN.replace(" .765", " -.765"),
        PBN.replace(" 432.Q", "\n432.Q"),
        PBN.replace('"', "”"),
        PBN.replace("Club", 'The "Club" \\'),
        PBN.replace("[", "> ["),
        LIN,
        LIN.lower(),
        LIN.replace("JT", "J10"),
        LIN.replace(",|rh", "|rh"),
        f"sv|E|qx|o7|md|{MD}",
        f"https://example.org/viewer.html?lin={LIN}",
        f"See https://example.org/viewer.html?bbo=y&lin={quote(LIN.strip())}&x=1 for it",
        f"https://example.org/viewer.html?lin={quote_plus(LIN.strip())}",
        f"https://example.org/?url={quote('https://example.org/?lin=' + quote(LIN.strip()))}",
    ],
)
def test_other_spellings_of_a_board(text):
    found = read(text)
    assert (found.records, found.faults) == (read(PBN).records, ())


def test_a_deal_in_a_comment_is_no_board():
    found = read(PBN + f'{{\n\n[Deal "{DEAL}"]\n}}\n; [Deal "{DEAL}"]\n% [Deal "{DEAL}"]')
    assert [record.note for record in found.records] == [f'[Deal "{DEAL}"]']
    assert [warning.line for warning in found.warnings] == [8, 10, 11]


def test_each_link_is_a_board():
    link = f"https://example.org/?lin={quote(LIN.strip())}"
    assert read(f"{link}\n{link} {link}").records == read(PBN).records * 3


def test_a_deal_pasted_without_its_tag():
    (record,) = read(DEAL).records
    assert (record.number, record.dealer, record.vulnerable) == (1, None, None)
    assert record.hands == read(PBN).records[0].hands


def test_boards_with_no_blank_line_between_them():
    assert read(PBN * 3).records == read(PBN).records * 3


def test_inherited_values():
    first = PBN.replace('"EW"', '"##EW"')
    found = read(f'{first}\n[Dealer "#"]\n[Deal "#"]\n\n[Deal "{DEAL}"]\n')
    assert [(r.number, r.dealer, r.vulnerable) for r in found.records] == [
        (7, "N", "EW"),
        (2, "N", "EW"),
        (3, None, "EW"),
    ]


@pytest.mark.parametrize("text", ['[Deal "S:A.K.. - Q... -"]', "md|1SAHK,,SQ,|"])
def test_short_and_unknown_hands_stay_so(text):
    (record,) = read(text).records
    assert [hand and len(hand) for hand in record.hands] == [1, None, 2, None]


@pytest.mark.parametrize(
    ("bad", "line", "sentence"),
    [
        (PBN.replace("98765.", "A8765."), 11, "AS is there twice."),
        (PBN.replace("98765.", "99765."), 11, "9S is there twice."),
        (PBN.replace("98765.", "98761."), 11, "“1S” is not a card."),
        (
            PBN.replace("432 98765.", "5432 98765.").replace("765 ", "76 "),
            11,
            "Seat N has 14 cards.",
        ),
        (PBN.replace('"EW"', '"Some"'), 11, "“Vulnerable Some” cannot be read as a deal."),
        (PBN.replace(DEAL, "N:AK"), 11, "“N:AK” cannot be read as a deal."),
        (PBN[:-5] + "\n", 11, f'“[Deal "{DEAL[:-2]}” cannot be read as a deal.'),
        (LIN.replace("3S432", "3SA32"), 3, "AS is there twice."),
        (LIN.replace("3S432", "3SZ32"), 3, "“ZS” is not a card."),
    ],
)
def test_a_bad_board_is_named_and_the_good_ones_are_kept(bad, line, sentence):
    good = PBN if bad.startswith("[") else LIN
    found = read(f"{good}\n{bad}\n{good}")
    assert faults(found) == [(7, line, sentence)]
    assert (len(found.records), found.holds_more) == (2, True)


@pytest.mark.parametrize("format", ["json", "csv"])
@pytest.mark.parametrize(
    ("card", "sentence"), [("KS", "KS is there twice."), ("ZZ", "“ZZ” is not a card.")]
)
def test_a_bad_card_in_our_own_formats(format, card, sentence):
    found = read(sample(format, 2).replace("AS", card, 1))
    assert (faults(found), len(found.records)) == ([(7, 2, sentence)], 1)


@pytest.mark.parametrize(("format", "lost"), [("json", 40), ("csv", 25), ("pbn", 70), ("lin", 50)])
def test_a_file_that_is_cut_off_gives_no_short_hand(format, lost):
    found = read(sample(format, 2)[:-lost])
    assert (found.records, len(found.faults)) == (read(PBN).records, 1)


def test_json_is_read_on_after_a_slip_of_the_pen():
    found = read(sample("json", 3).replace('"AS",', '"AS"', 1))
    assert (len(found.records), [fault.line for fault in found.faults]) == (2, [2])


@pytest.mark.parametrize("delimiter", ";\t")
def test_csv_after_a_spreadsheet(delimiter):
    header, *rows = sample("csv", 2).replace("TS", "10s").splitlines()
    lines = ["Friday's deals,,", ",,,", header.upper() + ",Notes", "", rows[0], ",,", rows[1]]
    found = read("\ufeff" + "\r\n".join(lines).replace(",", delimiter))
    assert (found.records, found.heading.title) == (read(PBN).records * 2, "Club")


@pytest.mark.parametrize(
    "text",
    [
        PBN + "A squeeze",
        LIN + "hc|S|",
        LIN.replace("Board 7", "A squeeze"),
        sample("json").replace('"cut"', '"level": "hard", "cut"'),
        sample("json").replace('"cut"', '"result": "4S=", "par": 420, "cut"'),
        sample("json").replace('"seed"', '"date": "Friday", "seed"'),
        sample("csv").replace("Club", "Club,hard"),
    ],
)
def test_what_is_not_kept_is_noticed(text):
    assert read(text).holds_more
    assert not read(PBN).holds_more
    assert not read(LIN).holds_more


@pytest.mark.parametrize("text", ["", "Hello", '{"deals": []}', '{"a": 1}', '[Event "x"]', "a,b\n"])
def test_no_deals(text):
    assert refusal(text) is Reason.NO_DEALS


@pytest.mark.parametrize("format", FORMATS)
def test_too_many_deals(format):
    assert len(read(sample(format, 3), most=3).records) == 3
    assert refusal(sample(format, 4), most=3) is Reason.TOO_MANY_DEALS


def test_too_large_a_file():
    assert refusal(bytes(LARGEST_FILE + 1)) is Reason.FILE_TOO_LARGE


@pytest.mark.parametrize(
    "text",
    [
        '{"deals": [{"hands": [' + ",".join(['{"cards": []}'] * 101) + "]}]}",
        "Deal,Seat: 1,Seat: 2\n1," + "AS " * 6000 + "," + "AS " * 6001,
    ],
    ids=["seats", "cards"],
)
def test_too_large_a_deal(text):
    assert [fault.refusal.reason for fault in read(text).faults] == [Reason.OUT_OF_RANGE]


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
def test_progress_rises_to_100(format, monkeypatch):
    monkeypatch.setattr("cardtable.formats.deals._SECONDS_BETWEEN_REPORTS", 0)
    percents = list(read_deals(sample(format, 3000).encode()))
    assert percents == sorted(percents)
    assert len(set(percents)) > 3
    assert percents[-1] == 100


def survive(data):
    with suppress(Refusal):
        found = read(data)
        for fault in found.faults:
            assert "\n" not in explain(fault.refusal)
        for format in FORMATS:
            with suppress(Refusal):
                "".join(write_deals(format, found.heading, found.records)).encode()


SCRAPS = [
    *"\"'[]{}|,;:.%#\\-\r\n\0 ²٣ßſİ",
    *("null", "true", "1e999", "9" * 5000, "\\ud800", "[]", "{}", "md|", "Deal,", "Seat:", "%7C"),
]


@given(st.binary(max_size=200))
def test_no_bytes_crash_the_reader(data):
    survive(data)


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(SCRAPS))))
def test_no_damage_crashes_the_reader(format, damage):
    text = sample(format, 2)
    for thousandths, length, scrap in damage:
        start = len(text) * thousandths // 1000
        text = text[:start] + scrap + text[start + length :]
    survive(text)


@pytest.mark.slow
@pytest.mark.parametrize("opening", repetitions.OPENINGS)
def test_no_repetition_crashes_the_reader(opening):
    for scrap in repetitions.SCRAPS:
        survive(repetitions.repeated(opening, scrap, 6_000))
