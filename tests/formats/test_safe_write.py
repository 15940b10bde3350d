import pytest

from cardtable.formats.safe_write import drafts_of


def test_a_failure_leaves_the_old_files_and_nothing_else(tmp_path):
    old = tmp_path / "old.txt"
    old.write_text("kept")
    with pytest.raises(KeyboardInterrupt), drafts_of([old, tmp_path / "new.txt"]) as drafts:
        for draft in drafts:
            draft.write_text("half")
        raise KeyboardInterrupt
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(old, "kept")]


@pytest.mark.linux
def test_a_link_still_points_at_the_file_that_was_written(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_text("old")
    link.symlink_to(real)
    with drafts_of([link]) as [draft]:
        draft.write_text("new")
    assert link.is_symlink()
    assert real.read_text() == "new"
