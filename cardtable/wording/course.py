"""The counting course in words."""

from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.course import Course, Step
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.method import Ramp
from cardtable.engine.blackjack.review import Decision
from cardtable.engine.blackjack.table import Table
from cardtable.wording.blackjack import chips_text, move_text, total_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.hands import signed
from cardtable.wording.language import translate


def step_names() -> dict[Step, str]:
    return {
        Step.STRATEGY: translate("Course", "Basic Strategy"),
        Step.RUNNING: translate("Course", "Running Count"),
        Step.DECKS: translate("Course", "Decks Left"),
        Step.TRUE: translate("Course", "True Count"),
        Step.INDICES: translate("Course", "Index Plays"),
        Step.BETTING: translate("Course", "Betting"),
        Step.TEST: translate("Course", "The Test"),
    }


def lesson_text(step: Step) -> str:
    return {
        Step.STRATEGY: translate(
            "Course",
            "Every hand has one best play against each dealer's card. Learn these first: counting "
            "gains nothing without them. A hand that you miss comes back.",
        ),
        Step.RUNNING: translate(
            "Course",
            "Start from 0. Add 1 for each 2 to 6, and take away 1 for each ten, picture or ace. A "
            "high and a low card cancel, so learn to see them in pairs.",
        ),
        Step.DECKS: translate(
            "Course",
            "What is not in the discard tray is still to come. The dashed line is the whole shoe: "
            "judge the gap under it, to the nearest half deck.",
        ),
        Step.TRUE: translate(
            "Course",
            "Divide the running count by the decks left, and round down: +2.8 is +2, and −0.4 is "
            "−1. Bets and plays go by this true count.",
        ),
        Step.INDICES: translate(
            "Course",
            "A few plays change with the true count. These are worked out for your table's rules, "
            "with the most valuable first.",
        ),
        Step.BETTING: translate(
            "Course",
            "A counter wins by betting more when the true count is high. Set a bet for each count, "
            "and see what it brings over millions of rounds at your table.",
        ),
        Step.TEST: translate(
            "Course",
            "Play a whole shoe at your table, with no coach, chart, log, Undo or card numbers. Bet "
            "by your ramp and use at least the 18 most valuable index plays. You are asked for "
            "the count after every fifth round and the last, and then get a report.",
        ),
    }[step]


def progress_text(course: Course, step: Step) -> str:
    """Return a step's accuracy and time."""
    score = course.score(step)
    if not score.asked:
        return translate("Course", "Not begun")
    parts = [translate("Course", "{share:.0%} right").format(share=score.accuracy)]
    if step is Step.TEST:
        parts.append(duration_text(course.test_seconds))
    elif score.seconds_each is not None:
        parts.append(translate("Course", "{seconds:.1f} s each").format(seconds=score.seconds_each))
    return " · ".join(parts)


def duration_text(seconds: int) -> str:
    sentence = translate("Course", "{minutes} min {seconds} s")
    return sentence.format(minutes=seconds // 60, seconds=seconds % 60)


def halves_text(halves: int) -> str:
    return f"{halves // 2 or ''}{'½' * (halves % 2)}"


def stop_exam_text() -> str:
    return translate("Course", "Stop the test? It will not be marked.")


def exam_text() -> str:
    return translate("Course", "Not during the test.")


def mistake_headings() -> list[str]:
    return [
        translate("Review", "Round"),
        translate("Review", "Your hand"),
        translate("Review", "Dealer"),
        translate("Review", "You chose"),
        translate("Review", "Best"),
    ]


def move_row(decision: Decision, best: Move) -> list[str]:
    table = decision.table
    hand = f"{' '.join(map(in_symbols, table.hand.cards))}  ({total_text(table.hand)})"
    moves = move_text(decision.move, table), move_text(best, table)
    return [str(table.round), hand, in_symbols(table.dealer.cards[0]), *moves]


def bet_row(table: Table, ramp: Ramp) -> list[str]:
    true = Count.for_a_bet(table).floored
    about = translate("Course", "The bet, at true count {true}").format(true=signed(true))
    bets = chips_text(table.seats[table.user].wager), chips_text(ramp.bet(table, true))
    return [str(table.round + 1), about, "", *bets]
