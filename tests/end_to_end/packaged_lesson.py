"""Four Stayman boards, prepared and then bid and played as a pupil, in the packaged app.

The app from source says where to click, and the packaged one gets the same clicks. It takes
minutes, so only `launch.py prove` runs it.
"""

import re

from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.suggesting import suggested_calls
from cardtable.formats.lessons import find_lesson, lesson_plan
from tests.end_to_end.desktop import display, hurried_home, probed, replayed, running

SEED, BOARDS, RESPONDER = "Tuesday", 4, 1  # the last is a tile


def a_lesson(desktop, pdf, played):
    """Prepare the lesson, play some boards and export their results. Return each board's log."""
    desktop.wait_for_window()
    desktop.go_to("deal")
    desktop.menu("Set", "Prepare a Bridge Lesson…")
    desktop.click("Stayman", "row")
    for _ in range(8 - BOARDS):
        desktop.click("order-count-fewer")
    desktop.click("deal-to-order")
    desktop.menu("Table", "Deal from a Seed…")
    desktop.answer_dialog(SEED)
    desktop.menu("Set", "Suggest Auctions")
    desktop.click("play-lesson")
    desktop.click(RESPONDER, "tile")
    desktop.click("3NT", "call")  # the pupil forgets Stayman on the first board
    logs = []
    for board in filter(None, lesson_plan(find_lesson("stayman"), Plan()).records(SEED, played)):
        if logs:
            desktop.click("go-on")
        for call in suggested_calls(board)[2::4]:
            desktop.click(call, "call")
        logs.append(_the_play(desktop))
    desktop.menu("File", "Export PDF…")
    desktop.answer_dialog(str(pdf))
    return logs


def _the_play(desktop):
    """Play the first card that is legal, until the rest can be claimed."""
    while "review" not in (rail := [name for name, _, _ in desktop.rail()]):
        if "claim" in rail:
            desktop.click("claim")
        else:
            desktop.click(0, "legal card")
    desktop.menu("Game", "Copy the Log")
    return desktop.clipboard()


def check(logs, results):
    # The dealer opens, so the responder goes round the table from South.
    for number, (log, dealer) in enumerate(
        zip(logs, ["North", "East", "South", "West"], strict=False), 1
    ):
        assert log.startswith(f"Board {number} of {BOARDS} · Dealer {dealer}")
        assert f"\n{dealer}: 1NT" in log and "\nYou: 2♣ · Stayman" in log
        assert ("You chose 3NT" in log) == (number == 1)
        assert len(re.findall("^(?:Your trick|Trick to)", log, re.MULTILINE)) == 13
    assert f"Bid as in the lesson: {len(logs) - 1} of {len(logs)}" in results
    assert "After 1NT – Pass, you chose 3NT." in results


def test_one_board_from_source(tmp_path, pdf_pages):
    home = tmp_path / "home"
    with display() as screen, probed(hurried_home(home, screen), []) as desktop:
        logs = a_lesson(desktop, home / "results.pdf", played=1)
    check(logs, " ".join(pdf_pages(home / "results.pdf")))


def test_the_packaged_app_gives_a_whole_lesson(bundle, tmp_path, pdf_pages):
    home, points = tmp_path / "home", []
    pdf = home / "results.pdf"
    with display() as screen:
        with probed(hurried_home(home, screen), points) as desktop:
            from_source = a_lesson(desktop, pdf, BOARDS)
        with running([bundle / "cardtable"], env=hurried_home(home, screen), cwd=home):
            logs = a_lesson(replayed(screen, points), pdf, BOARDS)
    assert logs == from_source
    check(logs, " ".join(pdf_pages(pdf)))
    assert not list(home.rglob("errors.log"))
