"""The free table when each player has a phone."""

import re
from dataclasses import replace
from itertools import pairwise, product

import pytest

from cardtable.controllers.free_table import FreeTableController
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.sorting import SortBy
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.table import Place, Zone
from cardtable.engine.handover import Terms
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import fingerprint
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Picture, Text
from cardtable.presenters.free_table.presenter import SHARED, FreeTablePresenter
from cardtable.printing.document import Paper, Style
from cardtable.printing.typeset import Pages
from cardtable.wording.cards import in_symbols
from tests.games.free_table import deal_of
from tests.presenters.company import PHONES, check_fit, guest, opened, reopened
from tests.presenters.person import Person


def seated(like, size=PHONES[0], language=None):
    seats = range(len(like.record.hands))
    controller = opened(SHARED, seats, like)
    return controller, *(guest(SHARED, controller, seat, size, language) for seat in seats)


def ten_players():
    record = Plan(Setup(decks=2, players=10, cards_each=7)).record("any", 1)
    return deal_of("gin-rummy")._replace(record=record, names=("",) * 10)


def hand(person, seat=None):
    cards = {sprite.key.number: sprite for sprite in person.sprites("card")}
    seat = person.presenter.guest.seat if seat is None else seat
    return [cards[token] for token in person.presenter.shown.hands[seat]]


def faces(person, seat=None):
    return [card.look.face for card in hand(person, seat)]


def send(person, button, count=1):
    for card in hand(person)[:count]:
        person.tap(card)
    person.press(button)


def test_the_cards_are_dealt_afresh_and_the_last_rounds_seed_deals_them_again():
    like = deal_of("gin-rummy")
    controller, ann, bo = seated(like)
    dealt = faces(ann), faces(bo)
    assert len(ann.face_up()) == 10 and set(dealt[0]) != set(like.record.hands[0])
    assert ann.presenter.proof()[1:] == (fingerprint("together"), "", "")
    controller.deal_next("another")
    proof = ann.presenter.proof()
    assert proof.remark.endswith("seed together") and "another" not in "".join(proof[1:])
    assert not controller.can_undo and bo.status.startswith("Your turn")
    alone = Person(FreeTablePresenter(FreeTableController()))
    alone.presenter.receive(like)
    alone.seed_to_type = "together"
    alone.press("seeded-game")
    assert (faces(alone, 0), faces(alone, 1)) == dealt


def test_with_no_deal_to_copy_it_is_like_the_last_or_else_four_hands_of_thirteen():
    controller, sizes = SHARED.controller(), []
    for like in (None, deal_of("paodekuai"), None):
        controller.deal_first(Terms(Level.EASY, "seed", like))
        sizes.append(controller.public_table.players.hand_sizes)
    assert sizes == [(13,) * 4, (16,) * 3, (16,) * 3]
    assert SHARED.seat_names(controller) == ["Ann", "Player 2", "Player 3"]


def test_a_move_waits_for_the_turn_which_anyone_may_move_on():
    controller, ann, bo = seated(deal_of("gin-rummy"))
    assert bo.status == "Waiting for Ann." and "Waiting for Ann" in bo.reason("draw")
    bo.tap(bo.sprite("card", bo.presenter.shown.stock[0]))
    assert bo.remark == "Wait for your turn."
    bo.press("skip-player")
    bo.click("draw")
    send(bo, "discard")
    bo.tap(bo.sprite("hand", 1))
    bo.tap(bo.sprite("hand", 0))
    bo.press("reshuffle")
    send(bo, "lay-down", 3)
    deeds = "takes the turn", "draws 1 card", "discards", "takes the turn", "gives the turn to Ann"
    for line, deed in zip(ann.log[1:], (*deeds, "shuffles", "lays down"), strict=True):
        assert line.startswith("<b>{Bo} " + deed)
    assert guest(SHARED, reopened(SHARED, controller), 0).log == ann.log


def test_nobody_takes_turns_or_arranges_a_card_of_anothers_hand():
    _, ann, bo = seated(deal_of("gin-rummy"))
    theirs, before = ann.presenter.shown.hands[1], faces(bo)
    ann.tap(hand(ann, 1)[0])
    assert ann.remark == "Those cards are in another's hand."
    for action in (
        *(e.Moved(theirs[:1], Place(Zone.HAND, 0)), e.Flipped(theirs[:1], by=1)),
        *(e.Arranged(1, theirs[::-1]), e.Scored(1, 5), e.PrivacySet(False), e.NewDeal()),
        e.Moved((99,), Place(Zone.MIDDLE)),
    ):
        ann.say()
        ann.presenter.play(action)
        assert ann.remark and len(ann.log) == 1 and faces(bo) == before


