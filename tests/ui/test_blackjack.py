import pytest
from PySide6.QtWidgets import QApplication


def chips(user):
    return user.widget("tally").text()


def test_a_round_from_bet_to_banner(sit):
    user = sit("AS KD 6H 6C 2C 2D")
    assert (chips(user), user.look("amount").text) == ("Chips 990", "10")
    user.click("deal-round")
    assert user.faces() == ["KD", "?", "AS", "6H"]
    assert (user.look("dealer plate").detail, user.look("total").text) == ("10", "7 or 17")
    assert user.status == "Your move: 7 or 17 against ♦K"
    assert "♣6" not in user.copied("copy-log")
    user.click("hit")
    assert "first two cards" in user.widget("double").toolTip()
    user.click("stand")
    assert user.faces() == ["KD", "6C", "2D", "AS", "6H", "2C"]
    assert (user.look("banner").title, chips(user)) == ("You win 10", "Chips 1,010")
    assert user.misplaced() == []


@pytest.mark.slow
def test_nothing_tells_the_result_before_the_cards_do(sit):
    user = sit("AS 9D KH 7C")
    user.click("deal-round", settle=False)
    assert (chips(user), user.sprites("banner")) == ("Chips 990", [])
    assert "win" not in user.activity.presenter.log.text()
    assert not any(user.action(name).isEnabled() for name in ("hit", "chip-1", "repeat-bet"))
    user.qtbot.waitUntil(lambda: not user.felt.playback.is_busy)
    assert (user.look("banner").title, chips(user)) == ("Blackjack! You win 15", "Chips 1,015")


def test_repeat_bet_and_undo(sit):
    user = sit("AS KD KH AC 5S 9D 6H 8C TH")
    user.click("deal-round")
    assert user.look("banner").title == "Push"
    user.click("repeat-bet")
    user.click("double")
    assert chips(user) == "Chips 1,020"
    user.click("undo")
    assert (user.faces(), chips(user)) == (["9D", "?", "5S", "6H"], "Chips 990")


def test_insurance_and_a_split(sit):
    user = sit("8S AD 8H 7C TS AS")
    for name in ("deal-round", "insure", "split", "stand", "stand"):
        user.click(name)
    assert [(s.look.text, s.look.detail) for s in user.sprites("total")] == [
        ("18", "±0"),
        ("19", "+10"),
    ]
    assert (user.look("banner").title, user.look("banner").detail) == ("You win 5", "Insurance −5")


def test_no_double_without_the_chips_and_a_fresh_bankroll_when_broke(sit):
    user = sit("5S TD 6H TC", bankroll=10)
    assert not user.widget("chip-1").isEnabled()
    user.click("deal-round")
    assert user.widget("double").toolTip() == "You do not have enough chips."
    user.click("stand")
    user.click("rebuy")
    assert chips(user) == "Chips 1,000"


@pytest.mark.slow
def test_auto_play_hits_to_17_and_stops_when_broke(sit):
    user = sit("TS TD 2H TC 4C AC", bankroll=10)
    user.widget("pace").setValue(10)
    user.click("auto-play")
    user.qtbot.waitUntil(lambda: not user.activity.is_auto_playing)
    assert (user.faces()[2:], chips(user)) == (["TS", "2H", "4C", "AC"], "Chips 0")


def test_a_triple_click_hits_once_but_every_click_on_a_chip_counts(sit):
    user = sit("2S TD 2H TC 2C 2D 3C")
    QApplication.setDoubleClickInterval(60_000)
    for _ in range(3):
        user.click("chip-1")
    assert user.look("amount").text == "13"
    user.click("deal-round")
    for _ in range(3):
        user.click("hit")
    assert user.faces()[2:] == ["2S", "2H", "2C"]


def test_a_click_on_a_greyed_button_hurries_the_cards_and_plays_nothing(sit):
    user = sit("2S TD 2H TC 2C")
    user.click("deal-round", settle=False)
    user.qtbot.waitUntil(lambda: len(user.faces()) > 1)
    user.click("hit", settle=False)
    assert (user.faces(), user.felt.playback.is_busy) == (["TD", "?", "2S", "2H"], False)


def test_the_log_names_split_hands_ends_as_the_banner_does_and_starts_afresh(sit):
    user = sit("8S 9D 8H TC TS AS")
    for name in ("deal-round", "split", "stand", "stand"):
        user.click(name)
    log = user.copied("copy-log")
    assert "You choose Split.\nHand 1: You get ♠10.\n" in log
    assert log.endswith("Hand 1: You lose 10\nHand 2: Push\nYou lose 10\n")
    assert user.sprites("bet 0") == []
    user.click("new-game")
    assert "Round" not in (afresh := user.copied("copy-log"))
    user.menu("undo")
    assert user.copied("copy-log") == log
    for name in ("redo", "new-game", "undo", "redo"):  # this one ends a shoe that has a seed
        user.menu(name)
    assert user.copied("copy-log").splitlines()[0] == afresh.splitlines()[0]
