import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from cardtable.engine import session as sessions
from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.audit import shoe_records
from cardtable.engine.blackjack.review import rounds_played
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.history import History
from cardtable.engine.matching.game import MATCHING, NewGame
from cardtable.engine.matching.players import reply
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.story import Story
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.conditions import read_conditions
from cardtable.formats.presets import all_presets, find_preset
from cardtable.formats.saves import blackjack, matching
from cardtable.formats.saves.desks import DeskWriter, read_desks
from cardtable.formats.saves.games import GameWriter, read_steps
from cardtable.formats.saves.save_file import at_once, is_save, read_save, write_save
from cardtable.formats.typed_cards import read_cards
from cardtable.ui.activities.dealing.model import HandsModel
from cardtable.wording import blackjack as blackjack_words
from cardtable.wording import matching as matching_words
from cardtable.wording.refusals import explain
from tests.engine.turns import play
from tests.games import blackjack as blackjack_kit
from tests.games.matching import KIT as MATCHING_KIT

FIXTURES = Path(__file__).parent / "fixtures" / "saves"
KINDS = ("deal", "blackjack", "matching")


def new_matching_session(seed):
    session = sessions.Session(MATCHING, seed, reply)
    session.begin(NewGame(rules=Rules(choose=3, short=True)))
    return session


GAMES = {
    "blackjack": (blackjack.NOTATION, blackjack_kit.new_session, blackjack_kit.random_action),
    "matching": (matching.NOTATION, new_matching_session, MATCHING_KIT.random_action),
}


def played(session, choose_action, actions):
    dice = random.Random(0)
    for _ in range(actions):
        table = session.game.view(session.state, next(iter(session.to_act), None))
        play(session, choose_action(table, dice))
    return session


def fixture(kind, version=1):
    return (FIXTURES / f"{kind}-{version}.cardtable").read_bytes()


def opened(kind, data):
    document = read_save(data)
    return at_once(read_desks(document) if kind == "deal" else read_steps(GAMES[kind][0], document))


def written(kind, history):
    if kind == "deal":
        return write_save(kind, DeskWriter().to_json(history))
    return write_save(kind, GameWriter(GAMES[kind][0]).to_json(history, None))


def refusal_of(kind, data):
    with pytest.raises(Refusal) as refused:
        opened(kind, data)
    return explain(refused.value)


def check_is_a_game(kind, history):
    """It can be told in words, keeps all its cards, and can be played on and saved again."""
    if kind == "deal":
        for desk in history.entries:
            tokens = [token for hand in (*desk.hands, desk.rest) for token in hand]
            assert sorted(tokens) == list(range(len(desk.faces)))
            (hands := HandsModel()).show(desk)
            assert hands.listed_hands()
            assert desk.record(desk.count - 1)
        return
    _, new_session, action = GAMES[kind]
    session = new_session("any")
    session.history = history
    moments = list(session.moments())
    if kind == "blackjack":
        assert any(map(blackjack_words.moment_text, moments))
        assert all(shoe.was_dealt_from(shoe.seed) for shoe in shoe_records(moments) if shoe.seed)
        assert all(each.bet > 0 for each in rounds_played(moments))
        assert all(seat.chips >= 0 for moment in moments for seat in moment.view.seats)
    else:
        assert any(map(matching_words.moment_text, moments)) and Story(moments).tables
        table = session.view
        assert sum(map(len, (*table.queues, table.row))) == len(table.rules.pack())
    played(session, action, 6)
    assert opened(kind, written(kind, session.history)).current.state == session.state


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_any_play_comes_back_with_its_undo_and_redo(kind, seed, monkeypatch):
    monkeypatch.setattr(sessions, "REMEMBERED_EVENTS", 4000 if seed % 2 else 150)
    notation, new_session, action = GAMES[kind]
    session, writer, dice = new_session(f"seed {seed}"), GameWriter(notation), random.Random(seed)
    for _ in range(300):
        if dice.random() < 0.1:
            session.undo()
        else:
            chosen = action(session.view, dice)
            is_new = type(chosen).__name__ in ("StartOver", "NewGame")
            play(session, chosen, seed=str(dice.random()) if is_new else None)
        writer.to_json(session.history, None)
    session.undo()
    members = writer.to_json(session.history, None)
    back = opened(kind, write_save(kind, members))
    assert (back.cursor, back.can_redo) == (session.history.cursor, True)
    for one, other in zip(back.entries, session.history.entries, strict=True):
        assert (one.state, one.seed, *one.moments) == (other.state, other.seed, *other.moments)


