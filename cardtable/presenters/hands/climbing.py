"""A climbing game: choosing cards by click or sweep, passing, and stepping through hints."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingGame, T
from cardtable.engine.hands.game import Hint
from cardtable.presenters.hands.presenter import HandsPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Key
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


class ClimbingPresenter(HandsPresenter[T]):
    game: ClimbingGame[T]
    _other_hints = 0  # how many plays have been suggested since Hard's own
    _suggested: e.Cards = ()  # the last of them

    def cards_text(self, cards: e.Cards) -> str:
        return super().cards_text(cards) if cards else translate("Climbing", "Pass")

    def last_round(self, table: T) -> T:
        """Return the table with the plays up to the viewer's last, and the hands as they are."""
        return replace(table, plays=table.plays[: 1 - len(table.seats)], turn=None)

    def prompt(self) -> str:
        table = self.shown
        if self.looks_back:
            return translate("Climbing", "This is the last round. Click the felt to go back.")
        if self.choice:
            return self.obstacle(e.Play(self.chosen)) or self.cards_text(table.as_laid(self.chosen))
        if self._cannot_beat():
            return translate("Climbing", "Nothing of yours beats that. Click Pass.")
        if table.to_beat:
            return translate("Climbing", "Your turn. Beat the last play, or pass.")
        return translate("Climbing", "Your lead. Click cards, or sweep across them.")

    def hint_text(self, hint: Hint) -> str:
        if self._other_hints:
            other = translate("Climbing", "Another play that makes sense")
            return labelled(other, self.cards_text(self.shown.as_laid(self._suggested)))
        return super().hint_text(hint)

    def play_buttons(self) -> list[Button]:
        passing, play, table = e.Play(), e.Play(self.chosen), self.shown
        has_one = len(table.plays) >= len(table.seats) and not (self.review or table.is_hand_over)
        no_round = "" if has_one else translate("Climbing", "There is no earlier round to show.")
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
                self._reason_not_to_play(),
                keys="P",
                tip=translate("Climbing", "A right click on the felt plays them too"),
            ),
            self.look_back_button(translate("Climbing", "Last Ro&und"), no_round),
        ]

    def play_rail(self) -> tuple[Sequence[str], str]:
        is_pass = self._cannot_beat() or (self.hint and self.hint.move == e.Play())
        gold = "pass-turn" if is_pass and not self.choice else "play-cards"
        return ("pass-turn", "hint", "play-cards", "last-trick"), gold

    def tap_in_play(self, key: Key | None) -> None:
        if key and (answer := self._answer_meant_by(key.number)):
            self.choose(answer)
        else:
            self.choice.choose(self.choice.tokens ^ {key.number} if key else ())
        self.redraw(70)

    def right_click(self) -> None:
        if self.is_own_turn and not self.shown.is_bidding:
            if reason := self._reason_not_to_play():
                self.display.say(reason)
            else:
                self.press("play-cards")

    def sweep(self, first: Key, last: Key, number: int) -> None:
        hand = self.tokens(self.shown.held(self.shown.seat))
        self.choice.sweep(hand, first.number, last.number, number)
        if self.is_own_turn and self.choice.sweep_began_empty:
            self.choose(self.game.swept_play(self.shown, self.chosen))
        self.redraw(50)

    def give_hint(self) -> None:
        """Show Hard's choice, and then each other sensible answer in turn."""
        if not (self.hint and isinstance(self.hint.move, e.Play)):
            super().give_hint()
            return
        plays = list(dict.fromkeys([self.hint.move.cards, *self.game.suggestions(self.shown)]))
        self._other_hints = (self._other_hints + 1) % len(plays)
        self._suggested = plays[self._other_hints]
        self.choose(self._suggested)
        self.redraw()

    def show_hint(self, hint: Hint) -> None:
        self._other_hints = 0
        if isinstance(hint.move, e.Play):
            self.choose(hint.move.cards)
        super().show_hint(hint)

    def _reason_not_to_play(self) -> str:
        if not self.choice:
            return translate("Playing", "Click the cards first.")
        return self.obstacle(e.Play(self.chosen))

    def _answer_meant_by(self, token: int) -> e.Cards:
        """Return the whole answer that a click begins, unless it adds to the cards chosen."""
        card, chosen = self.pack[token], self.chosen
        if not (self.is_own_turn and self.shown.to_beat) or token in self.choice.tokens:
            return ()
        if chosen:
            is_same_rank = any(card.rank == other.rank for other in chosen)
            completes = not self.obstacle(e.Play((*chosen, card)))
            if is_same_rank or completes or self.obstacle(e.Play(chosen)):
                return ()
        return self.game.answer_with(self.shown, card)

    def _cannot_beat(self) -> bool:
        return self.is_own_turn and self.game.legal(self.shown, self.shown.seat) == [e.Play()]
