import random
from collections import Counter
from dataclasses import replace

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.cards import COLOUR_DECK, DECK
from cardtable.engine.dealing import deal_editing as deal
from cardtable.engine.dealing import set_editing as sets
from cardtable.engine.dealing.annotations import Lost
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.demand import points
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.draft import Draft, excess
from cardtable.engine.dealing.plan import Plan, differing
from cardtable.engine.history import History
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import Chance
from cardtable.formats.conditions import read_conditions
from cardtable.formats.presets import all_presets, find_preset
from cardtable.formats.saves.desks import DeskWriter, read_desks
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.formats.typed_cards import read_hand
from cardtable.wording.editing import typed_text

AUCTION = tuple(map(Call, ["1NT", "Pass", "Pass", "Pass"]))


def boards(count=4):
    return Desk().planned(find_preset("bridge"), "lesson").with_count(count)


def held(desk):
    return [sorted(desk.faces[token] for token in hand) for hand in desk.hands]


def records(desk):
    return [desk.record(index) for index in range(desk.count)]


def numbers(desk):
    return [record.number for record in records(desk)]


def test_a_swap_changes_two_cards_and_gives_up_the_seed_for_that_board_alone():
    before = boards().showing(1)
    mine, theirs = before.hands[0][0], before.hands[2][5]
    after = deal.swapped(before, mine, theirs).desk
    assert (after.locate(mine)[0], after.locate(theirs)[0]) == (2, 0)
    assert (after.hands[1], after.hands[3]) == (before.hands[1], before.hands[3])
    assert (after.known_seed, after.showing(0).known_seed) == (None, "lesson")
    assert sets.unseeded_numbers(after) == (2,)
    assert set(differing(after.plan, "lesson", tuple(records(after)))) == {2, None}


def test_a_note_leaves_the_seed_and_the_order_of_the_hands():
    before = boards().moved(0, 0, 7)
    after = deal.annotated(before, note="Lead a trump").desk
    assert (after.known_seed, after.hands, after.current.edited) == ("lesson", before.hands, False)


def test_uneven_hands_are_counted_against_full_ones():
    desk = boards()
    desk = deal.given(desk, desk.hands[0][0], 1).desk
    assert excess(desk.current, desk.setup) == [-1, 1, 0, 0]
    desk = deal.given(desk, desk.hands[1][0], None).desk
    assert (excess(desk.current, desk.setup), len(desk.rest)) == ([-1, 0, 0, 0], 1)
    three = Desk(Plan(Setup(players=3))).dealt_from("a")
    three = deal.swapped(three, three.hands[0][0], three.hands[1][0]).desk
    assert excess(three.current, three.setup) == [0, 0, 0]  # 18, 17 and 17 is as dealt


def test_deals_keep_their_numbers_until_they_are_renumbered():
    desk = sets.duplicated(sets.without(boards(), {1}))
    assert numbers(desk) == [1, 5, 3, 4]
    desk = sets.reordered(desk, 3)
    assert (numbers(desk), desk.index, sets.unseeded_numbers(desk)) == ([1, 3, 4, 5], 3, (5,))
    plain = at_once(sets.renumbered(desk, 1, follows_cycle=False)).desk
    assert (numbers(plain), sets.unseeded_numbers(plain)) == ([1, 2, 3, 4], (2, 3, 4))
    assert [record.dealer for record in records(plain)] == ["N", "S", "W", "N"]


def test_renumbering_turns_each_board_with_its_dealer():
    desk = deal.annotated(boards(2), auction=AUCTION).desk
    after, lost = at_once(sets.renumbered(desk, 7, follows_cycle=True))
    first = after.record(0)
    assert (first.number, first.dealer, first.vulnerable, lost) == (7, "S", "All", ())
    assert (first.hands[2], first.contract_played.declarer) == (desk.record(0).hands[0], "S")


