"""The files that release 0.2.0 misread, and what that release stored of alerts.

`fixtures/misread-files` and the right results come from the project's reference folder of that
name. `fixtures/exports-2` was written by running commit 1477335.
"""

import json
from pathlib import Path

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import Contract
from cardtable.engine.dealing.annotations import Ending, ending
from cardtable.formats.deals import read_deals
from cardtable.formats.saves.desks import read_desks
from cardtable.formats.saves.save_file import at_once, read_save
from cardtable.wording.dealing import ending_text
from tests.formats.test_deals_annotated import codes, warnings
from tests.formats.test_deals_writing import cards, write
from tests.formats.typed import FOLDER, read, summary

FILES = Path(__file__).parent / "fixtures" / "misread-files"
OLD = FILES.parent / "exports-2"
N, E, S, W = "AKQ2.K43.Q43.J32", "J93.QJT9.K65.K54", "T876.A2.AJT2.Q76", "54.8765.987.AT98"
FOUR_SPADES = Contract(4, "S", "N")


def board(name, said=()):
    found = read((FILES / name).read_bytes())
    assert (found.faults, warnings(found)) == ((), list(said))
    [record] = found.records
    return record


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        ("both-sides-vulnerable.txt", [f"1 N:{N} {E} {S} {W} W All"]),
        ("heading-ns.txt", [f"3 N:{N} {E} {S} {W} S NS"]),
        ("commentary.txt", [f"3 N:{N} {E} {S} {W}"]),
        ("commentary-number.txt", [f"3 N:{N} {E} {S} {W}", f"2 N:{E} {S} {W} {N}"]),
        ("emoji.txt", [f"1 N:{N} - {S} -"]),
        ("gib-line.txt", [f"1 N:{E} {S} {W} {N}"]),
    ],
)
def test_deals_in_text(name, deals):
    found = read((FILES / name).read_bytes())
    assert (list(map(summary, found.records)), found.faults, found.warnings) == (deals, (), ())


def test_links_and_lin_keep_their_signs():
    assert board("link-plus.txt").auction[0].meaning == "5+ !S; 12+ HCP"
    assert board("percent.lin").note == "host: made 100%ac!"


def test_a_link_gives_its_auction_and_play():
    record = board("link-auction-play.txt")
    assert (record.contract_played, record.result) == (FOUR_SPADES, 11)
    assert codes(record) == "1S Pass 3S Pass 4S Pass Pass Pass"
    assert record.play == cards("4C 7C 9C AC KS 7S 3S 4S")
    assert (record.players, record.auction[2].meaning) == (("", "", "Player1", ""), "limit")


def test_the_auction_and_play_outweigh_a_declarer():
    said = (
        "Board 1, line 7: The contract is given as 4♠ by West, but the auction ends in 4♠ by "
        "North. 4♠ by North is shown."
    )
    record = board("declarer-conflict.pbn", [said])
    assert (record.contract_played, record.play[:5]) == (FOUR_SPADES, cards("4C 7C 9C AC KS"))
    assert '[Declarer "N"]' in write("pbn", [record])


@pytest.mark.parametrize(
    ("name", "values"),
    [("contract-conflict.pbn", ("6♠", "4♠")), ("result-conflict.pbn", ("as 7", "it 11"))],
)
def test_a_conflict_names_both_values(name, values):
    [warning] = warnings(read((FILES / name).read_bytes()))
    assert all(value in warning for value in values)


def test_an_unfinished_play_is_no_claim():
    record = board("partial-result.pbn")
    assert (record.result, len(record.play), "mc|" in write("lin", [record])) == (None, 8, False)
    assert '[Result "1"]' in write("pbn", [record])


def test_a_good_call_is_no_alert():
    record = board("good-call.pbn")
    assert (record.auction[4], "!" in write("lin", [record])) == (Call("4S"), False)
    assert "4S! AP" in (text := write("pbn", [record]))
    assert read(text).records[0].auction == record.auction


def test_an_alert_is_a_note():
    text = write("pbn", [record := board("alert.lin")])
    assert "1S Pass 2NT =1= Pass\r\n" in text and '[Note "1:Alert"]' in text
    assert read(text).records[0].auction == record.auction


def test_an_insufficient_bid_leaves_no_stray_call():
    found = read((FILES / "insufficient-bid.pbn").read_bytes())
    [record], [warning] = found.records, warnings(found)
    assert (record.auction, record.contract_played, len(record.play)) == ((), FOUR_SPADES, 52)
    assert "insufficient bid" in warning
    assert "mb|" not in write("lin", [record])
    assert "1S ^I 1H 3S Pass" in write("pbn", read(write("json", [record])).records)


