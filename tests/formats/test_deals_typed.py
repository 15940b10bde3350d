"""Deals as people type, paste and save them."""

import json
from contextlib import suppress
from textwrap import dedent
from urllib.parse import quote

import pytest

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import read_deals
from cardtable.formats.deals.detection import read_any
from cardtable.formats.presets import find_preset, preset_paths
from cardtable.wording.files import fault_text
from cardtable.wording.refusals import explain
from tests.formats.typed import DAMAGED, FOLDER, RIGHT_RESULTS, A, B, E, N, S, W, read, summary


def signs(hand, between=" ", marks="♠♥♦♣"):
    return between.join(mark + ranks for mark, ranks in zip(marks, hand.split("."), strict=True))


def codes(hand, between=" "):
    pairs = zip("SHDC", hand.split("."), strict=True)
    return between.join(rank + suit for suit, ranks in pairs for rank in ranks)


def deals(source):
    found = read(source)
    warnings = [each for each in found.warnings if "charset" not in each.refusal.details]
    assert (found.faults, warnings) == ((), [])
    return list(map(summary, found.records))


def test_every_typed_file_has_a_right_result():
    assert {path.name for path in FOLDER.iterdir()} == {*RIGHT_RESULTS, *DAMAGED}


@pytest.mark.parametrize("name", RIGHT_RESULTS)
def test_a_typed_file_gives_its_right_result(name):
    assert deals((FOLDER / name).read_bytes()) == RIGHT_RESULTS[name]


@pytest.mark.parametrize("name", DAMAGED)
def test_a_damaged_typed_file_names_its_fault(name):
    [fault] = read((FOLDER / name).read_bytes()).faults
    assert DAMAGED[name] in fault_text(fault)


