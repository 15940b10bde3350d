"""Hearts on the screen: the pass, the points, and its sentences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import cardtable.wording.hearts_refusals  # noqa: F401 - registers the sentences of the refusals
from cardtable.art.announcements import EventSign
from cardtable.art.labels import Tone
from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.hands.table import faces
from cardtable.engine.hearts import rules
from cardtable.engine.hearts.claims import Ending, sure_ending
from cardtable.engine.hearts.game import Exchanged, Passed, Table
from cardtable.engine.hearts.rules import PASS_SIZE, Direction
from cardtable.engine.review import Mistake
from cardtable.formats.saves.hearts import NOTATION
from cardtable.presenters.announcements import event_frames
from cardtable.presenters.hands.presenter import HouseRule, shared_game
from cardtable.presenters.hands.trick_taking import TrickPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.trick_layout import Label, TrickLayout
from cardtable.wording.hands import NamedHand
from cardtable.wording.hearts_hints import hint_text, mistake_texts
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


class HeartsPresenter(TrickPresenter[Table]):
    level_pictures = "2H 5H", "9H JH KH", "AH QS* KH"

    @staticmethod
    def title() -> str:
        return translate("Hearts", "Hearts")

    def level_details(self) -> tuple[str, str]:
        return (
            translate("Hearts", "Knows the usual tricks, and will give you the queen."),
            translate("Hearts", "Counts the cards, shoots the moon, and stops yours."),
        )

    def explain_hint(self, reason: Any, names: Sequence[str]) -> str:
        return hint_text(reason, names)

    def house_rules(self) -> Sequence[HouseRule]:
        targets = {target: _points_text(target) for target in rules.TARGETS}
        return [
            HouseRule("target", translate("Hearts", "Play to"), targets),
            HouseRule("jack_of_diamonds", translate("Hearts", "The jack of diamonds counts −10")),
            HouseRule("moon_subtracts", translate("Hearts", "A moon takes 26 off your own score")),
        ]

    def seat_detail(self, table: Table, seat: int) -> str:
        taken = _taken(table, seat)
        points = _points_text(rules.points(taken, table.options))
        return f"♠Q {points}" if rules.QUEEN_OF_SPADES in taken else points

    def game_layout(self, table: Table, event: e.Event | None) -> TrickLayout:
        layout = super().game_layout(table, event)
        if not (self.controller.today or self.review):
            target = translate("Hearts", "Game to {target}").format(target=table.options.target)
            layout = replace(layout, left=[*layout.left, Label(target)])
        if table.is_passing:
            return replace(layout, right=[Label(_pass_text(table))])
        if rules.hearts_broken(table.cards_played) and not table.is_hand_over:
            layout = replace(layout, right=[Label(translate("Hearts", "♥ broken"))])
        # What was passed to the viewer stays marked until they have played.
        if self.review or table.viewer in (None, *(play.seat for play in table.plays)):
            return layout
        passed = Label("+", translate("Hearts", "passed to you"), Tone.ACTIVE)
        return replace(layout, marks=dict.fromkeys(table.received(table.seat), passed))

    def play_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        if isinstance(event, Exchanged):
            return [Frame(layout, flight=300, hold=0 if table.turn == table.viewer else 900)]
        if isinstance(event, Passed):
            return [Frame(layout, flight=220 if event.seat == table.viewer else 60)]
        return super().play_frames(event, table, layout)

    def event_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        if not (
            isinstance(event, e.TrickTaken) and any(map(rules.penalty, table.last_trick.cards))
        ):
            return []
        if _shooter(table) is None:
            return []
        sign = EventSign("moon", self._moon_title(table), _moon_score_text(table))
        return event_frames(layout, sign, "flourish")

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        return "card" if isinstance(moment.event, Exchanged) else super().sound(moment)

    def describe(self, moment: Moment[e.Event, Table]) -> str:
        (event, table), usual = moment, super().describe(moment)
        match event:
            case e.Dealt():
                return f"{usual} · {_pass_text(table)}"
            case Passed(seat, cards) if cards:
                sentence = translate("Hearts", "You pass {cards} to {name}")
                name = self.name(table, table.receiver(seat))
                return sentence.format(cards=self.cards_text(cards), name=name)
            case Exchanged() if table.viewer is not None:
                sentence = translate("Hearts", "{name} passes you {cards}")
                name = self.name(table, table.giver(table.seat))
                return sentence.format(cards=self.cards_text(table.received(table.seat)), name=name)
            case e.TrickTaken() if taken := rules.points(table.last_trick.cards, table.options):
                return listed([usual, _points_text(taken)])
        return usual

    def result_title(self, table: Table) -> str:
        if _shooter(table) is not None and not table.winners:
            return self._moon_title(table)
        if table.winners or table.viewer is None:
            return super().result_title(table)
        taken = _points_text(table.scores[-1][table.seat])
        return translate("Hearts", "You took {points}").format(points=taken)

    def result_detail(self, table: Table) -> str:
        parts = [] if _shooter(table) is None else [_moon_score_text(table)]
        if table.winners:
            if parts:
                parts.insert(0, self._moon_title(table))
            end = translate("Hearts", "A total has reached {target}, so the lowest wins")
            parts.append(end.format(target=table.options.target))
        return " · ".join(parts)

    def result_note(self, table: Table, seat: int) -> str:
        """Return the cards that count among those that a seat has taken."""
        cards = [card for card in _taken(table, seat) if rules.points([card], table.options)]
        hearts = sum(1 for card in cards if card.suit == "H")
        parts = [self.cards_text(tuple(card for card in cards if card.suit != "H"))]
        if hearts:
            parts.append(f"♥×{hearts}")
        return " ".join(filter(None, parts))

    def prompt(self) -> str:
        table = self.shown
        if not table.is_passing:
            return super().prompt()
        sentence = translate("Hearts", "Click three cards to pass to {name}.")
        if len(self.chosen) == PASS_SIZE:
            sentence = translate(
                "Hearts", "Pass these three to {name}, or click one to put it back."
            )
        return sentence.format(name=self.name(table, table.receiver(table.seat)))

    def certainty(self, table: Table) -> str:
        return {
            Ending.NO_POINTS_LEFT: translate("Hearts", "No points are left."),
            Ending.NO_MORE_TRICKS: translate("Hearts", "You can take no more tricks."),
            Ending.EVERY_TRICK: translate("Hearts", "You take every trick that is left."),
            Ending.MOON: translate("Hearts", "You are sure to shoot the moon."),
            None: "",
        }[sure_ending(table.position(table.seat))]

    def advice(self, table: Table) -> str:
        if table.is_hand_over and not self.review:
            return translate("Hearts", "Click a row of the score sheet to review that hand.")
        sentences = [translate("Hearts", "Take few points: each heart is 1, and ♠Q is 13.")]
        if table.options.jack_of_diamonds:
            sentences.append(translate("Hearts", "♦J is −10."))
        end = translate("Hearts", "The game ends at {target}.").format(target=table.options.target)
        one_hand = translate("Today", "Today’s deal is one hand.")
        return " ".join([*sentences, one_hand if self.controller.today else end])

    def mistake_texts(self, mistake: Mistake[Table, e.Cards]) -> tuple[str, str]:
        end = self.last_position
        shooter = rules.moon_shooter(end.leader or 0, end.cards_played)
        return mistake_texts(mistake, "" if shooter is None else self.name(end, shooter))

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        hands, note = super().named_hands(table, as_dealt), translate("Hearts", "passed {cards}")
        for place, seat in enumerate(table.clockwise):
            if as_dealt and (cards := faces(table.passes[seat])):
                hands[place] = replace(hands[place], note=note.format(cards=self.cards_text(cards)))
        return hands

    def play_buttons(self) -> list[Button]:
        reason = self.obstacle(e.Play(self.chosen))
        if self.is_own_turn and len(self.chosen) != PASS_SIZE:
            reason = translate("Hearts", "Click three cards first.")
        text = translate("Hearts", "Pass the Chosen &Cards")
        press = partial(self.play, e.Play(self.chosen))
        passing = Button("pass-cards", text, press, reason, short=_pass_text(self.shown))
        return [passing, *super().play_buttons()]

    def play_rail(self) -> tuple[Sequence[str], str]:
        if self.shown.is_passing:
            return ("hint", "pass-cards"), "pass-cards"
        return super().play_rail()

    def tap_in_play(self, key: Key | None) -> None:
        if not (key and self.is_own_turn and self.shown.is_passing):
            super().tap_in_play(key)
            return
        if len(chosen := self.choice.tokens ^ {key.number}) <= PASS_SIZE:
            self.choice.choose(chosen)
        else:
            full = translate("Hearts", "Three cards are chosen. Click one of them to put it back.")
            self.display.say(full)
        self.redraw()

    def right_click(self) -> None:
        self.press("pass-cards")

    def show_hint(self, hint: Hint) -> None:
        if self.shown.is_passing:
            self.choose(hint.reason.cards)
        super().show_hint(hint)

    def _moon_title(self, table: Table) -> str:
        shooter = _shooter(table) or 0
        if shooter == table.viewer:
            return translate("Hearts", "You shot the moon!")
        return translate("Hearts", "{name} shot the moon").format(name=self.name(table, shooter))


def _taken(table: Table, seat: int) -> list[Card]:
    won = (table.trick_at(at).cards for at, taker in enumerate(table.takers) if taker == seat)
    return [card for cards in won for card in cards]


def _shooter(table: Table) -> int | None:
    return rules.moon_shooter(table.leader or 0, table.cards_played)


def _moon_score_text(table: Table) -> str:
    if table.options.moon_subtracts:
        return translate("Hearts", "Every heart and the queen: 26 off the shooter’s score")
    return translate("Hearts", "Every heart and the queen: 26 to each of the others")


def _points_text(count: int) -> str:
    text = translate("Hearts", "1 point") if count == 1 else translate("Hearts", "{count} points")
    return text.format(count=str(count).replace("-", "−"))


def _pass_text(table: Table) -> str:
    return {
        Direction.LEFT: translate("Hearts", "Pass Left"),
        Direction.RIGHT: translate("Hearts", "Pass Right"),
        Direction.ACROSS: translate("Hearts", "Pass Across"),
        Direction.NONE: translate("Hearts", "No Pass"),
    }[table.direction]


SHARED = shared_game(NOTATION, HeartsPresenter)
