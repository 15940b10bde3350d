"""The drill of the running count: cards go by, and then it is asked for."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QElapsedTimer, QTimer
from PySide6.QtGui import QHideEvent

from cardtable.art.cards import CardLook
from cardtable.art.labels import Banner, Plate
from cardtable.engine.blackjack.counting import tag
from cardtable.engine.blackjack.course import Step
from cardtable.engine.blackjack.exercises import (
    Flash,
    Hands,
    cards_in,
    flashes,
    options_around,
    running_count,
)
from cardtable.engine.cards import Card
from cardtable.formats.typed_cards import read_cards
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.tableau import BANNER, Frame, Group, Key, Sprite, Tableau, fanned
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.question_layout import verdict_banner, verdict_text
from cardtable.ui.activities.blackjack.trainer.page import NumberPage
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.controls import Choice, label
from cardtable.wording.cards import card_count
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.spoken import card_name, listed

_ONE_OF_EACH = "2S 3H 4C 5D 6S 7H 8C 9D TS JH QC KD AS"


class RunningPage(NumberPage):
    step = Step.RUNNING

    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__(controller, slowness)
        self.flashes: list[Hands] = []
        self._place: int | None = None  # of the cards on show, while they go by
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_next)
        self._countdown = QElapsedTimer()
        kinds = {
            Flash.SINGLES: translate("Course", "Single Cards"),
            Flash.PAIRS: translate("Course", "Pairs"),
            Flash.TABLES: translate("Course", "Whole Tables"),
            Flash.COUNTDOWN: translate("Course", "Count Down a Deck"),
        }
        each = translate("Course", "{seconds:g} s a card")
        speeds = {time: each.format(seconds=time / 1000) for time in (2000, 1200, 800, 500, 300)}
        self._kind = Choice(
            "flash-kind", translate("Course", "Cards"), kinds, lambda _: self.begin()
        )
        self._speed = Choice("flash-speed", translate("Game", "Speed"), speeds, bool)
        self._speed.show_value(1200)
        self._best = label("", "", name="best-countdown")
        for widget in (self._kind, self._speed):
            self.options.addWidget(widget)
        self.options.addStretch()
        self.options.addWidget(self._best)
        self.table.add_button(self.next, "primary", repeats=True)

    def begin(self) -> None:
        """Show what each card counts, and wait to be started."""
        self._timer.stop()
        self._place, self.is_open = None, False
        self._speed.setEnabled(self._kind.value is not Flash.COUNTDOWN)
        self._rest()
        self.offer({count: signed(count) for count in range(-5, 6)})
        self.table.felt.play([Frame(partial(_sorted_by_tag, read_cards(_ONE_OF_EACH), None))])

    def go_on(self) -> None:
        if self._place is None:
            super().go_on()
        else:
            self._show_next()

    def next_disabled_reason(self) -> str:
        if self._place is not None and self._kind.value is not Flash.COUNTDOWN:
            return translate("Course", "Count the cards as they go by.")
        return super().next_disabled_reason()

    def ask(self) -> None:
        self.flashes, self._place = flashes(self._kind.value, self.chance), -1
        if self._kind.value is Flash.COUNTDOWN:
            self.next.setIconText(translate("Course", "Next Card"))
            self.note.setText(
                translate("Course", "Click Next Card or press Space, as fast as you can count.")
            )
        self._countdown.start()
        self._show_next()

    def answer(self, number: int) -> None:
        count, course = running_count(self.flashes), self.controller.course
        is_right, detail = number == count, card_count(len(cards := cards_in(self.flashes)))
        if self._kind.value is Flash.COUNTDOWN:
            time = self._countdown.elapsed()
            detail = translate("Course", "{cards} in {seconds:.1f} s").format(
                cards=detail, seconds=time / 1000
            )
            if is_right:
                course.best_countdown = max(1, min(time, course.best_countdown or time))
        title = verdict_text(signed(count), is_right)
        arrange = partial(_sorted_by_tag, cards, (title, detail, is_right))
        self.show_answer(arrange, title, is_right, goes_on=False)
        self._rest()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._place is not None:
            self.begin()

    def _rest(self) -> None:
        self.note.setText("")
        self.next.setIconText(translate("Course", "Start"))
        best = translate("Course", "Best countdown {seconds:.1f} s")
        time = self.controller.course.best_countdown
        self._best.setText(best.format(seconds=time / 1000) if time else "")
        self.action_set.refresh()

    def _show_next(self) -> None:
        assert self._place is not None
        self._place += 1
        if self._place == len(self.flashes):
            self._place, question = None, translate("Course", "What is the running count?")
            self.offer(
                {n: signed(n) for n in options_around(running_count(self.flashes), self.chance)}
            )
            self.show_question(partial(_question, question), question)
            return
        hands = self.flashes[self._place]
        announcer().say(listed([card_name(card) for hand in hands for card in hand]))
        self.table.felt.play([Frame(partial(_dealt, hands, self._place), flight=110)])
        if self._kind.value is not Flash.COUNTDOWN:
            self._timer.start(self._speed.value * sum(map(len, hands)))


def _dealt(hands: Hands, turn: int, size: Size) -> Tableau:
    """Return one hand in the middle, or the dealer's above the others."""
    if len(hands) == 1:
        card, middles = int(size.height / 2.3), [size.middle]
    else:
        card = int(min(size.height / 3.5, size.width / 8))
        middles = [
            Point(size.width * x, size.height * y)
            for x, y in ((0.5, 0.26), (0.82, 0.72), (0.5, 0.74), (0.18, 0.72))
        ]
    sprites: list[Sprite] = []
    for hand, middle in zip(hands, middles, strict=True):
        fan = Fan.within(len(hand), card, size.width * (0.8 if len(hands) == 1 else 0.3))
        for face, centre in zip(hand, fanned(fan, middle), strict=True):
            sprites.append(
                Sprite(Key("card", 100 * turn + len(sprites)), CardLook(face, card), centre)
            )
    return Tableau(sprites, {"card": Point(-card, size.middle.y)})


