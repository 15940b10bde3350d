"""Run Card Table from a checkout. The first use makes .venv from pinned versions.

python packaging/launch.py                open the window
python packaging/launch.py deal ...       run any cardtable command
python packaging/launch.py test [...]     run the tests; further arguments go to pytest
python packaging/launch.py test --quick   the same without the slow ones, in under a minute
python packaging/launch.py build          build the app, an archive and, on Debian, a .deb in dist
python packaging/launch.py check          run the linters and the type checker; build the app alone
python packaging/launch.py prove          as root: build, try the .deb on a new Debian, host games
python packaging/launch.py build-windows  on Debian, as root: build the Windows installer and zip
python packaging/launch.py prove-windows  the same if need be, then test and try them under Wine
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def prepare(requirements: str) -> None:
    """Make the environment, or bring it up to date if the pinned versions have changed."""
    pins = "".join(path.read_text("utf-8") for path in sorted(PACKAGING.glob("requirements*.txt")))
    stamp = VENV / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8") == pins:
        return
    print("Installing Python packages into .venv; this happens once.", file=sys.stderr)
    if not (PYTHON.exists() and any(VENV.glob("installed-*"))):
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if requirements == "requirements.txt":
        pip.append("--no-deps")
    subprocess.run([*pip, "-r", str(PACKAGING / requirements)], stdout=sys.stderr, check=True)
    stamp.write_text(pins, "utf-8")


def tool(name: str, *arguments: str) -> None:
    subprocess.run([str(PROGRAMS / name), *arguments], cwd=ROOT, check=True)


def build(*arguments: str) -> None:
    tool("python", str(PACKAGING / "release.py"), *arguments)


def check_the_page() -> None:
    """Lint and type-check the guest's JavaScript, with tools from npm."""
    tools, npm = PACKAGING / "guest", shutil.which("npm")
    if npm is None:
        sys.exit("Checking the guest's page needs Node.js and npm.")
    quietly = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts", "--silent"]
    subprocess.run([npm, "install", *quietly], cwd=tools, check=True)
    for name, *arguments in (
        ("eslint", "--config", str(tools / "eslint.config.js"), "resources/guest"),
        ("tsc", "--checkJs", "--project", str(tools)),
    ):
        program = shutil.which(name, path=tools / "node_modules" / ".bin") or name
        subprocess.run([program, *arguments], cwd=ROOT, check=True)


def check() -> None:
    tool("ruff", "check", ".", str(PACKAGING / "cardtable.spec"))
    tool("ruff", "format", "--check", ".", str(PACKAGING / "cardtable.spec"))
    tool("mypy")
    tool("lint-imports")
    check_the_page()
    build("--folder-only")


def processors() -> int:
    """Return how many processors this process may run on."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def require_wine_host() -> None:
    is_debian = Path("/etc/debian_version").exists()
    if not (is_debian and platform.machine() == "x86_64" and os.geteuid() == 0):
        sys.exit("This needs root, on Debian for x86-64. On Windows itself, run: launch.py build")


def main(arguments: list[str]) -> int:
    import system_packages as system

    task = arguments[0] if arguments else ""
    needs = {
        "test": system.TESTS,
        "build": system.BUILD,
        "check": system.TESTS | system.BUILD | system.REAL_PRINTER | system.NODE,
        "prove": system.TESTS | system.BUILD | system.FRESH_DEBIAN,
        "build-windows": system.BUILD | system.WINE,
        "prove-windows": system.TESTS | system.BUILD | system.WINE | system.WINDOW_MANAGER,
    }
    if task in ("build-windows", "prove-windows"):
        require_wine_host()
    system.provide(system.APP | needs.get(task, {}))
    prepare("requirements-dev.txt" if task in needs else "requirements.txt")
    paths = filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)
    if task == "test":
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python hundreds of times
        # More processes than cores, since the tests of the real window mostly wait.
        processes = min(processors(), 8) + 2
        tool("pytest", f"-n{processes}", "--dist=loadgroup", *arguments[1:])
    elif task == "build":
        build(*arguments[1:])
    elif task == "check":
        check()
    elif task == "prove":
        build()
        played = (f"packaged_{name}" for name in ("together", "bridge", "lesson", "guandan"))
        names = "fresh_debian", *played
        proofs = (f"tests/end_to_end/{name}.py" for name in names)
        tool("pytest", "-v", *proofs, *arguments[1:])
    elif task == "build-windows":
        tool("python", str(PACKAGING / "build_windows.py"), *arguments[1:])
    elif task == "prove-windows":
        tool("python", str(PACKAGING / "build_windows.py"), "--if-changed")
        tool("pytest", "-v", "tests/end_to_end/fresh_windows.py", *arguments[1:])
    else:
        command = [str(PYTHON), "-P", "-m", "cardtable", *arguments]
        if os.name != "nt":
            os.execv(PYTHON, command)  # so that signals reach the app itself
        return subprocess.call(command)
    return 0


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Card Table needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Failed: {' '.join(map(str, error.cmd))}")
    except KeyboardInterrupt:
        sys.exit(130)
