from cardtable.engine.scoring import Result, Verdict
from cardtable.engine.statistics import summarise

VERDICTS = {"W": Verdict.WON, "D": Verdict.DRAWN, "L": Verdict.LOST, "X": Verdict.LEFT}


def summary_of(text):
    """Capitals are games at the hard level."""
    return summarise(
        [Result(VERDICTS[c.upper()], "hard" if c.isupper() else "easy", ()) for c in text]
    )


def test_a_draw_ends_no_streak_and_giving_up_is_a_loss():
    summary = summary_of("WWDwLXdlLWL")
    assert summary.streaks == [3, -4, 1, -1]
    assert (summary.streak, summary.most_wins, summary.most_losses) == (-1, 3, 4)
    assert [summary.verdicts[verdict] for verdict in Verdict] == [4, 2, 4, 1]
    assert [summary.by_level["easy"][verdict] for verdict in Verdict] == [1, 1, 1, 0]


def test_only_draws_make_no_streak():
    summary = summary_of("DD")
    assert (summary.streak, summary.most_wins, summary.most_losses) == (0, 0, 0)