NEWSPAPER = """
    Board 7          ♠ A K Q J
    Dealer South     ♥ A K Q
    Both vul.        ♦ A K Q
                     ♣ A K Q
    ♠ 4 3 2             N         ♠ 10 9 8
    ♥ 4 3 2           W   E       ♥ J 10 9 8
    ♦ 4 3 2             S         ♦ J 10 9
    ♣ 5 4 3 2                     ♣ J 10 9
                     ♠ 7 6 5
                     ♥ 7 6 5
                     ♦ 8 7 6 5
                     ♣ 8 7 6
"""
ACROSS = "\n".join(map("\t".join, zip(signs(W).split(), signs(E).split(), strict=True)))
NL = "\n"
LABELLED = f"North\n{signs(N, NL)}\nWest\tEast\n{ACROSS}\nSouth\n{signs(S, NL)}\n"
LETTERS = [signs(hand, "", "SHDC") for hand in (N, E, S, W)]
VIEWER = "https://example.org/viewer.html?n={}&e={}&s={}".format(*LETTERS).lower()
BOARD_7 = [
    dedent(NEWSPAPER),
    dedent(NEWSPAPER).replace("\n", "\n\n"),
    f"Board 7\nDealer: S\nVul: Both\n{LABELLED}\n"
    "West North East South\nPass 1♠ Pass 2♥\nAll pass\n",
    f"Hi Ann, here is board 7 from last night (dealer South, game all): {A}. Enjoy!",
    f"{A} (board 7, dealer S, vul All)",
    f"Board 7\n{A}\nDealer: South\nVulnerable: Both\n",
    f"Board 7\n\n{A}\n\nDealer South, both vulnerable\n",
    f"7. S/Both {A}",
    f"> Board #7 South deals, all vul\n> N:{N} {E}\n> {S} {W}\n",
    f"Bd 7 S/All\nN:{N} {E} {S[:9]}\n{S[9:]} {W}",
    f"Board 7 S/All\nS:{S} {W} {N} {E}",
    f"board 7 s/all\n{A.lower()}",
    f"Board 7 S/All\nW: {W}\nS: {S}\nE: {E}\nN: {N}",
    f"Board 7 S/All\nSouth {signs(S)} (0 HCP)\n"
    f"North {signs(N)} 37 HCP\nEast: {signs(E)} a flat hand",
    f"Board 7 S/All\nN: {signs(N, ', ')}; E: {signs(E, ', ')}; S: {signs(S)}; W: {signs(W)}",
    "Board 7 S/All\n"
    + "\n".join(f"{p}: {signs(h, ' ', 'SHDC')}" for p, h in zip("NESW", (N, E, S, W), strict=True)),
    "Board 7 S/All\n"
    + "\n".join(
        f"{p}:\n{signs(h, NL, ['S: ', 'H: ', 'D: ', 'C: '])}"
        for p, h in zip("NESW", (N, E, S, W), strict=True)
    ),
    f"Board 7 S/All\nNorth,{codes(N, ',')}\nEast,{codes(E)}\nSouth\t{codes(S)}\nWest = {codes(W)}",
    f"第7副 南发牌 双方有局\n北家：{signs(N, '，')}\n东家：{signs(E, '　')}\n南家：{signs(S, '')}\n"
    f"西家：{signs(W, ' ', ['黑桃', '红桃', '方片', '梅花'])}",
    f"Look at {VIEWER}&d=s&v=b&b=7, it is fun.",
    f"Board 7\n{VIEWER}&d=s&v=b",
    f"{VIEWER[:70]}\n{VIEWER[70:]}&d=s&v=b&b=7",
    f'<a href="{VIEWER.replace("&", "&amp;")}&amp;d=s&amp;v=b&amp;b=7">deal</a>',
    f"https://example.org/safe?url={quote(VIEWER + '&d=s&v=b&b=7', safe='')}&x=1",
    f"http://example.org/log.html?deal={quote(f'{S} {W} {N} {E}')}&vul=All&dealer=S"
    f"&str={quote('牌号 7/8')}",
    f"Board,Dealer,Vul,North,East,South,West\n7,South,Both,{N},{E},{S},{W}",
    f"My lesson\n\nNo.;W;N;E;S;Dlr;Vuln.;Contract;Lead\n7;{W};{N};{E};{S};s;all;7S;KH\n",
    f"牌号,发牌人,局况,东,南,西,北\n第7副,南,双方有局,{signs(E)},{signs(S)},{signs(W)},{signs(N)}\n",
    f"牌号，发牌，局况，北，东，南，西\n７，南，双有，{N}，{E}，{S}，{W}\n",
    f'Hand\tDealer\tVul\tNorth\tEast\tSouth\tWset\n7\tS\tB\t"{signs(N, NL)}"\t{E}\t{S}\t{W}\n',
    f"Board,Dealer,Vul,Seat,Cards\n7,S,All,West,{W}\n7,,,North,{N}\n,,,East,{E}\n7,,,South,{S}\n",
    "Board,Dealer,Vul,Seat,♠,♥,♦,♣\n"
    + "".join(
        f"7,S,All,{p},{h.replace('.', ',')}\n" for p, h in zip("NESW", (N, E, S, W), strict=True)
    ),
    f"| Board | Dealer | Vul | N | E | S | W |\n|---|---|---|---|---|---|---|\n"
    f"| 7 | S | All | {N} | {E} | {S} | {W} |\n",
    json.dumps(
        [{"Board": 7, "Dealer": "South", "Vul": "Both", "hands": {"W": W, "N": N, "E": E, "S": S}}]
    ),
    json.dumps(
        {"board": "7", "dealer": "S", "vul": "all", "north": N, "east": E, "south": S, "west": W}
    ),
    json.dumps(
        {
            "deals": [
                {
                    "number": 7,
                    "dealer": "S",
                    "vulnerable": "All",
                    "hands": [
                        {"seat": seat, "cards": codes(hand).split()}
                        for seat, hand in zip(
                            ("West", "North", "East", "South"), (W, N, E, S), strict=True
                        )
                    ],
                }
            ]
        }
    ),
    f'[Board "7"]\n\n[Deal "{A}"]\n\n[Dealer "S"]\n[Vulnerable "All"]\n',
    f'[Board 7]\n[Dealer "South"]\n[Vul "Both"]\n[Deal "{A}"]\n',
    f'[Board "7a"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Deal "{A.replace(" ", chr(0x3000))}"]\n',
]


