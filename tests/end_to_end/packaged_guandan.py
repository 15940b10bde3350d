"""Guandan to the ace, with the mouse in the packaged app. Only `launch.py prove` runs it."""

import re

from tests.end_to_end.desktop import display, hurried_home, probed, replayed, running
from tests.end_to_end.test_mouse import seed_the_game

EASY_TO_THE_ACE = 3  # its tile


def a_game_to_the_ace(desktop, most_deals=60):
    """Arrange each hand, pick the tributes, follow the hints, and return the log of each deal."""
    desktop.wait_for_window()
    desktop.still_for = 0.7  # longer than a double click
    desktop.go_to("guandan")
    desktop.click(EASY_TO_THE_ACE, "tile")
    seed_the_game(desktop, "to the ace")
    logs = [_a_deal(desktop)]
    while len(logs) < most_deals and ["go-on", "Next Hand", "primary"] in desktop.rail():
        desktop.click("go-on")
        logs.append(_a_deal(desktop))
    return logs


def _a_deal(desktop):
    desktop.click("arrange-hand")
    while "go-on" not in (texts := {name: text for name, text, _ in desktop.rail()}):
        if "claim" in texts:
            desktop.click("claim")
            continue
        if texts["play-cards"] == "Pay Tribute":
            desktop.click(0, "legal card")
        else:
            desktop.click("hint")
        desktop.click(next(name for name, _, role in desktop.rail() if role == "primary"))
    return desktop.copied("copy-log")


def check(logs):
    """Work out the levels from what the logs say of each deal's end."""
    ranks, levels, winner = [*map(str, range(2, 11)), *"JQKA"], {True: 0, False: 0}, True
    for number, log in enumerate(logs, 1):
        assert log.startswith(f"Hand {number} · Playing {ranks[levels[winner]]}s\n")
        assert bool(re.search(r"Returned|No tribute", log)) == (number > 1)
        out = re.findall(r"^([^:]+): .* · \w+ out", log, re.MULTILINE)
        first, *later = [name in ("You", "King of Diamonds") for name in out]
        gain = 3 - later.index(first) if first in later else 1
        has_won = first == winner and ranks[levels[first]] == "A" and gain > 1
        assert ("win the game" in log) == has_won
        levels[first], winner = min(levels[first] + gain, 12), first


def test_a_game_to_the_ace_in_the_packaged_app(bundle, tmp_path):
    home, points = tmp_path / "home", []
    with display() as screen:
        with probed(hurried_home(home, screen), points) as desktop:
            rehearsed = a_game_to_the_ace(desktop)
        with running([bundle / "cardtable"], env=hurried_home(home, screen), cwd=home):
            logs = a_game_to_the_ace(replayed(screen, points))
    check(logs)
    assert logs == rehearsed and "win the game" in logs[-1]
    assert not list(home.rglob("errors.log"))
