"""A climbing game: choosing cards by click or sweep, passing, and stepping through hints."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from cardtable.art.seat import SeatPlate
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingGame, T
from cardtable.engine.hands.game import Hint
from cardtable.presenters.card_choice import between
from cardtable.presenters.hands.card_keys import CardKeys
from cardtable.presenters.hands.climbing_layout import ClimbingLayout, Unseen, latest_plays
from cardtable.presenters.hands.presenter import HandsPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


@dataclass(frozen=True)
class Options:
    card_counter: bool = True


class ClimbingPresenter(HandsPresenter[T]):
    game: ClimbingGame[T]
    _other_hints = 0  # how many plays have been suggested since Hard's own
    _suggested: e.Cards = ()  # the last of them

    def bare_layout(self, table: T, event: e.Event | None) -> ClimbingLayout[T]:
        """Return the game's felt, to which the note, the choice and the result are added here."""
        raise NotImplementedError

    def unseen(self, table: T) -> Sequence[Unseen]:
        """Return what the counter shows, from the highest rank."""
        raise NotImplementedError

    def plates(self, table: T) -> list[SeatPlate]:
        return [self.seat_plate(table, seat) for seat in table.seats]

    def said(self, table: T) -> dict[int, str]:
        """Return the passes that are on the felt, by seat."""
        said = {}
        for seat, place in latest_plays(table).items():
            if not table.plays[place].cards:
                said[seat] = self.cards_text(())
                before = replace(table, plays=table.plays[:place])
                if seat == table.viewer and self.game.forced_move(before) == e.Play():
                    said[seat] = translate("Climbing", "Can’t beat it")
        return said

    def game_layout(self, table: T, event: e.Event | None) -> Layout:
        if self.looks_back and not event:
            past = self.bare_layout(self.last_round(table), None)
            return replace(past, chosen=self.choice.tokens, is_past=True)
        note = self.broken_rule or self.felt_note(table)
        layout = replace(self.bare_layout(table, event), note=note)
        if table.is_hand_over:
            layout = replace(layout, result=self.result_card(table))
        if self.review:
            keys, seat = layout.keys, table.awaited or 0
            better = keys.find(seat, self.mistake.better if self.mistake else ())
            played = keys.find(seat, self.reviewed_play)
            return replace(layout, chosen=better, lit=played, is_review=True)
        unseen = self.unseen(table) if self._has_counter else ()
        return replace(layout, unseen=unseen, chosen=self.choice.tokens)

    def pause(self, table: T) -> int:
        """Return the milliseconds for which a move stays before the next."""
        return 0 if table.is_hand_over or table.viewer in table.to_act else 550

    def play_frames(self, event: e.Event, table: T, layout: Layout) -> list[Frame]:
        stagger = 600 if isinstance(event, e.Dealt) else 0
        return [Frame(layout, stagger=stagger, hold=self.pause(table))]

    def card_keys(self, table: T) -> CardKeys:
        return CardKeys(table)

    def tokens(self, cards: e.Cards) -> list[int]:
        return self.card_keys(self.shown).find(self.shown.seat, cards)

    def cards_text(self, cards: e.Cards) -> str:
        return super().cards_text(cards) if cards else translate("Climbing", "Pass")

    def last_round(self, table: T) -> T:
        """Return the table with the plays before those on the felt, and the hands as they are."""
        first = min(latest_plays(table).values(), default=len(table.plays))
        return replace(table, plays=table.plays[:first], turn=None)

    def prompt(self) -> str:
        table = self.shown
        if self.looks_back:
            return translate("Climbing", "This is the last round. Click the felt to go back.")
        if self.choice:
            return self.obstacle(e.Play(self.chosen)) or self.cards_text(table.as_laid(self.chosen))
        if self.cannot_beat():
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
        passing, table = e.Play(), self.shown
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
                self.play_chosen,
                self._reason_not_to_play(),
                keys="P",
                tip=translate("Climbing", "A right click on the felt plays them too"),
            ),
            self.look_back_button(translate("Climbing", "Last Ro&und"), no_round),
            Button(
                "counter",
                translate("Climbing", "Card &Counter"),
                self._switch_counter,
                keys="C",
                icon="chart",
                is_checked=self._has_counter,
            ),
        ]

    def play_rail(self) -> tuple[Sequence[str], str]:
        is_pass = self.cannot_beat() or self.hinted_move == e.Play()
        gold = "pass-turn" if is_pass and not self.choice else "play-cards"
        return ("pass-turn", "hint", "play-cards", "last-trick"), gold

    @property
    def cards_to_play(self) -> e.Cards:
        return self.chosen

    @property
    def is_hint_chosen(self) -> bool:
        """Whether the chosen cards are those of Hard's own play."""
        move = self.hinted_move
        return isinstance(move, e.Play) and sorted(move.cards) == sorted(self.cards_to_play)

    def cannot_beat(self) -> bool:
        return self.is_own_turn and bool(self.shown.to_beat) and not self.game.can_play(self.shown)

    def play_chosen(self) -> None:
        self.play(e.Play(self.cards_to_play))

    def tap_in_play(self, key: Key | None) -> None:
        if key and (answer := self._answer_meant_by(key.number)):
            self.choose(answer)
        else:
            self.choice.choose(self.choice.tokens ^ {key.number} if key else ())
        self.redraw(70)

    def right_click(self) -> None:
        if self.is_own_turn and "play-cards" in self.rail():
            if reason := self._reason_not_to_play():
                self.name_rule(reason)
            else:
                self.press("play-cards")

    def swept_cards(self, first: Key, last: Key) -> Sequence[int]:
        return between(list(self.card_keys(self.shown).held[self.shown.seat]), first, last)

    def sweep(self, first: Key, last: Key, number: int) -> None:
        self.broken_rule = ""
        self.choice.sweep(self.swept_cards(first, last), number)
        cards = self.chosen
        if self.is_own_turn and self.choice.sweep_began_empty:
            cards = self.game.swept_play(self.shown, cards)
        self.choose(cards)
        self.redraw(50)

    def give_hint(self) -> None:
        """Show Hard's choice, and then each other sensible answer in turn."""
        move = self.hinted_move
        if not isinstance(move, e.Play):
            super().give_hint()
            return
        plays = list(dict.fromkeys([move.cards, *self.game.suggestions(self.shown)]))
        self._other_hints = (self._other_hints + 1) % len(plays)
        self._suggested = plays[self._other_hints]
        self.choose(self._suggested)
        self.redraw()

    def show_hint(self, hint: Hint) -> None:
        self._other_hints = 0
        if isinstance(hint.move, e.Play):
            self.choose(hint.move.cards)
        super().show_hint(hint)

    @property
    def _has_counter(self) -> bool:
        return self.display.options(Options).card_counter

    def _switch_counter(self) -> None:
        self.display.set_options(card_counter=not self._has_counter)
        self.display.finish_frames()
        self.redraw()

    def _reason_not_to_play(self) -> str:
        if not self.cards_to_play:
            return translate("Playing", "Click the cards first.")
        return self.obstacle(e.Play(self.cards_to_play))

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
