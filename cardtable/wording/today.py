"""Today's deal and its results, in words. Hard is called the expert, which needs no explaining."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple

from cardtable.engine.today import DayResult
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


class Measure(NamedTuple):
    """What the figures of a game's daily deal count."""

    name: Callable[[], str]
    is_signed: bool = False
    fewer_is_better: bool = False
    best_is_perfect: bool = False  # it is the best play, and not a computer's

    def figure_text(self, figure: int | None) -> str:
        if figure is None:
            return "…"
        return format(figure, "+" if self.is_signed and figure else "").replace("-", "−")

    def result_text(self, result: DayResult) -> str:
        return labelled(self.name(), self.figures_text(result))

    def figures_text(self, result: DayResult) -> str:
        if self.best_is_perfect:
            sentence = translate("Today", "{own} of {best}")
        elif result.best is None:
            sentence = "{own}"
        else:
            sentence = translate("Today", "you {own}, expert {best}")
        own, best = self.figure_text(result.own), self.figure_text(result.best)
        return sentence.format(own=own, best=best)

    def matches_the_best(self, result: DayResult) -> bool:
        if result.best is None:
            return False
        return result.own <= result.best if self.fewer_is_better else result.own >= result.best

    def verdict_text(self, result: DayResult) -> str:
        if result.best is None:
            return translate("Today", "The expert is playing…")
        if self.best_is_perfect and result.own == result.best:
            return translate("Today", "Perfect play!")
        if self.best_is_perfect:
            sentence = translate("Today", "{own} of {best} right")
            return sentence.format(own=result.own, best=result.best)
        if result.own == result.best:
            return translate("Today", "Level with the expert!")
        if self.matches_the_best(result):
            return translate("Today", "You beat the expert!")
        return translate("Today", "The expert did better")

    def rival_name(self) -> str:
        if self.best_is_perfect:
            return translate("Today", "Best play")
        return translate("Today", "Expert")

    def rival_text(self) -> str:
        """Return what the user's figure is compared with."""
        if self.best_is_perfect:
            return translate("Today", "Your moves, against the strategy chart")
        return translate("Today", "Our strongest computer, with your cards")

    def scale_text(self) -> str:
        if self.fewer_is_better:
            return translate("Today", "{measure} (fewer is better)").format(measure=self.name())
        return self.name()


def day_title(day: date | None = None) -> str:
    """Return “Today’s Deal”, or a deal's date once that day is over."""
    if day is None or day == date.today():
        return translate("Today", "Today’s Deal")
    return translate("Today", "Deal of {date}").format(date=day.isoformat())


def streak_text(days: int) -> str:
    if days == 1:
        return translate("Today", "Streak: 1 day")
    return translate("Today", "Streak: {count} days").format(count=days) if days else ""


def progress_text(done: int, games: int) -> str:
    if done == games:
        return translate("Today", "All {count} done").format(count=games)
    return translate("Today", "{done} of {count} done").format(done=done, count=games)


def ending_text(measure: Measure, first: DayResult, practised: int | None) -> str:
    """Return the status at the end of the first try, or of one that scored `practised`."""
    if practised is None:
        sentence = translate("Today", "{result}. This is your result for the day.")
    else:
        sentence = translate("Today", "That was practice. Your first try stands. {result}.")
    return sentence.format(result=measure.result_text(first))


def replay_text() -> str:
    return translate("Today", "This is practice. Only your first try at a day’s deal counts.")


def shared_text(day: date, games: Iterable[tuple[str, Measure, DayResult]], summary: str) -> str:
    """Return a day's results as a few lines to send to a friend. They name no card."""
    lines = [translate("Today", "Card Table, the deal of {date}").format(date=day.isoformat())]
    for title, measure, result in games:
        star = "★" if measure.matches_the_best(result) else "☆"
        lines.append(f"{star} {title} · {measure.result_text(result)}")
    return "\n".join([*lines, summary])
