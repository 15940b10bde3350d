"""The real window under Xvfb, with real clicks. Results are read from the clipboard and the PDF.

The app from source says where its controls are. The packaged app cannot, so it gets the same
clicks at the same points.
"""

import re
import shutil
from collections import Counter

import pytest

from tests.end_to_end.desktop import display, fresh_home, probed, replayed, running

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.xdist_group("evening")]


def an_evening(desktop, pdf):
    """Returns the hands as text, and the logs of the four games."""
    desktop.wait_for_window()
    desktop.click(0, "tile")
    desktop.click("decks-more")
    desktop.click("players-more")
    desktop.click("shuffle-and-deal")
    desktop.click("sort")
    desktop.click("By Rank", "item")
    desktop.click("notation")
    desktop.click("Symbols: ♥A", "item")
    hands = desktop.copied("copy-hands")
    desktop.menu("File", "Export PDF…")
    desktop.answer_dialog(str(pdf))

    logs = []
    for game, moves in (("blackjack", ["chip-25", "deal-round", "hit", "stand"]), ("matching", [])):
        desktop.go_to(game)
        seed_the_game(desktop)
        for move in moves:
            desktop.click(move)
        if game == "matching":
            desktop.click("card", "sprite")
            desktop.drag("card", onto="lane")
            logs.append(desktop.copied("copy-log"))
            desktop.click("skip")
        logs.append(desktop.copied("copy-log"))
    return hands, *logs, hearts_at_hard(desktop), doudizhu_at_hard(desktop)


def seed_the_game(desktop, seed="card table"):
    desktop.menu("Game", "New Game from a Seed…")
    desktop.answer_dialog(seed)


def sit_at_hard(desktop, game, seed="card table"):
    """Hard and the hints think in the worker, with weights that it reads from the resources."""
    desktop.go_to(game)
    desktop.click(2, "tile")
    seed_the_game(desktop, seed)


def hearts_at_hard(desktop):
    sit_at_hard(desktop, "hearts")
    desktop.click("hint")
    desktop.click("pass-cards")
    for _ in range(2):
        desktop.click(0, "legal card")
    return desktop.copied("copy-log")


def doudizhu_at_hard(desktop):
    sit_at_hard(desktop, "doudizhu", "dou dizhu")  # with which the user bids first
    desktop.click("bid-3")
    for _ in range(2):
        desktop.click("hint")
        desktop.press("space")
    return desktop.copied("copy-log")


def check(hands_text, blackjack, matching_begun, matching, hearts, doudizhu, pdf_text):
    hands = [block.split("\n")[1].split() for block in hands_text.strip().split("\n\n")]
    assert [len(hand) for hand in hands] == [21, 21, 21, 21, 20]
    assert Counter(card for hand in hands for card in hand) == {
        s + r: 2 for s in "♠♥♣♦" for r in RANKS
    }
    for seat, hand in enumerate(hands, 1):
        assert hand == sorted(hand, key=lambda card: RANKS.index(card[1:]))
        assert f"Player {seat} {len(hand)} cards {' '.join(hand)}" in pdf_text

    # After the burn, this seed's shoe gives 4C KD 4D TS 9S: 17 against 20.
    assert "You get ♠9.\nYou choose Stand.\nDealer turns over ♠10.\nYou lose 25\n" in blackjack

    assert matching_begun.endswith("1. You: ♦8\n2. Computer: ♣5\n3. You: ♥4\n4. Computer: ♦A\n")
    assert matching.startswith(matching_begun)
    assert re.search(r"\nWinner: (You|Computer)\n$", matching)

    # Two whole tricks, and two rounds: each computer has answered twice.
    assert re.search(r"You pass( \S+){3} to Queen of Clubs\n", hearts)
    for name in ("You", "Queen of Clubs", "King of Diamonds", "Jack of Spades"):
        assert len(re.findall(rf"^{name}: [♠♥♦♣]", hearts, re.MULTILINE)) >= 2
    played = doudizhu.partition("Landlord: You.")[2].splitlines()[1:]
    seats = ["You", "Queen of Clubs", "King of Diamonds"]
    assert [line.partition(":")[0] for line in played[:6]] == seats * 2


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("evening") / "home"


@pytest.fixture(scope="module")
def from_source(needs, home):
    needs("Xvfb", "xdotool", "xclip")
    points = []
    with display() as screen, probed(fresh_home(home, screen), points) as desktop:
        results = an_evening(desktop, home / "hands.pdf")
    return results, shutil.move(home / "hands.pdf", home.parent / "from-source.pdf"), points


def test_an_evening_at_the_table(from_source, pdf_pages):
    results, pdf, _ = from_source
    check(*results, " ".join(pdf_pages(pdf)))


def test_the_same_evening_with_the_packaged_app_and_no_python(bundle, from_source, home, pdf_pages):
    program = shutil.copytree(bundle, home.parent / "Card Table 牌桌", symlinks=True) / "cardtable"
    with display() as screen, running([program], env=fresh_home(home, screen), cwd=home):
        results = an_evening(replayed(screen, from_source[-1]), home / "hands.pdf")
    check(*results, " ".join(pdf_pages(home / "hands.pdf")))
    assert results[1:] == from_source[0][1:]  # the games, which are seeded
    assert any(any(path.read_bytes()) for path in home.glob("heard*"))
