"""The Windows system that builds and tests: conda-forge's Python and the pinned wheels, in Wine."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from wine import DEBIAN, GAP_FILLERS, Prefix, announce, is_done, provide_debian

PACKAGING = Path(__file__).resolve().parent
BUILDER = Prefix("builder")
PYTHON = DEBIAN / "srv/python"
SOURCE = BUILDER.drive / "source"

_VERSION = "3.11.16"
_ICU = 78
_CONDA = DEBIAN / "srv/conda"
_WHEELS = PYTHON / "Lib/site-packages"
_NO_MICROMAMBA = """\
This needs micromamba on PATH, to install conda-forge's Python for Windows. It is one file; see
https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"""
# Qt asks for the screen's colour profile, and does without one if the answer is null.
_COLOUR_FUNCTIONS = (
    *("OpenColorProfileW", "CloseColorProfile", "GetColorProfileFromHandle"),
    "WcsCreateIccProfile",
)


def provide_builder() -> None:
    """Install whatever is missing, or was installed from other pins."""
    pins = [*sorted(PACKAGING.glob("requirements*.txt")), PACKAGING / "windows/requirements.txt"]
    recipe = f"Python {_VERSION}, ICU {_ICU}\n" + "".join(path.read_text("utf-8") for path in pins)
    stamp = BUILDER.home / "pins"
    if not is_done(stamp, recipe) and not shutil.which("micromamba"):
        sys.exit(_NO_MICROMAMBA)
    provide_debian()
    if is_done(stamp, recipe):
        return
    announce("Installing Python for Windows and its packages")
    BUILDER.remove()
    _install_python()
    _make_gap_fillers()
    BUILDER.create()
    # The tests' offscreen platform looks for fonts in one folder only, and passes over .ttc files.
    for font in DEBIAN.glob("usr/share/fonts/truetype/*/*.tt[fc]"):
        shutil.copy(font, BUILDER.drive / "windows/Fonts" / f"{font.stem}.ttf")
    stamp.write_text(recipe, "utf-8")


def python_variables(prefix: Prefix) -> dict[str, str]:
    """Return the variables with which Python finds its libraries and the app's source."""
    return {
        "WINEPATH": ";".join(map(prefix.windows_path, [PYTHON, PYTHON / "Library/bin"])),
        "PYTHONPATH": prefix.windows_path(SOURCE),
    }


def run_python(*arguments: str | Path, **variables: str) -> None:
    variables = python_variables(BUILDER) | variables
    BUILDER.run(PYTHON / "python.exe", *arguments, folder=SOURCE, **variables)


def _install_from_conda(folder: Path, *packages: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64"]
    places = [f"--root-prefix={_CONDA}", f"--prefix={folder}"]
    channel = ["--override-channels", "--channel=conda-forge"]
    own_cache = os.environ | {"CONDA_PKGS_DIRS": str(_CONDA / "pkgs")}
    subprocess.run([*create, *places, *channel, *packages], env=own_cache, check=True)


def _install_python() -> None:
    _install_from_conda(PYTHON, f"python={_VERSION}")
    for name in ("lib", "bin"):  # pip, laid out as for Linux. Wine would take `lib` for `Lib`
        shutil.rmtree(PYTHON / name, ignore_errors=True)
    for path in PYTHON.glob("conda-meta/*.json"):  # the build looks there for licence texts
        record = json.loads(path.read_bytes())
        unpacked = Path(record["extracted_package_dir"])
        record["extracted_package_dir"] = BUILDER.windows_path(unpacked)
        path.write_text(json.dumps(record), "utf-8")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    series = _VERSION.rpartition(".")[0]
    wheels = ["--platform=win_amd64", f"--python-version={series}", "--only-binary=:all:"]
    pinned = ["--no-deps", "-r", str(PACKAGING / "windows/requirements.txt")]
    subprocess.run([*pip, *wheels, *pinned, "--no-compile", f"--target={_WHEELS}"], check=True)


def _make_gap_fillers() -> None:
    """Make the libraries that Windows 10 has and Wine 10 lacks, for each prefix's system32."""
    shutil.rmtree(GAP_FILLERS, ignore_errors=True)
    GAP_FILLERS.mkdir()
    shutil.copy(PYTHON / "ucrtbase.dll", GAP_FILLERS)  # Wine's has no `crealf`, which NumPy calls
    with tempfile.TemporaryDirectory(dir=_CONDA) as work:
        # Windows' ICU leaves the version out of its functions' names, and others' builds do not.
        _install_from_conda(Path(work, "icu"), "--no-deps", f"icu={_ICU}")
        for part in ("uc", "dt"):
            shutil.copy(Path(work, f"icu/Library/bin/icu{part}{_ICU}.dll"), GAP_FILLERS)
        imports = subprocess.check_output(["objdump", "-p", _WHEELS / "PySide6/Qt6Core.dll"])
        names = re.findall(r"\bucnv_\w+", imports.decode(), re.IGNORECASE)
        _link(Path(work), "icuuc", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in names})
        _link(Path(work), "mscms", dict.fromkeys(_COLOUR_FUNCTIONS, "null"))


def _link(work: Path, library: str, exports: dict[str, str]) -> None:
    """Link a DLL whose every function is another library's, or `null`, which returns 0."""
    (work / "null.s").write_text(".globl null\nnull: xor %eax, %eax\nret\n", "utf-8")
    lines = [f"{name} = {target}\n" for name, target in exports.items()]
    (work / "exports.def").write_text("".join(["EXPORTS\n", *lines]), "utf-8")
    link = ["ld", "-m", "i386pep", "--shared", "--entry=0", "null.obj", "exports.def"]
    for command in (
        ["as", "null.s", "-o", "null.o"],
        ["objcopy", "--output-target=pe-x86-64", "null.o", "null.obj"],
        [*link, "-o", str(GAP_FILLERS / f"{library}.dll")],
    ):
        subprocess.run(command, cwd=work, check=True)
