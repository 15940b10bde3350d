"""Wine 10 in a Debian 13 of its own, and the Windows systems ("prefixes") that run in it.

Qt 6.12 does not load under Debian 12's Wine 8. Everything lies inside that one Debian's folder,
and what is mounted there is seen only by the command that mounted it.
"""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
# Not in the checkout: each prefix links to the root folder, which traps any tool that walks it.
FOLDER = Path(os.environ.get("CARDTABLE_WINE") or _CACHE / "cardtable-wine").resolve()
DEBIAN = FOLDER / "debian"
GAP_FILLERS = DEBIAN / "srv/gap-fillers"
LOCALES = {"en": "en_US", "zh": "zh_CN"}

_PACKAGES = (
    *("wine", "wine64", "nsis", "locales"),
    *("fonts-wine", "fonts-liberation", "fonts-dejavu-core", "fonts-wqy-microhei"),
    *("libxcomposite1", "libxcursor1", "libxfixes3", "libxi6", "libxinerama1", "libxrandr2"),
    "libxrender1",
)
# No offers to download .NET or a browser, no entries in Linux menus, and no debugger's dialog.
_OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;mscms,ucrtbase=n,b"
_ENTER = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && exec chroot "$0" "$@"'


def is_done(stamp: Path, recipe: str) -> bool:
    """Whether a step was finished with this recipe. Writing the recipe to `stamp` says so."""
    return stamp.exists() and stamp.read_text("utf-8") == recipe


def announce(step: str) -> None:
    print(f"== {step}", file=sys.stderr, flush=True)


def in_debian(*command: str, folder: Path = DEBIAN, **variables: str) -> list[str]:
    """Return the command line that runs `command` in there, with only these variables."""
    variables = {"PATH": "/usr/sbin:/usr/bin", "LANG": "C.UTF-8"} | variables
    settings = [f"{name}={value}" for name, value in variables.items()]
    clean = ["/usr/bin/env", "-i", f"--chdir={_inside(folder)}", *settings]
    return ["unshare", "--mount", "sh", "-c", _ENTER, str(DEBIAN), *clean, *command]


def provide_debian() -> None:
    """Install Debian 13 and its Wine, unless an earlier run has."""
    stamp, recipe = DEBIAN / "srv/packages", " ".join(_PACKAGES)
    if is_done(stamp, recipe):
        return
    announce(f"Installing Debian 13 and Wine in {FOLDER}; this happens once")
    if not DEBIAN.exists():
        draft = FOLDER / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        bootstrap = ["/usr/sbin/debootstrap", "--variant=minbase", "trixie", str(draft)]
        subprocess.run(["unshare", "--mount", *bootstrap], check=True)
        draft.rename(DEBIAN)
    for name in ("hosts", "resolv.conf"):  # to find the mirror as this computer does
        shutil.copy(f"/etc/{name}", DEBIAN / "etc")
    commands = [
        ["dpkg", "--configure", "--pending"],  # after a run that was cut short
        ["apt-get", "update"],
        ["apt-get", "install", "-y", "--no-install-recommends", *_PACKAGES],
        ["apt-get", "clean"],
        *(["localedef", "-i", name, "-f", "UTF-8", f"{name}.UTF-8"] for name in LOCALES.values()),
    ]
    for command in commands:
        subprocess.run(in_debian(*command, DEBIAN_FRONTEND="noninteractive"), check=True)
    stamp.write_text(recipe, "utf-8")


class Prefix:
    """One Windows system, with its own drive C, registry and processes."""

    def __init__(self, name: str, language: str = "en", display: str = "") -> None:
        self.language, self.display = language, display
        self.home = DEBIAN / "srv/prefixes" / name
        self.drive = self.home / "wine/drive_c"
        self.profile = self.drive / "users/root"

    def create(self) -> None:
        """Make it anew, with nothing installed."""
        self.remove()
        self.home.mkdir(parents=True)
        self.run("wineboot", "--init")
        self.wait()
        for library in GAP_FILLERS.glob("*.dll"):
            target = self.drive / "windows/system32" / library.name
            target.unlink(missing_ok=True)
            shutil.copy(library, target)

    def remove(self) -> None:
        self.stop()
        shutil.rmtree(self.home, ignore_errors=True)

    def set_scale(self, percent: int) -> None:
        """Set the display's scale. This ends all that runs."""
        dots = str(96 * percent // 100)
        key = r"HKCU\Control Panel\Desktop"
        self.run("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        self.stop()

    def windows_path(self, path: Path) -> str:
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:/", path.relative_to(DEBIAN)))

    def command(
        self, *command: str | Path, folder: Path | None = None, **variables: str
    ) -> list[str]:
        """Return the command line that runs a Windows program. A `Path` is one of this computer."""
        words = [self.windows_path(word) if isinstance(word, Path) else word for word in command]
        # Wine keeps Qt's variables from Windows programs unless they are named like this.
        variables = {
            f"WINE{name}" if name.startswith("QT_") else name: value
            for name, value in variables.items()
        }
        variables = self._variables() | variables
        return in_debian("/usr/lib/wine/wine64", *words, folder=folder or self.home, **variables)

    def start(self, *command: str | Path, **options: Any) -> "subprocess.Popen[bytes]":
        """Start a Windows program. Python there fails on streams that are not pipes."""
        pipe = subprocess.PIPE
        line = self.command(*command, **options)
        return subprocess.Popen(line, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT)

    def run(self, *command: str | Path, **options: Any) -> None:
        """Run a Windows program to its end, and pass on what it prints."""
        with self.start(*command, **options) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            while output := os.read(process.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)

    def processes(self) -> list[Path]:
        """Return the folder in /proc of each of its processes."""
        mark = f"WINEPREFIX={self._variables()['WINEPREFIX']}".encode()
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # it has ended
                is_inside = (process / "root").samefile(DEBIAN)
                if is_inside and mark in (process / "environ").read_bytes().split(b"\0"):
                    found.append(process)
        return found

    def wait(self) -> None:
        subprocess.run(self._server("--wait"), check=True)

    def stop(self) -> None:
        """End all that runs in this prefix, and in no other."""
        if self.drive.exists():
            subprocess.run(self._server("--kill"), check=False)
            self.wait()

    def _server(self, option: str) -> list[str]:
        return in_debian("wineserver", option, folder=DEBIAN, **self._variables())

    def _variables(self) -> dict[str, str]:
        return {
            "CARDTABLE_ADDRESS": "127.0.0.1",
            "HOME": _inside(self.home),
            "LANG": f"{LOCALES[self.language]}.UTF-8",
            "DISPLAY": self.display,
            "XDG_RUNTIME_DIR": _inside(self.home),
            "WINEPREFIX": _inside(self.drive.parent),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
        }


def _inside(path: Path) -> str:
    return str("/" / path.relative_to(DEBIAN))
