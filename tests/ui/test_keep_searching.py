"""Every search in the window asks when it stalls, and can go on or stop."""

import pytest
from PySide6.QtWidgets import QPushButton

from cardtable.engine.dealing.to_order import order
from cardtable.formats.conditions import read_conditions
from cardtable.formats.deals import write_deals
from cardtable.ui.dialogs.dialog import Button
from cardtable.ui.dialogs.progress import ProgressDialog
from tests.cli.test_keep_searching import DEAL, RARE, RELEASED, deals_in
from tests.ui.test_coach import dialog, press, wait_for
from tests.ui.test_sets import opened

pytestmark = pytest.mark.slow


@pytest.fixture
def teacher(user, monkeypatch):
    monkeypatch.setattr(order, "_STALL_WEIGHT", 1)
    monkeypatch.setattr("cardtable.ui.activities.dealing.controller.fresh_seed", lambda: "rare")
    monkeypatch.setattr("cardtable.ui.activities.dealing.edit_actions.fresh_seed", lambda: "rare")
    user.choose("preset", "Bridge")
    return user


def order_rare_deals(user):
    desk = user.activity.model.desk
    plan = desk.plan.requiring(read_conditions([RARE], "NESW"))
    user.activity.controller.change(desk.ordered(plan, 3, "rare"))


def question(user):
    wait_for(user, lambda: user.shows("keep-searching"))
    title = user.widget("progress-title")
    assert title.text().startswith("No deal met the conditions in")
    wait_for(user, lambda: 0 < title.heightForWidth(title.width()) <= title.height())
    [job] = [each for each in user.window.findChildren(ProgressDialog) if each.is_running]
    assert not job._runner._timer.isActive()
    return job


def keep_searching(user):
    question(user).findChild(QPushButton, "keep-searching").click()
    user.wait_for_jobs()


def deals(user):
    shown = user.activity.model.shown_set()
    return deals_in("".join(write_deals("pbn", shown.heading, shown.records())))


def test_keep_searching_asks_once_and_gives_the_released_deals(teacher):
    order_rare_deals(teacher)
    keep_searching(teacher)
    assert deals(teacher) == RELEASED
    teacher.activity.controller.browse(2)
    teacher.menu("deal-again")
    keep_searching(teacher)
    teacher.activity.controller.resize(5)
    keep_searching(teacher)
    assert deals(teacher) == [RELEASED[place] for place in (0, 1, 0, 0, 1)]


def test_stop_changes_nothing_and_the_form_still_has_the_conditions(teacher):
    before = teacher.activity.model.desk
    order_rare_deals(teacher)
    stop = question(teacher).buttons.button(Button.Cancel)
    assert stop.text() == "Stop"
    stop.click()
    teacher.wait_for_jobs()
    assert (teacher.activity.model.desk, teacher.messages()) == (before, [])
    teacher.menu("conditions")
    assert dialog(teacher)._shown == before.plan.requiring(read_conditions([RARE], "NESW"))
    dialog(teacher).reject()


def test_a_sealed_set_that_needed_a_long_search_can_be_checked(teacher, command, tmp_path):
    seed, path = "ab" * 32, tmp_path / "set.json"
    assert command(*DEAL, "--sealed", "--seed", seed, "--keep-searching", "-o", path)[0] == 0
    opened(teacher, path)
    teacher.menu("check-seal")
    teacher.widget("set-seed").setText(seed)
    press(teacher, "check-set")
    keep_searching(teacher)
    assert "and gives every" in teacher.widget("finding").text()
    dialog(teacher).reject()
