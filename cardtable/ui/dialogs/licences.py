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

from cardtable.engine.bridge.solver import library_path
from cardtable.resources import RESOURCES

FOLDER = RESOURCES / "licences"
QT = "Qt and PySide6"
_PACKAGES = ["Pillow", "NumPy", "miniaudio", "cffi", "charset-normalizer", "endplay"]
_PACKAGES += ["websockets", "segno"]
# The libraries and plugins that the packaged app carries on one system or another.
_QT_PARTS = {
    "Qt Base": (
        *("Core", "DBus", "Gui", "PrintSupport", "Widgets", "XcbQpa"),
        *("qcocoa", "qoffscreen", "qwindows", "qxcb", "qgtk3", "qxdgdesktopportal", "qjpeg"),
        *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
        "cupsprintersupport",
    ),
    "Qt Network": ("Network",),
    "Qt SVG": ("Svg", "qsvg", "qsvgicon"),
    "Qt Wayland": ("WaylandClient", "qwayland", "xdg-shell", "adwaita", "bradient"),
    "ICU": ("icudata", "icui18n", "icuuc"),
}
# Qt's wheels carry no licence text, so these come from the system where it has them.
_QT_TEXTS = {
    "common-licenses/LGPL-3": "GNU Lesser General Public License",
    "common-licenses/GPL-3": "GNU General Public License, which the LGPL builds on",
    "doc/libqt6core6*/copyright": "Qt Base, as Debian lists it for its own Qt 6",
    "common-licenses/Apache-2.0": "Apache License, which that list refers to",
    "doc/libpsl5*/copyright": "Qt Network's libpsl, as Debian lists it",
    "doc/publicsuffix/copyright": "Qt Network's Public Suffix List, as Debian lists it",
    "doc/libqt6svg6/copyright": "Qt SVG, as Debian lists it for its own Qt 6",
    "doc/libqt6waylandclient6/copyright": "Qt Wayland, as Debian lists it for its own Qt 6",
    "doc/wayland-protocols/copyright": "The Wayland protocols, as Debian lists them",
    "doc/libicu[0-9]*/copyright": "ICU, as Debian lists it",
}
_QT_NOTICE = """\
Qt {qt}, PySide6 and Shiboken6 {pyside}
Copyright (C) The Qt Company Ltd. and other contributors.

Used unchanged under the GNU Lesser General Public License, version 3. They are shared libraries,
and you may replace them with builds of your own.

The licence: https://www.gnu.org/licenses/lgpl-3.0.html
Qt's source: https://download.qt.io/archive/qt/{series}/{qt}/
PySide6's and Shiboken6's source: \
https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/
Others' code within Qt: https://doc.qt.io/qt-{series}/licenses-used-in-qt.html

Qt's JPEG plugin is based in part on the work of the Independent JPEG Group.

The libraries and plugins, of which each system has those that it needs:
{parts}
"""
_APACHE = Path("/usr/share/common-licenses/Apache-2.0")
_DDS_NOTICE = """\
DDS 2.9, the double-dummy solver, as the endplay package builds it
Copyright (C) 2006-2014 by Bo Haglund, and 2014-2018 by Bo Haglund and Soren Hein.

Used under the Apache License, Version 2.0.

The licence: https://www.apache.org/licenses/LICENSE-2.0
The source: https://github.com/dds-bridge/dds
"""


def notices() -> dict[str, str]:
    """Return each licence text under its title, Qt's first."""
    if FOLDER.is_dir():
        found = {path.stem: path.read_text("utf-8") for path in FOLDER.glob("*.txt")}
    else:
        found = {QT: _qt_notice(), "Python": _python_notice()}
        found |= {name: text for name in _PACKAGES if (text := package_notice(name))}
        found |= {"DDS": _dds_notice()} if library_path() else {}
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
    parts = "\n".join(f"- {part}: {', '.join(names)}" for part, names in _QT_PARTS.items())
    qt = qVersion()
    series = qt.rpartition(".")[0]
    return _QT_NOTICE.format(qt=qt, series=series, pyside=pyside_version, parts=parts) + texts


def _dds_notice() -> str:
    """Return the notice of DDS. endplay's wheel lacks the licence, but `packaging` has a copy."""
    packaged = (
        file for each in metadata.distributions(name="packaging") for file in each.files or []
    )
    paths = [_APACHE]
    paths += [Path(str(file.locate())) for file in packaged if file.name == "LICENSE.APACHE"]
    return _DDS_NOTICE + sections(
        [(path, "Apache License") for path in paths if path.is_file()][:1]
    )


def _python_notice() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)  # Windows keeps it in the second
    text = sections(
        (path, path.name) for folder in folders for path in Path(folder).glob("LICENSE*")
    )
    return f"Python {sys.version.split()[0]}\nhttps://docs.python.org/3/license.html\n{text}"