@pytest.mark.slow
@pytest.mark.parametrize("kind", GAMES)
def test_forgetting_the_oldest_play_changes_nothing_that_follows(kind, monkeypatch):
    _, new_session, action = GAMES[kind]
    monkeypatch.setattr(sessions, "REMEMBERED_EVENTS", 10**9)
    monkeypatch.setattr(sessions, "_REMEMBERED_OPENINGS", 10**9)
    whole = played(new_session("long"), action, 900)
    monkeypatch.setattr(sessions, "REMEMBERED_EVENTS", 200)
    short = played(new_session("long"), action, 900)
    steps = short.history.entries
    assert len(steps) < len(whole.history.entries) / 2 == 450.5
    assert sum(len(step.events) for step in steps) >= 200
    assert [s.state for s in steps] == [s.state for s in whole.history.entries[-len(steps) :]]


def test_shoes_that_are_changed_unplayed_do_not_pile_up():
    session = blackjack_kit.new_session("restless")
    for _ in range(80):
        session.play(e.NewShoe())
    back = opened("blackjack", written("blackjack", session.history))
    assert [step.state.table.shoe.number for step in back.entries] == list(range(32, 82))


def desks():
    hands = tuple(read_cards("AS 2H") * 9), None
    odd_file = (Record(7, ("<b>Zoë</b>", '"🂡"'), hands, read_cards("3C")),)
    bridge = Desk().planned(find_preset("bridge"), "slam")
    ordered = bridge.ordered(
        bridge.plan.requiring(read_conditions(["N:points=15-17"], "NESW")), 2, "nt"
    )
    ordered = ordered.found(tuple(filter(None, ordered.plan.records("nt", 2))))
    doubled = Desk(Plan(Setup(decks=3, players=2))).dealt_from("\ud800")
    return [
        Desk().new_pack(),
        Desk().shuffled("a").cut_at(9),
        *(Desk().planned(plan, "p") for plan in all_presets()[0].values()),
        bridge.with_count(24).showing(17).turned_over(2).moved(0, 1, 5).named(["Ann", "", "李"]),
        bridge.dealt_sealed(bridge.plan, 3, "ab" * 32),
        ordered,
        ordered.showing(1),
        doubled.moved(1, 0, 40),
        bridge.reading(Heading("Club “night”", "s", recipe={"x": [1]}), odd_file, Plan(), "next"),
    ]


def test_every_kind_of_desk_comes_back():
    def as_seen(desk):  # two cards with one face may swap tokens
        held = [[desk.faces[token] for token in hand] for hand in desk.hands]
        return replace(desk, hands=()), held

    history = History(*desks(), cursor=3)
    back = opened("deal", written("deal", history))
    assert back.cursor == 3
    assert list(map(as_seen, back.entries)) == list(map(as_seen, history.entries))


def test_the_desk_remembers_less_of_large_packs_but_always_one_undo():
    small, large = Desk().dealt_from("a"), Desk(Plan(Setup(decks=100))).dealt_from("a")
    huge = [replace(large, written=(replace(large.record(0)),) * 300) for _ in range(3)]
    surplus = DeskWriter().surplus
    assert [surplus([small] * count) for count in (100, 101)] == [0, 1]
    assert 80 < surplus([large] * 100) < 95
    assert surplus(huge) == 1


# The values below were worked out from the text of the files.


def test_the_first_format_of_a_deal_opens():
    history = opened("deal", fixture("deal"))
    desk = history.current
    assert (history.cursor, len(history.entries)) == (3, 5)
    assert (desk.seed, desk.count, desk.index, desk.turned) == ("nt", 2, 1, {2})
    assert desk.names == ("<i>Ann</i>", '"Bo" 🙂', "李")
    assert (
        " ".join(desk.faces[token].code for token in desk.hands[0])
        == "AH 8H 7H QS 4H KD JD 9D 2D KC QC TC 4C"
    )
    assert history.entries[-1].opened.title == "Club night"


