from cardtable.storage.backups import Backups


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
