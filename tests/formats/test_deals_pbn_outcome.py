"""A PBN board's auction, contract, play and result, by PBN 2.1, and where they disagree."""

from dataclasses import replace
from itertools import product

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import PASSED_OUT, Contract
from cardtable.engine.dealing.annotations import Ending, ending, refitted, rotated
from cardtable.wording.files import warning_text
from cardtable.wording.language import speak
from tests.formats.test_deals_annotated import codes, warnings
from tests.formats.test_deals_misread import FILES, FOUR_SPADES
from tests.formats.test_deals_writing import cards, write
from tests.formats.typed import read

DEAL = "N:AKJ52.K84.Q7.A63 T87.QJT2.A95.J84 Q963.A75.K842.K7 4.963.JT63.QT952"
BIDDING = "1S Pass 3S Pass\n4S AP"
ROWS = (FILES / "result-conflict.pbn").read_text().partition('[Play "E"]\n')[2].splitlines()
# Worked out from the rows, trick by trick. North takes all but the fifth and sixth.
PLAYED = cards(
    "4C 7C 9C AC KS 7S 3S 4S 4H TH AH 3H 5H 9H KH 2H 7D AD 2D 3D JH 7H 6H 8H 8C KC 2C 3C"
    " 4D 6D QD 5D 2S 8S 9S 5C KD TD 6C 9D 6S TC JS TS 5S JC QS JD 8D QC AS QH"
)


def pbn(auction=BIDDING, play=13, end="", **changes):
    """Return 4♠ by North, making 11, with these changes. `play` is text, or a count of tricks."""
    tags = {"Dealer": "N", "Deal": DEAL, "Declarer": "N", "Contract": "4S", "Result": "11"}
    tags |= {"Auction": "N" if auction else None, "Play": "E" if play else None} | changes
    rows = play if isinstance(play, str) else "\n".join(ROWS[:play])
    bodies = {"Auction": f"{auction}\n", "Play": f"{rows}\n{end}\n"}
    lines = (f'[{n} "{v}"]\n{bodies.get(n, "")}' for n, v in tags.items() if v is not None)
    return "".join(lines)


def outcome(record):
    return record.auction, record.contract_played, record.play, record.result


def board(text):
    """Return a board and the names of its warnings, having seen that it survives an export."""
    found = read(text)
    [record] = found.records
    for format in ("pbn", "json", "lin")[: 2 if ending(record) else 3]:
        assert outcome(read(write(format, [record])).records[0]) == outcome(record), format
    for language in ("zh", "en"):
        speak(language)
        assert not any("Contract(" in warning_text(warning) for warning in found.warnings)
    return record, [warning.refusal.reason.name for warning in found.warnings]


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"Declarer": None},
        {"Contract": None},
        {"Declarer": "?", "Contract": "?"},
        {"Declarer": "north", "Contract": "4s", "Play": "e"},
        {"auction": None},
        {"auction": None, "Declarer": ""},
        {"auction": "1S Pass 3S *"},
        {"auction": "- " + BIDDING, "Auction": "W"},
        {"Dealer": None},
        {"Play": ""},
        {"Result": "NS 11"},
        {"Result": "EW 2"},
        {"Result": "EW 2 NS 11"},
    ],
    ids=str,
)
def test_a_board_that_agrees_with_itself(changes):
    record, said = board(pbn(**changes))
    assert (outcome(record)[1:], said) == ((FOUR_SPADES, PLAYED, 11), [])


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        *(({"Declarer": seat}, "OTHER_CONTRACT") for seat in "ESW"),
        *(({"Contract": bid}, "OTHER_CONTRACT") for bid in ("6S", "4H", "3NT", "4SX", "Pass")),
        *(({"Declarer": seat, "auction": None}, "OTHER_DECLARER") for seat in "ESW"),
        ({"Declarer": "S", "Contract": None}, "OTHER_CONTRACT"),
        ({"Declarer": None, "Contract": "4H"}, "OTHER_CONTRACT"),
        ({"auction": "Pass 4S AP"}, "OTHER_CONTRACT"),
        ({"auction": "1H AP"}, "OTHER_CONTRACT"),
        ({"auction": "AP"}, "OTHER_CONTRACT"),
        ({"auction": "1S Pass 5S *"}, "BELOW_THE_BIDDING"),
        ({"Dealer": "E"}, "NOT_THE_DEALER"),
        ({"Declarer": "NS"}, "UNREADABLE"),
        ({"Result": "NS 11 EW 3"}, "SIDES_DO_NOT_ADD_UP"),
        ({"contract": "5S", "end": "*"}, "TAG_TWICE"),
    ],
    ids=str,
)
def test_no_card_moves_when_a_board_disagrees_with_itself(changes, warning):
    record, said = board(pbn(**changes))
    assert (outcome(record)[1:], said) == ((FOUR_SPADES, PLAYED, 11), [warning])


