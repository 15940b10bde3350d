"""Build the Windows installer and zip on Debian, under Wine. Both go to dist.

With --if-changed, keep those of the last build if it was of the same source.
`launch.py build-windows` runs this in the right environment.
"""

import hashlib
import shutil
import sys
from pathlib import Path

import installer
from release import DIST, remove_stale, report, write_archive
from wine import announce, in_debian, is_done
from wine_python import BUILDER, SOURCE, provide_builder, run_python

from cardtable.ui.dialogs.licences import QT, notices

ROOT = DIST.parent
APP = SOURCE / "dist" / "cardtable"
INSTALLER = DIST / installer.NAME

_STAMP = BUILDER.home / "built"
_BUILT_FROM = ("cardtable", "resources", "packaging")
_TESTED_WITH = ("tests", "docs", "pyproject.toml", *(path.name for path in ROOT.glob("*.md")))
_REFERENCE = "shared/reference"  # beside the checkout, for the tests of others' deal files


def copy_source() -> None:
    """Copy the checkout to drive C, with the changes that are not committed."""
    SOURCE.mkdir(exist_ok=True)
    pairs = [(ROOT / name, SOURCE / name) for name in (*_BUILT_FROM, *_TESTED_WITH)]
    for source, copy in [*pairs, (ROOT.parent / _REFERENCE, SOURCE.parent / _REFERENCE)]:
        if source.is_dir():
            shutil.rmtree(copy, ignore_errors=True)
            shutil.copytree(source, copy, ignore=shutil.ignore_patterns("__pycache__"))
        elif source.exists():
            shutil.copy(source, copy)


def makensis(arguments: list[str], folder: Path) -> list[str]:
    return in_debian("makensis", *arguments, folder=folder)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for path in sorted(path for name in _BUILT_FROM for path in (SOURCE / name).rglob("*")):
        if path.is_file():
            digest.update(bytes(path) + path.read_bytes())
    return f"{ROOT} {digest.hexdigest()}"


def _build() -> None:
    announce("Building the app under Wine")
    DIST.mkdir(exist_ok=True)
    remove_stale("windows")
    qt_notice = BUILDER.drive / "qt-notice.txt"  # its texts come from this Debian's packages
    qt_notice.write_text(notices()[QT], "utf-8")
    # PyInstaller takes a copied file for a changed one, but would miss one that has gone.
    shutil.rmtree(SOURCE / "build", ignore_errors=True)
    run_python(
        SOURCE / "packaging/release.py",
        "--folder-only",
        CARDTABLE_QT_NOTICE=BUILDER.windows_path(qt_notice),
    )
    announce("Packing it")
    report(write_archive(APP, DIST, "windows", "amd64"))
    report(installer.write_installer(APP, DIST, makensis))


def main(arguments: list[str]) -> None:
    if arguments not in ([], ["--if-changed"]):
        sys.exit(__doc__)
    try:
        provide_builder()
        copy_source()
        fingerprint = _fingerprint()
        has_both = INSTALLER.exists() and any(DIST.glob("cardtable-*-windows-*.zip"))
        if not (arguments and has_both and is_done(_STAMP, fingerprint)):
            _STAMP.unlink(missing_ok=True)
            _build()
            _STAMP.write_text(fingerprint, "utf-8")
    finally:
        BUILDER.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
