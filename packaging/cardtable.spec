"""PyInstaller's recipe. One folder, because one file is unpacked again at every launch."""

import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

PACKAGING = Path(CONF["specpath"])
ROOT = PACKAGING.parent
ICONS = Path(CONF["workpath"]) / "icons"

sys.path += [str(ROOT), str(PACKAGING)]
from app_icon import write_icons  # noqa: E402

write_icons(ROOT / "resources" / "app-icon.svg", ICONS)

analysis = Analysis(
    [str(ROOT / "cardtable" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "cardtable/_resources")],
    hiddenimports=collect_submodules("cardtable.cli"),
    excludes=["tkinter", "matplotlib", "setuptools", "PySide6.QtNetwork"],
)
analysis.datas = [
    entry
    for entry in analysis.datas
    if not entry[0].endswith(".qm") or entry[0].endswith(("qtbase_zh_CN.qm", "cardtable_zh_CN.qm"))
]
icon = {"win32": "cardtable.ico", "darwin": "cardtable.icns"}.get(sys.platform)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="cardtable",
    icon=icon and str(ICONS / icon),
    hide_console="hide-early" if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="cardtable")
# A Linux program cannot carry an icon; this one is for menu entries and shortcuts.
shutil.copy(ICONS / "cardtable.png", folder.name)