def test_no_mix_of_wrong_tags_moves_a_card_in_silence():
    auctions = (BIDDING, "1NT AP", "Pass 2H AP", None)
    for declarer, bid, lead, auction in product("NSW", ("4S", "4H"), "ES", auctions):
        found = read(pbn(auction, Declarer=declarer, Contract=bid, Play=lead))
        is_right = (declarer, bid, lead) == ("N", "4S", "E") and auction in (BIDDING, None)
        assert bool(found.warnings) != is_right
        assert found.records[0].play[:4] in ((), PLAYED[:4])


def test_with_no_play_the_auction_gives_the_contract():
    found = read(pbn(play=0, Declarer="W"))
    assert (found.records[0].contract_played, found.holds_more) == (FOUR_SPADES, True)


def test_a_play_from_the_wrong_seat_is_kept_and_not_shown():
    record, said = board(text := pbn(play="C7 C9 CA C4", end="*", Play="S"))
    assert (record.play, said) == ((), ["NOT_ON_LEAD"])
    assert "South, but East is on lead against 4♠ by North" in warnings(read(text))[0]
    assert '[Play "S"]\r\nC7 C9 CA C4' in write("pbn", [record])


def test_a_play_that_is_listed_from_each_lead_keeps_its_order():
    record, said = board(pbn(play=" ".join(card.suit + card.rank for card in PLAYED)))
    assert (record.play, said) == (PLAYED, ["PLAY_AS_LISTED"])


@pytest.mark.parametrize(
    ("tricks", "end", "stated", "result", "said"),
    [
        (13, "", "10", 10, ["OTHER_RESULT"]),
        (13, "", "^10", 10, []),
        (13, "", "EW 11", 2, ["OTHER_RESULT"]),
        (6, "*", "4", 4, []),
        (6, "*", "11", 11, []),
        (6, "*", "3", 3, ["IMPOSSIBLE_CLAIM"]),
        (6, "*", "12", 12, ["IMPOSSIBLE_CLAIM"]),
        (6, "+", "4", None, []),
        (6, "+", "NS 4 EW 2", None, []),
        (6, "+", "11", None, ["RESULT_OF_UNFINISHED"]),
        (6, "", "4", None, []),
        (6, "", "EW 2", None, []),
        (6, "", "11", 11, []),
        (1, "+ - - SK", "1", None, []),
    ],
)
def test_a_result_is_final_only_when_the_play_has_ended(tricks, end, stated, result, said):
    record, names = board(pbn(play=tricks, end=end, Result=stated))
    assert (record.result, names) == (result, said)
    assert record.play == PLAYED[: max(4 * tricks, 5)]


@pytest.mark.parametrize("end", ["+", ""])
def test_a_claim_ends_a_play_that_was_to_go_on(end):
    record, _ = board(pbn(play=6, end=end, Result="4"))
    for tricks in (4, 10):
        claimed = refitted(record, replace(record, result=tricks))[0]
        assert read(write("pbn", [claimed])).records[0].result == tricks


@pytest.mark.parametrize("mark", ["!", "?", "!!", "??", "!?", "?!", " !", " $1", "$13 $200"])
def test_annotations_change_no_call_and_no_card(mark):
    play = "\n".join(ROWS).replace("C4", f"C4{mark}").replace("SK", f"SK{mark} =1=")
    record, said = board(pbn(f"1S{mark} Pass{mark} 3S Pass 4S{mark} AP", play))
    assert (outcome(record), said) == (outcome(board(pbn())[0]), [])
    assert f"1S{mark} Pass{mark}" in write("pbn", [record])


@pytest.mark.parametrize(
    ("note", "call"),
    [
        ("five cards", Call("1S", False, "five cards")),
        ("Alert", Call("1S", True)),
        ("alerted.", Call("1S", True)),
        ("Alert: five cards", Call("1S", True, "five cards")),
        ("Alerting is optional", Call("1S", False, "Alerting is optional")),
        ("", Call("1S", True)),
    ],
)
def test_a_note_gives_the_alert_and_the_meaning(note, call):
    assert board(pbn(f'1S =1= Pass 4S AP\n[Note "1:{note}"]'))[0].auction[0] == call


