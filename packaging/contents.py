"""What goes into the packaged app of all that PyInstaller finds, and the notices for it."""

import json
import os
import py_compile
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from cardtable.engine.bridge.solver import library_path
from cardtable.ui.dialogs.licences import QT, notices, package_notice, sections

Entry = tuple[str, str, str]  # its place in the app, its source, and PyInstaller's kind

UNUSED_MODULES = [
    *("endplay", "matplotlib"),  # of endplay only the DDS library is carried
    *("setuptools", "tkinter", "PIL.ImageTk", "PIL.AvifImagePlugin", "PIL._avif"),
    *("ssl", "_ssl", "readline", "doctest", "pdb", "pydoc_data", "cffi"),
]
# Every other plugin is left out: nothing draws with OpenGL, and our style, Fusion, is built in.
_QT_PLUGINS = {
    "platforms": ("qxcb", "qwayland", "qwindows", "qcocoa", "qoffscreen"),
    "platformthemes": ("qgtk3", "qxdgdesktopportal"),
    "platforminputcontexts": (
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    ),
    "printsupport": ("cupsprintersupport",),
    # Pillow reads the user's pictures. Qt reads our JPEG copy of a photo, the PNG (built in) and
    # JPEG pictures inside an SVG card set, and the SVG icons of our style sheet and the desktop.
    "imageformats": ("qjpeg", "qsvg"),
    "iconengines": ("qsvgicon",),
    "wayland-shell-integration": ("xdg-shell",),
    "wayland-decoration-client": ("adwaita", "bradient"),
}
# Sources of translations, and libraries that only the plugins which are left out would load.
_UNUSED_FILES = ["*.ts", "*Qt6EglF*", "*Qt6WlShellIntegration*", "*libQt6OpenGL.*", "*opengl32sw*"]
# Windows 10 and later use their own C runtime, whatever an app carries. Nothing speaks TLS.
_UNUSED_FILES += ["ucrtbase.dll", "api-ms-win-*.dll", "libssl-*.dll"]
# Other libraries of the system must be the user's own, to suit their fonts, drivers and themes.
# These few are often missing, or have another name on the next distribution.
CARRIED = [
    *("libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*", "libxcb-util.*"),
    *("libxcb-render-util.*", "libffi.*"),
]
_MICROSOFT = "Microsoft Visual C++ runtime"
_MICROSOFT_FILES = ("vcruntime140", "msvcp140", "concrt140", "vcomp140")
_MICROSOFT_NOTICE = """\
Microsoft Visual C++ runtime: {files}
Copyright (C) Microsoft Corporation. All rights reserved.

Carried unchanged, as Python and the packages named here supply it, for use on Windows only.
The terms: https://visualstudio.microsoft.com/license-terms/
"""


def solver_library() -> list[tuple[str, str]]:
    """DDS, and the folder in the app where the solver looks for it."""
    if path := library_path():
        return [(str(path), ".")]
    print("endplay is not installed, so this app will have no makeable contracts.")
    return []


def compiled_shiboken(folder: Path) -> list[Entry]:
    """Shiboken's Python files, as bytecode in the `files.dir` where it looks for them first.

    It would otherwise unpack and compile them at every launch, which takes 50 ms.
    """
    embedded = getattr(sys.modules["shibokensupport"].__loader__, "zfile", None)
    if embedded is None:
        print("Shiboken's Python files were not found, so this app will start more slowly.")
        return []
    entries = []
    for name in (name for name in embedded.namelist() if name.endswith(".py")):
        source = embedded.extract(name, folder)
        py_compile.compile(source, f"{source}c", name, doraise=True)
        entries.append((f"shiboken6/files.dir/{name}c", f"{source}c", "DATA"))
    return entries


def trimmed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_needed(entry)]


def write_notices(entries: list[Entry], folder: Path) -> list[Entry]:
    """A notice for each package that one of the entries comes from."""
    texts = notices()
    if prepared := os.environ.get("CARDTABLE_QT_NOTICE"):
        texts[QT] = Path(prepared).read_text("utf-8")
    if "GNU LESSER GENERAL PUBLIC LICENSE" not in texts[QT]:
        print("Qt's notice has only links: see CARDTABLE_QT_NOTICE in docs/reference/building.md.")
    if "DDS" in texts and "TERMS AND CONDITIONS" not in texts["DDS"]:
        sys.exit("DDS must come with the text of the Apache License, and none was found.")
    known = {name.lower() for name in texts} | {"pyside6_essentials", "shiboken6", "cardtable"}
    for name in {"pyinstaller"} | _packages(entries) - known:
        texts[name] = package_notice(name)
    for entry in filter(_is_system_library, entries):
        texts |= _debian_notice(Path(entry[1]))
    if sys.platform == "win32":
        texts |= _windows_notices(entries)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    return [(f"cardtable/_resources/licences/{p.name}", str(p), "DATA") for p in folder.iterdir()]


def _is_needed(entry: Entry) -> bool:
    place = Path(entry[0])
    if place.suffix == ".qm":
        return place.name in ("qtbase_zh_CN.qm", "cardtable_zh_CN.qm")
    if "PySide6" in place.parts and "plugins" in place.parts:
        return place.stem.removeprefix("lib") in _QT_PLUGINS.get(place.parent.name, ())
    if _is_system_library(entry):
        return any(fnmatch(place.name, pattern) for pattern in [*CARRIED, "libpython*"])
    return not any(fnmatch(place.as_posix(), pattern) for pattern in _UNUSED_FILES)


def _is_system_library(entry: Entry) -> bool:
    _, source, kind = entry
    in_system = source.startswith(("/lib", "/usr/lib")) and "-packages/" not in source
    return sys.platform == "linux" and kind == "BINARY" and in_system


def _packages(entries: list[Entry]) -> set[str]:
    owners = metadata.packages_distributions()
    tops = {
        Path(source).as_posix().rpartition("/site-packages/")[2].split("/")[0].split(".")[0]
        for _, source, _ in entries
    }
    return {name.lower() for top in tops - {""} for name in owners.get(top, [])}


def _windows_notices(entries: list[Entry]) -> dict[str, str]:
    """Return the notices of Microsoft's runtime, and of the libraries that came with Python.

    python.org's Python has the latter in its own notice. conda-forge's has them as packages.
    """
    names = {Path(place).name.lower() for place, _, kind in entries if kind == "BINARY"}
    microsofts = sorted(name for name in names if name.startswith(_MICROSOFT_FILES))
    texts = {_MICROSOFT: _MICROSOFT_NOTICE.format(files=", ".join(microsofts))}
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        carried = sorted(names & {Path(file).name.lower() for file in package["files"]})
        if not carried or package["name"] == "python":
            continue
        files = sorted(Path(package["extracted_package_dir"], "info/licenses").rglob("*"))
        terms = sections((f, f.name) for f in files if f.suffix.lower() not in (".rtf", ".docx"))
        if carried[0] in microsofts:
            texts[_MICROSOFT] += terms
        else:
            heading = f"{package['name']} {package['version']}: {', '.join(carried)}"
            texts[package["name"]] = f"{heading}\n{terms}"
    return texts


def _debian_notice(library: Path) -> dict[str, str]:
    if not shutil.which("dpkg-query"):
        print(f"No notice was found for {library.name}.")
        return {}
    owner = subprocess.check_output(["dpkg-query", "-S", f"*/{library.name}"], encoding="utf-8")
    name = owner.split(":")[0]
    return {name: library.name + sections([(Path("/usr/share/doc", name, "copyright"), name)])}