@pytest.mark.parametrize(("place", "asked"), [("name", "to <b>{Bo}?"), ("stock", "the stock?")])
def test_one_tap_puts_no_card_out_of_sight(place, asked):
    _, ann, _ = seated(deal_of("gin-rummy"))
    stock = ann.sprite("card", ann.presenter.shown.stock[0])
    target = ann.sprite("hand", 1) if place == "name" else stock
    card = hand(ann)[0]
    for answer, left in (("keep-cards", 10), (None, 10), ("part-with-cards", 9)):
        if not ann.presenter.choice:
            ann.tap(card)
        ann.tap(target)
        assert ann.status.endswith(asked) and in_symbols(card.look.face) in ann.status
        if answer:
            ann.click(answer)
        else:
            ann.tap(target)
        assert len(hand(ann)) == left and "draw" in ann.screen.rail


def test_nobody_is_offered_the_whole_stock_or_told_to_draw_twice():
    _, ann, bo = seated(deal_of("gin-rummy"))
    assert ann.reason("take-kitty") and not seated(deal_of("dou-dizhu"))[1].reason("take-kitty")
    for person in (ann, bo, ann):
        assert person.status.startswith("Your turn")
        person.click("draw")
        assert person.status.startswith("Now choose cards to discard")
        person.tap(hand(person)[-1])
        person.click("discard")


def test_a_game_is_one_word_in_chinese_and_figures_take_no_spaces():
    _, ann, _ = seated(deal_of("gin-rummy"), language="zh")
    ann.click("draw")
    assert [title for title, _ in ann.screen.notes.sheet.rows] == ["第1局", "总分"]
    ann.press("my-score")
    assert "这一局" in ann.status and " " not in ann.log[-1]


def test_each_sorts_their_own_hand_at_any_time_and_undo_passes_over_that():
    controller, ann, bo = seated(deal_of("gin-rummy"))
    ann.click("draw")
    ann.tap(hand(ann)[0])
    anns_felt, by_suit = ann.sprites(), faces(bo)
    bo.press("sort-rank")
    by_rank = faces(bo)
    bo.drag(hand(bo)[0], hand(bo)[2].centre)
    assert by_suit != by_rank and faces(bo)[2] == by_rank[0] and ann.sprites() == anns_felt
    controller.undo()
    assert len(hand(ann)) == 10 and not controller.can_undo
    bo.press("sort-rank")
    controller.deal_next("another")
    sorting = deal_of("gin-rummy").sorting
    assert tuple(faces(ann)) == sorting.arrange_cards(faces(ann))
    assert tuple(faces(bo)) == replace(sorting, by=SortBy.RANK).arrange_cards(faces(bo))


@pytest.mark.parametrize("button", ["play-face-down", "turn-card", "discard"])
def test_nothing_tells_where_in_a_hand_a_card_lay_or_that_it_was_just_picked_up(button):
    views, keys = [], []
    for is_the_upcard in (True, False):
        controller, ann, bo = seated(deal_of("gin-rummy"))
        table = guest(SHARED, controller, None, (800, 560))
        ann.press("turn-card")
        ann.press("take-discard")
        card = next(card for card in hand(ann) if bool(card.note) == is_the_upcard)
        ann.tap(card)
        ann.press(button)
        assert ann.presenter.shown.last.tokens == (card.key.number,)
        views.append([replace(each.presenter.shown, faces=()) for each in (bo, table)])
        keys.append([[(s.key, s.centre) for s in each.sprites()] for each in (bo, table)])
    assert keys[0] == keys[1]
    assert button != "play-face-down" or views[0] == views[1]


def test_the_winner_takes_a_trick_out_of_turn_and_anothers_choice_of_it_is_dropped():
    _, ann, bo, ming = seated(deal_of("paodekuai"))
    for person in (ann, bo, ming):
        send(person, "play-cards")
    first = ann.sprite("card", ann.presenter.shown.middle[0].tokens[0])
    ann.tap(first)
    keys = [sprite.key for sprite in ann.sprites()]
    assert keys.index(("middle", 0)) > keys.index(first.key)
    assert "whoever takes the trick" in ann.status
    ming.click("take-trick")
    assert (ann.status, ann.log[-1]) == ("Waiting for 小明.", "小明 takes the trick")


