"""Several viewers at one table, each with a seat, a size and a language."""

import random
from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingGame, ClimbingTable
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.session import Session
from cardtable.formats.saves.hearts import NOTATION as HEARTS
from cardtable.presenters.hearts import HeartsPresenter
from cardtable.wording.language import spoken
from tests.games import all_kits
from tests.presenters.person import Person

KITS = all_kits()
SEATED = [(name, seat) for name, kit in KITS.items() for seat in kit.seats]
PHONE = 390, 700


@pytest.fixture
def hearts():
    """The window at seat 0 in English, a phone at seat 2 in Chinese, and an onlooker."""
    controller = HandsController(HEARTS, people=(0, 2))
    host = Person(HeartsPresenter(controller))
    guest = Person(HeartsPresenter(controller, Guest(2)), PHONE, "zh")
    onlooker = Person(HeartsPresenter(controller, Guest(None)))
    controller.play(controller.new_game(), seed="family")
    return host, guest, onlooker


def faces(person):
    return {sprite.look.face for sprite in person.face_up()}


def choose_three(person):
    for sprite in person.face_up()[:3]:
        person.tap(sprite)


def test_two_viewers_have_their_own_cards_size_and_language(hearts):
    host, guest, onlooker = hearts
    hands = host.controller._session.state.deals[0].hands
    assert (faces(host), faces(guest), faces(onlooker)) == (set(hands[0]), set(hands[2]), set())
    assert host.status == "Click three cards to pass to Queen of Clubs."
    assert "三张" in guest.status and guest.log[0] != host.log[0]
    assert max(sprite.centre.x for sprite in guest.sprites()) < PHONE[0]
    assert max(sprite.centre.x for sprite in host.sprites()) > PHONE[0]
    assert spoken() == "en"


def test_people_pass_in_any_order_and_keep_their_choice_meanwhile(hearts):
    host, guest, _ = hearts
    choose_three(host)
    chosen = set(host.presenter.chosen)
    choose_three(guest)
    guest.press("pass-cards")
    assert guest.reason("pass-cards") and len(faces(guest)) == 10
    assert set(host.presenter.chosen) == chosen
    host.press("pass-cards")
    state = host.controller._session.state
    assert set(state.passes[0]) == chosen and not state.is_passing


def test_a_guest_cannot_run_the_table_or_play_for_another_seat(hearts):
    host, guest, onlooker = hearts
    controller, own = host.controller, host.presenter.shown.held(0)[:3]
    for name in ("new-game", "copy-game-seed", "print-hands", "same-deal"):
        assert name in host.screen.buttons and name not in guest.screen.buttons
    for person, action, reason in [
        (guest, e.Started(Level.EASY), Reason.NOT_A_SEATS_ACTION),
        (guest, e.Play(own), e.HandReason.NOT_HELD),
        (onlooker, e.Play(own), Reason.NOT_YOUR_TURN),
    ]:
        with pytest.raises(Refusal) as refused:
            controller.play_for(person.presenter, action)
        assert refused.value.reason is reason


# Play Out's bridge has no guests, and lies by the compass.
@pytest.mark.parametrize(("name", "seat"), [each for each in SEATED if each[0] != "bridge"])
def test_a_viewer_has_their_own_hand_at_the_bottom(name, seat):
    kit, dice = KITS[name], random.Random(0)
    controller = kit.sit_down(dice).controller
    person = Person(kit.presenter(controller, Guest(seat)))
    while not person.face_up():
        kit.take_a_turn(controller, dice)
    assert min(sprite.centre.y for sprite in person.face_up()) > 0.6 * person.felt_size.height


def test_a_partnership_game_is_played_to_its_end_with_the_mouse():
    kit = KITS["partners"]
    person = Person(kit.presenter(HandsController(kit.notation, people=[3])))
    person.seed_to_type = "partners"
    person.press("seeded-game")
    while not (table := person.presenter.shown).winners:
        if table.is_hand_over:
            person.press("go-on")
        elif table.is_bidding:
            person.press("bid-0")
        else:
            person.tap(
                next(sprite for sprite in person.face_up() if sprite.usable and not sprite.look.dim)
            )
    assert table.winners in ([0, 2], [1, 3]) and max(map(abs, table.totals)) >= 15
    others = "Winner: King of Clubs, King of Diamonds"
    assert person.status == ("You win!" if 3 in table.winners else others)


@dataclass(frozen=True)
class TwoDeckTable(ClimbingTable):
    SETUP: ClassVar = Setup(decks=2)


class AnythingGoes(ClimbingGame):
    bare = TwoDeckTable()
    obstacle = legal_plays = score = choose = lambda *_: None


def test_with_two_decks_playing_one_copy_of_a_card_leaves_the_other():
    session, five = Session(AnythingGoes(), "two decks"), Card("5", "S")
    session.play(e.Started(Level.EASY))
    table = session.state.holding(0, [five, five, Card("9", "H")])
    session = Session(session.game, "", start=replace(table, turn=0))
    with pytest.raises(Refusal):
        session.play(e.Play((five,) * 3), 0)
    session.play(e.Play((five,)), 0)
    assert sorted(session.state.hands[0]) == [five, Card("9", "H")]
