"""The long runs, short and seeded."""

import pytest

from tests.endurance import inputs, kills

pytestmark = pytest.mark.linux


def test_a_killed_app_resumes_with_its_chips_and_statistics_in_step(tmp_path):
    tally = kills.run(8, tmp_path)
    assert sum(count for name, count in tally.items() if name.startswith("at the")) == 8
    assert tally["actions"] > 0


def test_random_input_raises_nothing_and_leaves_each_card_in_its_place(tmp_path):
    tally = inputs.run(1000, tmp_path)
    assert tally["checks"] > 0 and tally["during motion"] > 0
