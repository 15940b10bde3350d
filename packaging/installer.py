"""The Windows installer of the app's folder, which NSIS compiles from windows/installer.nsi."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from app_icon import write_icon
from artwork.palette import DARK_FELT
from deb import size_of
from PIL import Image

from cardtable import __version__

NAME = f"cardtable-{__version__}-windows-setup.exe"
_SCRIPT = Path(__file__).resolve().parent / "windows" / "installer.nsi"
# Twice its size on the last page, which shrinks it to the screen's scale.
_SIDE_PICTURE = (328, 628)


def find_compiler() -> str | None:
    """Return makensis on Windows, where NSIS's own installer leaves it off PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def write_installer(
    folder: Path, into: Path, compiler: Callable[[list[str], Path], list[str]]
) -> Path:
    """Write the installer. `compiler` gives the command that runs makensis in a folder."""
    work = folder.parent / "installer"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    shutil.copy(_SCRIPT, work)
    write_icon(work / "icon.ico", 256)
    _write_side_picture(work / "side.bmp")
    (work / "installed.txt").write_text(_listing(folder), "utf-16-le", newline="\r\n")
    defines = {
        "VERSION": __version__,
        "APP": PureWindowsPath("..", folder.name),
        "KIB": size_of(folder) // 1024,
        "OUTPUT": NAME,
    }
    arguments = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    arguments += [f"-D{name}={value}" for name, value in defines.items()]
    subprocess.run(compiler([*arguments, _SCRIPT.name], work), cwd=work, check=True)
    shutil.move(work / NAME, into / NAME)
    shutil.rmtree(work)
    return into / NAME


def _listing(folder: Path) -> str:
    """List all that is in a folder, in an order in which it can be deleted."""
    paths = sorted(folder.rglob("*"), key=lambda path: (path.is_dir(), -len(path.parts), path))
    return "".join(f"{PureWindowsPath(path.relative_to(folder))}\n" for path in paths)


def _write_side_picture(path: Path) -> None:
    picture = Image.new("RGB", _SIDE_PICTURE, DARK_FELT)
    with Image.open(write_icon(path.with_suffix(".png"), 240)) as icon:
        picture.paste(icon, ((picture.width - icon.width) // 2, 110), icon)
    picture.save(path)
