"""Names, auctions, plays, notes and tags, through PBN, LIN, JSON and CSV."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardtable.engine.bridge.auction import Call, is_over, legal_calls
from cardtable.engine.bridge.contract import COMPASS, Contract, Makeable, are_partners
from cardtable.engine.dealing.annotations import refitted, rotated, seats_in_play
from cardtable.engine.dealing.record import LONGEST_NOTE, Heading
from cardtable.engine.tricks import following
from cardtable.formats.deals import FORMATS
from cardtable.wording.files import warning_text
from tests.formats.endplay_boards import as_endplay_reads, outline
from tests.formats.test_deals_reading import DEAL, LIN, MD, PBN, SCRAPS, read, survive
from tests.formats.test_deals_writing import AWKWARD, cards, full_board, write

LESSON = f"""% PBN 2.1
%Font:Event "Arial",12
[Event "Club"]
[Site "Leeds"]
[Date "2026.12.27"]
[Board "7a"]
[North "Ann"]
[Dealer "N"]
[Vulnerable "EW"]
[Deal "{DEAL}"]
{{<b>Lead</b> the \\HA,\\nthen wait.}}
[Declarer "N"]
[Contract "2SX"]
[Result "EW 8 NS 5"]
[Score "NS -500"]
[Auction "W"]
- 1S $1 =1= X $2 {{too strong}} 2S
Pass Pass X AP
[Note "1:Alert: five cards"]
[Play "E"]
HA =1= H8 H5 H2 ; a good start
DA D9 D4 D2
C5 C8 CA C2
-  -  CK -
*
[Note "1:top of two"]
[OptimumScore "EW 1"]
[ParContract "EW 1C="]
[DoubleDummyTricks "11111111111111111111"]
[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]
N NT 1
"""


def lesson():
    found = read(LESSON)
    return found.heading, found.records[0]


def codes(record):
    return " ".join(call.code for call in record.auction)


def warnings(found):
    return [warning_text(warning) for warning in found.warnings]


def played_board(number):
    """A board with a random auction and some of a random play."""
    chance, record, auction = random.Random(number), full_board(number), []
    while not is_over(auction):
        code = chance.choice(["Pass", *legal_calls(auction)[:4]])
        auction.append(Call(code, chance.random() < 0.3, chance.choice(["", "5+ ♠, 50%"])))
    record = replace(record, auction=tuple(auction), players=("Ann", "张三", "", "D. O'Neil"))
    contract, play = record.contract_played, []
    for place in range(chance.choice([1, 6, 20, 51, 52]) if contract.level else 0):
        hand = record.hands[COMPASS.index(seats_in_play(play, contract)[-1])]
        left = [card for card in hand if card not in play]
        play.append(chance.choice(following(left, play[place - place % 4 :])))
    winners = seats_in_play(play, contract)[4::4]
    won = sum(are_partners(seat, contract.declarer) for seat in winners)
    result = chance.randint(won, won + 13 - len(winners)) if play else None
    return replace(record, play=tuple(play), result=result, note="A\n\nB")


def test_what_is_understood_goes_into_the_fields():
    heading, record = lesson()
    assert (heading.event, heading.site, heading.date) == ("Club", "Leeds", "2026-12-27")
    assert (record.players, record.note) == (("Ann", "", "", ""), "Lead the ♥A,\nthen wait.")
    assert codes(record) == "1S X 2S Pass Pass X Pass Pass Pass"
    assert record.auction[0] == Call("1S", True, "five cards")
    assert (record.contract, record.contract_played) == (None, Contract(2, "S", "N", 1))
    assert record.play == cards("AH 8H 5H 2H AD 9D 4D 2D 5C 8C AC 2C KC")
    assert (record.result, record.makeable) == (5, None)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\n\n", " \n"])
def test_a_lesson_keeps_every_line_in_its_order(end):
    found = read(LESSON.replace("\n", end))
    written = [line.strip() for line in write("pbn", found.records, found.heading).splitlines()]
    lines = LESSON.splitlines()
    assert [line for line in written if line in lines] == lines
    assert (found.warnings, found.survives("pbn"), found.survives("lin")) == ((), True, False)


@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
@pytest.mark.parametrize(
    ("change", "stale"),
    [
        ({"note": "New"}, "then wait"),
        ({"note": ""}, "then wait"),
        ({"players": ("Bo", "", "", "")}, "Ann"),
        ({"players": ()}, "Ann"),
        ({"number": 8}, "7a"),
        ({"result": 6}, "EW 8"),
        ({"play": cards("KH")}, "top of two"),
        ({"auction": (Call("1H"),), "play": (), "result": None}, "five cards"),
        ({"auction": (), "dealer": "S", "play": (), "result": None}, "2SX"),
        ({"auction": (), "contract": Contract(3, "NT", "E"), "play": (), "result": None}, "2SX"),
        ({"vulnerable": "All", "hands": full_board(1).hands, "play": ()}, "AKQJT.432"),
    ],
)
def test_a_changed_field_is_written_and_its_old_text_is_not(format, change, stale):
    heading, record = lesson()
    text = write(format, [changed := replace(record, **change)], heading)
    assert stale not in text
    assert replace(read(text).records[0], tags=()) == replace(changed, tags=())


@pytest.mark.parametrize("format", FORMATS)
def test_a_changed_heading_is_written(format):
    found = read(LESSON.replace("2026.12.27", "20261227") + "\n" + LESSON.replace("Leeds", "York"))
    assert (found.heading.event, found.heading.site, found.heading.date) == ("Club", "", "")
    heading = Heading("Mine", event="Cup", site="Bath", date="2027-01-02")
    text = write(format, found.records, heading)
    assert read(text).heading == heading
    assert not any(old in text for old in ("Club", "Leeds", "York", "2026"))


def test_boards_keep_events_of_their_own():
    found = read("\n".join(PBN.replace("Club", event) for event in ("Club", "", "Cup")))
    events = [line for line in write("pbn", found.records, found.heading).split() if "]" in line]
    assert events[::15] == ['"Club"]', '""]', '"Cup"]']


def test_a_title_from_the_command_line_is_the_event(command, tmp_path):
    (path := tmp_path / "a.pbn").write_text(LESSON)
    assert '[Event "Cup"]' in command("convert", path, "--title", "Cup", "--format", "pbn")[1]
    assert command("convert", path, "-o", path)[0] == 0
    assert read(path.read_bytes()).records[0].play == lesson()[1].play


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_a_turned_board_keeps_the_text_of_its_auction_and_play(steps):
    heading, record = lesson()
    text = write("pbn", [turned := rotated(record, steps)[0]], heading)
    assert all(kept in text for kept in ("{too strong}", "a good start", "top of two"))
    assert replace(read(text).records[0], tags=()) == replace(turned, tags=())


def test_what_an_edit_drops_is_not_in_the_file():
    heading, record = lesson()
    text = write("pbn", [refitted(record, replace(record, dealer="E"))[0]], heading)
    assert not any(old in text for old in ("Auction", "Play", "Note", "2SX", "Score "))
    assert "then wait" in text


PIECES = [
    *AWKWARD,
    "\n\n",
    "\n%",
    "\\n",
    "\\S",
    "<b>",
    "&amp;",
    "&#125;",
    "^-",
    "^*B",
    "Card Table",
]
notes = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map("".join)


@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
@given(note=notes)
@example(note=f'}}\n\n[Board "9"]\n[Deal "{DEAL}"]\n\n% CardTable seed "1"\n{{ 第二副 \\')
@example(note=f"|md|{MD}|\nqx|o2|")
@example(note="Card Table seed: 1")
def test_a_note_comes_back_as_the_same_text(format, note):
    records = (replace(full_board(1), note=note), full_board(2))
    text = write(format, records)
    found = read(text)
    assert (found.records, found.heading, found.holds_more) == (records, Heading(), False)
    assert format != "pbn" or text.count('[Deal "') == text.count("\r\n\r\n") == 2


@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
def test_played_boards_come_back(format):
    records = tuple(map(played_board, range(1, 41)))
    found = read(write(format, records))
    assert (found.records, found.warnings, found.holds_more) == (records, (), False)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_endplay_reads_back_what_we_write(format):
    records = [*map(played_board, range(1, 41)), replace(full_board(2), edited=True, note="{\n%")]
    heading = Heading("Lesson", "1", event="Club", date="2026-12-27", unseeded=(2,))
    theirs = as_endplay_reads(format, write(format, records, heading))
    assert theirs[:-1] == list(map(outline, records[:-1]))
    assert theirs[-1][0] == outline(records[-1])[0]


def test_lin_gives_names_alerts_play_claim_and_commentary():
    pairs = "nt|Watch^-this|mb|1s!|an|five|mb|dpp|mb|p|pc|hA|pc|H8|nt|Oops|mc|5|"
    (record,) = read(LIN.replace(",,,", "So,We,No,Ea") + pairs).records
    assert (record.players, record.note) == (("No", "Ea", "So", "We"), "Watch\nthis\nOops")
    assert (record.auction[0], codes(record)) == (Call("1S", True, "five"), "1S X Pass Pass Pass")
    assert (record.play, record.result) == (cards("AH 8H"), 5)
    assert "pc|H8|nt|Oops|mc|5|" in write("lin", [record])


def test_a_matchs_list_of_results_follows_an_edit():
    found = read(f"vg|Cup,,I,7,7,A,0,B,0|rs|1SN-2,4HEx=|qx|o7|md|{MD}|qx|c7|md|{MD}|")
    first, second = found.records
    assert (second.contract, second.result) == (Contract(4, "H", "E", 1), 10)
    text = write("lin", [replace(first, result=8), second], replace(found.heading, event="Final"))
    assert text.startswith("vg|Final,,I,7,7,A,0,B,0|\r\nrs|1SN+1,4HEx=|")


@pytest.mark.parametrize("format", ["pbn", "lin"])
@pytest.mark.parametrize(
    ("text", "line"), [(PBN + '[Auction "N"]\n1S 1H Pass', 6), (LIN + "mb|1S|mb|1H|mb|p|", 2)]
)
def test_an_illegal_auction_is_named_and_keeps_its_text(text, line, format):
    found = read(text)
    sentence = "Call 2 of the auction, “1H”, is not legal. The calls before it are shown."
    assert (codes(found.records[0]), warnings(found)) == (
        "1S",
        [f"Board 7, line {line}: {sentence}"],
    )
    assert {"pbn": "1S 1H Pass", "lin": "mb|1S|mb|1H|mb|p|"}[format] in write(format, found.records)


def test_an_auction_from_the_wrong_seat_is_not_given_to_the_dealer():
    found = read(PBN + '[Auction "E"]\n1S AP')
    assert (found.records[0].auction, len(found.warnings)) == ((), 1)
    assert '[Auction "E"]\r\n1S AP' in write("pbn", found.records)
    assert "Auction" not in write("pbn", [replace(found.records[0], dealer="S")])


@pytest.mark.parametrize(
    ("rows", "play", "cause"),
    [
        ("HA D9 H5 H2\nHK H8 H6 H3", "AH 9D 5H 2H KH 8H 6H 3H", "♦9 cannot be played to trick 1"),
        ("HA H8 - H2\nHK", "AH 8H", "Cards put in order: 2."),
        ("HA H8 H5 Z2", "AH 8H 5H", "Cards put in order: 3."),
    ],
)
def test_a_faulty_play_is_named_and_keeps_its_text(rows, play, cause):
    found = read(f'{PBN}[Declarer "N"]\n[Contract "1S"]\n[Play "E"]\n{rows}\n')
    (warning,) = warnings(found)
    assert found.records[0].play == cards(play)
    assert warning.startswith("Board 7, line 8:") and cause in warning
    assert rows.replace("\n", "\r\n") in write("pbn", found.records)


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        (PBN + '[Contract "4Z"]', "Contract 4Z"),
        (PBN + '[Result "14"]', "Result 14"),
        (write("json", [full_board(1)]).replace('"cut"', '"play": "AS KS", "cut"'), "play AS KS"),
        (write("json", [full_board(1)], Heading(date="1/2/2026")), "date 1/2/2026"),
    ],
    ids=range(4),
)
def test_what_cannot_be_read_is_reported(text, unread):
    assert unread in warnings(read(text))[0]


def test_makeable_contracts_take_the_place_of_the_files():
    tricks = ((1, 2, 3, 10, 5), (12, 11, 10, 3, 8), (1, 2, 3, 10, 4), (12, 11, 9, 3, 8))
    par = Contract(6, "S", "S", 1), Contract(6, "S", "N", 1)
    heading, record = lesson()
    record = replace(record, makeable=Makeable(tricks, -300, par))
    lines = write("pbn", [record], heading).splitlines()
    assert lines[-25:-19] == [
        '[OptimumScore "NS -300"]',
        '[ParContract "NS 6SX-2"]',
        '[DoubleDummyTricks "5a3214a32183abc839bc"]',
        '[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]',
        "N NT  5",
        "N  S 10",
    ]
    assert write("pbn", [replace(record, tags=())]).count("[Optimum") == 2
    (deal,) = json.loads(text := write("json", [record]))["deals"]
    assert (deal["tricks"]["W"], deal["par"]) == ({"C": 12, "D": 11, "H": 9, "S": 3, "NT": 8}, -300)
    assert ("EW 1" in text, read(text).records[0].makeable) == (False, None)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("unseeded", [(2, 3), (2, 3, *range(5, 20_000, 2))], ids=len)
def test_a_file_says_which_deals_its_seed_does_not_give(format, unseeded):
    heading = Heading(seed="1", unseeded=unseeded)
    records = [full_board(1), replace(full_board(2), edited=True), full_board(3)]
    found = read(write(format, records, heading))
    assert (found.heading, found.holds_more, found.warnings) == (heading, False, ())
    assert [(r.edited, r.origin) for r in found.records] == [(False, None), (True, 0), (False, 0)]


@pytest.mark.parametrize("format", FORMATS)
def test_an_edit_is_marked_in_a_set_with_no_seed(format):
    records = (full_board(1), replace(full_board(2), edited=True), full_board(3))
    assert read(write(format, records)).records == records


@pytest.mark.parametrize(
    "tags",
    [
        [["Deal", "", ""], ["Deal", "", ""]],
        [["/", "", ""], ["-Deal", DEAL, ""]],
        [["ScoreTable", "a", f'1\n\n[Deal "{DEAL}"]']],
        [["X", f'"]\n\n[Deal "{DEAL}', ""], ["-{", "", f'}}[Deal "{DEAL}"]']],
    ],
)
def test_tags_typed_into_json_make_no_other_board(tags):
    found = read(
        write("json", [full_board(1)]).replace('"cut"', f'"tags": {json.dumps(tags)}, "cut"')
    )
    assert len(read(write("pbn", found.records)).records) == 1


def test_a_long_note_is_cut_in_the_field_and_whole_in_the_file():
    found = read(PBN + "{" + "x" * (LONGEST_NOTE + 1) + "}")
    assert (len(found.records[0].note), len(found.warnings)) == (LONGEST_NOTE, 1)
    assert "x" * (LONGEST_NOTE + 1) in write("pbn", found.records)


@pytest.mark.parametrize("more", ['[X "1"]\n' * 2001, '[XTable "a"]\n' + "x" * 300_000], ids=len)
def test_too_many_tags_are_reported_as_lost(more):
    found = read(PBN + more)
    assert (found.holds_more, "left out" in warnings(found)[0]) == (True, True)
    assert read(write("json", found.records)).records == found.records


@cache
def lesson_with_a_played_board(format):
    heading, record = lesson()
    return write(format, [record, played_board(3)], heading)


@pytest.mark.slow
@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(SCRAPS))))
def test_no_damage_to_a_lesson_crashes_the_reader(format, damage):
    text = lesson_with_a_played_board(format)
    for thousandths, length, scrap in damage:
        start = len(text) * thousandths // 1000
        text = text[:start] + scrap + text[start + length :]
    survive(text)