@pytest.mark.parametrize("text", BOARD_7, ids=range(len(BOARD_7)))
def test_every_way_to_write_a_board(text):
    assert deals(text) == [f"7 {A} S All"]
    assert deals(f"{text}\n\n{text.replace('Board 7', 'Board 8')}")[1][1:] == f" {A} S All"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"N:{N} - {S} -", [f"1 N:{N} - {S} -"]),
        (f"N:- {E} - {W}", [f"1 N:- {E} - {W}"]),
        (f"North: {signs(N)}\nSouth: {signs(S)}", [f"1 N:{N} - {S} -"]),
        (f"Board,North,South\n3,{N},{S}", [f"3 N:{N} - {S} -"]),
        ("Alice: AS KS\nBob: 2H 3H\nKitty: 4D 5D 6D\nLead: KS", ["1 Alice/Bob:AK... .32.. +3"]),
        (
            "Alice,Bob\nAS KS,2H 3H\nAS AS,4D 5D",
            ["1 Alice/Bob:AK... .32..", "2 Alice/Bob:AA... ..54."],
        ),
        (f"{A} {B}", [f"1 {A}", f"2 {B}"]),
        (f"Dealer N\n{A}\nDealer E\n{B}", [f"1 {A} N", f"2 {B} E"]),
        (f"{A}\nDealer N\n{B}\nDealer E", [f"1 {A} N", f"2 {B} E"]),
        (f"Board 4\nAs on board 2, South leads ♠K.\n{A}\nW: 1S\nN: 2H\n", [f"4 {A}"]),
        (f"1. Count your points.\n2. Bid.\nVersion 2.3.4.5 of 12.10.2.3...\n{A}", [f"1 {A}"]),
    ],
)
def test_other_deals(text, expected):
    assert deals(text) == expected


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{A}\nAnd what of {signs(N)}?", 2),
        (f"{A}\n\nSouth: {signs(S)}", 3),
        (f"{codes(N)}\n{A}", 1),
        (f'[Deal "{A}"]\n[Deel "{B}"]', 2),
        (f'[Deal "{A}"]\n{{ unclosed\n[Deal "{B}"]\n}}', 3),
        (f'[Deal "{A}"]\n\n{VIEWER}', 3),
        (f'[Deal "{A}"]\n\nNorth: {signs(N)}', 3),
        (f"md|3{LETTERS[2]},{LETTERS[3]},{LETTERS[0]}|\n{B}", 2),
        (f"Board,N,E,S,W,Spare\n1,{N},{E},{S},{W},AS KS", 2),
        (f"{B}\nBoard,N,E,S,W\n1,{N},{E},{S},{W}", 1),
        (
            json.dumps(
                {"deals": [{"hands": {"N": N, "E": E, "S": S, "W": W}, "spare": ["AS", "KS"]}]}
            ),
            1,
        ),
        (json.dumps({"deals": [{"hands": {"N": N, "E": E, "S": S, "W": W}}]}) + f"\n{B}", 2),
    ],
)
def test_cards_that_are_not_used_are_reported(text, line):
    found = read(text)
    assert [summary(record)[2:].removesuffix(" N") for record in found.records] == [A]
    assert [(each.line, each.refusal.reason) for each in found.warnings] == [
        (line, Reason.CARDS_UNUSED)
    ]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [(A[:-1], "Seat W has 12 cards."), (A[2:], "was read as North, East, South and West.")],
)
def test_a_doubtful_deal_is_read_with_a_warning(text, sentence):
    found = read(text)
    assert len(found.records) == 1 and explain(found.warnings[0].refusal).endswith(sentence)


@pytest.mark.parametrize(
    "bad",
    [
        A[:-9],
        f"N:{N} {E}",
        A.replace("JT98.", "JT9X."),
        A.replace("AKQJ.", "AKxx."),
        A.replace("T98.J", "A98.J"),
        f"North: {signs(N)}\nEast: {signs(E).replace('♥J', '♥Z')}\nSouth: {signs(S)}",
        f"North: {signs(N)} 2\nEast: {signs(E)}",
        f"Vul: Some\n{A}",
        VIEWER.replace("sakqj", "sakq9"),
    ],
)
def test_a_damaged_deal_in_text_is_a_bad_board(bad):
    found = read(f"Board 1\n{B}\nBoard 2\n{bad}\nBoard 3\n{B}")
    assert list(map(summary, found.records)) == [f"1 {B}", f"3 {B}"]
    assert [fault.number for fault in found.faults] == [2]


def test_commas_between_cards_do_not_move_them_to_other_seats():
    found = read("Deal,Seat: A,Seat: B\n1,AS,KS,2H,3H\n")
    assert (found.records, len(found.faults)) == ((), 1)


def test_cards_with_no_seats_are_named_in_the_refusal():
    with pytest.raises(Refusal) as refused:
        read(f"Hello\n{codes(N)}")
    assert "Line 2 has cards" in explain(refused.value)


def test_two_decks_at_a_north_and_a_south_are_no_bridge_deal():
    text = "Deal,Seat: 东,Seat: 南,Seat: 西,Seat: 北,Rest,Cut\r\n1,AS AS,KS,QS,JS,,\r\n"
    assert deals(text) == ["1 东/南/西/北:AA... K... Q... J..."]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("notation", ["suits", "symbols", "letters"])
