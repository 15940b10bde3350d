"""A climbing game: choosing cards by click or sweep, passing, and stepping through hints."""

from collections.abc import Sequence
from functools import partial

from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingGame, T
from cardtable.engine.hands.game import Hint
from cardtable.presenters.hands.presenter import HandsPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Key
from cardtable.wording.language import translate


class ClimbingPresenter(HandsPresenter[T]):
    game: ClimbingGame[T]
    _other_hints = 0  # how many plays have been suggested since Hard's own

    def cards_text(self, cards: e.Cards) -> str:
        return super().cards_text(cards) if cards else translate("Climbing", "Pass")

    def prompt(self) -> str:
        table = self.shown
        if self.choice:
            return self.obstacle(e.Play(self.chosen)) or self.cards_text(table.as_laid(self.chosen))
        if self._cannot_beat():
            return translate("Climbing", "Nothing of yours beats that. Click Pass.")
        if table.to_beat:
            return translate("Climbing", "Your turn. Beat the last play, or pass.")
        return translate("Climbing", "Your lead. Click cards, or sweep across them.")

    def hint_text(self, hint: Hint) -> str:
        if self._other_hints:
            return translate("Climbing", "Another play that makes sense.")
        return super().hint_text(hint)

    def play_buttons(self) -> list[Button]:
        passing, play = e.Play(), e.Play(self.chosen)
        no_cards = translate("Playing", "Click the cards first.")
        return [
            Button(
                "pass-turn",
                self.cards_text(()),
                partial(self.play, passing),
                self.obstacle(passing),
                keys="N",
            ),
            Button(
                "play-cards",
                translate("Playing", "&Play"),
                partial(self.play, play),
                self.obstacle(play) if self.choice else no_cards,
                keys="P",
            ),
        ]

    def play_rail(self) -> tuple[Sequence[str], str]:
        is_pass = self._cannot_beat() or (self.hint and self.hint.move == e.Play())
        gold = "pass-turn" if is_pass and not self.choice else "play-cards"
        return ("pass-turn", "hint", "play-cards"), gold

    def tap_in_play(self, key: Key | None) -> None:
        self.choice.choose(self.choice.tokens ^ {key.number} if key else ())
        self.redraw(70)

    def sweep(self, first: Key, last: Key, number: int) -> None:
        hand = self.tokens(self.shown.held(self.shown.seat))
        self.choice.sweep(hand, first.number, last.number, number)
        self.redraw(50)

    def give_hint(self) -> None:
        """Show Hard's choice, and then each other sensible answer in turn."""
        if not (self.hint and isinstance(self.hint.move, e.Play)):
            super().give_hint()
            return
        plays = list(dict.fromkeys([self.hint.move.cards, *self.game.suggestions(self.shown)]))
        self._other_hints = (self._other_hints + 1) % len(plays)
        self.choose(plays[self._other_hints])
        self.redraw()

    def show_hint(self, hint: Hint) -> None:
        self._other_hints = 0
        if isinstance(hint.move, e.Play):
            self.choose(hint.move.cards)
        super().show_hint(hint)

    def _cannot_beat(self) -> bool:
        return self.is_own_turn and self.game.legal(self.shown, self.shown.seat) == [e.Play()]
