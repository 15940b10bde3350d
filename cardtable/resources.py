"""Where the app's own files are, and the user's."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and the packaged app carry them inside the package; a checkout keeps them beside it.
_INSTALLED = _PACKAGE / "_resources"

RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"


def user_folder() -> Path:
    """Return where the user's own presets are kept, beside the settings that Qt keeps."""
    base = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return (Path(base) if base else Path.home() / ".config") / "cardtable"


def data_folder() -> Path:
    """Return where the games in progress and the statistics are kept."""
    if sys.platform == "darwin":
        usual = Path.home() / "Library" / "Application Support"
    elif sys.platform == "win32":
        usual = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    else:
        usual = Path.home() / ".local" / "share"
    return Path(os.environ.get("XDG_DATA_HOME") or usual) / "cardtable"
