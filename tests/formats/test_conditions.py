import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.demand import ANY_LENGTH, Demand
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.conditions import condition_texts, read_conditions
from cardtable.wording.refusals import explain

SEATS = tuple("NESW")
ACE_KING = Demand(cards=frozenset([Card("A", "S"), Card("K", "S")]))


@pytest.mark.parametrize(
    ("text", "demand"),
    [
        ("N:points=15-17", Demand(points=(15, 17))),
        (" n : Points = 15 – 17 ", Demand(points=(15, 17))),
        ("１：points＝２２－", Demand(points=(22, 40))),
        ("north:points=15-17", Demand(points=(15, 17))),
        ("北：balanced", Demand(balanced=True)),
        ("N:points=0", Demand(points=(0, 0))),
        ("N:spades=6-", Demand(lengths=((6, 13), *[ANY_LENGTH] * 3))),
        ("N:diamonds=5", Demand(lengths=(ANY_LENGTH, ANY_LENGTH, (5, 5), ANY_LENGTH))),
        ("N:clubs=-1", Demand(lengths=(*[ANY_LENGTH] * 3, (0, 1)))),
        ("N:BALANCED", Demand(balanced=True)),
        ("N:has=AS,KS", ACE_KING),
        ("N: has = ♠a ks", ACE_KING),
    ],
)
def test_a_condition_is_read_as_typed(text, demand):
    assert read_conditions([text], SEATS) == (demand, Demand(), Demand(), Demand())


def test_conditions_for_one_seat_intersect():
    texts = ["S:points=10-15", "3:points=12-", "S:has=AS", "s:has=KS,AS", "S:balanced"]
    assert read_conditions(texts, SEATS)[2] == Demand((12, 15), balanced=True, cards=ACE_KING.cards)


def test_a_label_comes_before_a_number():
    assert read_conditions(["2:balanced"], ["2", "Ann"]) == (Demand(balanced=True), Demand())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *(
            (text, Reason.NOT_A_CONDITION)
            for text in ["", "balanced", ":balanced", "N:", "N:points", "N:points=-", "N:has="]
        ),
        ("N:points=17-15", Reason.NOT_A_CONDITION),
        ("N:points=1 5", Reason.NOT_A_CONDITION),
        ("N:balanced=no", Reason.NOT_A_CONDITION),
        ("N:trumps=5", Reason.NOT_A_CONDITION),
        pytest.param("N:points=" + "9" * 5000, Reason.NOT_A_CONDITION, id="long"),
        ("N:points=41-", Reason.OUT_OF_RANGE),
        ("N:spades=14", Reason.OUT_OF_RANGE),
        ("X:balanced", Reason.UNKNOWN_SEAT),
        ("0:balanced", Reason.UNKNOWN_SEAT),
        ("5:balanced", Reason.UNKNOWN_SEAT),
        ("N:has=1S", Reason.NOT_A_CARD),
        ("N:has=A", Reason.SUIT_MISSING),
    ],
)
def test_a_mistake_is_refused_in_a_short_sentence(text, reason):
    with pytest.raises(Refusal) as refused:
        read_conditions([text], SEATS)
    assert refused.value.reason is reason
    assert len(explain(refused.value)) < 200


def test_texts_are_written_as_people_write_them():
    texts = ["N:points=15-17", "N:balanced", "S:spades=6-", "S:clubs=-1", "W:has=AS,2S,KH,3D,TC"]
    assert condition_texts(read_conditions(texts, SEATS), SEATS) == texts


def ranges(most):
    return st.tuples(st.integers(0, most), st.integers(0, most))


DEMANDS = st.builds(
    Demand,
    ranges(40),
    st.tuples(*[ranges(13)] * 4),
    st.booleans(),
    st.frozensets(st.sampled_from(DECK), max_size=4),
)


@given(st.tuples(*[DEMANDS] * 4), st.sampled_from([SEATS, ("张三", "A: b", "a:B", " ")]))
def test_texts_read_back_the_same(demands, seats):
    assert read_conditions(condition_texts(demands, seats), seats) == demands


@given(st.sampled_from(["", "N:", "N:points=", "N:has="]), st.text())
def test_any_text_is_read_or_refused(start, text):
    try:
        read_conditions([start + text], SEATS)
    except Refusal as refusal:
        assert explain(refusal)
