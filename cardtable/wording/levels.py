"""The computers' levels, in words."""

from cardtable.engine.levels import Level
from cardtable.wording.language import translate


def level_names() -> dict[Level, str]:
    return {
        Level.EASY: translate("Opponents", "Easy"),
        Level.MEDIUM: translate("Opponents", "Medium"),
        Level.HARD: translate("Opponents", "Hard"),
    }


def fair_play_text() -> str:
    return translate(
        "Opponents", "Each computer player is given only its own cards and what all have seen."
    )
