import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.host.phones import check_that_it_hosts

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
OPEN = """
from importlib import import_module
from cardtable.resources import RESOURCES
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.app.application import Application
app = Application([])
window = app.open_window()
app.processEvents()
print(RESOURCES, bool(window.central.activity.felt.table_scene.sprite_items))
window.close()
for activity in ACTIVITIES.values():
    activity.load()
    for part in activity.parts:
        import_module(f"cardtable.{part}")
"""


def pip(*arguments):
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", *arguments, *offline], check=True)


def a_wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("cardtable-*.whl"))


def a_git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_pip_installs_an_app_that_runs_outside_the_checkout(
    source, tmp_path, pdf_pages, monkeypatch
):
    site = tmp_path / "site"
    pip("install", source(tmp_path), "--target", site, "--no-compile")
    outside = {"env": os.environ | {"PYTHONPATH": str(site)}, "cwd": tmp_path}
    deal = [site / "bin" / "cardtable", "deal", "--language", "zh", "-o", "hands.pdf"]
    result = subprocess.run(deal, capture_output=True, **outside)
    assert (result.returncode, result.stderr) == (0, b"")
    assert "玩家1" in pdf_pages(tmp_path / "hands.pdf")[0].replace(" ", "")
    said = subprocess.check_output([sys.executable, "-c", OPEN], timeout=60, **outside)
    assert said.decode() == f"{site / 'cardtable' / '_resources'} True\n"
    assert len(list(site.glob("cardtable/_resources/cards/*.svg"))) == 109
    monkeypatch.chdir(tmp_path)
    check_that_it_hosts([site / "bin" / "cardtable"], PYTHONPATH=str(site))


@pytest.mark.linux
@pytest.mark.skipif(not Path("/etc/debian_version").exists(), reason="for Debian and Ubuntu")
@pytest.mark.parametrize("is_root", [True, False])
def test_a_missing_package_is_installed_as_root_and_named_otherwise(monkeypatch, capsys, is_root):
    system = runpy.run_path(ROOT / "packaging" / "system_packages.py")
    commands = []
    monkeypatch.setattr(os, "geteuid", lambda: 0 if is_root else 1000)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(" ".join(command)))
    system["provide"]({"sh": "present", "no-such-program": "absent"})
    advice = capsys.readouterr().err.splitlines()
    [line] = commands[1:] if is_root else advice
    assert not (advice if is_root else commands)
    assert "apt-get install" in line
    assert "absent" in line
    assert "present" not in line
