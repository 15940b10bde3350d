"""Starting a matching game: the three on offer, Setup, a rematch, and the next level."""

from dataclasses import replace
from functools import partial

from cardtable.controllers.matching import TWO_PEOPLE, MatchingController
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import Action, NewGame, Rematch
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.state import Event, Table
from cardtable.engine.shuffle import fresh_seed
from cardtable.presenters.presenter import Presenter
from cardtable.presenters.screen import Button, Right
from cardtable.presenters.tiles import Offer
from cardtable.wording import matching as words
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names

QUICK_GAME = NewGame(rules=Rules(choose=3, quick=True), players=(None, Level.EASY))
_GAMES = (QUICK_GAME, NewGame(), TWO_PEOPLE)  # in the order of `offers`


class StartingPresenter(Presenter[Action, Event, Table]):
    controller: MatchingController

    @property
    def is_choosing(self) -> bool:
        return not self.shown.is_dealt or (self.controller.wants_choice and not self.guest)

    def not_begun(self) -> str:
        return translate("Matching", "Choose a game first.") if self.is_choosing else ""

    def undo(self) -> None:
        """From the choice of games, go back to the one on the table and take back none of it."""
        if self.controller.wants_choice:
            self._offer_games(False)
        else:
            super().undo()

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        super().start(action, seed, chosen)
        self.display.set_auto_play(None not in self.controller.new_game().players)

    def start_another(self) -> None:
        self.start(self.like_this(), fresh_seed())

    def like_this(self) -> NewGame:
        return self.controller.new_game() if self.shown.is_dealt else QUICK_GAME

    @property
    def _next_level(self) -> Level | None:
        return self.controller.next_level(self.shown)

    def _starting_buttons(self) -> list[Button]:
        button, level = partial(Button, needs=Right.RUN_THE_TABLE), self._next_level
        offered = translate("Matching", "The games to choose from are on the felt.")
        return [
            *self.new_game_buttons(),
            button(
                "choose-game",
                translate("Matching", "Choose a &Game"),
                partial(self._offer_games, True),
                offered if self.is_choosing else "",
            ),
            button(
                "back-to-game",
                translate("Matching", "Back to the Game"),
                partial(self._offer_games, False),
            ),
            button(
                "quick-game",
                translate("Matching", "Play a Quick Game"),
                lambda: self.start(QUICK_GAME, fresh_seed()),
                "" if self.is_choosing else translate("Matching", "A game is on the table."),
            ),
            button("next-game", translate("Opponents", "New Game"), self.start_another),
            button(
                "next-level",
                translate("Matching", "Try the Next Level"),
                self._move_up,
                short=translate("Matching", "Try {level}").format(
                    level=level_names()[level or Level.HARD]
                ),
            ),
            self.setup_button(translate("Matching", "Choice mode, levels, seats and house rules")),
            button(
                "rematch",
                translate("Matching", "S&wap Hands and Play It Again"),
                lambda: self.start(Rematch(), chosen=True),
                self.not_begun(),
                short=translate("Matching", "Swap Hands"),
                tip=translate("Matching", "The same cards with the hands swapped, as practice"),
            ),
        ]

    def _offer_games(self, on: bool) -> None:
        self.display.stop_motion()
        self.controller.catch_up()
        self.controller.wants_choice = on
        self.show_present()

    def _move_up(self) -> None:
        game, level = self.controller.new_game(), self._next_level
        players = tuple(each and (level or each) for each in game.players)
        self.start(replace(game, players=players), fresh_seed())

    def _start_offered(self, place: int) -> None:
        if any(_GAMES[place].players):
            self.start(_GAMES[place], fresh_seed())
        else:
            self.display.open_dialog("names")


def offers() -> list[Offer]:
    return [
        Offer(
            translate("Matching", "Quick"),
            translate(
                "Matching", "Choose your cards against the easy computer. About two minutes."
            ),
            (("4C", -0.62, 0.08), ("KS", 0.62, 0.08), ("7H*", 0, -0.04)),
        ),
        Offer(
            words.mode_name(True),
            translate("Matching", "The original rules, to the last card. All luck, and long."),
            (("?", -0.54, 0.03), ("?", -0.58, -0.02), ("?", -0.62, -0.07), ("AS", 0.56, 0)),
        ),
        Offer(
            translate("Matching", "Two Players"),
            translate("Matching", "A quick game for two people, taking turns with the mouse."),
            (("KD", -0.56, -0.1), ("QS", 0.56, 0.1)),
        ),
    ]
