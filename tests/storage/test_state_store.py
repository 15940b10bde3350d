import json
import os
import subprocess
import sys

import pytest

from cardtable.engine.matching.scoring import MatchingScoring
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.scoring import Result, Scorer, Verdict
from cardtable.storage.results_store import ResultsStore
from cardtable.storage.state_store import StateStore


def stored(folder, *values):
    state_store = StateStore(folder)
    for value in values:
        state_store.store("game", json.dumps(value).encode())
    state_store.close()
    return sorted(folder.glob("game.*.json"), key=lambda path: int(path.suffixes[0][1:]))


def loaded(folder):
    state_store = StateStore(folder)
    try:
        return state_store.load("game", json.loads)
    finally:
        state_store.close()


def test_the_newest_state_comes_back_and_two_copies_remain(tmp_path):
    stored(tmp_path, *range(12))
    files = stored(tmp_path, "last")
    assert [json.loads(path.read_bytes())["state"] for path in files] == [11, "last"]
    assert loaded(tmp_path) == ("last", 0)


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-3], lambda data: b"", lambda data: data.replace(b"222", b"223")],
)
def test_a_damaged_file_is_set_aside_as_it_is_and_the_one_before_loads(tmp_path, damage):
    _, newest = stored(tmp_path, [111], [222])
    newest.write_bytes(damaged := damage(newest.read_bytes()))
    assert loaded(tmp_path) == ([111], 1)
    stored(tmp_path, 1, 2, 3)
    assert [path.read_bytes() for path in (tmp_path / "damaged").iterdir()] == [damaged]


def test_a_file_that_cannot_be_read_is_set_aside(tmp_path):
    _, newest = stored(tmp_path, 1, 2)
    newest.unlink()
    newest.mkdir()
    assert loaded(tmp_path) == (1, 1)
    assert loaded(tmp_path) == (1, 0)


def test_a_file_that_cannot_be_moved_at_once_is_set_aside_later(tmp_path):
    _, newest = stored(tmp_path, 1, 2)
    newest.write_bytes(b"cut")
    (tmp_path / "damaged").touch()
    state_store = StateStore(tmp_path)
    assert state_store.load("game", json.loads) == (1, 1)
    (tmp_path / "damaged").unlink()
    state_store.store("game", b"3")
    state_store.close()
    stored(tmp_path, 4, 5, 6)
    assert [path.read_bytes() for path in (tmp_path / "damaged").iterdir()] == [b"cut"]


def test_what_another_copy_stored_while_there_was_no_lock_stands(tmp_path):
    stored(tmp_path, 1)
    (tmp_path / "lock").unlink()
    (tmp_path / "lock").mkdir()
    unlocked = StateStore(tmp_path)
    assert unlocked.load("game", json.loads) == (1, 0)
    (tmp_path / "lock").rmdir()
    stored(tmp_path, 2)
    for slot in ("game", "game", "game", "other"):
        unlocked.store(slot, b"3")
    unlocked.close()
    assert (loaded(tmp_path), unlocked.unread) == ((2, 0), {"game"})
    assert len(list(tmp_path.glob("other.*.json"))) == 1


@pytest.mark.linux  # Windows will not rename a folder with an open file in it
@pytest.mark.parametrize(("was_read", "comes_back"), [(False, 2), (True, 9)])
def test_a_folder_that_is_exchanged_gives_way_only_if_it_was_read(tmp_path, was_read, comes_back):
    folder = tmp_path / "state"
    stored(folder, 0, 1, 2)
    early = StateStore(folder) if was_read else None
    away = folder.rename(tmp_path / "away")
    state_store = early or StateStore(folder)
    state_store.store("game", b"8")
    folder.rename(tmp_path / "meanwhile")
    away.rename(folder)
    for _ in range(4):
        state_store.store("game", b"9")
    assert StateStore(folder).is_taken
    state_store.close()
    assert loaded(folder) == (comes_back, 0)


def test_a_fault_in_the_reader_is_raised_and_is_no_damage(tmp_path):
    before = stored(tmp_path, 4, 0)
    state_store = StateStore(tmp_path)
    with pytest.raises(ZeroDivisionError):
        state_store.load("game", lambda data: 1 / int(data))
    for value in (b"3", b"4", b"5"):
        state_store.store("game", value)
    state_store.close()
    assert (stored(tmp_path), loaded(tmp_path)) == (before, (0, 0))


def test_a_file_that_is_refused_is_set_aside(tmp_path):
    def read(data):
        require(int(data), Reason.WRONG_CARD)
        return int(data)

    stored(tmp_path, 4, 0)
    state_store = StateStore(tmp_path)
    assert state_store.load("game", read) == (4, 1)
    state_store.close()


def test_state_from_a_newer_version_is_never_touched(tmp_path):
    def refuse(data):
        raise Refusal(Reason.SAVE_IS_NEWER, version=9)

    before = stored(tmp_path, 1, 2)
    state_store = StateStore(tmp_path)
    with pytest.raises(Refusal):
        state_store.load("game", refuse)
    for value in (b"3", b"4", b"5"):
        state_store.store("game", value)
    state_store.close()
    assert stored(tmp_path) == before
    assert loaded(tmp_path) == (2, 0)


def test_a_second_process_neither_reads_nor_writes(tmp_path):
    first = StateStore(tmp_path)
    first.store("game", b"1")
    second = (
        "import sys, pathlib; from cardtable.storage.state_store import StateStore;"
        "v = StateStore(pathlib.Path(sys.argv[1])); v.store('game', b'2');"
        "print(v.is_taken, v.load('game', int).value)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    said = subprocess.check_output([sys.executable, "-c", second, tmp_path], env=environment)
    first.close()
    assert said.split() == [b"True", b"None"]
    assert loaded(tmp_path) == (1, 0)


def results_store_in(state_store, damages):
    scorer = Scorer(MatchingScoring())
    return ResultsStore(state_store, "game", scorer, damages.append), scorer


def test_results_agree_with_whichever_state_is_resumed(tmp_path):
    state_store, damages = StateStore(tmp_path), []
    results_store, scorer = results_store_in(state_store, damages)
    results, states = [Result(Verdict.WON, "easy", (n,), n) for n in range(250)], []
    for result in results:
        scorer.results.append(result)
        states.append(results_store.to_json())
    assert max(map(len, states)) < 4000
    for count in (1, 99, 100, 101, 199, 200, 250):  # 199 is a kill just after the archive grew
        again, _ = results_store_in(state_store, damages)
        again.resume(json.loads(states[count - 1]))
        assert again.results() == results[:count]
    state_store.close()
    max(tmp_path.glob("game-results.*.json")).write_bytes(b"{")
    state_store = StateStore(tmp_path)
    orphan, _ = results_store_in(state_store, damages)
    orphan.adopt_archive()
    assert (orphan.results(), damages) == (results[:200], [0])
    state_store.close()
    for path in tmp_path.glob("game-results.*.json"):
        path.unlink()
    state_store = StateStore(tmp_path)
    bereft, _ = results_store_in(state_store, damages)
    bereft.resume(json.loads(states[-1]))
    assert bereft.results() == bereft.results() == results[200:]
    assert damages == [0, 200]
    state_store.close()
