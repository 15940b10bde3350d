"""A bridge match, through its presenter."""

from dataclasses import replace
from datetime import date

import pytest

from cardtable.controllers.bridge_match import MatchController
from cardtable.engine.bridge import solver
from cardtable.engine.bridge.auction import CALLS
from cardtable.engine.bridge.players import play
from cardtable.engine.bridge.score import imps
from cardtable.engine.bridge_match import computers
from cardtable.engine.bridge_match.game import MATCH, BridgeMatch
from cardtable.engine.bridge_match.table import BoardDealt, Options
from cardtable.engine.cards import Card
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.scoring import Verdict
from cardtable.engine.today import seed_of
from cardtable.formats.presets import find_preset
from cardtable.layout.geometry import Size
from cardtable.presenters.bridge.match import SHARED, MatchPresenter
from cardtable.presenters.outline import Outline
from cardtable.presenters.tableau import Key
from tests.double_dummy import hands_of
from tests.presenters.company import PHONES, guest, opened, reopened, touchable
from tests.presenters.person import Person

pytestmark = pytest.mark.usefixtures("cards_by_rule_of_thumb")

SOUTH, WEST, NORTH, EAST = range(4)
# From South. North has a 1NT opening, and South four spades and values for game.
STAYMAN = "KJ54.KQ32.K7.432 T98.JT98.QJT.T98 AQ32.A54.A43.J65 76.76.98652.AKQ7"
SOLID = "AKQJT98765432... .AKQ32.AK32.JT98 .8765.7654.65432 .JT94.QJT98.AKQ7"
NOBODY_OPENS = "A432.K32.Q32.J32 K65.Q654.J54.A54 Q87.J87.AT98.K76 JT9.AT9.K76.QT98"


@pytest.fixture
def stack(monkeypatch):
    def stack(hands, dealer, vulnerable="None"):
        def dealt(game, number, *_):
            return BoardDealt(number, "stacked", hands_of(hands), (), dealer, number, vulnerable)

        monkeypatch.setattr(BridgeMatch, "dealt", dealt)

    return stack


def sit_down(seed="match", boards=4, **options):
    person = Person(MatchPresenter(MatchController()))
    person.controller.play(e.Started(Level.EASY, Options(boards, **options)), seed=seed)
    person.wait()
    return person


def offered(person, call):
    return person.sprite("box", CALLS.index(call))


def call(person, code):
    person.tap(offered(person, code))
    person.wait()


def usable(person):
    return [card for card in person.face_up() if card.usable and not card.look.dim]


def pass_and_play(person):
    """Pass to the end of the auction, and then play the first legal card each time."""
    while person.presenter.shown.to_act:
        if person.presenter.shown.is_bidding:
            call(person, "Pass")
        else:
            person.tap(usable(person)[0])
            person.wait()


def other_table_finishes(person):
    person.controller.other_table.worker.finish()


def test_the_imp_scale_is_that_of_law_78():
    scale = {10: 0, 20: 1, 40: 1, 50: 2, 420: 9, 430: 10, 740: 12, 750: 13, 3990: 23, 4000: 24}
    assert {difference: imps(difference) for difference in scale} == scale
    assert imps(-250) == -6


