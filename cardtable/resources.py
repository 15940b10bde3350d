"""Where the card art, icons and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel and the packaged app carry them inside the package; a checkout keeps them beside it.
_INSTALLED = _PACKAGE / "_resources"

RESOURCES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "resources"
