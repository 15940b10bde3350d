import re
import shlex
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("line", "shown"), re.findall(r"(?s)\$ cardtable (.*?)\n(.*?)```", PAGE))
def test_each_example_prints_what_the_page_shows(command, line, shown):
    status, out, _ = command(*shlex.split(line))
    assert status == 0
    assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), out, re.DOTALL)