def _question(text: str, size: Size) -> Tableau:
    banner = Sprite(
        Key("question"), Banner(text, "", round(max(54, size.height * 0.19))), size.middle
    )
    return Tableau(
        [banner], {"card": Point(-size.height, size.middle.y)}, groups=lambda: [Group(banner.key)]
    )


def _sorted_by_tag(
    cards: Sequence[Card], verdict: tuple[str, str, bool] | None, size: Size
) -> Tableau:
    """Return the low, middle and high cards apart: under a verdict, with what each lot comes to."""
    card = int(min(size.height / 4.2, size.width / (9 if len(cards) < 25 else 12)))
    sprites, groups = list[Sprite](), [Group(BANNER)]
    for place, value in enumerate((1, 0, -1)):
        lot = [each for each in cards if tag(each) == value]
        middle = Point(
            size.width * (0.18 + 0.32 * place), size.height * (0.68 if verdict else 0.56)
        )
        fan = Fan.within(len(lot), card, size.width * 0.29)
        keys = [Key("counted", len(sprites) + n) for n in range(len(lot))]
        sprites += (
            Sprite(key, CardLook(face, card), at)
            for key, face, at in zip(keys, lot, fanned(fan, middle), strict=True)
        )
        look = Plate(signed(value * len(lot) if verdict else value), round(max(28, card * 0.45)))
        sprites.append(
            Sprite(Key("tag", place), look, middle.moved(dy=-fan.height / 2 - look.height * 0.65))
        )
        groups.append(Group(Key("tag", place), keys))
    if verdict:
        sprites.append(verdict_banner(*verdict, size, Point(size.width / 2, size.height * 0.17)))
    return Tableau(sprites, groups=lambda: groups)
