"""What Hearts and Dou Dizhu say on the felt, and what they do without being asked."""

import pytest

from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.cards import DECK
from cardtable.engine.doudizhu.rules import Rules as DoudizhuRules
from cardtable.engine.hands import events as e
from cardtable.engine.hearts.rules import Rules
from cardtable.engine.levels import Level
from cardtable.engine.scoring import Practice, Verdict
from cardtable.formats.saves import doudizhu, hearts
from cardtable.layout.geometry import Size
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from cardtable.presenters.hearts import HeartsPresenter
from tests.presenters.person import Person


def stack(monkeypatch, game, hands, kitty=(), number=1):
    def dealt(game, *_):
        return e.Dealt(number, "stacked", tuple(map(tuple, hands)), tuple(kitty), 0)

    monkeypatch.setattr(type(game), "dealt", dealt)


@pytest.fixture
def landlord(monkeypatch):
    """Sit down as the landlord with these 20 ranks. The peasant on the right has the first 17."""

    def sit(own, right="", people=(0,), **rules):
        pack = list(doudizhu.DOUDIZHU.bare.SETUP.pack())

        def take(ranks):
            return [pack.pop([card.rank[0] for card in pack].index(rank)) for rank in ranks]

        mine, rest = take(own), [*take(right), *pack]
        stack(monkeypatch, doudizhu.DOUDIZHU, [mine[:17], rest[:17], rest[17:]], mine[17:])
        person = Person(DoudizhuPresenter(HandsController(doudizhu.NOTATION, people)))
        person.controller.play(e.Started(Level.EASY, DoudizhuRules(**rules)))
        person.click("bid-3")
        return person

    return sit


def card(person, rank):
    return next(sprite for sprite in person.usable_cards() if sprite.look.face.rank[0] == rank)


def chosen(person):
    return "".join(sorted(card.rank[0] for card in person.presenter.chosen))


def play(person, ranks):
    person.presenter.play(e.Play(person.presenter.shown.cards_for(0, ranks)))


def signs(person):
    """The events that have been announced, each once."""
    sprites = (s for frame in person.frames for s in frame.arrange(Size(800, 560)).sprites)
    looks = dict.fromkeys(sprite.look for sprite in sprites if sprite.key.kind == "event")
    return [(look.title, look.detail) for look in looks]


def test_a_sweep_takes_the_straight_in_it_and_a_right_click_plays(landlord):
    person = landlord("3344566777" + "9TJJQQKKA2")
    last = [sprite for sprite in person.usable_cards() if sprite.look.face.rank == "3"][-1]
    person.presenter.sweep(card(person, "7").key, last.key, 1)
    assert chosen(person) == "34567"
    person.presenter.right_click()
    assert "You: Straight 3 4 5 6 7" in person.log


def test_a_right_click_on_no_play_says_why(landlord):
    person = landlord("3344566777" + "9TJJQQKKA2")
    person.tap(card(person, "3"))
    person.tap(card(person, "9"))
    person.presenter.right_click()
    assert person.remark == "Two cards must be a pair, or both jokers."


def test_one_click_answers_a_pair_and_the_next_changes_the_answer(landlord):
    person = landlord("3344566777" + "9TJJQQKKA2", right="55")
    play(person, "33")
    assert len(person.presenter.shown.to_beat) == 2
    jack = card(person, "J")
    person.tap(jack)
    assert chosen(person) == "JJ"
    person.tap(card(person, "K"))
    assert chosen(person) == "KK"
    person.tap(card(person, "K"))
    assert chosen(person) == "K"


def test_a_forced_pass_plays_itself_after_a_beat_and_one_undo_goes_back_past_it(landlord):
    person = landlord("3344556677889TJQQKKA", right="3345678899TTJQKBR")
    person.frames.clear()
    play(person, "KK")
    plays = person.presenter.shown.plays
    assert len(plays) > 3 and plays[3] == e.Played(0, ())
    assert person.frames[2].hold == 700
    said = [
        s.look.text
        for s in person.frames[3].arrange(Size(800, 560)).sprites
        if s.key == ("latest", 0)
    ]
    assert said == ["Can’t beat it"]
    person.presenter.undo()
    assert person.presenter.shown.plays == ()


def test_the_last_round_can_be_looked_at_again(landlord):
    person = landlord("3344566777" + "9TJJQQKKA2")
    assert person.reason("last-trick")
    play(person, "34567")
    now = person.faces()
    person.click("last-trick")
    assert person.look("latest", 0).text == "Straight" and not person.sprites("counter")
    person.presenter.tap(None)
    assert person.faces() == now and person.sprites("counter")


def test_with_other_people_at_the_table_a_forced_pass_waits(landlord):
    person = landlord("3344556677889TJQQKKA", right="3345678899TTJQKBR", people=(0, 1))
    guest = Person(DoudizhuPresenter(person.controller, Guest(1)))
    play(person, "KK")
    assert len(person.presenter.shown.plays) == 1
    guest.press("pass-turn")
    assert person.presenter.is_own_turn and person.screen.gold == "pass-turn"