def test_a_guest_types_their_score_and_the_windows_pad_sets_anothers():
    controller, ann, bo = seated(deal_of("gin-rummy"))
    bo.press("my-score")
    check_fit(bo.screen.felt(Size(*PHONES[1])), PHONES[1])
    for key in (("digit", 9), ("clear",), ("digit", 2), ("minus",), ("digit", 5)):
        bo.tap(bo.sprite(*key))
    bo.click("keep-score")
    controller.score(0, 7)
    assert ann.screen.notes.sheet == (
        ["Ann", "<b>{Bo}"],
        [("Deal 1", (7, -25)), ("Total", [7, -25])],
    )
    assert len(hand(bo)) == 10
    bo.press("my-score")
    assert bo.look("typed").text == "−25"
    bo.tap(bo.sprite("digit", 3))
    assert (bo.look("typed").text, bo.look("typed").detail) == ("3", "In place of -25")


def test_the_screen_that_all_look_at_shows_no_hand_and_moves_only_the_turn():
    controller, ann, _ = seated(deal_of("gin-rummy"))
    table = guest(SHARED, controller, None, (800, 560))
    table.tap(table.sprite("card", table.presenter.shown.stock[0]))
    assert "own screen" in table.remark and not table.face_up() and not table.screen.rail
    table.click("skip-player")
    assert ann.log[1:] == ["The turn goes to <b>{Bo}"]


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("preset", ["gin-rummy", "guandan", "gouji", None])
def test_any_deal_fits_a_phone(preset, size):
    _, ann, bo, *_ = seated(deal_of(preset) if preset else ten_players(), size)
    assert preset == "gouji" or ann.screen.felt(Size(*size)).height == size[1]
    for person, button in ((ann, "lay-down"), (bo, "lay-down"), (ann, "play-cards")):
        send(person, button, 3)
        check_fit(ann.screen.felt(Size(*size)), size)
    assert min(card.centre.y for card in hand(ann)) > ann.sprite("hand", 0).centre.y


@pytest.mark.parametrize("size", [(360, 522), (540, 330), *PHONES[2:]])
def test_ones_own_melds_lie_by_ones_hand_and_the_end_of_gin_rummy_needs_no_scrolling(size):
    _, ann, bo = seated(deal_of("gin-rummy"), size)
    ann.click("draw")
    for count in (3, 3, 4):
        for person in (ann, bo):
            send(person, "lay-down", count)
        tableau = ann.screen.felt(Size(*size))
        check_fit(tableau, size)
        assert tableau.height == size[1]
        theirs, piles, own = (ann.sprite(*key) for key in (("tray", 1), ("stock",), ("tray", 0)))
        assert theirs.centre.y < piles.centre.y < own.centre.y


def test_a_draw_is_remembered_until_the_turn_ends():
    controller, ann, bo = seated(deal_of("gin-rummy"))
    ann.click("draw")
    send(ann, "lay-down", 3)
    send(bo, "lay-down", 3)
    again = guest(SHARED, reopened(SHARED, controller), 0)
    assert ann.status == again.status == "Now choose cards to discard, play or lay down."
    bo.press("skip-player")
    assert bo.status.startswith("Your turn: take")
    bo.press("skip-player")
    assert ann.status.startswith("Your turn: take")


def printed(person, style=Style.PICTURES):
    """The texts of the only page, and its pictures."""
    [marks] = Pages(person.presenter.document(), Paper().points, style)
    texts = [mark.text for mark in marks if isinstance(mark, Text)]
    return texts, [mark for mark in marks if isinstance(mark, Picture)]


def test_the_page_counts_the_whole_pack_and_keeps_melds_apart():
    _, ann, bo = seated(deal_of("gin-rummy"))
    melds = [" ".join(map(in_symbols, cards)) for cards in (faces(ann)[:3], faces(ann)[3:5])]
    send(ann, "lay-down", 3)
    send(ann, "lay-down", 2)
    for button, person in product(("discard", "play-cards"), (ann, bo)):
        send(person, button)
    ann.press("take-trick")
    for style in Style:
        texts, _ = printed(ann, style)
        assert sum(map(int, re.findall(r"(\d+) card", " ".join(texts)))) == 52
        assert {"2 cards, top one shown", " | ".join(melds)} <= set(texts)
    laid = printed(ann)[1][:5]
    assert [b.x > a.x + a.width for a, b in pairwise(laid)] == [False, False, True, False]