def test_one_board_is_dealt_again_to_the_same_conditions_with_the_opener_dealing():
    plan = find_preset("bridge").requiring(read_conditions(["N:points=20-21"], "NESW"))
    desk = Desk().ordered(replace(plan, rotate=True), 3, "2NT")
    desk = desk.found(tuple(filter(None, desk.plan.records("2NT", 3)))).showing(2)
    desk = deal.annotated(desk, auction=AUCTION, note="Keep me").desk
    after, lost = at_once(sets.dealt_again(desk, "another"))
    new = after.current
    assert (new.number, new.dealer, new.note, lost) == (3, "S", "Keep me", (Lost.AUCTION,))
    assert points(new.hands[2]) in (20, 21) and held(after) != held(desk)
    assert (after.written[:2], new.edited, after.known_seed) == (desk.written[:2], False, None)
    longer = at_once(sets.resized(after, 6, "more")).desk
    assert [points(r.hands["NESW".index(r.dealer)]) // 2 for r in records(longer)] == [10] * 6


def test_a_set_is_not_edited_past_its_limits():
    with pytest.raises(Refusal, match="TOO_MANY_DEALS"):
        sets.duplicated(boards(10_000))
    huge = Desk(Plan(Setup(decks=100))).dealt_from("a").with_count(10_000)
    assert len(deal.annotated(huge, note="x").desk.written) == 10_000
    with pytest.raises(Refusal, match="TOO_MANY_CARDS"):
        at_once(sets.renumbered(huge, 2, follows_cycle=False))


def test_a_draft_refuses_cards_that_the_pack_lacks_and_fills_the_last_hand():
    draft = Draft.blank(Setup()).holding(0, read_hand("SAKQJT98765432"))
    for text, reason in [("AS", "HELD_ELSEWHERE"), ("AH AH", "TYPED_TWICE"), ("RJ", "NOT_IN_PACK")]:
        with pytest.raises(Refusal, match=reason):
            draft.holding(1, read_hand(text))
    draft = draft.holding(1, read_hand("HAKQJT98765432"))
    assert draft.completed() == draft
    whole = draft.holding(3, read_hand("CAKQJT98765432")).completed()
    assert ({card.suit for card in whole.hands[2]}, whole.rest) == ({"D"}, ())
    dealt = draft.dealt_out(Chance("a", "deal"))
    assert (dealt.hands[:2], list(map(len, dealt.hands))) == (draft.hands[:2], [13] * 4)


@pytest.mark.parametrize("deck", [DECK, COLOUR_DECK])
def test_a_hand_reads_back_as_the_editor_types_it(deck):
    chance, pack = random.Random(2), Setup(decks=2, jokers=2, deck=deck).pack()
    for _ in range(300):
        hand = chance.sample(pack, chance.randrange(30))
        assert Counter(read_hand(typed_text(hand))) == Counter(hand)


def random_edit(desk, chance):
    token, other = (chance.randrange(len(desk.faces)) for _ in range(2))
    taker = chance.choice([None, *range(len(desk.hands))])
    return chance.choice(
        [
            lambda: deal.swapped(desk, token, other).desk,
            lambda: deal.given(desk, token, taker).desk,
            lambda: deal.turned(desk, 1).desk,
            lambda: deal.annotated(desk, note=str(token)).desk,
            lambda: desk.showing(chance.randrange(desk.count)),
            lambda: sets.duplicated(desk),
            lambda: sets.reordered(desk, chance.randrange(desk.count)),
            lambda: sets.without(desk, {chance.randrange(desk.count)}) if desk.count > 1 else desk,
            lambda: at_once(sets.dealt_again(desk, str(token))).desk,
            lambda: at_once(sets.resized(desk, desk.count + 1, str(token))).desk,
            lambda: at_once(sets.renumbered(desk, 1 + token % 3, token % 2)).desk,
        ]
    )()


@pytest.mark.parametrize("preset", ["bridge", "dou-dizhu", "guandan", "colours"])
def test_random_edits_lose_no_card_claim_no_false_seed_and_come_back_from_a_save(preset):
    chance, plan = random.Random(preset), all_presets()[0][preset]
    history, writer = History(Desk().planned(plan, "s").with_count(3)), DeskWriter()
    for _ in range(50):
        history.push(desk := random_edit(history.current, chance))
        assert sorted([*sum(desk.hands, ()), *desk.rest]) == list(range(plan.setup.size))
        assert held(desk) == list(map(sorted, desk.current.hands))
        if desk.known_seed:
            assert held(desk) == list(map(sorted, plan.record("s", desk.current.number).hands))
        writer.to_json(history)
    history.forget(5)
    back = at_once(read_desks(read_save(write_save("deal", writer.to_json(history)))))
    assert [(each.written, each.index, held(each)) for each in back.entries] == [
        (each.written, each.index, held(each)) for each in history.entries
    ]


def test_an_edit_of_a_large_set_is_stored_as_the_one_deal():
    plan = find_preset("bridge")
    start = replace(boards(500), written=tuple(plan.records("lesson", 500)), revised=True)
    edited = deal.annotated(start.showing(250), note="x").desk
    one, two = (
        len(DeskWriter().to_json(h)["steps"]) for h in (History(start), History(start, edited))
    )
    assert two - one < 1000
