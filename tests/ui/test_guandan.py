"""Guandan in the smallest window, with the mouse."""

from itertools import groupby

import pytest

from cardtable.engine.scoring import Result, Verdict
from cardtable.layout.phone import is_phone
from cardtable.ui.activities.guandan import PLUGIN
from tests.ui.test_window import change


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_drag_down_a_column_chooses_it_and_group_sets_it_apart(launch, language):
    user = launch(size=(800, 560))
    change(user, f"language-{language}")
    user.click("show-guandan")
    presenter = user.activity.presenter
    presenter.controller.play(presenter.controller.new_game(), seed="lead")  # on lead
    user.settle()
    assert not is_phone(user.felt.table_size) and user.misplaced() == []
    hand = [sprite for sprite in user.sprites("card") if sprite.usable]
    columns = [list(column) for _, column in groupby(hand, lambda sprite: sprite.centre.x)]
    column = next(column for column in reversed(columns) if len(column) == 3)
    user.drag(column[0], 0, column[-1].centre.y - column[0].centre.y)
    assert presenter.choice.tokens == {sprite.key.number for sprite in column}
    user.click("group-cards")
    assert not presenter.choice
    user.click_on(next(sprite for sprite in user.sprites("card") if sprite.key == column[1].key))
    assert len(presenter.choice.tokens) == 3


def test_single_deals_and_whole_games_have_a_page_each():
    single = [Result(Verdict.WON, "easy", (3, 1)), Result(Verdict.LOST, "easy", (0, 1))]
    whole = [Result(Verdict.WON, "easy", (14, 9)), Result(Verdict.LEFT, "easy", (3, 1))]
    pages = list(map(PLUGIN.statistics_page, single + whole))
    assert pages == ["Single hands"] * 2 + ["Whole games"] * 2
    assert dict(PLUGIN.statistics(single).tiles.values()) == {"First and second out": "50%"}
