"""The statistics in words."""

from cardtable.engine.blackjack.scoring import OWN_RULES
from cardtable.engine.matching.scoring import CLASSIC
from cardtable.engine.scoring import Verdict
from cardtable.wording.blackjack_rules import table_names
from cardtable.wording.language import translate
from cardtable.wording.matching import level_names, mode_name


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.WON: translate("Statistics", "Won"),
        Verdict.DRAWN: translate("Statistics", "Drawn"),
        Verdict.LOST: translate("Statistics", "Lost"),
        Verdict.LEFT: translate("Statistics", "Given up"),
    }


def all_level_names() -> dict[str, str]:
    """Of both games, in the order in which they are listed."""
    tables = table_names() | {OWN_RULES: translate("Statistics", "Your own rules")}
    return tables | {CLASSIC: mode_name(True)} | {str(k): v for k, v in level_names().items()}


def streak_text(streak: int) -> str:
    if not streak:
        return "–"
    text = (
        translate("Statistics", "{count} won")
        if streak > 0
        else translate("Statistics", "{count} lost")
    )
    return text.format(count=abs(streak))
