import random
from collections import Counter
from dataclasses import replace

import pytest

from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.game import FREE_TABLE
from cardtable.engine.free_table.table import Place, Zone
from cardtable.engine.free_table.undoing import with_peeks_noted
from cardtable.engine.refusal import Refusal
from cardtable.formats.saves.free_table import NOTATION
from cardtable.formats.saves.games import GameWriter, read_steps
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.layout.geometry import Size
from cardtable.presenters.free_table.layout import TableLayout
from cardtable.wording.cards import in_symbols
from cardtable.wording.free_table import moment_text
from cardtable.wording.refusals import explain
from tests.engine.turns import play, turn_view
from tests.games.free_table import PRESETS, begun, random_action


def with_unseen_shuffled(state, seen, dice):
    unseen, faces = [t for t, face in enumerate(seen.faces) if face is None], list(state.faces)
    for token, other in zip(unseen, dice.sample(unseen, len(unseen)), strict=True):
        faces[token] = state.faces[other]
    return state._replace(faces=tuple(faces))


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_any_preset_is_played_at_random_with_no_card_lost_shown_or_off_the_felt(qapp, preset):
    session, dice = begun(preset), random.Random(preset)
    pack = Counter(PRESETS[preset].setup.pack())
    for step in range(70):
        before = session.view
        try:
            moments = play(session, random_action(before, dice), seed=str(step))
        except Refusal as refusal:
            assert explain(refusal) and session.view == before
            continue
        state, table = session.state, session.view
        lying = [token for place in table.places() for token in table.at(place)]
        assert (sorted(lying), Counter(state.faces)) == (list(range(pack.total())), pack)
        for seat in (None, table.turn):
            seen = FREE_TABLE.view(state, seat)
            assert FREE_TABLE.view(with_unseen_shuffled(state, seen, dice), seat) == seen
        lines = list(filter(None, map(moment_text, moments)))
        assert len(lines) == (0 if isinstance(moments[0].event, e.Arranged | e.Sorted) else 1)
        shown = {in_symbols(face) for face in (*before.faces, *table.faces) if face}
        assert set("".join(lines).split()) & set(map(in_symbols, pack)) <= shown
        if step % 10 == 0:
            tableau = TableLayout(table)(size := Size(532, 410))
            for sprite in (each for each in tableau.sprites if each.key.kind == "card"):
                assert 0 < sprite.centre.x < size.width and 0 < sprite.centre.y < tableau.height
    save = write_save("free-table", GameWriter(NOTATION).to_json(session.history, None))
    back = at_once(read_steps(NOTATION, read_save(save)))
    assert [step.state for step in back.entries] == [s.state for s in session.history.entries]


def test_a_play_passes_the_turn_on_and_a_trick_brings_it_to_its_taker():
    session = begun("hearts")
    for seat in range(4):
        assert session.view.turn == seat
        play(session, e.Moved(session.view.hands[seat][:1], Place(Zone.MIDDLE)))
    play(session, e.Moved(session.view.at(Place(Zone.MIDDLE)), Place(Zone.TRICKS, 2)))
    assert (session.view.turn, session.view.tricks_of(2), session.view.middle) == (2, 1, ())
    session.undo()
    assert (session.view.turn, len(session.view.middle)) == (0, 4)


def test_only_the_player_in_turn_sees_or_moves_a_hidden_hand():
    session = begun("gin-rummy", turned=[1])
    own = turn_view(session)
    assert (any(session.view.faces), sum(map(bool, own.faces))) == (False, 10)
    with pytest.raises(Refusal, match="ANOTHERS_HAND"):
        play(session, e.Moved(own.hands[1][:1], Place(Zone.DISCARDS)))
    [drawn] = play(session, e.Moved(own.stock[:1], Place(Zone.HAND, 0)))
    assert moment_text(drawn) == "Ann draws 1 card"


def test_undo_cannot_buy_another_shuffle_of_the_discards():
    session = begun("gin-rummy")
    play(session, e.Moved(session.view.stock[:20], Place(Zone.DISCARDS)))
    before, orders = session.state.faces, []
    for _ in range(2):
        play(session, e.Reshuffle())
        orders.append(session.state.faces)
        session.undo()
    assert orders[0] == orders[1] != before


def test_a_player_who_is_out_is_named_and_skipped_but_not_in_the_last_of_all_tricks():
    session = begun("paodekuai")
    played, _ = play(session, e.Moved(session.view.hands[0], Place(Zone.MIDDLE)))
    assert moment_text(played).endswith(", and is out") and session.view.out == (0,)
    play(session, e.Passed(1))
    play(session, e.Passed(2))
    assert session.view.turn == 1
    play(session, e.Moved(session.view.at(Place(Zone.MIDDLE))[:1], Place(Zone.HAND, 0)))
    assert session.view.out == ()
    session = begun("hearts")
    for _ in range(13):
        for seat in range(4):
            play(session, e.Moved(session.view.hands[seat][:1], Place(Zone.MIDDLE)))
        assert session.view.out == ()
        play(session, e.Moved(session.view.at(Place(Zone.MIDDLE)), Place(Zone.TRICKS, 0)))


@pytest.mark.parametrize(
    ("source", "count", "target", "seen"),
    [
        (Zone.STOCK, 1, Place(Zone.HAND, 0), 1),
        (Zone.STOCK, 3, Place(Zone.DISCARDS), 3),
        (Zone.STOCK, 1, Place(Zone.HAND, 1), 0),
        (Zone.HAND, 1, Place(Zone.DISCARDS), 0),
    ],
)
def test_undo_notes_the_cards_that_a_player_learnt_of(source, count, target, seen):
    session = begun("gin-rummy", turned=[0])
    play(session, e.Scored(0, 1))
    play(session, e.Moved(session.view.at(Place(source))[:count], target))
    end = session.state
    for _ in range(2):
        session.undo()
        session.history = with_peeks_noted(session.history)
    save = write_save("free-table", GameWriter(NOTATION).to_json(session.history, None))
    session.history = at_once(read_steps(NOTATION, read_save(save)))
    for _ in range(2):
        notes = [moment.event for moment in session.moments() if type(moment.event) is e.Peeked]
        assert notes == ([e.Peeked(0, seen)] if seen else [])
        session.history.redo()
    assert session.state == end


def test_the_score_pad_adds_up_over_deals():
    session = begun("paodekuai")
    for points in ((5, 0, -3), (1, 2, 3)):
        for seat, each in enumerate(points):
            play(session, e.Scored(seat, each))
        play(session, e.NewDeal(), seed=str(points))
    assert (session.view.totals, len(session.view.scores), session.view.turn) == ([6, 2, 0], 3, 2)
    assert list(map(len, session.view.hands)) == [16, 16, 16]


def test_a_save_that_moves_a_card_from_the_middle_of_the_stock_is_refused():
    session = begun("gin-rummy")
    play(session, move := e.Moved(session.view.stock[:1], Place(Zone.DISCARDS)))
    session.history.current.events[0] = replace(move, tokens=(30,))
    save = write_save("free-table", GameWriter(NOTATION).to_json(session.history, None))
    with pytest.raises(Refusal) as refused:
        at_once(read_steps(NOTATION, read_save(save)))
    assert "off the top" in explain(refused.value)
