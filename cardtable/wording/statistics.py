"""The statistics in words."""

from cardtable.engine.scoring import Verdict
from cardtable.wording.language import translate


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.WON: translate("Statistics", "Won"),
        Verdict.DRAWN: translate("Statistics", "Drawn"),
        Verdict.LOST: translate("Statistics", "Lost"),
        Verdict.LEFT: translate("Statistics", "Given up"),
    }


def streak_text(streak: int) -> str:
    if not streak:
        return "–"
    text = (
        translate("Statistics", "{count} won")
        if streak > 0
        else translate("Statistics", "{count} lost")
    )
    return text.format(count=abs(streak))
