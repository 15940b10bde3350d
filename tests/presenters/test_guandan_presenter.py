"""Guandan, as one person sees and plays it."""

from collections import Counter
from itertools import groupby

import pytest

from cardtable.art.card_marks import Wash
from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.cards import SUITS
from cardtable.engine.guandan.table import Rules
from cardtable.engine.hands import events as e
from cardtable.formats.saves.guandan import NOTATION
from cardtable.formats.saves.save_file import read_save, write_save
from cardtable.layout.geometry import Size
from cardtable.presenters.guandan.presenter import SHARED, GuandanPresenter
from cardtable.presenters.outline import Outline, Stop
from cardtable.presenters.tableau import Key
from cardtable.wording.language import speaking
from tests.engine.guandan_tables import cards
from tests.presenters import guandan_stages
from tests.presenters.guandan_stages import EVERY_RANK, click, filled, play, play_on, sat_at
from tests.presenters.person import Person
from tests.presenters.test_phone_felts import GUESTS, WINDOWS, all_faults

SIZE = Size(800, 560)


def small_table(*hands, **more):
    return sat_at(tuple(map(cards, hands)), **more)


def columns(person):
    """The faces in each column of the hand, from the left and from the top."""
    by_place = groupby(person.usable_cards(), lambda sprite: sprite.centre.x)
    return [" ".join(sprite.look.face.code for sprite in column) for _, column in by_place]


def chosen(person):
    return tinted(person, Wash.CHOSEN)


def tinted(person, wash):
    marks = {s.key.number for s in person.sprites("mark") if s.look.wash is wash}
    return sorted(s.look.face.code for s in person.usable_cards() if s.key.number in marks)


