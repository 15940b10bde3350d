"""Turns the stored preferences for cards, back and felt into an `Appearance`."""

from pathlib import Path

from PySide6.QtGui import QColor

from cardtable.art.appearance import GREEN, Appearance, Photo
from cardtable.art.deck import BACKS
from cardtable.art.felt import CLOTHS, dark_enough
from cardtable.resources import user_folder
from cardtable.ui.settings import Preferences, Speed
from cardtable.wording.language import translate

PHOTO = "photo"  # as the preference `card_back` or `felt`


def appearance_of(now: Preferences) -> Appearance:
    """Return the chosen appearance. A value that is unknown reads as the default."""
    path = Path(now.card_set)
    form = "" if path.is_absolute() else now.card_set
    colour = QColor(CLOTHS.get(now.felt) or (now.felt if now.felt.startswith("#") else GREEN))
    return Appearance(
        card_set=path if path.is_absolute() else None,
        four_colour=form in ("four-colour", "large-four-colour"),
        large_index=form in ("large", "large-four-colour"),
        back=now.card_back if now.card_back in BACKS else "",
        back_photo=kept_photo("card_back") if now.card_back == PHOTO else None,
        cloth=dark_enough(colour).name() if colour.isValid() else GREEN,
        felt_photo=kept_photo("felt") if now.felt == PHOTO else None,
    )


def speed_names() -> dict[Speed, str]:
    return {
        Speed.SLOW: translate("Window", "Slow"),
        Speed.NORMAL: translate("Window", "Normal"),
        Speed.FAST: translate("Window", "Fast"),
        Speed.OFF: translate("Window", "Off"),
    }


def photo_path(preference: str) -> Path:
    return user_folder() / "photos" / f"{preference}.jpg"


def kept_photo(preference: str) -> Photo | None:
    path = photo_path(preference)
    try:
        return Photo(path, path.stat().st_mtime_ns)
    except OSError:
        return None
