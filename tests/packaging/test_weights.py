"""The computer players' weights are the files that their record describes."""

import hashlib

from cardtable.resources import RESOURCES

FOLDER = RESOURCES / "players"


def test_each_file_of_weights_has_its_recorded_checksum():
    lines = (FOLDER / "SHA256SUMS").read_text(encoding="ascii").splitlines()
    recorded = {name: checksum for checksum, name in map(str.split, lines)}
    files = FOLDER.glob("*.npz")
    assert {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in files} == recorded


def test_each_file_of_weights_has_its_training_command():
    record = (FOLDER / "README.md").read_text(encoding="utf-8").splitlines()
    for file in FOLDER.glob("*.npz"):
        [row] = [line for line in record if line.startswith(f"| `{file.name}` |")]
        [script] = [word.strip("`") for word in row.split() if word.startswith("packaging/")]
        assert (RESOURCES.parent / script).is_file()