def signs(person):
    """The titles of the great moments that have been shown since this was last asked."""
    frames, person.frames = person.frames, []
    shown = (s for frame in frames for s in frame.arrange(SIZE).sprites if s.key.kind == "event")
    return [title for title, _ in groupby(sprite.look.title for sprite in shown)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("viewer", [0, None])
def test_all_is_on_the_felt_and_every_card_can_be_read_and_tapped(language, viewer):
    with speaking(language):
        faults = all_faults(guandan_stages.guandan(viewer), GUESTS + WINDOWS)
    is_covered_by_the_question = [f for f in faults if f[0] == "readings" and len(f) == 5]
    assert faults == is_covered_by_the_question


def test_the_first_tile_is_one_easy_deal_and_the_last_a_hard_game_to_the_ace():
    for tile, level, to_ace in (0, "easy", False), (5, "hard", True):
        person = Person(GuandanPresenter(HandsController(NOTATION)))
        person.tap(person.sprite("tile", tile))
        assert (person.presenter.shown.level, person.presenter.shown.options) == (
            level,
            Rules(to_ace),
        )
    assert SHARED.controller().new_game().options.to_ace


def test_ranks_stand_in_columns_with_the_level_above_the_ace():
    person = small_table("2S 5H 9D 5S AC 9S RJ BJ", "3S", "3H", "3C")
    assert columns(person) == ["RJ BJ", "5H", "5S", "AC", "9S 9D", "2S"]
    marks = [(sprite.look.wash, sprite.look.label) for sprite in person.sprites("mark")]
    assert [sprite.look.heading for sprite in person.sprites("mark")[:2]] == ["Big", "Small"]
    assert marks[2:] == [(Wash.WILD, "Wild"), (Wash.PROMOTED, "Level")]


def test_of_two_copies_the_chosen_one_is_played_and_a_group_outlasts_undo():
    person = small_table("6S 7S 8S 9S TD 8S 2C", "3S", "3H", "3C")
    for copy in (0, 1):
        eights = [sprite for sprite in person.usable_cards() if sprite.look.face.code == "8S"]
        person.tap(eights[copy])
        click(person, "6S 7S 9S TD")
        person.click("group-cards")
        assert columns(person) == ["8S", "2C", "6S 7S 8S 9S TD"]
        loose = person.usable_cards()[0]
        person.tap(loose)
        person.click("play-cards")
        assert columns(person) == ["2C", "6S 7S 8S 9S TD"]
        assert not person.sprite(*loose.key).usable  # the same sprite, now on the felt
        person.controller.undo()
        click(person, "9S")
        assert (len(chosen(person)), person.text("group-cards")) == (5, "Ungroup")
        person.click("group-cards")
        assert columns(person) == ["TD", "9S", "8S 8S", "7S", "6S", "2C"]


def test_arranging_keeps_every_card_and_outlasts_a_connection_and_a_launch():
    person = Person(GuandanPresenter(HandsController(NOTATION)))
    person.controller.play(person.controller.new_game(), seed="arrange")
    by_rank = columns(person)
    person.click("arrange-hand")
    arranged = columns(person)
    assert arranged != by_rank
    assert Counter(" ".join(arranged).split()) == Counter(" ".join(by_rank).split())
    assert columns(Person(GuandanPresenter(person.controller, Guest(0)))) == arranged
    later = Person(GuandanPresenter(HandsController(NOTATION)))
    later.controller.resume(read_save(write_save("game", person.controller.state_to_json())))
    assert columns(later) == arranged
    later.click("arrange-hand")
    assert columns(later) == by_rank


def test_a_sweep_takes_the_cards_in_its_box():
    person = small_table("9S 9H 9C 8S 8D 7S 7C 2S", "3S", "3H", "3C")
    hand = {sprite.look.face.code: sprite.key for sprite in person.usable_cards()}
    person.presenter.sweep(hand["9H"], hand["7C"], 1)
    assert person.status == "Three pairs 7–9"
    person.presenter.tap(None)
    person.presenter.sweep(hand["9S"], hand["9C"], 2)
    assert chosen(person) == ["9C", "9H", "9S"]


def test_a_lit_suit_steps_through_its_straight_flushes():
    person = small_table("6C 7C 8C 9C TC JC 2S 3S 4S", "3S", "3H", "3C")
    assert [SUITS[s.key.number] for s in person.sprites("flush") if s.usable] == ["C"]
    seen = []
    for _ in range(3):
        person.tap(person.sprite("flush", SUITS.index("C")))
        seen.append("".join(code[0] for code in chosen(person)))
    assert seen == ["789JT", "6789T", ""]


def test_the_player_chooses_a_reading_and_the_others_see_what_the_wild_card_is():
    person = small_table("5H 7S 8D 9S TC 2C", "3S", "3H", "3C")
    other = Person(GuandanPresenter(person.controller, Guest(1)))
    click(person, "5H 7S 8D 9S TC")
    person.click("play-cards")
    assert [tile.look.detail for tile in person.sprites("reading")] == ["♥5 as J", "♥5 as 6"]
    assert not other.sprites("reading") and not person.presenter.shown.plays
    person.click("cancel-reading")
    assert not person.sprites("reading") and len(chosen(person)) == 5
    person.click("play-cards")
    person.tap(person.sprite("reading", 1))
    assert [mark.look.stands_for for mark in other.sprites("mark")] == ["6"]
    assert other.log[-1].endswith("Straight 6–10, ♥5 as 6")


def test_a_count_shows_only_at_ten_or_fewer():
    person = sat_at(filled(EVERY_RANK))
    counted = set()

    def check(table):
        shown = {sprite.key.number: sprite.look.count for sprite in person.sprites("count")}
        held = {seat: len(table.hands[seat]) for seat in (1, 2, 3)}
        assert shown == {seat: count for seat, count in held.items() if 0 < count <= 10}
        spoken = Outline(person.screen.felt(SIZE)).name(Stop(Key("plate", 2)))
        assert (" card" in spoken) == (2 in shown)
        counted.update(shown)
        return 0 < held[2] < 10

    play_on(person, check)
    assert counted == {2}


def test_the_counter_leaves_out_what_is_held_and_what_is_played():
    person = sat_at(filled(EVERY_RANK, "AH"))
    play(person, "3D", "AH")
    counts = dict(person.look("counter").counts)
    assert list(counts)[:5] == ["★", "☆", "♥", "5", "A"]
    assert (counts["♥"], counts["5"]) == (0, 5)
    assert (counts["A"], counts["8"], counts["3"], sum(counts.values())) == (6, 2, 7, 80)


def test_a_bomb_going_out_and_the_partners_lead_are_events_and_the_result_is_in_order():
    person = small_table("9S 9H 9C 9D", "3S 4S", "3H 6H", "3C 7C", to_ace=True)
    play(person, "9S 9H 9C 9D", "", "", "")
    assert signs(person) == ["4-card bomb", "First out", "Partner’s lead"]
    assert person.log[-1] == "Left: Pass · The lead passes to Top"
    play(person, "3H", "7C", "", "", "3C", "", "6H")
    result = person.look("banner")
    assert result.detail == "First and third out, so up two levels"
    assert [row.cells for row in result.rows] == [
        ("You", "First out", "+2", "4"),
        ("Left", "Second out", "0", "2"),
        ("Top", "Third out", "+2", "4"),
        ("Right", "Last", "0", "2"),
    ]
    assert person.screen.notes.sheet == (["We", "They"], [("1", ["+2", ""]), ("Level", ["4", "2"])])


def test_a_new_lead_clears_the_passes():
    person = small_table("9S 2C", "3S 4S", "3H 6H", "TC 7C", leader=3)
    play(person, "TC", "", "", "")
    assert [sprite.key.number for sprite in person.sprites("latest")] == [2, 1, 0]
    play(person, "7C")
    assert [sprite.key.number for sprite in person.sprites("latest")] == [3]


def test_tribute_is_paid_and_returned_by_clicks():
    winner = small_table("9S", "3S 4S", "TH", "3C 7C", to_ace=True)
    loser = Person(GuandanPresenter(winner.controller, Guest(3)))
    play(winner, "9S", "", "TH")
    winner.controller.play(e.NextHand())
    assert loser.text("play-cards") == "Pay Tribute"
    loser.tap(loser.usable_cards()[-1])
    assert loser.status == "The tribute is one card: your highest, other than a wild one."
    loser.tap(loser.usable_cards()[0])
    assert chosen(loser) == ["RJ"]
    loser.click("play-cards")
    play_on(winner, lambda table: table.to_return)
    assert winner.status == "Tribute from Left: Big joker. Give back a 10 or lower."
    assert tinted(winner, Wash.NOTED) == ["RJ"]
    dimmed = {s.look.face.rank for s in winner.usable_cards() if s.look.dim}
    assert {"5", "K"} <= dimmed and not dimmed & set("2346789T")
    winner.tap(lowest := winner.usable_cards()[-1])
    winner.click("play-cards")
    assert tinted(loser, Wash.NOTED) == [lowest.look.face.code]
    assert loser.look("latest", 0).text == "Return to you"


def test_a_tributes_caption_is_shortened_and_never_cut():
    winner = small_table("9S", "3S 4S", "TH", "3C 7C", to_ace=True)
    play(winner, "9S", "", "TH")
    winner.controller.play(e.NextHand())
    play_on(winner, lambda table: table.to_return)
    winner.tap(winner.usable_cards()[-1])
    winner.click("play-cards")
    captions = []
    for name, width in (("Bartholomew", 1000), ("Bartholomew Featherstonehaugh", 548)):
        winner.controller.names = {3: name}
        sprites = winner.screen.felt(Size(width, 412)).sprites
        captions += [sprite.look.text for sprite in sprites if sprite.key == Key("latest", 0)]
    assert captions == ["Return to Bartholomew", "Returned"]


def test_the_keyboard_goes_down_each_column_and_hears_what_is_wild():
    person = small_table("5H 9S 9D 2S", "3S", "3H", "3C")
    outline = Outline(person.screen.felt(SIZE))
    names = [outline.name(Stop(Key("plate"), place)) for place in (1, 2, 3)]
    assert names == ["5 of Hearts, Wild", "9 of Spades", "9 of Diamonds"]
    assert outline.below(Stop(Key("plate"), 2), 1).place == 3


def test_payers_with_both_big_jokers_show_them_and_pay_nothing():
    person = small_table("9S", "3S 4S", "TH", "3C 7C", to_ace=True)
    play(person, "9S", "", "TH")
    signs(person)
    person.controller.play(e.NextHand(), seed="seed")
    assert signs(person) == ["No tribute"]
    assert {sprite.look.face.code for sprite in person.sprites("given")} == {"RJ"}
    assert person.status.startswith("Your lead")
