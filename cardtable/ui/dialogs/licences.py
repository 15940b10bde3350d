"""The licence notices of what the app is made with, read from the installed packages.

The packaged app has no installed packages, so its build writes their notices into `FOLDER`.
"""

import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion

from cardtable.resources import RESOURCES

FOLDER = RESOURCES / "licences"
QT = "Qt and PySide6"
_PACKAGES = ("Pillow", "NumPy", "miniaudio", "cffi")
# Qt's wheels carry no licence text, so these come from the system where it has them.
_QT_TEXTS = {
    "common-licenses/LGPL-3": "GNU Lesser General Public License",
    "common-licenses/GPL-3": "GNU General Public License, which the LGPL builds on",
    "doc/libicu[0-9]*/copyright": "ICU, as Debian lists it",
    "doc/libqt6core6*/copyright": "Code within Qt, as Debian lists it for its own Qt 6",
}
_QT_NOTICE = """\
Qt {qt}, PySide6 and Shiboken6 {pyside}
Copyright (C) The Qt Company Ltd. and other contributors.

Used unchanged under the GNU Lesser General Public License, version 3. They are shared libraries,
and you may replace them with builds of your own.

The licence: https://www.gnu.org/licenses/lgpl-3.0.html
Their source: https://download.qt.io/official_releases/
Others' code within Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def notices() -> dict[str, str]:
    """Return each licence text under its title, Qt's first."""
    if FOLDER.is_dir():
        found = {path.stem: path.read_text("utf-8") for path in FOLDER.glob("*.txt")}
    else:
        found = {QT: _qt_notice(), "Python": _python_notice()}
        found |= {name: text for name in _PACKAGES if (text := package_notice(name))}
    return dict(sorted(found.items(), key=lambda item: (item[0] != QT, item[0].lower())))


def package_notice(name: str) -> str:
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return ""
    files = [
        file
        for file in package.files or []
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.startswith(("LICEN", "COPYING")))
    ]
    files.sort(key=lambda file: len(file.parts))
    texts = ((Path(str(file.locate())), "/".join(file.parts[1:])) for file in files)
    return f"{name} {package.version}\n{sections(texts)}"


def sections(files: Iterable[tuple[Path, str]]) -> str:
    """Join the texts of those files that exist, each under its heading."""
    return "".join(
        f"\n\n=== {heading} ===\n\n{path.read_text('utf-8', 'replace')}"
        for path, heading in files
        if path.is_file()
    )


def _qt_notice() -> str:
    texts = sections(
        (path, heading)
        for pattern, heading in _QT_TEXTS.items()
        for path in sorted(Path("/usr/share").glob(pattern))[-1:]
    )
    return _QT_NOTICE.format(qt=qVersion(), pyside=pyside_version) + texts


def _python_notice() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)  # Windows keeps it in the second
    text = sections(
        (path, path.name) for folder in folders for path in Path(folder).glob("LICENSE*")
    )
    return f"Python {sys.version.split()[0]}\nhttps://docs.python.org/3/license.html\n{text}"