def test_our_own_text_comes_back(command, language, notation):
    setups = [("--preset", key, "--count", 2) for key in preset_paths() if key != "gouji"]
    for setup in (*setups, ("--cards", 1), ("--players", 1, "--jokers", 2), ("--preset", "bridge")):
        line = ("deal", *setup, "--seed", "a: b", "--title", "Board 9", "--language", language)
        wanted = read(command(*line, "--format", "csv")[1])
        found = read(text := command(*line, "--notation", notation)[1])
        assert (found.faults, found.warnings, found.heading) == ((), (), wanted.heading), setup
        assert list(map(unordered, found.records)) == list(map(unordered, wanted.records)), setup
        if "--players" not in setup and "--cards" not in setup:  # as Copy gives it, with no heading
            copied = read(text.partition("\n\n")[2]).records
            assert list(map(unordered, copied)) == list(map(unordered, wanted.records)), setup


def unordered(record):
    return summary(record), list(map(sorted, record.hands)), record.rest


@pytest.mark.parametrize("name", ["machine.bri", "machine.dge", "machine.dup"])
def test_a_machines_file_has_a_record_for_each_board(name):
    record = (FOLDER / name).read_bytes()
    assert deals(record * 2 + b"\x1a") == [f"1 {A} N None", f"2 {A} E NS"]
    assert [fault.number for fault in read(record * 2 + record[:60]).faults] == [3]


def test_a_dlm_file_has_filler_and_a_checksum():
    text = (FOLDER / "machine.dlm").read_bytes()
    assert deals(text + b"Board 02=aaaaaabffffffkkkkkklpppppp012\r\n") == [f"1 {A} N None"]
    for damaged in (text.replace(b"=aafg", b"=afag").replace(b"019", b"018"), text[:-9]):
        assert (read(damaged).records, len(read(damaged).faults)) == ((), 1)


def test_a_declared_character_set_is_honoured():
    assert read((FOLDER / "declared-charset.pbn").read_bytes()).heading.title == "Łódź"


def test_names_and_titles_are_short_and_on_one_line():
    found = read(f'Deal,"Seat: a\nb{"c" * 50_000}",Seat: d,Title\n1,AS,KS,"e\r\nf{"g" * 50_000}"\n')
    assert found.records[0].seats[0] == "a b" + "c" * 97
    assert found.heading.title == "e f" + "g" * 496


@pytest.mark.parametrize(
    ("junk", "reason"),
    [
        ('{"deals":[' + "0," * 2000, Reason.TOO_MANY_FAULTS),
        ("Deal,Seat: 1\n" + "1,ZZ\n" * 2000, Reason.TOO_MANY_FAULTS),
        ("," * 1_100_000 + f"\n{A}", Reason.NO_DEALS),
    ],
    ids=["json", "csv", "commas"],
)
def test_reading_stops_in_junk(junk, reason):
    with pytest.raises(Refusal) as refused:
        read(junk)
    assert refused.value.reason is reason


def test_deals_before_a_long_stretch_of_junk_are_kept():
    found = read(f'[Deal "{A}"]\n\n[Deal "{B}"]\n' + "junk " * 250_000 + f'\n[Deal "{A}"]')
    assert list(map(summary, found.records)) == [f"1 {A}", f"2 {B}"]
    assert [fault.refusal.reason for fault in found.faults] == [Reason.LONG_GAP]


def test_a_program_can_still_unpack_what_is_read():
    steps = read_deals(A.encode())
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    format, _, records, faults, holds_more = end.value.value
    assert (format, len(records), faults, holds_more) == ("pbn", 1, (), False)


@pytest.mark.parametrize(("old", "new"), [(" ", "\xa0"), ("\n", "  \n")])
def test_our_own_heading_survives_a_web_page_or_an_editor(command, old, new):
    text = command("deal", "--preset", "bridge", "--seed", "7a", "--title", "Pairs")[1]
    found = read(text.replace(old, new))
    assert (found.heading.title, found.heading.seed) == ("Pairs", "7a")
    [record], dealt = found.records, find_preset("bridge").record("7a", 1)
    assert record.holdings == dealt.holdings


def test_many_deals_on_one_long_line_are_all_read():
    found = read(" ".join([A] * 400))
    assert (len(found.records), found.faults, found.warnings) == (400, (), ())


