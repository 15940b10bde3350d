"""In Chinese a number, a card or a call touches its neighbours, and a Latin word stands apart."""

import re

import pytest

from tests.wording.test_translations import CATALOGUE, messages

HAN = "\u4e00-\u9fff"
RUN = re.compile(
    rf"(?:(?<=[{HAN}])( ?))?((?:\(&[^)]+\)|{{[^}}]*}}|[!-;=?-z♠♥♦♣–−])+)(?:( ?)(?=[{HAN}]))?"
)
PLACEHOLDER = re.compile(r"{(\w*)[^}]*}")
LATIN = {"address", "charset", "extension", "file", "fingerprint", "format", "formats", "layouts"}
LATIN |= {"path", "printer", "seed", "start"}
# These are a Latin word in one sentence, and a number or Chinese in another.
EITHER = {"0", "1", "date", "kind", "last", "move", "name", "ramp", "tag", "text", "version"}


def gap_beside(run):
    """Return what stands between Chinese and this run of other characters, if that is certain."""
    names, rest = set(PLACEHOLDER.findall(run)), PLACEHOLDER.sub("0", run)
    if names & EITHER or run.startswith("("):
        return None
    if names & LATIN or re.search("[A-Za-z]", re.sub(r"\dNT|\b[AKQJ]+\b", "", rest)):
        return " "
    return "" if re.search(r"[\w♠♥♦♣]", rest) else None


def respaced(text):
    def with_gaps(found):
        before, run, after = found.groups()
        run, bracket, key = run.partition("(&")
        if (gap := gap_beside(run)) is None:
            return found[0]
        return (
            ("" if before is None else gap) + run + bracket + key + ("" if after is None else gap)
        )

    return RUN.sub(with_gaps, text)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("第 1 局", "第1局"),
        ("共 {count:,} 副 · {hands} 手", "共{count:,}副 · {hands}手"),
        ("2 个 A，叫 3NT 或 4♠", "2个A，叫3NT或4♠"),
        ("导出CSV到{path}里", "导出 CSV 到 {path} 里"),
    ],
)
def test_the_rule(wrong, right):
    assert respaced(wrong) == right == respaced(right)


def test_every_chinese_string_is_spaced_by_the_rule():
    """Text listings keep the words of earlier releases, since scripts may read them."""
    texts = [
        text.text for (context, _), text in messages(CATALOGUE).items() if context != "Listing"
    ]
    assert [respaced(text) for text in texts if respaced(text) != text] == []
