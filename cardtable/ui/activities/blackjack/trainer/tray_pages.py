"""The drills that show a discard tray: decks left, the true count, and the bet."""

from dataclasses import dataclass, replace

from cardtable.art.discard_tray import DiscardTray
from cardtable.art.labels import Banner, Plate
from cardtable.engine.blackjack.course import Step
from cardtable.engine.blackjack.exercises import Tray, options_around, some_tray
from cardtable.engine.blackjack.rules import DECKS
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.question_layout import verdict_banner, verdict_text
from cardtable.ui.activities.blackjack.trainer.page import NumberPage
from cardtable.ui.widgets.controls import Choice
from cardtable.wording.cards import deck_count
from cardtable.wording.coach import tray_text
from cardtable.wording.course import halves_text
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


@dataclass(frozen=True)
class _Shown:
    tray: Tray
    question: str
    given: str = ""
    verdict: tuple[str, str, bool] | None = None

    def __call__(self, size: Size) -> Tableau:
        tray, plate = self.tray, round(max(24, size.height * 0.085))
        width = int(min(size.height * 0.54, size.width * 0.27))
        look = DiscardTray(tray.discards, tray.decks, width, has_scale=self.verdict is not None)
        centre, beside = (
            Point(size.width * 0.2, size.height * 0.45),
            Point(size.width * 0.675, size.height * 0.4),
        )
        shoe = translate("Course", "A shoe of {decks}").format(decks=deck_count(tray.decks))
        sprites = [
            Sprite(Key("tray"), look, centre),
            Sprite(
                Key("shoe"),
                Plate(shoe, plate),
                centre.moved(dy=look.size().height / 2 + plate * 0.75),
            ),
        ]
        height = round(max(54, min(size.height * 0.19, size.width * 0.1)))
        if self.given:
            sprites.append(
                Sprite(Key("given"), Banner(self.given, "", height), beside.moved(dy=-height * 0.7))
            )
        below = beside.moved(dy=height * 0.7)
        if self.verdict:
            sprites.append(verdict_banner(*self.verdict, size, below))
        else:
            sprites.append(Sprite(Key("question"), Plate(self.question, round(plate * 1.3)), below))
        groups = [Group(Key("tray"), name=tray_text(tray.discards, tray.decks))]
        groups += (Group(Key(kind)) for kind in ("given", "question", "banner"))
        return Tableau(sprites, groups=lambda: groups)


class _TrayPage(NumberPage):
    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__(controller, slowness)
        sizes = {decks: deck_count(decks) for decks in DECKS[1:]}
        self._decks = Choice(
            "tray-decks", translate("Rules", "Decks"), sizes, lambda _: self.go_on()
        )
        self._decks.show_value(max(2, self.rules.decks))
        self.options.addWidget(self._decks)
        self.options.addStretch()
        self.table.add_button(self.next, "primary")

    def _pose(self, question: str, with_running_count: bool) -> Tray:
        self.tray = tray = some_tray(self._decks.value, self.chance)
        given = translate("Course", "Running count {count}").format(count=signed(tray.running))
        self._shown = _Shown(tray, question, given if with_running_count else "")
        self.show_question(
            self._shown, listed([tray_text(tray.discards, tray.decks), self._shown.given, question])
        )
        return tray

    def _tell(self, answer: str, detail: str, is_right: bool) -> None:
        title = verdict_text(answer, is_right)
        self.show_answer(
            replace(self._shown, verdict=(title, detail, is_right)),
            listed([title, detail]),
            is_right,
        )

    def _division(self) -> str:
        halves, running = self.tray.half_decks_left, self.tray.running
        sentence = translate("Course", "{running} ÷ {decks} decks left = {quotient}")
        return sentence.format(
            running=signed(running),
            decks=halves_text(halves),
            quotient=signed(2 * running / halves, 1),
        )


class DecksPage(_TrayPage):
    step = Step.DECKS
    most_answers = 2 * DECKS[-1] - 1

    def ask(self) -> None:
        tray = self._pose(translate("Course", "How many decks are left?"), with_running_count=False)
        self.offer({halves: halves_text(halves) for halves in range(1, 2 * tray.decks)})

    def answer(self, number: int) -> None:
        halves = self.tray.half_decks_left
        detail = translate("Course", "{discards} cards are in the tray, and {left} are left")
        detail = detail.format(discards=self.tray.discards, left=round(52 * self.tray.decks_left))
        self._tell(halves_text(halves), detail, number == halves)


class TrueCountPage(_TrayPage):
    step = Step.TRUE

    def ask(self) -> None:
        tray = self._pose(translate("Course", "What is the true count?"), with_running_count=True)
        self.offer({count: signed(count) for count in options_around(tray.true_count, self.chance)})

    def answer(self, number: int) -> None:
        is_right = number in self.tray.true_counts
        self._tell(signed(number if is_right else self.tray.true_count), self._division(), is_right)


class BetPage(_TrayPage):
    step = Step.BETTING

    def ask(self) -> None:
        self._pose(translate("Course", "How many units do you bet?"), with_running_count=True)
        self.offer({units: str(units) for units in sorted(set(self.controller.course.ramp.units))})

    def answer(self, number: int) -> None:
        units_at = self.controller.course.ramp.units_at
        is_right = number in map(units_at, self.tray.true_counts)
        self._tell(
            str(number if is_right else units_at(self.tray.true_count)), self._division(), is_right
        )
