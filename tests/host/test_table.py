"""Joining, keeping a seat, taps that count once, and what needs everyone's consent."""

import hashlib

import pytest

from cardtable.art.labels import Tone
from cardtable.engine.dealing.deal import Setup, deal
from cardtable.formats.saves.save_file import read_state, write_save
from cardtable.host.games import GAMES
from cardtable.host.table import SharedTable
from cardtable.ui.activities.registry import WITH_SAVES
from cardtable.wording.spoken import card_name
from tests.games import all_kits


@pytest.fixture
def hearts(open_table):
    reception = open_table(people=2)
    ann, ben = reception.guest().sit("Ann", 0), reception.guest().sit("Ben", 2)
    for guest in (ann, ben):
        guest.sees("three cards")
    return reception, ann, ben


def names(guest):
    return sorted(sprite["name"].partition(",")[0] for sprite in guest.hand)


def pass_three(guest):
    for sprite in guest.hand[:3]:
        guest.act("tap", key=sprite["key"])
    guest.press("pass-cards")


def play_the_hand(reception, *guests):
    for guest in guests:
        pass_three(guest)
    while not reception.table.controller.is_round_over:
        for guest in guests:
            guest.catch_up()
            if guest.latest["isDue"] and not reception.table.controller.is_round_over:
                guest.act("tap", key=next(s["key"] for s in guest.hand if not s.get("dim")))
    for guest in guests:
        guest.wait_for(lambda guest=guest: "next-round" in guest.rail)


def test_every_game_with_hands_to_hide_can_be_shared():
    shared = {entry.shared_as or name for name, entry in WITH_SAVES.items()}
    assert set(GAMES) == shared - {"deal", "blackjack", "bridge-lesson"} <= set(all_kits())


def test_a_guest_without_the_key_waits_for_the_host(open_table):
    reception = open_table()
    guest = reception.guest(reception.url.partition("#")[0]).sit("Ann", 1)
    assert not reception.table.seating.seated
    assert guest.says.strip().startswith("Waiting for the host") and guest.latest["seats"] == []
    [knocking] = reception.table.seating.knocking
    reception.table.answer_knock(knocking, admits=True)
    guest.sees("Tap a seat")
    guest.close()
    assert guest.back().sit("Ann", 1).is_seated


def test_with_no_host_only_the_key_admits(open_table):
    reception = open_table(people=1)
    guest = reception.guest(reception.url[:-1]).sit("Ann", 0)
    assert "needs its key" in guest.says and not reception.table.seating.seated


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  <b>Ann</b> ", "<b>Ann</b>"), ("A\u202en\nn", "An n"), ("{0}%s&&", "{0}%s&&")],
)
def test_a_name_is_text(open_table, typed, name):
    reception = open_table(people=2)
    reception.guest().sit(typed, 0)
    other = reception.guest().sit("Ben", 1)
    other.wait_for(lambda: any(each.get("name", "").startswith(name) for each in other.sprites))


def test_a_finger_is_told_to_tap_and_a_mouse_to_click(open_table):
    reception = open_table(people=2)
    finger = reception.guest(isByTouch=True).sit("Ann", 0)
    mouse = reception.guest(isByTouch=False).sit("Click", 1)
    finger.sees("Tap three cards to pass to Click.")
    mouse.sees("Click three cards")
    pass_three(mouse)
    for sprite in finger.hand[:3]:
        finger.act("tap", key=sprite["key"])
    finger.sees("or tap one to put it back")


@pytest.mark.parametrize(("typed", "why"), [(" ", "name first"), ("x" * 17, "16"), ("ANN", "ANN")])
def test_a_name_is_refused_with_its_reason(hearts, typed, why):
    guest = hearts[0].guest()
    guest.send("name", name=typed)
    guest.sees(why)


def test_of_two_who_have_come_by_one_name_only_the_first_is_given_a_seat(open_table):
    table = open_table().table
    first, second, ben = (table.arrive("", table.key) for _ in range(3))
    table.rename(first, "Ann")
    table.leave(first)
    table.rename(second, "ann")
    table.arrive(first.token, "")
    table.rename(ben, "Ben")
    table.sit(ben, 0)
    table.start()
    assert (first.seat, second.seat) == (1, None)


