"""The real window under Xvfb, with real clicks. Results are read from the clipboard and the PDF.

The app from source says where its controls are. The packaged app cannot, so it gets the same
clicks at the same points.
"""

import json
import pickle
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from cardtable import worker
from cardtable.engine.blackjack.rules import Rules
from tests.end_to_end.desktop import Desktop, display, running

ROOT = Path(__file__).parents[2]
BUNDLE = ROOT / "dist" / "cardtable"
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


def an_evening(desktop, pdf):
    """Returns the hands as text, and the logs of the two games."""
    desktop.wait_for_window()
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
        desktop.click(f"show-{game}")
        desktop.menu("Game", "New Game from a Seed…")
        desktop.answer_dialog("card table")
        for move in moves:
            desktop.click(move)
        if game == "matching":
            desktop.click("card", "sprite")
            desktop.drag("card", onto="lane")
            logs.append(desktop.copied("copy-log"))
            desktop.click("skip")
        logs.append(desktop.copied("copy-log"))
    return hands, *logs


def check(hands_text, blackjack, matching_begun, matching, pdf_text):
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


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


def surroundings(home, screen):
    shutil.rmtree(home / ".config", ignore_errors=True)
    (home / "hands.pdf").unlink(missing_ok=True)
    return {"HOME": str(home), "DISPLAY": screen, "LANG": "C.UTF-8", "PATH": "/nowhere"}


@pytest.fixture(scope="module")
def from_source(needs, home):
    needs("Xvfb", "xdotool", "xclip")
    points = []
    with display() as screen:
        probe = [sys.executable, str(Path(__file__).with_name("probe.py"))]
        environment = surroundings(home, screen) | {"PYTHONPATH": str(ROOT)}
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        with running(probe, env=environment, cwd=home, encoding="utf-8", **pipes) as app:

            def locate(*question):
                print(json.dumps(question), file=app.stdin, flush=True)
                points.append(json.loads(app.stdout.readline()))
                assert isinstance(points[-1], list), (question, points[-1])
                return points[-1]

            results = an_evening(Desktop(screen, locate), home / "hands.pdf")
            app.terminate()
            assert "Traceback" not in app.stderr.read()
    return results, shutil.move(home / "hands.pdf", home.parent / "from-source.pdf"), points


def test_an_evening_at_the_table(from_source, pdf_pages):
    results, pdf, _ = from_source
    check(*results, " ".join(pdf_pages(pdf)))


@pytest.fixture(scope="module")
def packaged(tmp_path_factory):
    """A copy of the packaged app, away from the checkout."""
    if not BUNDLE.is_dir():
        pytest.skip("build the app first: python packaging/launch.py build")
    copy = tmp_path_factory.mktemp("elsewhere") / "Card Table"
    return shutil.copytree(BUNDLE, copy, symlinks=True) / "cardtable"


def test_the_same_evening_with_the_packaged_app_and_no_python(
    packaged, from_source, home, pdf_pages
):
    points = iter(from_source[-1])
    with display() as screen, running([packaged], env=surroundings(home, screen), cwd=home):
        results = an_evening(Desktop(screen, lambda *_: next(points)), home / "hands.pdf")
    check(*results, " ".join(pdf_pages(home / "hands.pdf")))


def test_the_packaged_app_has_the_commands_and_speaks_chinese(packaged, tmp_path, pdf_pages):
    for name in ("hands.pdf", "hands.png"):
        deal = [packaged, "deal", "--language", "zh", "-o", name]
        subprocess.run(deal, env={"PATH": "/nowhere"}, cwd=tmp_path, check=True)
    assert "第4个人" in pdf_pages(tmp_path / "hands.pdf")[0].replace(" ", "")
    assert (tmp_path / "hands.png").read_bytes().startswith(b"\x89PNG")


def test_the_packaged_app_has_its_worker_and_can_share_a_simulation_out(packaged):
    bare = {"env": {"PATH": "/nowhere"}, "timeout": 120}
    answer = subprocess.check_output(
        [packaged, worker.FLAG], input=worker.packed(("edge", Rules())), **bare
    )
    assert pickle.loads(answer[worker.HEADER.size :]) == pytest.approx(-0.00403, abs=1e-5)
    simulate = [packaged, "blackjack", "simulate", "--rounds", "20000", "--format", "json"]
    assert json.loads(subprocess.check_output(simulate, **bare))["rounds"] == 20_000
