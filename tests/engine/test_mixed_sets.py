"""Sets that mix lessons, and the computer's auctions in them."""

from dataclasses import replace

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.dealing import deal_editing, set_editing
from cardtable.engine.dealing.annotations import Lost
from cardtable.engine.dealing.demand import points, shape
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import COMPASS, Heading
from cardtable.engine.history import History
from cardtable.engine.shuffle import Chance
from cardtable.formats.deals import read_deals, write_deals
from cardtable.formats.lessons import find_lesson, lesson_plan
from cardtable.formats.saves.desks import DeskWriter, read_desks
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.wording.conditions import lessons_text
from tests.engine.test_editing import AUCTION, boards, numbers, records

STAYMAN, WEAK_TWOS = (lesson_plan(find_lesson(key), Plan()) for key in ("stayman", "weak-twos"))


def lesson(count=3):
    desk = Desk().ordered(STAYMAN, count, "a lesson")
    return desk.found(tuple(filter(None, STAYMAN.records("a lesson", count))))


def mixed():
    return at_once(set_editing.extended(lesson(), 3, "more", WEAK_TWOS)).desk


def opening(record):
    hand = record.hands[COMPASS.index(record.dealer)]
    if 15 <= points(hand) <= 17:
        return "1NT"
    return "weak" if points(hand) <= 10 and max(shape(hand)) == 6 else "?"


def saved(desk):
    save = read_save(write_save("deal", DeskWriter().to_json(History(desk))))
    return at_once(read_desks(save)).current


def test_added_boards_go_on_in_number_and_are_opened_by_their_own_dealers():
    desk = mixed()
    assert records(desk)[:3] == records(lesson())
    assert [(each.number, each.dealer, opening(each)) for each in records(desk)[3:]] == [
        (4, "W", "weak"),
        (5, "N", "weak"),
        (6, "E", "weak"),
    ]
    assert set_editing.unseeded_numbers(desk) == (4, 5, 6)
    assert lessons_text(desk.plans) == "Stayman, Weak Twos"
    assert lessons_text(set_editing.without(desk, [0, 1, 2]).plans) == "Weak Twos"


def test_a_board_is_dealt_again_to_its_own_lesson_after_a_shuffle_and_a_save():
    desk = set_editing.mixed(mixed(), Chance("order", "test"))
    desk = saved(at_once(set_editing.renumbered(desk, 1, follows_cycle=True)).desk)
    kinds = list(map(opening, records(desk)))
    assert numbers(desk) == [1, 2, 3, 4, 5, 6]
    assert sorted(kinds) == ["1NT"] * 3 + ["weak"] * 3 != kinds
    for index, kind in enumerate(kinds):
        again = at_once(set_editing.dealt_again(desk.showing(index), f"again {index}")).desk
        assert opening(again.current) == kind


def test_a_shuffle_asks_for_a_look_only_at_notes_whose_boards_have_turned():
    desk = mixed()
    for index in range(desk.count):
        desk = deal_editing.annotated(desk.showing(index), note=f"Was {index + 1}").desk
    shuffled = set_editing.mixed(desk, Chance("order", "test"))
    assert deal_editing.outdated_notes(desk, shuffled) == ()
    after = at_once(set_editing.renumbered(shuffled, 1, follows_cycle=True)).desk
    moved = tuple(each.number for each in records(after) if each.note != f"Was {each.number}")
    assert deal_editing.outdated_notes(desk, after) == moved != ()


def test_only_deals_of_a_sets_own_kind_can_be_added():
    assert set_editing.can_take(boards(), STAYMAN)
    assert not set_editing.can_take(Desk().dealt_from("plain"), STAYMAN)


@pytest.mark.parametrize("suggested", [False, True])
def test_other_cards_drop_the_computers_auction_but_not_the_teachers(suggested):
    desk = deal_editing.with_bidding(boards(), AUCTION, suggested, None).desk
    after, lost = deal_editing.swapped(desk, desk.hands[0][0], desk.hands[1][0])
    assert (after.current.auction, lost) == (((), (Lost.AUCTION,)) if suggested else (AUCTION, ()))
    assert not after.current.suggested
    assert deal_editing.turned(desk, 1).desk.current.suggested == suggested


def test_the_lead_stays_when_the_same_declarer_has_another_contract():
    lead = boards().current.hands[1][0]
    desk = deal_editing.with_bidding(boards(), AUCTION, False, lead).desk
    after, lost = deal_editing.with_bidding(desk, (Call("3NT"), *AUCTION[1:]), False, lead)
    assert (after.current.play, lost) == ((lead,), ())


@pytest.mark.parametrize("kind", ["pbn", "lin", "json"])
def test_files_and_saves_say_whose_auction_it_is(kind):
    desk = deal_editing.with_bidding(boards(2), AUCTION, True, None).desk
    desk = saved(deal_editing.with_bidding(desk.showing(1), AUCTION, False, None).desk)
    written = [replace(each, note="A note") for each in records(desk)]
    for _ in range(2):
        text = "".join(write_deals(kind, Heading(), written))
        written = at_once(read_deals(text, 10)).records
        assert [(each.suggested, each.note) for each in written] == [
            (True, "A note"),
            (False, "A note"),
        ]
