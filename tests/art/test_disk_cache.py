import pytest
from PySide6.QtCore import QSize

from cardtable.art import deck, disk_cache
from cardtable.art.appearance import Appearance
from cardtable.engine.cards import Card

CARD, SIZE = Card("Q", "D"), QSize(50, 70)


@pytest.fixture
def cached_file(qtbot, tmp_path):
    deck.cached_image(CARD, SIZE, Appearance())
    qtbot.waitUntil(lambda: not disk_cache._unwritten)
    [file] = (tmp_path / "cache").rglob("QD")
    return file


@pytest.mark.linux
class TestTheCache:
    def test_a_card_is_not_drawn_twice(self, cached_file, monkeypatch):
        drawn = deck.own_image(CARD, SIZE, Appearance())
        monkeypatch.delattr(deck, "own_image")
        assert deck.cached_image(CARD, SIZE, Appearance()) == drawn

    @pytest.mark.parametrize(
        ("size", "appearance"),
        [(QSize(60, 84), Appearance()), (SIZE, Appearance(four_colour=True))],
    )
    def test_another_size_or_look_is_drawn_afresh(self, cached_file, size, appearance):
        assert deck.cached_image(CARD, size, appearance) == deck.own_image(CARD, size, appearance)

    @pytest.mark.parametrize("spoil", [lambda d: d[:900], lambda d: d[:900] + bytes(len(d) - 900)])
    def test_a_damaged_file_is_not_shown(self, cached_file, spoil):
        cached_file.write_bytes(spoil(cached_file.read_bytes()))
        drawn = deck.own_image(CARD, SIZE, Appearance())
        assert deck.cached_image(CARD, SIZE, Appearance()) == drawn

    def test_a_folder_that_cannot_be_written_costs_only_time(self, qtbot, tmp_path):
        (tmp_path / "cache").write_bytes(b"")
        drawn = deck.own_image(CARD, SIZE, Appearance())
        assert deck.cached_image(CARD, SIZE, Appearance()) == drawn
        qtbot.waitUntil(lambda: not disk_cache._unwritten)