@pytest.mark.slow
@pytest.mark.parametrize("junk", ["Board 1 ", "♠", "S: ", "ﷺ", "http://a?n=s ", "md|1S|", ","])
def test_junk_is_given_up_long_before_its_end(junk):
    steps, done = read_any(junk * (8_000_000 // len(junk)), 10_000_000), 0
    with suppress(Refusal):
        for share in steps:
            done = max(done, share)
    assert done < 0.15


HANDS = "".join(f"{seat}: {signs(hand)}\n" for seat, hand in zip("NESW", (N, E, S, W), strict=True))
WNES, BY_SUIT = f"{W},{N},{E},{S}", ",".join((N, E, S, W)).replace(".", ",")
SUIT_COLUMNS = ",".join(
    f"{seat} {suit}" for seat in ("North", "East", "South", "West") for suit in "♠♥♦♣"
)


def each_hand(form, spell=signs):
    seats = zip(("South", "West", "North", "East"), (S, W, N, E), strict=True)
    return "Board 7 S/NS\n" + "".join(form.format(seat, spell(hand)) + "\n" for seat, hand in seats)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{heading}\n{HANDS}"
            for heading in (
                "Board seven, dealt by South, North and South vulnerable",
                "7. Dealer South, North-South game",
                "#7 S/NS",
                "Problem 7\nSouth is the dealer\nN-S vulnerable, E-W not vulnerable",
                "**Board 7**\n*Dealer:* South\n*Vul:* NS",
                "Board 7\nDealer:\nSouth\nVulnerable:\nNS",
                "Board 7\nDealer\tVul\nSouth\tNS",
                "Board 7 of 24 D: S V: NS",
                "Board,7\nDealer,South\nVul,NS",
                "第七副 南发牌 南北有局 东西无局\n东家开叫1红心",
                "7号牌 南发 南北局",
                "Board 7 S/NS\nWith both vulnerable I would have passed this hand.",
                "Board 7 S/NS\nEast deals with the trumps first.",
                "Board 6, dealer West, all vul, was passed out.\nBoard 7 S/NS",
            )
        ),
        f"{HANDS}(Board 7, dealer South, NS vul)\n",
        f"Board 7 S NS {A}",
        f'Board 7, dealer South, NS vul\n[Deal "{A}"]',
        f"Board 7, dealer South, NS vul: {VIEWER}",
        f"Board 7 NS vul\nmd|1{LETTERS[2]},{LETTERS[3]},{LETTERS[0]},|",
        f"Board 7 S/NS\nWest North East South\n{W} {N} {E} {S}",
        each_hand("{}'s hand: {}"),
        each_hand("Ann ({}): {}"),
        each_hand("{} - Ann: {}"),
        each_hand("{} held {}."),
        each_hand("{}: {}", lambda hand: signs(hand, " ", ["!S", "!H", "!D", "!C"])),
        each_hand("{}: {}", lambda hand: signs(hand, " ", "黑红方梅")),
        each_hand("{}: {}", lambda hand: hand.replace(".", " ")),
        each_hand("{}: {}", lambda hand: hand.replace(".", "-")),
        f"Board,Dealer Seat,Vul,West Hand,North (dummy),east_cards,South\n7,S,NS,{WNES}",
        f"序号,牌号 Board,发牌 Dealer,局况,西家手牌,北家手牌,东家手牌,南家手牌\n1,7,南,南北,{WNES}",
        f"No.,Board,Dealer/Vul,Auction,W,N,E,S\n1,7,S/NS,1S 2S 4S,{WNES}",
        f",D,NS Vul,EW Vul,W,N,E,S\nBoard 7,S,Yes,No,{WNES}",
        f"Board 7,Dealer S,Vul NS,\nWest,North,East,South\n{WNES}",
        f"Board,Dealer,Vul,Deal\n7,S,NS,W:{W} {N} {E} {S}",
        f"Board,Dealer,Vul,{SUIT_COLUMNS}\n7,S,NS,{BY_SUIT}",
        f"Board,Seat,Dealer,Vul,Cards\n7,W,,No,{W}\n7,N,,Yes,{N}\n7,E,,No,{E}\n7,S,x,Yes,{S}",
        json.dumps({"7": {"dealer": "S", "vulnerable": {"ns": True, "ew": False}, "deal": A}}),
    ],
)
def test_a_board_keeps_its_seats_and_conditions_however_they_are_worded(text):
    found, [wanted] = read(text), read(f"Board 7, dealer S, vul NS\n{A}").records
    assert (wanted.number, wanted.dealer, wanted.vulnerable) == (7, "S", "NS")
    assert (found.faults, found.warnings) == ((), ())
    assert list(map(unordered, found.records)) == [unordered(wanted)]


@pytest.mark.parametrize(
    "text",
    [
        f"Board 7, dealer: partner\n{HANDS}",
        f"Board 7, we are vulnerable\n{HANDS}",
        f"Board,Vul 2026,W,N,E,S\n7,us,{WNES}",
    ],
)
def test_conditions_that_are_not_understood_are_reported(text):
    [warning] = read(text).warnings
    assert warning.refusal.reason.name == "NOT_UNDERSTOOD"