def test_the_key_takes_no_seat_that_is_occupied_or_in_play(hearts):
    reception, ann, ben = hearts
    ann.close()
    ben.sees("Ann, who is not connected")
    assert "That seat is taken." in reception.guest().sit("Eve", 0).says
    assert "when this hand is over" in reception.guest().sit("Mal", 1).says
    ben.send("sit", seat=1)
    ben.act("tap", key=ben.hand[0]["key"])
    assert list(reception.table.seating.seated) == [0, 2]


def test_a_guest_comes_back_to_the_same_cards_and_the_older_page_stops(hearts):
    _, ann, _ = hearts
    again = ann.back()
    assert names(again) == names(ann) and len(names(ann)) == 13
    ann.sees("another page")


def test_a_tap_counts_once_and_a_stale_or_untimely_one_is_refused(hearts):
    reception, ann, ben = hearts
    key, turn = ann.hand[0]["key"], ann.latest["turn"]
    for _ in range(2):
        ann.send("tap", key=key, turn=turn, number=50)
    ann._number = 50
    ann.wait_for(lambda: "chosen" in ann.hand[0]["name"])
    pass_three(ben)
    ann.act("tap", key=key, turn=turn)
    ann.sees("did not count")
    assert "chosen" in ann.hand[0]["name"]
    changes = reception.table.changes
    for name in ("pass-cards", "new-game", "print-hands", "same-deal", "seats", "next-round"):
        ben.send("press", name=name, turn=ben.latest["turn"])
    ben.sees("not over yet")
    assert reception.table.changes == changes


def test_the_computer_plays_for_the_missing_until_they_are_back(hearts):
    reception, ann, ben = hearts
    pass_three(ben)
    ann.close()
    ben.wait_for(lambda: ben.rail == ["stand-in"])
    ben.press("stand-in")
    ben.wait_for(lambda: len(ben.hand) == 13 and ben.latest["isDue"])
    assert ben.notices[-1] == "The computer plays for Ann until they are back."
    ann.back()
    ben.wait_for(lambda: ben.notices[-1] == "Ann is back.")
    assert list(reception.table.controller.people) == [0, 2]


@pytest.mark.parametrize("game", GAMES)
def test_the_plate_of_a_phone_that_has_dropped_says_so_until_it_is_back(open_table, game):
    reception = open_table(game, people=1)
    size = reception.table.starts_with = reception.table.seating.size
    guests = [reception.guest(width=800) for _ in range(size)]  # wide enough for every plate
    ann, ben, *_ = [guest.sit("ABCD"[seat], seat) for seat, guest in enumerate(guests)]
    ann.wait_for(lambda: ann.sprites)

    def marked():
        sprites = next(iter(reception._visits.values())).phone._tableau.sprites
        plates = [each.look for each in sprites if getattr(each.look, "tone", None) is Tone.BAD]
        return [plate.text for plate in plates if "Offline" in repr(plate)]

    assert marked() == []
    ben.close()
    ann.wait_for(lambda: marked() == ["B"])
    ben.back()
    ann.wait_for(lambda: marked() == [])


@pytest.mark.parametrize("game", ["hearts", "matching"])
def test_a_host_with_no_name_is_called_so_in_each_guests_language(open_table, game):
    reception = open_table(game)
    table = reception.table
    table.sit(table.seating.host, 0)
    lei = reception.guest(language="zh")
    lei.send("name", name="房主")
    lei.sees("已经有人叫")
    lei.send("name", name="李雷")
    lei.wait_for(lambda: lei.latest["seats"])
    assert lei.latest["seats"][0]["name"] == "房主"
    table.start()

    def has_plate(name):
        return any(each.get("name", "").startswith(name) for each in lei.sprites)

    lei.wait_for(lambda: has_plate("房主"))
    lei.send("language", languages=["en"], width=360, height=520, ratio=1)
    lei.wait_for(lambda: has_plate("Host"))