def test_the_first_format_of_blackjack_opens():
    history = opened("blackjack", fixture("blackjack"))
    table = history.current.state.table
    kinds = {type(event) for step in history.entries for event in step.events}
    assert kinds == set(e.Event.__args__) - {e.SpotsTaken}
    assert (table.round, table.seats[table.user].chips, history.can_redo) == (5, 98_700, True)


def test_the_second_format_of_each_kind_opens():
    first, second = opened("deal", fixture("deal", 2)).entries
    assert (first.title, second.title, second.sorting.trumps) == ("First", "Second", ("J",))
    table = opened("blackjack", fixture("blackjack", 2)).current.state.table
    assert [hand.total for hand in table.hands] == [17, 21, 9]
    assert (table.hand_in_play, table.seats[0].chips, table.stakes.highest) == (2, 97_000, 20_000)
    table = opened("matching", fixture("matching", 2)).current.state.table
    assert (table.rules.quick, table.names) == (True, ("North", "南"))
    assert list(map(len, table.piles)) == [2, 4]


def test_the_second_format_of_a_lesson_opens_and_is_written_again():
    history = opened("deal", fixture("lesson", 2))
    first, second = history.entries
    heading, board, typed = first.opened, second.record(0), second.current
    assert (heading.event, heading.site, heading.date) == ("Pairs", "Hall", "2026-12-27")
    assert (heading.unseeded, heading.tags) == ((7,), (("Generator", "Ann", ""),))
    assert (first.revised, second.revised, second.mixes_ordered) == (False, True, True)
    assert second.occasion == ("Lesson", "Hall", "2026-12-28")
    assert (board.note, board.players[2], board.room) == ("Lead a trump", "李", "closed")
    assert (board.auction[0], len(board.auction)) == (("1NT", True, "Weak"), 4)
    assert (board.contract, board.play[0].code, board.result) == ((1, "NT", "S", 0), "AC", 7)
    assert (board.edited, board.entered, typed.entered, typed.origin) == (True, False, True, 0)
    assert opened("deal", written("deal", history)).entries == history.entries


def test_the_third_format_of_a_deal_opens_with_the_deals_that_were_set_aside():
    history = opened("deal", fixture("deal", 3))
    whole, shortened = history.entries
    assert (history.cursor, whole.count, whole.set_aside) == (1, 4, ())
    assert (shortened.count, shortened.index, shortened.written) == (2, 1, (1, 2))
    from_the_seed, copy = shortened.set_aside
    assert (from_the_seed, copy.number, copy.dealer, copy.vulnerable) == (3, 4, "S", "EW")
    assert copy.hands[0] == read_cards("7S AD AS 3C JD 7C TC 6S JH 4D AH 9C 8S")
    assert json.loads(written("deal", history))["steps"] == json.loads(fixture("deal", 3))["steps"]


def test_the_first_format_of_matching_opens():
    history = opened("matching", fixture("matching"))
    table = history.current.state.table
    assert (table.plays, table.row, list(map(len, table.queues))) == (2, b"", [11, 13])
    assert history.can_redo


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "ascii"])
def test_a_save_that_an_editor_has_rewritten_reads_the_same(kind, encoding):
    document = json.loads(fixture(kind)) | {"note": "a key from elsewhere"}
    text = json.dumps(document, indent=3, sort_keys=True, ensure_ascii=encoding == "ascii")
    data = f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding)
    assert is_save(data)
    assert written(kind, opened(kind, data)) == written(kind, opened(kind, fixture(kind)))


def changed_copies(data, dice, count):
    for _ in range(count):
        place = dice.randrange(len(data))
        # Mostly a digit or a card's letter, since other bytes seldom get past the JSON.
        byte = dice.choice(b"0123456789ASHKT -") if dice.random() < 0.8 else dice.randrange(256)
        yield data[:place] + bytes([byte]) + data[place + 1 :]


def opens_or_is_refused(kind, data):
    """Whether it opened."""
    try:
        history = opened(kind, data)
    except Refusal as refusal:
        assert "{" not in explain(refusal) or "“" in explain(refusal)
        return False
    check_is_a_game(kind, history)
    return True


