import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_pip_installs_an_app_that_finds_its_resources(tmp_path, pdf_pages):
    site = tmp_path / "site"
    install = [
        "install",
        "--quiet",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        site,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install, ROOT], check=True)
    deal = [sys.executable, "-m", "cardtable", "deal", "--language", "zh", "-o", "hands.pdf"]
    result = subprocess.run(
        deal, env=os.environ | {"PYTHONPATH": str(site)}, cwd=tmp_path, capture_output=True
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert "第1个人" in pdf_pages(tmp_path / "hands.pdf")[0].replace(" ", "")
    assert len(list(site.glob("cardtable/_resources/cards/*.svg"))) == 109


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
