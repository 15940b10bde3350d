"""Build the app's folder, a portable archive of it and, on Debian, a package. All go to dist.

With --folder-only, stop after the folder. `launch.py build` runs this in the right environment.
"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import deb
from systems import NAME

from cardtable import __version__

PACKAGING = Path(__file__).resolve().parent
DIST = PACKAGING.parent / "dist"


def build_folder() -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    subprocess.run([*command, PACKAGING / "cardtable.spec"], cwd=PACKAGING.parent, check=True)
    return DIST / (f"{NAME}.app" if sys.platform == "darwin" else "cardtable")


def write_archive(folder: Path, into: Path) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    stem = into / f"cardtable-{__version__}-{system}-{platform.machine().lower()}"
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


def _report(path: Path) -> None:
    print(f"{deb.size_of(path) / 2**20:4.0f} MiB  {path}", flush=True)


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--folder-only"]):
        sys.exit(__doc__)
    for stale in DIST.glob("cardtable[-_]*"):
        stale.unlink()
    _report(folder := build_folder())
    if not arguments:
        _report(write_archive(folder, DIST))
        if sys.platform == "linux" and Path("/etc/debian_version").exists():
            _report(deb.write_package(folder, DIST))


if __name__ == "__main__":
    main(sys.argv[1:])
