from pathlib import Path

from cardtable.formats.saves.save_file import encoded, write_save
from cardtable.storage.backups import Backups
from tests.formats.test_saves import FIXTURES


def test_the_last_twenty_stay_and_so_do_the_users_own_files(tmp_path):
    replaced = Backups(tmp_path)
    (tmp_path / "replaced").mkdir()
    (own := tmp_path / "replaced" / "1 to keep.cardtable").touch()
    for year in range(2000, 2025):
        (own.parent / f"{year}-01-02 03.04.05 deal.cardtable").touch()
    for text in ("first", "second"):
        replaced.keep("matching", lambda path, text=text: path.write_text(text, "utf-8"))
    second, first, *older = replaced.newest_first()
    assert [entry.path.read_text("utf-8") for entry in (first, second)] == ["first", "second"]
    assert [entry[1:] for entry in older] == [
        ("deal", f"{year}-01-02 03:04:05") for year in range(2024, 2006, -1)
    ]
    assert own.exists()


def test_no_game_pushes_out_work_not_even_that_which_version_2_kept_among_them(tmp_path):
    replaced = Backups(tmp_path)
    for title in ("Stayman", "Stayman", "课"):
        replaced.keep_work(write_save("deal", {"label": encoded(title), "steps": b"[]"}))
    old = tmp_path / "replaced" / "2000-01-02 03.04.05 deal.cardtable"
    old.write_bytes((FIXTURES / "lesson-2.cardtable").read_bytes())
    for _ in range(25):
        replaced.keep("deal", Path.touch)
    labels = [entry.label() for entry in replaced.newest_first() if entry.is_work]
    assert (labels, old.exists(), len(replaced.newest_first())) == (["课", "Stayman"], True, 23)
