"""What pip cannot install on Linux, and the Debian or Ubuntu package that supplies it."""

import ctypes
import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

_SYSTEM = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}"
_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libcups.so.2": "libcups2",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
# A program on PATH, or a file.
APP = {
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc": "fonts-wqy-microhei",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "fonts-dejavu-core",
}
TESTS = {"Xvfb": "xvfb", "xdotool": "xdotool", "xclip": "xclip", "pdftotext": "poppler-utils"}
TESTS |= {
    "/usr/share/doc/kdegames-card-data-kf5": "kdegames-card-data-kf5",
    "/usr/share/doc/gnome-cards-data": "gnome-cards-data",
    "git": "git",
    "chromium": "chromium",
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "update-mime-database": "shared-mime-info",
    "gio": "libglib2.0-bin",
    f"{_SYSTEM}/libasound.so.2": "libasound2",
}
BUILD = {
    "objdump": "binutils",
    "patchelf": "patchelf",
    "dpkg-shlibdeps": "dpkg-dev",
    f"{_SYSTEM}/libwayland-cursor.so.0": "libwayland-cursor0",
}
# Only for their lists of licences, which Qt's wheels lack.
BUILD |= {
    f"{_SYSTEM}/libQt6Core.so.6": "libqt6core6",
    f"{_SYSTEM}/libQt6Svg.so.6": "libqt6svg6",
    f"{_SYSTEM}/libQt6WaylandClient.so.6": "libqt6waylandclient6",
    f"{_SYSTEM}/libpsl.so.5": "libpsl5",
    "/usr/share/doc/publicsuffix/copyright": "publicsuffix",
    "/usr/share/doc/wayland-protocols/copyright": "wayland-protocols",
}
if sys.base_prefix == "/usr":  # Debian keeps the library that PyInstaller bundles apart from Python
    _PYTHON = f"libpython{sys.version_info.major}.{sys.version_info.minor}"
    BUILD[f"{_SYSTEM}/{_PYTHON}.so.1.0"] = _PYTHON
FRESH_DEBIAN = {"/usr/sbin/debootstrap": "debootstrap", "lintian": "lintian"}
WINE = {"/usr/sbin/debootstrap": "debootstrap", "unshare": "util-linux", "mount": "mount"}
NODE = {"npm": "npm"}
WINDOW_MANAGER = {"openbox": "openbox"}
REAL_PRINTER = {
    "/usr/sbin/cupsd": "cups",
    "/usr/sbin/lpadmin": "cups-client",
    "/usr/lib/cups/backend/cups-pdf": "printer-driver-cups-pdf",
}


def missing(needs: dict[str, str]) -> list[str]:
    packages = [package for name, package in _LIBRARIES.items() if not _loads(name)]
    packages += [
        package
        for name, package in needs.items()
        if not (shutil.which(name) or Path(name).exists())
    ]
    return packages if importlib.util.find_spec("ensurepip") else [*packages, "python3-venv"]


def provide(needs: dict[str, str]) -> None:
    """As root, install what is missing. Otherwise say how, and go on: much works without it."""
    if not Path("/etc/debian_version").exists() or not (packages := missing(needs)):
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
    if os.geteuid() != 0:
        print(f"Some system packages are missing. Run: sudo {' '.join(install)}", file=sys.stderr)
        return
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One broken source fails the update, while the others may well have these packages.
    subprocess.run(["apt-get", "update"], env=quiet, stdout=sys.stderr, check=False)
    subprocess.run(install, env=quiet, stdout=sys.stderr, check=True)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
