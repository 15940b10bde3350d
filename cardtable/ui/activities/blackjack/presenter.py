"""Blackjack on the screen: its buttons, its status line, and the coach."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Action, Event, Move, Phase
from cardtable.engine.blackjack.legal import INSURANCE_MOVES, obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import CHIP, SPOTS, Strategy
from cardtable.engine.blackjack.table import Seat, Table
from cardtable.engine.game import Moment
from cardtable.engine.session import REMEMBERED_EVENTS
from cardtable.presenters.log import LogModel
from cardtable.presenters.presenter import NEW_GAMES, Presenter
from cardtable.presenters.screen import PACE, Button, Menu, Notes
from cardtable.presenters.tableau import Frame, Key
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.blackjack.animation import frames_of, sound_of
from cardtable.ui.activities.blackjack.coach import (
    Coach,
    coach_mode_names,
    count_mode_names,
    judge_names,
)
from cardtable.ui.activities.blackjack.controller import BlackjackController, CoachMode, CountMode
from cardtable.ui.activities.blackjack.status import status_text
from cardtable.ui.activities.blackjack.table_layout import TableLayout
from cardtable.ui.settings import Settings
from cardtable.wording import blackjack as words
from cardtable.wording.blackjack_rules import house_rules_text, strategy_names
from cardtable.wording.course import exam_text, stop_exam_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

MOVE_KEYS = {
    Move.HIT: "E",  # an extra card. H is Hint, as in every game
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "U",
    Move.INSURE: "I",
    Move.DECLINE: "N",
}
PLAYS = tuple(move for move in Move if move not in INSURANCE_MOVES)
CHIPS = {f"chip-{value}": value for value in (1, 5, 25, 100)}


class BlackjackPresenter(Presenter[Action, Event, Table]):
    controller: BlackjackController

    def __init__(self, controller: BlackjackController, settings: Settings) -> None:
        self.controller, self._settings = controller, settings
        self.coach = Coach(controller, self, settings)
        self.coach.passed.connect(controller.play)
        self.coach.changed.connect(self.show_analysis)
        settings.changed.connect(self.show_analysis)
        log = LogModel(words.moment_text, e.Opened, (e.Began, e.Turn), longest=REMEMBERED_EVENTS)
        super().__init__(controller, None, log)

    @property
    def seat(self) -> Seat:
        """The user's own."""
        return self.shown.seats[self.shown.user]

    @property
    def is_quizzing(self) -> bool:
        """Whether the count is asked for, as it may be from a round's end until the next."""
        table = self.shown
        if exam := self.controller.exam:
            return exam.asks_for_count(table) and not self.is_behind
        has_seen_cards = table.phase is Phase.SETTLED or table.shoe.discarded > 1
        is_due = table.between_rounds and has_seen_cards and not table.shoe.has_ended
        return is_due and self.controller.options.count is CountMode.QUIZZED

    def layout(self, table: Table, event: Event | None) -> TableLayout:
        mode = CountMode.QUIZZED if self.controller.exam else self.controller.options.count
        warning = None if event else self.coach.warning()
        return TableLayout(
            table, event, mode is CountMode.SHOWN, warning, mode is CountMode.QUIZZED
        )

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return frames_of(moment, self.layout(moment.view, moment.event))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def buttons(self) -> list[Button]:
        buttons = [*super().buttons(), *self.new_game_buttons(), *self._round_buttons()]
        buttons += [self.auto_play_button(self._no_auto_play()), *self._dialog_buttons()]
        for option, texts in _option_texts().items():
            for value, text in texts.items():
                choose = partial(self.display.set_options, **{option: value})
                is_chosen = getattr(self.controller.options, option) == value
                name = f"{option}-{value}".lower()
                buttons.append(Button(name, text, choose, is_checked=is_chosen, group=option))
        return buttons

    def menus(self) -> list[Menu]:
        def choices(title: str, option: str) -> Menu:
            return Menu(title, [f"{option}-{value}".lower() for value in _option_texts()[option]])

        how = choices(translate("Blackjack", "How Auto-play Plays"), "auto_follows_chart")
        game = (*NEW_GAMES, "rules", "check-shoe", "end-shoe", "", "auto-play", how, "copy-log")
        play = ["go-on", "", *(f"hands-{count}" for count in SPOTS), "", *CHIPS, "clear-bet"]
        play += ["repeat-bet", "deal-round", "rebuy", "", *Move]
        modes = (
            choices(translate("Coach", "Coach"), "coach"),
            choices(translate("Coach", "Judge"), "judge"),
            choices(translate("Coach", "Count"), "count"),
        )
        return [
            Menu(translate("Game", "&Game"), game),
            Menu(translate("Blackjack", "&Play"), play),
            Menu(
                translate("Blackjack", "&Trainer"),
                ("hint", *modes, "", "chart", "drills", "review"),
            ),
        ]

    def toolbar(self) -> list[str | Menu]:
        return ["new-game", "auto-play", PACE, "rules", "chart", "drills", "review"]

    def rail(self) -> list[str]:
        table = self.shown
        rail = ["hands", *CHIPS, "clear-bet", self._dealing_name()]
        rail += (move for move in PLAYS if table.rules.surrender or move is not Move.SURRENDER)
        if table.phase is Phase.INSURANCE and table.turn == table.user:
            rail += INSURANCE_MOVES
        return [*rail, "hint"] if self.coach.mode in (CoachMode.HINT, CoachMode.WARN) else rail

    def gold(self) -> str:
        """In a round, only the coach's advice is gold: any other would be advice too."""
        if self.shown.between_rounds:
            return self._dealing_name()
        return (self.coach.best_move() or "") if self.coach.is_speaking else ""

    def status(self) -> str:
        is_auto_playing, has_panel = self.display.is_auto_playing, self._settings.now.panel
        if self.coach.is_holding:
            return self.controller.analysis.waiting_text()
        if is_auto_playing and self.controller.auto_strategy is Strategy.BASIC:
            return translate("Blackjack", "Auto-play follows the chart. Click it to take over.")
        if is_auto_playing:
            return translate(
                "Blackjack", "Auto-play draws to 17, and ignores the chart. Click it to take over."
            )
        if self.coach.is_speaking and not has_panel:
            return self.coach.sentence()
        if self.is_quizzing and not has_panel:
            return translate("Coach", "What is the count? Show the side panel to answer.")
        if self.is_quizzing and self.controller.exam:
            return translate("Course", "Give your count first, in the side panel.")
        return status_text(self.shown, self.is_behind)

    def tally(self) -> str:
        return words.bankroll_text(self.seat.chips)

    def notes(self) -> Notes:
        return Notes(has_log=not self.controller.exam)

    def not_begun(self) -> str:
        if self.shown.dealer.pieces:
            return ""
        return translate("Blackjack", "There are no cards on the table to print.")

    def document(self) -> Document:
        table, hands = self.shown, words.visible_hands(self.shown)
        about = " · ".join(
            [words.round_text(table.round), self.tally(), house_rules_text(table.rules)]
        )
        return Document(translate("Window", "Blackjack"), about, lambda: [Section(hands)])

    def question_before_leaving(self) -> str:
        usual = super().question_before_leaving()
        return f"{usual}\n{stop_exam_text()}".strip() if self.controller.exam else usual

    def start_another(self) -> None:
        """Between rounds nothing is asked, so say how to get the chips back."""
        has_chips_to_lose = self.shown.round > 0 and self.shown.between_rounds
        identity = self.controller.identity
        super().start_another()
        if has_chips_to_lose and self.controller.identity != identity:
            self.display.say(
                translate(
                    "Blackjack", "A new game, with fresh chips. Undo brings the last one back."
                )
            )

    def forget(self) -> None:
        self.coach.forget()

    def tap(self, key: Key | None) -> None:
        if key == Key("fingerprint"):
            self.press("check-shoe")

    def play(self, action: Action) -> None:
        if self.coach.lets_pass(action):
            super().play(action)

    def show_analysis(self) -> None:
        """Show a change of the coach or the settings, unless running frames are about to."""
        if not (self.is_behind or self.display.is_busy):
            self.display.update_felt(Frame(self.layout(self.shown, None)))
        self.display.refresh_later()

    def auto_play_once(self) -> None:
        controller = self.controller
        if controller.auto_strategy is Strategy.BASIC and not controller.analysis.chart(
            self.shown.rules
        ):
            return  # until it has been worked out
        if (action := controller.auto_play_action()) is None:
            self.display.set_auto_play(False)
        else:
            controller.play(action)

    def auto_play_pause(self) -> int:
        return 500

    def _no_auto_play(self) -> str:
        if self.controller.exam:
            return exam_text()
        if self.shown.between_rounds and self.shown.is_user_broke:
            return reason_text(BlackjackReason.NOT_ENOUGH_CHIPS)
        return self.controller.computers_disabled_reason()

    def _dealing_name(self) -> str:
        if self.shown.between_rounds and self.shown.is_user_broke:
            return "rebuy"
        return "repeat-bet" if self.seat.last_bet and not self.controller.wager else "deal-round"

    def _playing(
        self, name: str, text: str, action: Action, further: str = "", **more: Any
    ) -> Button:
        reason = self.controller.disabled_reason(action, further)
        return Button(name, text, partial(self.play, action), reason, **more)

    def _round_buttons(self) -> list[Button]:
        table, seat, wager, playing = self.shown, self.seat, self.controller.wager, self._playing
        not_ready = self.controller.computers_disabled_reason()
        no_wager = "" if wager else reason_text(BlackjackReason.NO_BET)
        no_repeat = (
            not_ready if seat.last_bet else translate("Blackjack", "There is no bet to repeat yet.")
        )
        if wager:
            no_repeat = translate("Blackjack", "Deal, or clear the bet first.")
        more = e.PlayHands(seat.spots + 1)
        if obstacle(table, more) and more.count > 2:
            more = e.PlayHands(1)
        gold, bet_more = self.gold(), translate("Blackjack", "Bet {chips} More")
        return [
            *(
                playing(
                    name, bet_more.format(chips=value), e.Bet(wager + value * CHIP), keys=str(key)
                )
                for key, (name, value) in enumerate(CHIPS.items(), 1)
            ),
            *(
                playing(
                    move,
                    words.move_text(move),
                    move,
                    not_ready,
                    keys=key,
                    short=words.move_text(move, table),
                )
                for move, key in MOVE_KEYS.items()
            ),
            *(
                playing(
                    f"hands-{n}",
                    words.spots_text(n),
                    e.PlayHands(n),
                    is_checked=seat.spots == n,
                    group="hands",
                )
                for n in SPOTS
            ),
            playing(
                "hands",
                translate("Blackjack", "Play More Hands at Once"),
                more,
                short=words.spots_text(seat.spots),
            ),
            playing(
                "clear-bet", translate("Blackjack", "Clear"), e.Bet(0), no_wager, keys="Backspace"
            ),
            playing(
                "repeat-bet", translate("Blackjack", "Repeat Bet"), e.Deal(), no_repeat, keys="R"
            ),
            playing("deal-round", translate("Blackjack", "Deal"), e.Deal(), not_ready or no_wager),
            playing(
                "rebuy",
                translate("Blackjack", "Take a Fresh Bankroll"),
                e.Rebuy(),
                short=translate("Blackjack", "More Chips"),
            ),
            playing(
                "end-shoe",
                translate("Shoe", "End the Shoe and Re&veal Its Seed"),
                e.NewShoe(),
                translate("Shoe", "This shoe has ended.") if table.shoe.has_ended else "",
            ),
            Button(
                "go-on",
                translate("Game", "Go On"),
                partial(self.press, gold),
                "" if gold else translate("Blackjack", "Choose your move."),
                keys="Space",
            ),
        ]

    def _dialog_buttons(self) -> list[Button]:
        def opening(name: str, text: str, reason: str, **more: Any) -> Button:
            return Button(name, text, partial(self.display.open_dialog, name), reason, **more)

        in_exam = no_hint = exam_text() if self.controller.exam else ""
        if self.coach.mode is CoachMode.OFF:
            no_hint = in_exam or translate("Coach", "The coach is off.")
        elif not self.coach.has_decision:
            no_hint = translate("Coach", "You have nothing to decide just now.")
        no_rounds = in_exam if self.shown.round else translate("Review", "Play a round first.")
        in_play = self.controller.disabled_reason(e.NewShoe())
        chart, trainer, rules = (
            translate("Chart", "Chart"),
            translate("Course", "Trainer"),
            translate("Rules", "Rules"),
        )
        return [
            Button("hint", translate("Coach", "&Hint"), self.coach.hint, no_hint, keys="H"),
            opening(
                "chart",
                translate("Chart", "Strategy &Chart"),
                in_exam,
                short=chart,
                keys="C",
                icon="chart",
            ),
            opening(
                "drills",
                translate("Course", "&Drills and Counting Course…"),
                in_exam,
                short=trainer,
                icon="drill",
            ),
            opening("review", translate("Review", "&Review…"), no_rounds, icon="review"),
            opening(
                "rules",
                translate("Rules", "&Rules and Players…"),
                in_play,
                short=rules,
                icon="rules",
            ),
            opening("check-shoe", translate("Shoe", "&Check the Shoe…"), in_exam),
        ]


def _option_texts() -> dict[str, Mapping[Any, str]]:
    ways = {
        True: translate("Blackjack", "Follows the Chart"),
        False: strategy_names()[Strategy.STAND_17],
    }
    return {
        "auto_follows_chart": ways,
        "coach": coach_mode_names(),
        "judge": judge_names(),
        "count": count_mode_names(),
    }
