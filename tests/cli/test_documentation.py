import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/reference/command-line.md").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("line", "shown"), re.findall(r"(?s)\$ cardtable (.*?)\n(.*?)```", PAGE))
def test_each_example_prints_what_the_page_shows(command, line, shown):
    status, out, _ = command(*shlex.split(line))
    assert status == 0
    assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), out, re.DOTALL)


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")], ids=lambda p: p.name
)
def test_each_link_leads_to_a_page_and_a_heading(page):
    def is_there(name, anchor):
        if not (path := page.parent / (name or page.name)).exists():
            return False
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8")) if anchor else []
        return not anchor or anchor in (
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        )

    links = re.findall(r"\]\((?!https?://)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    assert [link for link in links if not is_there(*link)] == []