def test_equal_notes_are_shared():
    record = board(pbn())[0]
    alerted = replace(record, tags=(), auction=tuple(Call(c.code, True) for c in record.auction))
    assert write("pbn", [alerted]).count("[Note") == 1


@pytest.mark.parametrize("auction", ["1S ^I 1H 4S AP", "1S ^S 4S AP", "^S 2H ^S ^S 4S ^i 3S 4S AP"])
def test_an_irregular_auction_still_gives_its_contract(auction):
    record, said = board(pbn(auction, Declarer=None, Contract=None))
    assert (outcome(record), said) == (((), FOUR_SPADES, PLAYED, 11), ["IRREGULAR_AUCTION"])
    assert auction in write("pbn", [record])


@pytest.mark.parametrize(
    ("second", "play", "warning"),
    [
        ("^L S7 S3 S4 SK", "", "LED_OUT_OF_TURN"),
        ("S7 S3 ^L S4 SK", "", "LED_OUT_OF_TURN"),
        ("^R H2 S3 S4 SK", "KS 2H 3S 4S", "ILLEGAL_CARD"),
    ],
)
def test_an_irregular_play(second, play, warning):
    record, said = board(pbn(play=f"{ROWS[0]}\n{second}", end="*"))
    assert (record.play, said) == (PLAYED[:4] + cards(play), [warning])
    assert second in write("pbn", [record])


def test_declarer_and_dummy_may_have_changed_places():
    record, said = board(pbn(play="CQ CA C4 C7", end="*", Declarer="^S", Play="W"))
    assert (outcome(record)[1:], said) == ((Contract(4, "S", "S"), cards("QC AC 4C 7C"), 11), [])


@pytest.mark.parametrize("tags", [("", ""), ("N", "0")])
def test_a_board_that_is_passed_out(tags):
    record, said = board(pbn("AP", 0, Contract="Pass", Declarer=tags[0], Result=tags[1]))
    assert (codes(record), record.contract_played, said) == ("Pass " * 3 + "Pass", PASSED_OUT, [])


def test_a_contract_with_no_declarer():
    assert "4♠, has no declarer" in warnings(read(pbn(None, 0, Declarer="")))[0]


@pytest.mark.parametrize("contract", [Contract(4, "S", "S"), Contract(1, "NT", "W")])
@pytest.mark.parametrize("auction", [BIDDING, "1S Pass 3S +"])
def test_a_contract_that_the_user_chose_comes_back_with_no_warning(contract, auction):
    record = replace(board(pbn(auction, 0))[0], contract=contract)
    found = read(write("pbn", [record, record]))
    assert ([r.contract_played for r in found.records], found.warnings) == ([contract] * 2, ())


@pytest.mark.parametrize(
    ("strain", "play"), [("S", "2D 3D 2H 3S KS"), ("H", "2D 3D 2H 3S AS"), ("NT", "2D 3D 2H 3S KH")]
)
def test_an_endings_trumps_order_its_play(strain, play):
    tags = {"Deal": "N:AQ.2.. K3.3.. 2.A.2. 4.K.3.", "Contract": strain, "Play": "S"}
    last = {"S": "- - - SK", "H": "- - SA -", "NT": "- HK - -"}[strain]
    record, said = board(pbn(None, f"D2 D3 H2 S3\n{last}", "*", Declarer="", Result="", **tags))
    assert (ending(record), record.play, said) == (Ending(strain, "S"), cards(play), [])
    turned = board(write("pbn", [rotated(record, 1)[0]]))[0]
    assert (ending(turned), turned.play) == (Ending(strain, "W"), cards(play))


def test_trumps_alone_are_no_contract_for_whole_hands():
    assert board(pbn(None, 0, Contract="NT"))[1] == ["UNREADABLE"]


@pytest.mark.parametrize(("claim", "cause"), [("0", "only 1 to 13"), ("14", "mc|14|")])
def test_a_claim_in_lin_is_checked_too(claim, cause):
    text = write("lin", [board(pbn(play=1, end="*"))[0]]).replace("mc|11", f"mc|{claim}")
    assert cause in warnings(read(text))[0]