def test_whoever_has_passed_is_told_of_all_who_have_not(open_table):
    reception = open_table(people=3)
    ann, *_ = [reception.guest(language="zh").sit(name, seat) for seat, name in enumerate("ABC")]
    ann.wait_for(lambda: ann.hand)
    pass_three(ann)
    assert "正在等B、C。" in ann.says


def test_a_late_tap_on_bare_felt_is_no_fault(hearts):
    _, ann, ben = hearts
    turn = ann.latest["turn"]
    pass_three(ben)
    ann.wait_for(lambda: ann.latest["turn"] > turn)
    ann.act("tap", key=None, turn=turn)
    assert "three cards" in ann.says


def test_a_remark_does_not_hide_a_question(hearts):
    _, ann, ben = hearts
    pass_three(ann)
    ben.wait_for(lambda: "ask-undo" in str(ben.latest["more"]))
    ben.press("pass-cards")
    assert "three cards first" in ben.says
    ann.press("ask-undo")
    ben.sees("Ann asks to take back")


def test_a_freed_seat_is_announced_shows_its_old_sitter_no_more_and_can_be_taken(hearts):
    reception, ann, ben = hearts
    reception.table.free(0)
    ben.wait_for(lambda: "The host has freed Ann’s seat." in ben.notices)
    ann.wait_for(lambda: ann.latest["type"] == "door")
    assert reception.guest().sit("Cy", 0).latest["type"] == "screen"


def test_undo_needs_everyone(hearts):
    _, ann, ben = hearts
    dealt = names(ann)
    pass_three(ann)
    for answer in ("refuse", "agree"):
        ann.press("ask-undo")
        ben.sees("Ann asks to take back the last move.")
        assert "Waiting for Ben" in ann.says
        assert names(ann) != dealt
        ben.press(answer)
        ann.wait_for(lambda: "refuse" not in ann.rail)
    assert names(ann) == dealt
    assert ann.notices[-2:] == ["Ben does not agree.", "The last move has been taken back."]


def test_the_seed_waits_for_the_end_of_the_hand_and_the_next_hand_for_everyone(hearts):
    reception, ann, ben = hearts
    assert "has chosen the seed" in ben.notices[0] and ben.latest["heading"]
    dealt = names(ben)
    ben.press("verify-deal")
    (_, fingerprint), (_, hidden) = ben.latest["dialog"]["fields"]
    assert hidden == "Shown when the hand is over"
    first_seed = reception.table.controller.identity
    play_the_hand(reception, ann, ben)
    ben.press("verify-deal")
    seed = ben.latest["dialog"]["fields"][1][1]
    assert hashlib.sha256(seed.encode()).hexdigest() == fingerprint
    assert sorted(map(card_name, deal(Setup().pack(), Setup(), seed).hands[2])) == dealt
    ben.press("next-round")
    assert "Waiting for Ann." in ben.says and reception.table.controller.is_round_over
    ann.press("next-round")
    ben.sees("three cards")
    assert reception.table.controller.identity != first_seed
    assert reception.table.controller.scorer.results == []


def test_a_stored_table_has_its_game_key_and_seats(hearts):
    reception, ann, _ = hearts
    pass_three(ann)
    table = reception.table
    again = SharedTable.resumed(read_state(write_save("together", table.to_json())))
    assert again.to_json() == table.to_json()
    assert again.controller._session.state == table.controller._session.state
    assert again.arrive(ann.token, "").seat == 0


def test_sorting_a_hand_neither_cancels_a_question_nor_spoils_anothers_tap(open_table):
    reception = open_table("free-table", people=4)
    ann, ben, *_ = (reception.guest().sit(name, seat) for seat, name in enumerate("ABCD"))
    ann.wait_for(lambda: ann.hand)
    ben.wait_for(lambda: ben.hand)
    ann.press("next-round")
    ben.sees("A asks to end this round")
    turn = ann.latest["turn"]
    ben.press("sort-rank")
    assert "A asks to end this round" in ben.says
    ann.act("press", name="refuse", turn=turn)
    ben.wait_for(lambda: "asks" not in ben.says)