@pytest.mark.parametrize("kind", KINDS)
def test_every_prefix_is_refused_as_cut_short(kind):
    data = fixture(kind).rstrip()
    for size in range(len(data)):
        with pytest.raises(Refusal) as refused:
            read_save(data[:size])
        assert refused.value.reason is Reason.SAVE_CUT_SHORT, size


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_changed_byte_gives_a_game_or_a_refusal(kind):
    copies = changed_copies(fixture(kind), random.Random(kind), 500)
    assert {opens_or_is_refused(kind, data) for data in copies} == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_moved_or_replaced_value_gives_a_game_or_a_refusal(kind):
    def places(value):
        keys = (
            value
            if isinstance(value, dict)
            else range(len(value))
            if isinstance(value, list)
            else ()
        )
        for key in keys:
            yield value, key
            yield from places(value[key])

    dice, outcomes = random.Random(kind), set()
    odd = [None, True, False, 0, 1, 2, -1, 10**30, 1.5, "", "AS", [], {}, [[]], [None]]
    for _ in range(400):
        document = json.loads(fixture(kind))
        everywhere = list(places(document["steps"]))
        (owner, key), (other, other_key) = dice.choices(everywhere, k=2)
        match dice.randrange(4):
            case 0:
                del owner[key]
            case 1:
                owner[key] = json.loads(json.dumps(other[other_key]))
            case 2 if isinstance(owner, list):
                owner.insert(dice.randrange(len(owner)), owner[key])
            case _:
                owner[key] = dice.choice(odd)
        outcomes.add(opens_or_is_refused(kind, json.dumps(document).encode()))
    assert outcomes == {True, False}


def first_event(document, name):
    return next(e for step in document["steps"] for e in step["events"] if e[0] == name)


@pytest.mark.parametrize(
    ("kind", "event", "place", "value", "cause"),
    [
        ("blackjack", "card", 3, "RJ", "the one that was next to be played or dealt."),
        ("blackjack", "settled", 4, 99_900, "The chips do not add up."),
        ("blackjack", "bet", 2, 10**9, "The chips do not add up."),
        ("blackjack", "shuffled", 4, "AS " * 52, "The cards do not make up the pack."),
        ("blackjack", "shuffled", 3, "mine", "The seed does not give these cards."),
        ("blackjack", "move", 1, 4, "Something happens out of turn."),
        ("blackjack", "move", 3, "fold", "Its “move” is missing or wrong."),
        ("matching", "dealt", 3, ["AS", "AS"], "The cards do not make up the pack."),
        ("matching", "played", 4, "2C", "the one that was next to be played or dealt."),
        ("matching", "played", 1, 7, "Something happens out of turn."),
    ],
)
def test_a_contradiction_is_named(kind, event, place, value, cause):
    document = json.loads(fixture(kind))
    first_event(document, event)[place] = value
    message = refusal_of(kind, json.dumps(document).encode())
    assert message.startswith("The save goes wrong at step ") and message.endswith(cause)


def test_hands_that_the_seed_does_not_give_are_refused():
    document = json.loads(fixture("deal"))
    document["steps"][0]["seed"] = "another"
    assert refusal_of("deal", json.dumps(document).encode()) == (
        "The save goes wrong at step 1. The seed does not give these cards."
    )


HEAD = b'{"format":"cardtable-save","version":1,"cursor":0,"steps":'


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: HEAD + b" " * 2**26, "larger than the limit of 50 MB"),
        (lambda: HEAD + b"[" * 5000 + b"]" * 5000 + b"}", "nested too deeply"),
        (lambda: HEAD + b"[" * 10**6, "nested too deeply"),
        (lambda: HEAD + b"[" + b"[]," * 10**6 + b"0]}", "more than any game"),
        (lambda: HEAD + b'[{"events":[' + b"0," * 300_000 + b"0]}]}", "more than any game"),
        (lambda: HEAD + b"9" * 5000 + b"}", "more than any game"),
        (lambda: HEAD + b'[],"cursor":0}', "“cursor” twice"),
        (lambda: HEAD + b"[]}", "“cursor” is missing or wrong"),
        (lambda: HEAD + b"[,]          }", "line 1, column 60"),
        (lambda: HEAD.replace(b":1", b":99") + b"7}", "A newer Card Table wrote it, in format 99"),
        (lambda: b"[1]", "“format” is missing"),
    ],
)
def test_a_hostile_file_is_refused_by_its_cause(make, words):
    assert words in refusal_of("blackjack", make())