def test_a_claim_plays_its_bombs_and_the_result_says_why_it_scored(landlord):
    person = landlord("3456789TJQKA2222BR33", doubling=True)
    assert person.look("note").text == "Double what you will win or lose?"
    assert [person.text(name) for name in person.screen.rail[:2]] == ["No Double", "Double"]
    person.click("bid-1")
    assert "hint" not in person.screen.rail and person.screen.gold == "claim"
    person.click("claim")
    assert signs(person)[-1] == ("Spring ×2", "The peasants never played a card")
    assert sorted(title for title, _ in signs(person)) == ["Bomb ×2", "Rocket ×2", "Spring ×2"]
    result = person.look("banner")
    detail = result.detail.replace("\N{NO-BREAK SPACE}", " ")
    assert detail == "Stake 3 · Landlord’s double ×2 · Bomb ×2 · Rocket ×2 · Spring ×2"
    assert result.rows[0].cells == ("You", "Landlord ×2", "+96", "+96")
    assert person.controller.scorer.results[0].verdict is Verdict.WON
    person.click("go-on")
    assert person.controller.claimer is None and person.presenter.shown.options.doubling


def test_an_uncertain_hand_cannot_be_claimed(landlord):
    person = landlord("3344566777" + "9TJJQQKKA2")
    assert person.reason("claim") == "The rest of the hand is not certain yet."


def test_both_peasants_win_though_only_one_has_doubled(landlord):
    person = landlord("3344556677889TJQQKKA", people=(0, 1, 2), doubling=True)
    controller = person.controller
    for seat, bid in ((1, 1), (2, 0), (0, 0)):
        controller.play(e.Bid(bid), seat)
    assert person.look("stake").text == "Stake 3 × 2 / 1"
    while not (table := controller._session.state).is_hand_over:
        moves = controller.game.legal(table, table.turn)
        controller.play(moves[-1 if table.turn == 2 else 0], table.turn)
    assert table.winners == [1, 2] and table.scores[-1][1] == 2 * table.scores[-1][2] > 0


def test_auto_play_asks_once_plays_to_the_end_of_the_hand_and_is_practice(landlord):
    person = landlord("3456789TJQKA2222BR33")
    person.click("auto-play")
    assert len(person.questions) == 1 and person.status == "The computer is playing for you."
    for _ in range(10):
        if person.is_auto_playing:
            person.presenter.auto_play_once()
            person.wait()
    assert person.presenter.shown.is_hand_over and not person.is_auto_playing
    assert (person.controller.scorer.practice, person.controller.scorer.results) == (
        Practice.AUTO,
        [],
    )


def test_a_move_that_comes_after_auto_play_is_stopped_is_dropped(landlord):
    person = landlord("3456789TJQKA2222BR33")
    person.click("auto-play")
    person.presenter.auto_play_once()
    person.click("auto-play")
    person.wait()
    assert (person.presenter.shown.plays, person.controller.scorer.practice) == ((), None)


def test_the_felt_has_the_figures_their_totals_and_the_hint(landlord):
    person = landlord("3344566777" + "9TJJQQKKA2", totals=(6, -2, -4))
    plates = [person.look("plate", seat) for seat in (1, 2)]
    assert [(plate.text, plate.figure.code, plate.count, plate.total) for plate in plates] == [
        ("Queen of Clubs", "QC", 17, "Total −2"),
        ("King of Diamonds", "KD", 17, "Total −4"),
    ]
    assert person.look("plate", 0).detail == "Landlord · Total +6"
    assert not person.sprites("note")
    person.click("hint")
    person.wait()
    assert person.look("note").text == person.screen.notes.note != person.presenter.advice(None)


@pytest.fixture
def moons(monkeypatch):
    """The user holds all the clubs, in a hand with no pass, and so takes every trick."""
    hands = [[card for card in DECK if card.suit == suit] for suit in "CDHS"]
    stack(monkeypatch, hearts.HEARTS, hands, number=4)

    def play(target):
        person = Person(HeartsPresenter(HandsController(hearts.NOTATION)))
        person.controller.play(e.Started(Level.EASY, Rules(target)))
        person.tap(next(sprite for sprite in person.usable_cards() if not sprite.look.dim))
        person.click("claim")
        return person

    return play


def test_a_moon_is_announced_and_explained(moons):
    person, why = moons(100), "Every heart and the queen: 26 to each of the others"
    assert signs(person) == [("You shot the moon!", why)]
    result = person.look("banner")
    assert (result.title, result.detail) == ("You shot the moon!", why)
    assert [row.cells[1:] for row in result.rows[:2]] == [("♠Q ♥×13", "0", "0"), ("", "+26", "26")]


def test_a_game_that_ends_on_a_moon_says_so(moons):
    result = moons(26).look("banner")
    assert result.title == "You win!" and result.detail.startswith("You shot the moon! · Every")
    assert result.detail.endswith("A total has reached 26, so the lowest wins")
