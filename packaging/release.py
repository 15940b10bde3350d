"""Build the app's folder, an archive of it, and a .deb or a Windows installer. All go to dist.

With --folder-only, stop after the folder. `launch.py build` runs this in the right environment.
"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import deb
import installer
from systems import NAME

from cardtable import __version__

PACKAGING = Path(__file__).resolve().parent
DIST = PACKAGING.parent / "dist"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
MACHINE = platform.machine().lower()


def build_folder() -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    subprocess.run([*command, PACKAGING / "cardtable.spec"], cwd=PACKAGING.parent, check=True)
    return DIST / (f"{NAME}.app" if sys.platform == "darwin" else "cardtable")


def write_archive(folder: Path, into: Path, system: str = SYSTEM, machine: str = MACHINE) -> Path:
    stem = into / f"cardtable-{__version__}-{system}-{machine}"
    if system == "windows":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    if system == "macos":  # ditto keeps the links and the signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip"], check=True)
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_ownerless)
    return Path(f"{stem}.tar.gz")


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def report(path: Path) -> None:
    print(f"{deb.size_of(path) / 2**20:4.0f} MiB  {path}", flush=True)


def remove_stale(system: str) -> None:
    """Remove what earlier builds made for this system, of whatever version."""
    stale = list(DIST.glob(f"cardtable-*-{system}-*"))
    if system == "linux":
        stale += DIST.glob("cardtable_*.deb")
    for path in stale:
        path.unlink()


def _write_installer(folder: Path) -> None:
    compiler = installer.find_compiler()
    if compiler is None:
        sys.exit("The installer needs NSIS 3.08 or later: winget install NSIS.NSIS")
    report(installer.write_installer(folder, DIST, lambda arguments, _: [compiler, *arguments]))


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--folder-only"]):
        sys.exit(__doc__)
    remove_stale(SYSTEM)
    report(folder := build_folder())
    if not arguments:
        report(write_archive(folder, DIST))
        if SYSTEM == "windows":
            _write_installer(folder)
        elif SYSTEM == "linux" and Path("/etc/debian_version").exists():
            report(deb.write_package(folder, DIST))


if __name__ == "__main__":
    main(sys.argv[1:])