@pytest.mark.parametrize("format", ["pbn", "json"])
def test_an_ending_has_trumps_and_a_lead(format):
    found = read(write(format, [board("end-position.pbn")]))
    [record] = found.records
    assert (ending(record), record.play) == (Ending("NT", "S"), cards("AH KH 2H 3H"))
    assert (record.contract_played, found.warnings) == (None, ())
    assert ending_text(ending(record)) == "Ending in no trumps, South to lead"


def test_no_export_claims_the_export_format():
    found = read((FILES / "export-format.pbn").read_bytes())
    assert "EXPORT" not in write("pbn", found.records, found.heading)


def in_language(data, language):
    return at_once(read_deals(data, language=language))


@pytest.mark.parametrize("title", ["北京", "上海", "第1轮", "甲", "周五双人赛", "A组"])
def test_a_short_chinese_title_is_chinese_to_a_chinese_user(title):
    data = (FILES / "short-gb18030-title.pbn").read_bytes().decode("gb18030")
    data = data.replace("北京", title).encode("gb18030")
    found = in_language(data, "zh")
    assert (found.heading.title, "Chinese (GB18030)" in warnings(found)[0]) == (title, True)
    found = in_language(data, "en")
    assert f"“{found.heading.title}” looks right" in warnings(found)[0]


@pytest.mark.parametrize(
    ("encoding", "header", "named"),
    [
        ("cp1252", "", ["Western European (Windows-1252)"]),
        ("cp1252", "%Content-type: text/x-pbn; charset=ISO-8859-1\n", []),
        ("utf-8", "", []),
        ("utf-16", "", []),
    ],
)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_only_a_guessed_character_set_is_named(encoding, header, named, language):
    text = f'{header}[Event "Café"]\n[Deal "N:{N} {E} {S} {W}"]'
    found = in_language(text.encode(encoding), language)
    assert found.heading.title == "Café"
    assert [text.partition("read as ")[2].partition(". If")[0] for text in warnings(found)] == named


def test_a_dealing_machines_headline_is_decoded_like_any_text():
    data = (FOLDER / "machine.dlm").read_bytes() + "Headline=北京\r\n".encode("gb18030")
    found = in_language(data, "zh")
    assert (found.heading.title, len(found.records), len(found.warnings)) == ("北京", 1, 1)


def test_the_command_reads_in_its_language(command):
    path = FILES / "short-gb18030-title.pbn"
    status, output, errors = command("convert", path, "--format", "json", "--language", "zh")
    assert (status, json.loads(output)["title"], "GB18030" in errors) == (0, "北京", True)


def stored(kind):
    data = (OLD / f"alerts.{kind}").read_bytes()
    if kind == "cardtable":
        desk = at_once(read_desks(read_save(data))).entries[-1]
        return desk.opened, desk.written
    found = read(data)
    return found.heading, found.records


def explained(record):
    return [call for call in record.auction if call.alerted or call.meaning]


@pytest.mark.parametrize("format", [None, "pbn", "json", "lin"])
@pytest.mark.parametrize("kind", ["pbn", "json", "cardtable"])
def test_what_0_2_0_stored_keeps_its_alerts(kind, format):
    heading, records = stored(kind)
    records = [*records[:2], records[4]]
    if format:
        records = read(write(format, records, heading)).records
    assert explained(records[0]) == [
        Call("1S", False, "natural"),
        Call("2NT", True, "Jacoby"),
        Call("X", True, "minors"),
        Call("3C", True),
        Call("4S", False, "natural"),
    ]
    assert explained(records[1]) == [Call("2NT", True), Call("4S", False, "minimum, 5+ !S")]
    assert (records[2].contract_played, len(records[2].play)) == (Contract(3, "NT", "N"), 4)


@pytest.mark.parametrize("kind", ["pbn", "json", "cardtable"])
def test_what_0_2_0_stored_keeps_its_other_text(kind):
    heading, records = stored(kind)
    lines = write("pbn", records, heading).splitlines()
    assert lines[2] == "% CardTable format 3" and "% EXPORT" not in lines
    for line in (
        "1S =1= Pass 2NT =2= {or 3S} X =3=",
        "3C =4= $13 Pass? 4S!! =1= AP",
        "C4! =1= C7 C9 CA",
        '[Note "1:low from three"]',
        "1S ^I 1H 3S Pass",
        '[Contract "NT"]',
        "HA HK H2 H3",
    ):
        assert line in lines
    assert "%5E" not in write("lin", records[:3], heading)


def test_each_of_two_joined_exports_is_read_by_its_own_header():
    old, new = (OLD / "alerts.pbn").read_text(), write("pbn", [board("good-call.pbn")])
    records = read(new + old + new).records
    assert [bool(explained(records[at])) for at in (0, 2, -1)] == [False, True, False]
