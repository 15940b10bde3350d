"""What a release stored opens whole. Each fixture was written by its release, and never changes."""

import json
import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from cardtable.engine.doudizhu.rules import Rules as DoudizhuRules
from cardtable.engine.hearts.rules import Rules as HeartsRules
from cardtable.resources import data_folder
from cardtable.ui.activities.registry import WITH_SAVES
from tests.ui.user import handle_events

HOMES = Path(__file__).parent / "fixtures"
SAVES = Path(__file__).parents[1] / "formats" / "fixtures" / "saves" / "0.3.0"
# By release: the day in December 2026, the game, and the user's figure beside the expert's.
DAYS = {
    "0.2.0": [(30, "matching", 12, 30), (31, "matching", 27, 22)],
    "0.3.0": [(30, "matching", 26, 30), (31, "matching", 20, 22), (31, "blackjack", 9, 10)],
}
pytestmark = pytest.mark.slow


def shown(user, name):
    """An activity in values that no later wording or layout changes."""
    handle_events()
    user.settle()
    autosave = user.window.services.autosave
    controller, looks = autosave.controller(name), [s.look for s in user.felt.tableau.sprites]
    results = autosave.results(name) if controller.scorer else []
    return {
        "face up": " ".join(
            sorted(look.face.code for look in looks if getattr(look, "face", None))
        ),
        "undo, redo": [controller.can_undo, controller.can_redo],
        "results": [f"{each.verdict} {each.level} {each.figures}" for each in results],
    }


def as_released(release):
    """What the release itself showed, in the run that stored its home."""
    return json.loads((HOMES / f"home-{release}" / "shown.json").read_bytes())


@pytest.fixture
def come_home(launch, tmp_path):
    def come_home(release):
        shutil.copytree(HOMES / f"home-{release}", tmp_path, dirs_exist_ok=True)
        return launch()

    return come_home


@pytest.mark.parametrize("release", DAYS)
def test_a_stored_home_resumes_in_every_activity(come_home, release):
    user = come_home(release)
    window, autosave = user.window, user.window.services.autosave
    now = window.settings.now
    assert (window.central.showing, window.height()) == ("hearts", 700)
    assert (now.speed, now.volume, now.felt) == ("fast", 40, "blue")
    for name, then in as_released(release).items():
        window.central.switch_to(name)
        user.wait_for_the_felt()
        if name == "today-blackjack":
            user.qtbot.waitUntil(lambda: bool(user.activity.controller.questions))
        if (release, name) == ("0.2.0", "today-doudizhu"):  # it left a won play on the felt
            won = Counter(["4C", "4D", "5C", "5S", "6C", "6D", "7C", "7D"])
            left = Counter(then["face up"].split()) - won
            then["face up"] = " ".join(left.elements())
        assert shown(user, name) == then, name
    desk = autosave.controller("deal").model.desk
    assert (desk.title, desk.seed, desk.index, desk.count) == ("Friday 课", "release", 2, 8)
    assert autosave.controller("start").days.results == {
        (date(2026, 12, day), f"today-{game}"): (date(2026, 12, day), own, best)
        for day, game, own, best in DAYS[release]
    }
    assert autosave.controller("today-hearts").today.day == date(2027, 1, 1)
    assert user.messages() == [] and not (data_folder() / "damaged").exists()


def test_a_table_that_was_interrupted_waits_to_be_opened_again(come_home):
    user = come_home("0.3.0")
    user.menu("show-together")
    host = user.activity.controller
    table, state = host.table, host.table.controller._session.state
    assert (table.name, table.address, table.port, host.reception) == (
        "hearts",
        "127.0.0.1",
        5252,
        None,
    )
    assert [(guest.name, guest.seat) for guest in table.seating.guests] == [("Ann", 1)]
    assert (state.totals, len(state.plays)) == ([7, 5, 0, 14], 7)
    assert " ".join(card.code for card in state.held(1)) == "AS 8S 7S 5S 3S QH 3H JC TD 9D 5D"


def open_save(user, name):
    user.window.central.files.open(SAVES / f"{name}.cardtable")
    user.wait_for_jobs()
    user.wait_for_the_felt()
    assert user.messages() == []
    return user.activity.controller


def stated_values(name, controller):
    if name == "deal":
        desk = controller.model.desk
        return desk.title, desk.names, desk.index, desk.count
    table = controller._session.view
    match name:
        case "blackjack":
            return table.round, table.seats[table.user].chips
        case "matching":
            return table.rules.choose, table.rules.quick, table.plays
        case "hearts" | "shared-hearts":
            return table.options, table.totals
        case "doudizhu":
            return table.options, table.leader, table.stake
        case "guandan":
            return table.rank, [(each.payer, each.card.code) for each in table.tributes]
        case "bridge-match":
            return table.number, table.board_count, len(table.results)
        case "bridge-lesson":
            return table.lesson.title, len(table.lesson.boards), table.number
        case "bridge":
            return table.position.contract, len(table.played)
    return table.players.names, table.scores, list(map(len, table.hands))


STATED = {
    "deal": ("Friday 课", ("Ann", "李"), 2, 8),
    "blackjack": (4, 105_000),
    "matching": (3, True, 11),
    "hearts": (HeartsRules(50, jack_of_diamonds=True), [25, -9, 0, 0]),
    "shared-hearts": (HeartsRules(), [7, 5, 0, 14]),
    "doudizhu": (DoudizhuRules(True, True, True, (-4, 8, -4)), 0, 1),
    "guandan": ("5", [(0, "RJ"), (2, "5C")]),
    "bridge-match": (2, 4, 1),
    "bridge-lesson": ("Raises", 3, 2),
    "bridge": ((3, "NT", "S", 0), 9),
    "free-table": (("Ann", ""), ((25, 0),), [7, 10]),
}


@pytest.mark.parametrize("name", [*WITH_SAVES, "shared-hearts"])
def test_a_save_of_the_third_format_opens_whole(user, name):
    controller = open_save(user, name)
    assert stated_values(name, controller) == STATED[name]
    history = controller._history if name == "deal" else controller._session.history
    saved = json.loads((SAVES / f"{name}.cardtable").read_bytes())
    assert (len(history.entries), history.cursor) == (len(saved["steps"]), saved["cursor"])
    if then := as_released("0.3.0").get(name):
        assert shown(user, name)["face up"] == then["face up"]