def test_a_call_says_what_it_means_before_and_after_it_is_made(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    assert "15–17" in person.sprite("call").note and "15–17" in person.look("note").text
    assert "Stayman" in offered(person, "2C").note and not offered(person, "2C").tip
    person.presenter.point(offered(person, "2C").key)
    assert "Stayman" in person.look("note").text
    call(person, "2C")
    made = person.sprite("call", 2)
    person.presenter.point(made.key)
    assert person.look("note").text.startswith("You: 2♣ · Stayman") and made.look.is_alerted
    outline = Outline(person.screen.felt(person.felt_size))
    assert any(outline.name(stop).startswith("You: 2 Clubs · Stayman") for stop in outline)


@pytest.mark.parametrize("code", ["2C", "Pass"])
def test_a_pointer_left_on_the_last_call_hides_no_meaning(stack, code):
    stack(STAYMAN, WEST)
    presenter = MatchPresenter(MatchController(people=range(4)))
    person, others = Person(presenter), iter(["Pass", "1NT", "Pass", "2D", "2S", "Pass"])
    presenter.controller.play(e.Started(Level.EASY, Options()))
    for turn in range(7):
        if turn == 3:
            call(person, code)
        else:
            presenter.controller.play(e.Bid(CALLS.index(next(others))), presenter.shown.turn)
    presenter.point(offered(person, code).key)
    assert "North: 2♠" in person.look("note").text


@pytest.mark.parametrize(
    ("language", "grounds"),
    [
        (None, "You hold 10 points. Your shape is 4 spades, 1 heart, 5 diamonds, 3 clubs."),
        ("zh", "你有10点。牌型是4张黑桃，1张红心，5张方块，3张梅花。"),
    ],
)
def test_a_hint_counts_the_suits_in_cards(stack, language, grounds):
    stack("A432.K.Q5432.J32 K65.Q65432.J.A54 Q87.J87.AT98.K76 JT9.AT9.K76.QT98", SOUTH)
    person = sit_down()
    person.language = language
    person.click("hint")
    person.wait()
    assert person.look("note").text.endswith(grounds)


@pytest.mark.parametrize("button", ["hint", "pass"])
def test_a_chosen_call_takes_the_cursor_and_is_the_only_one_lit(stack, button):
    stack(NOBODY_OPENS, SOUTH)
    person, led = sit_down(), []
    person.lead_cursor = led.extend
    resting = offered(person, "1C").key
    person.presenter.point(resting)
    person.press(button)
    person.wait()
    person.presenter.point(resting)
    lit = [call.key for call in person.sprites("box") if call.look.lit]
    assert lit == led == [offered(person, "Pass").key]


def test_no_live_button_takes_anothers_place_when_the_play_begins(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    before = person.screen.rail
    call(person, "3NT")
    assert person.presenter.shown.plays
    moved = [new for old, new in zip(before, person.screen.rail, strict=True) if new != old]
    assert moved == ["last-trick"] and person.reason("last-trick")


def test_in_chinese_no_button_calls_a_board_a_game(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    person.language = "zh"
    said = [f"{each.text}{each.tip}{each.reason}" for each in person.screen.buttons.values()]
    assert [text for text in said if "这一局" in text] == []


def test_all_but_one_trick_can_be_claimed(stack):
    stack("AKQJT9876543.2.. .AKQ3.AK32.JT987 2.8765.7654.6543 .JT94.QJT98.AKQ2", SOUTH)
    presenter = MatchPresenter(MatchController(people=range(4)))
    person, controller = Person(presenter), presenter.controller
    controller.play(e.Started(Level.EASY, Options()))
    for code in ("6S", "Pass", "Pass", "Pass"):
        controller.play(e.Bid(CALLS.index(code)), presenter.shown.turn)
    controller.play(e.Play((Card("A", "D"),)), WEST)
    controller.people = [SOUTH]
    assert person.reason("claim") and person.text("claim-some") == "Claim 12 of 13"
    person.click("claim-some")
    person.wait()
    assert presenter.shown.is_played_out and presenter.shown.outcome.tricks >= 12
    assert not person.questions


def test_a_computers_card_puts_the_auction_away_and_lets_its_button_go(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    call(person, "7NT")
    person.tap(person.usable_cards()[0])
    person.press("auction")
    assert person.screen.buttons["auction"].is_checked
    person.wait()
    assert not person.screen.buttons["auction"].is_checked


def test_conceding_asks_first_and_plays_the_board_out(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    assert not person.controller.would_lose
    call(person, "7NT")
    assert person.controller.would_lose
    person.agrees = False
    person.press("claim-some")
    assert len(person.presenter.shown.plays) == 1 and "last 13 tricks" in person.questions[0]
    person.agrees = True
    person.press("claim-some")
    person.wait()
    assert person.presenter.shown.is_played_out and not person.controller.scorer.practice


def test_an_illegal_call_or_card_names_the_rule(stack):
    stack(STAYMAN, NORTH)
    person, remarks = sit_down(), set()
    for code in ("1S", "X", "XX"):
        assert offered(person, code).look.dim
        call(person, code)
        assert person.remark in offered(person, code).tip
        remarks.add(person.remark)
    assert len(remarks) == 3 and len(person.presenter.shown.bids) == 2
    call(person, "3NT")
    dummys = person.presenter.shown.held(SOUTH)
    revoke = next(card for card in person.face_up() if card.look.face in dummys and not card.usable)
    person.presenter.miss(revoke.key)
    assert "follow suit" in person.remark
    declarers = person.presenter.shown.held(NORTH)
    person.tap(next(card for card in person.face_up() if card.look.face in declarers))
    assert "must come from dummy" in person.remark and len(person.presenter.shown.plays) == 1


def test_the_table_turns_when_partner_declares_and_nothing_is_dim_at_first(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    call(person, "3NT")
    south, _, north, _ = map(set, hands_of(STAYMAN))
    heights = {card.look.face: card.centre.y for card in person.face_up()}
    assert max(map(heights.get, south)) < min(map(heights.get, north))
    assert "you take North’s seat" in person.look("note").text
    assert person.status.startswith("Play from South’s hand")
    assert not any(card.look.dim for card in person.face_up())
    assert any(card.note == "cannot be played" for card in person.face_up())
    card = usable(person)[0]
    middle = card.centre._replace(y=person.felt_size.height / 2)
    person.presenter.drop(card.key, middle, middle)
    person.wait()
    assert person.status.startswith("Your turn") and usable(person)[0].look.face in north


def test_the_rows_of_a_hand_at_the_side_do_not_overlap(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    pass_and_play(person)
    west = [card for card in person.face_up() if card.look.face in hands_of(STAYMAN)[WEST]]
    rows = sorted({card.centre.y for card in west})
    assert len(rows) == 4 and rows[1] - rows[0] > west[0].look.size().height


def test_a_guest_who_drops_out_is_marked_in_the_auction_and_on_an_open_hand(stack):
    stack(STAYMAN, NORTH)
    controller = opened(SHARED, range(4))
    phone = guest(SHARED, controller, WEST)
    controller.mark_absent(frozenset([SOUTH]))
    assert [column.absence for column in phone.look("auction").columns] == ["", "", "Offline", ""]
    for code in ("1NT", "Pass", "Pass", "Pass"):
        controller.play(e.Bid(CALLS.index(code)), phone.presenter.shown.turn)
    controller.play(e.Play((Card("A", "C"),)), EAST)
    assert phone.look("plate", 3).detail == "Offline"


def test_dummy_is_seen_after_the_opening_lead_and_declarer_never(stack):
    stack(STAYMAN, EAST)
    presenter = MatchPresenter(MatchController(people=range(4)))
    person = Person(presenter)
    presenter.controller.play(e.Started(Level.EASY, Options()))
    for code in ("1D", "Pass", "Pass", "Pass"):
        presenter.controller.play(e.Bid(CALLS.index(code)), presenter.shown.turn)
    south, west, *_ = map(set, hands_of(STAYMAN))
    assert {card.look.face for card in person.face_up()} == south
    assert person.status == "The contract is 1♦ by East. Click a card to lead."
    person.tap(usable(person)[0])
    assert {card.look.face for card in person.face_up()} == south | west
    person.click("auction")
    assert len(person.sprites("call")) == 4


def test_the_keys_choose_a_call_and_the_gold_button_makes_it(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    assert (person.text("make-call"), person.screen.gold) == ("Pass", "")
    for _ in range(2):
        person.press("level-of-2")
    assert (person.text("make-call"), person.screen.gold) == ("Bid 2♦", "make-call")
    person.click("hint")
    person.wait()
    assert "Stayman" in person.look("note").text
    assert "15–17 make 27–29 points. That is enough for game." in person.look("note").text
    person.press("press-gold")
    assert person.presenter.shown.calls[2] == "2C"


def test_a_grand_slam_is_claimed_celebrated_and_scored(stack):
    stack(SOLID, SOUTH, "NS")
    person = sit_down()
    call(person, "7S")
    while person.presenter.shown.is_bidding:
        call(person, "Pass")
    while person.reason("claim"):
        person.tap(usable(person)[0])
        person.wait()
    person.click("claim")
    table = person.presenter.shown
    assert table.outcome.score == {0: 2210, 1: 2470}[table.contract.doubled]
    signs = [s.look for f in person.frames for s in f.arrange(Size(800, 560)).sprites]
    assert "Grand slam!" in {getattr(sign, "title", "") for sign in signs}


def test_a_result_waits_for_the_other_table_and_goes_by_the_difference(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    pass_and_play(person)
    assert person.status.startswith("Waiting for the other table") and person.reason("go-on")
    assert person.look("banner").rows[1].cells[1] == "Still playing…"
    other_table_finishes(person)
    here, there = (row.cells for row in person.look("banner").rows)
    assert here[1].startswith("1NT") and there[1].startswith("4♠")
    won = imps(int(here[2].replace("−", "-")) - int(there[2].replace("−", "-")))
    assert won and person.presenter.shown.scores == ((won, -won, won, -won),)

    person.click("other-table")
    assert person.presenter.on_screen.calls[:3] == ("1NT", "Pass", "2C")
    for _ in range(13):
        person.click("later-trick")
    assert person.look("banner").rows[1].cells == there


def test_the_review_finds_a_pass_with_values_for_game(stack, monkeypatch):
    monkeypatch.setattr(play, "judge", lambda seen, card, chance: (play.hint(seen, chance), 0))
    stack(STAYMAN, NORTH)
    person = sit_down()
    other_table_finishes(person)
    pass_and_play(person)
    person.click("review")
    person.wait()
    assert person.screen.notes.timeline.links == [(2, "Bidding: 2♣ rather than Pass")]
    assert "North takes" in person.screen.notes.note and "Par" in person.screen.notes.note
    assert len(person.sprites("mark")) == 13  # on the cards that East can lead
    person.click("next-mistake")
    assert "Stayman" in person.look("note").text and "you have 12" in person.look("note").text


def test_a_board_that_all_pass_counts_and_can_be_reviewed(stack):
    stack(NOBODY_OPENS, SOUTH)
    person = sit_down()
    call(person, "Pass")
    other_table_finishes(person)
    assert person.status.startswith("Passed out · No IMPs either way")
    person.click("other-table")
    assert len(person.sprites("call")) == 3 and len(person.face_up()) == 52
    person.click("leave-review")
    person.click("go-on")
    assert person.screen.tally == "Board 2 of 4"


def test_a_whole_match_goes_through_the_boards_and_is_recorded():
    person, conditions = sit_down(), []
    for board in range(4):
        deal = person.presenter.shown.deal
        conditions.append((deal.dealer, deal.vulnerable))
        other_table_finishes(person)
        pass_and_play(person)
        dealt = find_preset("bridge").record(person.presenter.proof().seed, 1)
        assert list(map(sorted, person.presenter.shown.deal.from_north)) == dealt.holdings
        if board < 3:
            person.click("go-on")
            person.wait()
    assert conditions == [("N", "None"), ("E", "NS"), ("S", "EW"), ("W", "All")]
    *boards, match = person.controller.scorer.results
    total = sum(board.figures[0] for board in boards)
    assert len(boards) == 4 and match.figures == (total, 4) and total < 0
    assert match.verdict is Verdict.LOST and "You lose the match" in person.status
    assert person.text("go-on") == "New Match"
    assert len(list(person.presenter.document().sections())) == 4
    reopened = sit_down("another")
    reopened.open(save := person.save())
    assert reopened.presenter.shown == person.presenter.shown

    other = next(each for step in save["steps"] for each in step["events"] if each[0] == "compared")
    other[2] = other[2][3:]
    with pytest.raises(Refusal) as refusal:
        reopened.open(save)
    assert refusal.value.reason is Reason.SAVE_CONTRADICTS


def test_the_other_table_is_not_played_again_after_undo_or_a_restart(stack):
    stack(STAYMAN, NORTH)
    person = sit_down()
    other_table_finishes(person)
    call(person, "Pass")
    person = person.after_a_restart()
    pass_and_play(person)
    assert person.presenter.shown.is_hand_over
    person.presenter.undo()
    pass_and_play(person)
    assert person.presenter.shown.is_hand_over


def test_the_computers_own_moves_win_and_lose_nothing():
    person = sit_down()
    while (table := person.presenter.shown).to_act:
        task = person.controller._session.question(SOUTH, computers.player(MATCH, table, SOUTH))
        person.presenter.play(task())
        person.wait()
    other_table_finishes(person)
    [result] = person.presenter.shown.results
    assert result.here == result.there and len(result.here.cards) == 52


@pytest.mark.parametrize("is_perfect", [False, True])
def test_a_defender_is_given_hidden_cards_only_in_perfect_defence(stack, is_perfect):
    stack(STAYMAN, NORTH)
    person = sit_down(perfect_defence=is_perfect)
    call(person, "3NT")
    person.tap(usable(person)[0])
    [(task, *_)] = person.controller.worker.jobs
    *known, view, _ = task.args
    assert view.viewer == WEST and not view.held(NORTH) and not view.held(EAST)
    assert any(all(getattr(each, "hands", [()])) for each in known) == is_perfect


def test_the_length_of_the_first_match_is_chosen_on_the_rail():
    person = Person(MatchPresenter(MatchController()))
    person.click("boards-16")
    person.tap(person.sprite("tile", 1))
    table = person.presenter.shown
    assert (table.level, table.options.boards) == (Level.MEDIUM, 16)


def test_without_dds_nothing_starts_and_the_status_says_what_is_needed(monkeypatch):
    lack = Refusal(solver.SolverReason.NOT_INSTALLED)
    monkeypatch.setattr(solver, "why_unavailable", lambda: lack)
    person = Person(MatchPresenter(MatchController()))
    person.click("begin")
    assert "endplay" in person.status and not person.presenter.shown.level
    with pytest.raises(Refusal):
        opened(SHARED, [SOUTH])


def test_todays_board_is_compared_with_the_other_table_at_once():
    person, day = Person(MatchPresenter(MatchController(is_todays=True))), date(2027, 1, 2)
    person.presenter.receive(day)
    person.wait()
    other_table_finishes(person)
    pass_and_play(person)
    result, table = person.controller.today.result, person.presenter.shown
    assert result.own == table.outcome.score and table.deal.board > 1
    assert result.best == computers.TODAYS_BOARD.hards_figure(seed_of("bridge-match", day))
    assert person.look("comparison").right == ("Expert", str(result.best).replace("-", "−"))


def test_on_a_phone_a_first_tap_explains_a_call_and_a_second_makes_it(stack):
    stack(STAYMAN, NORTH)
    controller = opened(SHARED, [SOUTH])
    phone = guest(SHARED, controller, SOUTH)
    phone.wait()
    phone.tap(offered(phone, "2C"))
    assert "Stayman" in phone.look("note").text and len(phone.presenter.shown.bids) == 2
    phone.tap(phone.sprite("call"))
    assert "15–17" in phone.look("note").text
    phone.tap(offered(phone, "2C"))
    assert phone.presenter.shown.calls[2] == "2C"


def test_dummy_watches_a_partner_who_is_a_person(stack):
    stack(STAYMAN, NORTH)
    controller = opened(SHARED, [SOUTH, NORTH])
    dummy, declarer = (guest(SHARED, controller, seat, (800, 560)) for seat in (SOUTH, NORTH))
    for person, code in ((declarer, "1NT"), (dummy, "Pass")):
        person.tap(offered(person, code))
        call(person, code)
    assert list(controller.to_act) == [NORTH] and not usable(dummy)
    assert dummy.status == "小明 (North) is playing."
    with pytest.raises(Refusal):
        controller.play_for(dummy.presenter, e.Play((usable(declarer)[0].look.face,)))
    controller = reopened(SHARED, controller)
    dummy = guest(SHARED, controller, SOUTH)
    controller.share([SOUTH], controller.names)  # and the computer stands in for declarer
    dummy.wait()
    other_table_finishes(dummy)
    assert controller.is_round_over and not controller.scorer.results


@pytest.mark.parametrize("size", [*PHONES, (532, 400), (884, 556), (640, 270)])
def test_a_long_auction_and_the_box_fit_any_felt(size):
    presenter = MatchPresenter(MatchController(people=range(4)))
    presenter.controller.play(e.Started(Level.EASY, Options(16)), seed="long")
    for bid in (3, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14):
        presenter.controller.play(e.Bid(bid), presenter.shown.turn)
    layout = replace(presenter.screen().felt, note="A meaning of some length. " * 4)
    sprites = list(layout(Size(*size)).sprites)
    for place, sprite in enumerate(sprites):
        (x, y), (width, height) = sprite.centre, sprite.look.size()
        assert width / 2 <= x <= size[0] - width / 2 and height / 2 <= y <= size[1] - height / 2
        if sprite.key.kind == "box":
            side = 28 if size[0] < 532 or size[1] < 400 else 24
            assert min(width, height) >= side and touchable(sprites, place, side), sprite
    assert Key("call", 13) in [sprite.key for sprite in sprites]
