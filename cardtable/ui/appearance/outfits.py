"""The preferences of appearance, read as an outfit."""

from pathlib import Path

from PySide6.QtGui import QColor

from cardtable.art.deck import BACKS
from cardtable.art.felt import CLOTHS, dark_enough
from cardtable.art.wardrobe import GREEN, Outfit, Photo
from cardtable.resources import user_folder
from cardtable.ui.settings import Preferences, Speed
from cardtable.wording.language import translate

PHOTO = "photo"  # as the preference `card_back` or `felt`


def outfit_of(now: Preferences) -> Outfit:
    """What is unknown, as from a later version, reads as the usual thing."""
    path = Path(now.card_set)
    form = "" if path.is_absolute() else now.card_set
    colour = QColor(CLOTHS.get(now.felt) or (now.felt if now.felt.startswith("#") else GREEN))
    return Outfit(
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
