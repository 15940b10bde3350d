"""The view of Hearts: passing, playing a card, the last trick, and the score sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardtable.art.labels import Tone
from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.hearts import events as e
from cardtable.engine.hearts.players import Hint
from cardtable.engine.hearts.rules import PASS_SIZE
from cardtable.engine.hearts.state import Table
from cardtable.engine.levels import Level
from cardtable.engine.opponents import PERSON, Cost
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Point, Size
from cardtable.layout.trick_table import BOTTOM, TrickTable
from cardtable.presenters.tableau import Frame, Key, Tableau
from cardtable.ui.activities.game.tiles import Offer, fan_of
from cardtable.ui.activities.game.trick_layout import Label, card_of
from cardtable.ui.activities.hearts.controller import HeartsController
from cardtable.ui.activities.hearts.setup_dialog import SetupDialog
from cardtable.ui.activities.hearts.table_layout import TableLayout, frames_of, sound_of
from cardtable.ui.activities.opponents.panel import Sheet
from cardtable.ui.activities.opponents.view import OpponentsView
from cardtable.ui.settings import Settings
from cardtable.wording import hearts as words
from cardtable.wording.cards import in_symbols, suit_name
from cardtable.wording.hands import NamedHand
from cardtable.wording.hearts_advice import hint_text
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names


class HeartsView(OpponentsView[e.Action, e.Event, Table]):
    def __init__(self, controller: HeartsController, settings: Settings) -> None:
        super().__init__(controller, settings)
        add, model = self.action_set.add, self.model
        self._shows_last_trick = False
        choose = translate("Hearts", "Click three cards first.")
        no_trick = translate("Playing", "No trick has been taken.")
        setup = add("setup", translate("Matching", "Game Se&tup…"), self._set_up, icon="rules")
        setup.setIconText(translate("Dealing", "Setup"))
        entries = [
            setup,
            add(
                "pass-cards",
                translate("Hearts", "Pass the Chosen &Cards"),
                lambda: self.play(e.Choose(self._chosen())),
                disabled_reason=lambda: (
                    self.waiting_reason() or choose * (len(self.choice.tokens) != PASS_SIZE)
                ),
            ),
            add(
                "last-trick",
                translate("Hearts", "Last Tric&k"),
                self._turn_last_trick,
                keys="L",
                checked=lambda: self._shows_last_trick,
                disabled_reason=lambda: "" if model.shown.takers and not model.review else no_trick,
            ),
        ]
        model.about_to_change.connect(self._put_last_trick_away)
        model.played.connect(self._put_last_trick_away)
        self.felt.mouse.dropped.connect(self._dropped)
        self.build(["hint", "last-trick", "pass-cards"], entries, ["setup"])

    def title(self) -> str:
        return words.game_title()

    def level_offers(self) -> Sequence[Offer]:
        pictures = ("2H 5H", "9H JH KH", "AH QS* KH")
        details = (
            translate("Opponents", "Plays simply. Good for learning the game."),
            translate("Hearts", "Knows the usual tricks, and will give you the queen."),
            translate("Hearts", "Counts the cards, shoots the moon, and stops yours."),
        )
        return list(map(Offer, level_names().values(), details, map(fan_of, pictures)))

    def game_layout(self, table: Table, event: e.Event | None) -> Callable[[Size], Tableau]:
        if review := self.model.review:
            play, cost = review.next_play, review.cost
            better = Label("✓", translate("Opponents", "Hard’s choice"), Tone.ACTIVE)
            marks = dict.fromkeys(cost.better if cost else (), better)
            lit = [play.card] if isinstance(play, e.Played) else []
            if cost:
                marks[lit[0]] = Label("?", translate("Opponents", "costly"), Tone.BAD)
            if table.plays and not table.trick and play:  # so that a full trick is seen too
                return TableLayout(
                    table, lit=lit, marks=marks, is_review=True, shows_last_trick=True
                )
            return TableLayout(table, lit=lit, marks=marks, is_review=True)
        hint = self.model.hint
        lit = list(hint.cards) if isinstance(hint, Hint) and not table.is_passing else []
        return TableLayout(
            table, event, self._chosen(), lit, shows_last_trick=self._shows_last_trick
        )

    def frames(self, moment: Moment[e.Event, Table]) -> list[Frame]:
        return frames_of(moment)

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        return sound_of(moment)

    def click(self, key: Key | None) -> None:
        card, table = card_of(key), self.model.shown
        if card is None or not self.model.is_persons_turn:
            self._put_last_trick_away()
            self.redraw()
        elif not table.is_passing:
            self._put_last_trick_away()
            self.play(e.Choose((card,)))
        elif len(self.choice.tokens) < PASS_SIZE or card in self._chosen():
            self.choice.toggle([DECK.index(card)], range(len(DECK)))
            self.redraw()
        else:
            self.redraw()
            self.say(
                translate("Hearts", "Three cards are chosen. Click one of them to put it back.")
            )

    def show_advice(self) -> None:
        if isinstance(hint := self.model.hint, Hint) and self.model.shown.is_passing:
            self.choice.choose(map(DECK.index, hint.cards))
        super().show_advice()

    def play_buttons(self) -> Sequence[str]:
        return ["hint", "pass-cards"] if self.model.shown.is_passing else ["hint", "last-trick", ""]

    def update_controls(self) -> None:
        table, actions = self.model.shown, self.action_set
        actions["pass-cards"].setIconText(words.pass_text(table.direction))
        actions["go-on"].setIconText(
            actions["new-game"].iconText() if table.winners else translate("Opponents", "Next Hand")
        )
        super().update_controls()

    def play_status(self) -> str:
        table, names = self.model.shown, words.player_names()
        if table.is_hand_over:
            return words.result_texts(table)[0]
        if table.turn != PERSON:
            waiting = translate("Opponents", "{name} is playing.")
            return "" if table.turn is None else waiting.format(name=names[table.turn])
        if table.is_passing:
            sentence = (
                translate("Hearts", "Pass these three to {name}, or click one to put it back.")
                if len(self.choice.tokens) == PASS_SIZE
                else translate("Hearts", "Click three cards to pass to {name}.")
            )
            return sentence.format(name=names[table.receiver(PERSON)])
        if not table.trick:
            return translate("Hearts", "Your lead. Click a card.")
        sentence = translate("Hearts", "Your turn. The suit led is {suit}.")
        return sentence.format(suit=suit_name(table.trick[0][1].suit))

    def tally(self) -> str:
        table = self.model.on_screen
        if not table.level or table.is_passing:
            return ""
        trick = translate("Hearts", "Trick {number} of 13")
        return trick.format(number=len(table.takers) + bool(any(table.hands) or table.trick))

    def sheet(self) -> Sheet:
        table = self.model.shown
        rows = [(str(number), row) for number, row in enumerate(table.scores, 1)]
        return Sheet(words.player_names(), [*rows, ("Σ", table.totals)])

    def note(self) -> str:
        if isinstance(self.model.hint, Hint):
            return hint_text(self.model.hint)
        if self.model.shown.is_hand_over and not self.model.review:
            return translate("Hearts", "Click a row of the score sheet to review that hand.")
        return f"{words.rules_text(self.model.shown.rules)} {self.ending_text()}"

    def ending_text(self) -> str:
        sentence = translate("Hearts", "The game ends at {target}.")
        return sentence.format(target=self.model.shown.rules.target)

    def mistake_texts(self, table: Table, play: e.Event, cost: Cost) -> tuple[str, str]:
        assert isinstance(play, e.Played)
        details = {
            "trick": len(table.takers) + 1,
            "card": in_symbols(play.card),
            "better": in_symbols(cost.better[0]),
            "points": f"{cost.amount:.1f}",
        }
        short = translate("Hearts", "Trick {trick}: {card}, about {points}")
        full = translate(
            "Hearts",
            "You played {card}. From what you could see, Hard plays {better}, and expects about "
            "{points} points fewer.",
        )
        return short.format(**details), full.format(**details)

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        hands = map(Sorting().arrange_cards, table.deals[-1].hands) if as_dealt else table.hands
        named = list(map(NamedHand, words.player_names(), hands))
        if as_dealt and table.passes:
            sentence = translate("Hearts", "passed {cards}")
            passes = (" ".join(map(in_symbols, table.passed(seat))) for seat in range(len(named)))
            pairs = zip(named, passes, strict=True)
            return [
                replace(hand, note=cards and sentence.format(cards=cards)) for hand, cards in pairs
            ]
        trick = tuple(card for _, card in table.trick * (not as_dealt))
        return named + [NamedHand(translate("Tricks", "The trick"), trick, is_pile=True)] * bool(
            trick
        )

    def go_on(self) -> None:
        self.start_another() if self.model.shown.winners else self.play(e.NextHand())

    def review_row(self, row: int) -> None:
        if row < len(self.model.shown.scores):
            self.controller.review(row + 1)

    def _chosen(self) -> tuple[Card, ...]:
        return tuple(DECK[token] for token in sorted(self.choice.tokens))

    def _dropped(self, key: Key, centre: Point) -> None:
        if TrickTable(self.felt.table_size).is_in_the_middle(centre, BOTTOM):
            self.click(key)
        else:
            self.redraw(200)
            self.say(translate("Hearts", "To play the card, drop it in the middle."))

    def _turn_last_trick(self) -> None:
        self.felt.playback.finish()
        self._shows_last_trick = not self._shows_last_trick
        self.redraw(160)

    def _put_last_trick_away(self) -> None:
        self._shows_last_trick = False

    def _set_up(self) -> None:
        self.stop_motion()
        dialog = SetupDialog(self, self.model.shown.level or Level.EASY, self.model.shown.rules)
        dialog.chosen.connect(lambda game: self.start(game, fresh_seed()))
        dialog.open()
