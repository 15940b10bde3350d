"""The view of Dou Dizhu: bidding, choosing cards by click or sweep, and stepping through hints."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.engine.cards import Card
from cardtable.engine.doudizhu import events as e
from cardtable.engine.doudizhu.game import GameReason
from cardtable.engine.doudizhu.players import Hint, suggestions
from cardtable.engine.doudizhu.plays import obstacle, ranks_of
from cardtable.engine.doudizhu.rules import HIGHEST_BID, legal_bids
from cardtable.engine.doudizhu.state import SORTING, Table, as_laid
from cardtable.engine.levels import Level
from cardtable.engine.opponents import PERSON, Cost, faces
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Key, Tableau
from cardtable.ui.activities.doudizhu.controller import DoudizhuController
from cardtable.ui.activities.doudizhu.table_layout import PACK, TableLayout, frames_of, sound_of
from cardtable.ui.activities.game.tiles import Offer, fan_of
from cardtable.ui.activities.opponents.panel import Sheet
from cardtable.ui.activities.opponents.view import OpponentsView
from cardtable.ui.settings import Settings
from cardtable.wording import doudizhu as words
from cardtable.wording.doudizhu_advice import hint_text
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.refusals import explain, reason_text

_BIDS = [f"bid-{bid}" for bid in range(HIGHEST_BID + 1)]


class DoudizhuView(OpponentsView[e.Action, e.Event, Table]):
    def __init__(self, controller: DoudizhuController, settings: Settings) -> None:
        super().__init__(controller, settings)
        add = self.action_set.add
        self._hints_given = 0
        entries = [
            *(
                add(
                    name,
                    words.bid_text(bid),
                    partial(self.play, e.Bid(bid)),
                    keys=str(bid),
                    disabled_reason=partial(self._bid_obstacle, bid),
                )
                for bid, name in enumerate(_BIDS)
            ),
            add(
                "pass-turn",
                words.pass_text(),
                partial(self.play, e.Play()),
                keys="N",
                disabled_reason=partial(self._obstacle, ()),
            ),
            add(
                "play-cards",
                translate("Playing", "&Play"),
                lambda: self.play(e.Play(self._chosen())),
                keys="P",
                disabled_reason=lambda: (
                    self._obstacle(self._chosen())
                    if self.choice
                    else translate("Playing", "Click the cards first.")
                ),
            ),
            add(
                "counter",
                translate("Doudizhu", "Card &Counter"),
                self._switch_counter,
                keys="C",
                icon="chart",
                checked=lambda: settings.now.card_counter,
            ),
        ]
        self.model.about_to_change.connect(self._forget_hints)
        self.felt.mouse.swept.connect(self._swept)
        self.build([*_BIDS, "pass-turn", "hint", "play-cards"], entries, ["counter"])

    def title(self) -> str:
        return words.game_title()

    def level_offers(self) -> Sequence[Offer]:
        pictures = ("3C 3H", "AS AH 2D", "BJ RJ*")
        details = (
            translate("Opponents", "Plays simply. Good for learning the game."),
            translate("Doudizhu", "Plans its hand, and helps its partner."),
            translate("Doudizhu", "Counts the cards, and thinks the deal through."),
        )
        return list(map(Offer, level_names().values(), details, map(fan_of, pictures)))

    def game_layout(self, table: Table, event: e.Event | None) -> Callable[[Size], Tableau]:
        if review := self.model.review:
            lit = review.next_play.cards if isinstance(review.next_play, e.Played) else ()
            return TableLayout(table, False, review.cost.better if review.cost else (), lit, True)
        return TableLayout(table, self.settings.now.card_counter, self._chosen())

    def frames(self, moment: Moment[e.Event, Table]) -> list[Frame]:
        return frames_of(
            moment, TableLayout(moment.view, self.settings.now.card_counter, self._chosen())
        )

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        return sound_of(moment)

    def click(self, key: Key | None) -> None:
        self.choice.toggle([key.number], range(len(PACK))) if key else self.choice.choose()
        self.redraw(70)

    def give_hint(self) -> None:
        """Show Hard's choice, and then each other sensible answer in turn."""
        hint, table = self.model.hint, self.model.shown
        if not isinstance(hint, Hint):
            super().give_hint()
            return
        plays = list(dict.fromkeys([hint.play, *suggestions(table.position(PERSON))]))
        self._hints_given = (self._hints_given + 1) % len(plays)
        self._choose(plays[self._hints_given])
        self.redraw()

    def show_advice(self) -> None:
        if isinstance(self.model.hint, Hint):
            self._choose(self.model.hint.play)
        super().show_advice()

    def play_buttons(self) -> Sequence[str]:
        hint = self.model.hint
        if self.model.shown.is_bidding:
            return [*_BIDS, "hint", _BIDS[hint.bid] if isinstance(hint, e.Bid) else ""]
        is_pass = self._cannot_beat() or (isinstance(hint, Hint) and not hint.play)
        return [
            "pass-turn",
            "hint",
            "play-cards",
            "pass-turn" if is_pass and not self.choice else "play-cards",
        ]

    def play_status(self) -> str:
        table = self.model.shown
        if table.is_hand_over:
            return " · ".join(words.result_texts(table))
        if table.turn != PERSON:
            waiting = translate("Opponents", "{name} is playing.")
            return (
                "" if table.turn is None else waiting.format(name=words.player_names()[table.turn])
            )
        if table.is_bidding:
            return translate("Doudizhu", "Bid to be the landlord, or pass.")
        if self.choice:
            return self._obstacle(self._chosen()) or words.cards_text(as_laid(self._chosen()))
        if self._cannot_beat():
            return translate("Doudizhu", "Nothing of yours beats that. Click Pass.")
        if table.position(PERSON).to_beat:
            return translate("Doudizhu", "Your turn. Beat the last play, or pass.")
        return translate("Doudizhu", "Your lead. Click cards, or sweep across them.")

    def tally(self) -> str:
        table = self.model.on_screen
        return words.stake_text(table) if table.stake else ""

    def sheet(self) -> Sheet:
        table = self.model.shown
        this = [(translate("Doudizhu", "Deal"), table.scored.scores)] if table.scored else []
        return Sheet(words.player_names(), [*this, ("Σ", table.totals)])

    def note(self) -> str:
        hint = self.model.hint
        if isinstance(hint, e.Bid):
            sentence = translate("Doudizhu", "Hard’s call with these cards: {bid}.")
            return sentence.format(bid=words.bid_text(hint.bid))
        if isinstance(hint, Hint):
            return (
                translate("Doudizhu", "Another play that makes sense.")
                if self._hints_given
                else hint_text(hint)
            )
        return translate("Doudizhu", "The side of whoever first runs out of cards wins.")

    def mistake_texts(self, table: Table, play: e.Event, cost: Cost) -> tuple[str, str]:
        assert isinstance(play, e.Played)
        details = {
            "play": words.cards_text(play.cards),
            "better": words.cards_text(cost.better),
            "share": f"{cost.amount:.0%}",
        }
        full = translate(
            "Doudizhu",
            "You chose {play}. From what you could see, Hard chooses {better}, and expects to win "
            "about {share} more often.",
        )
        return translate("Doudizhu", "About {share}: {play}").format(**details), full.format(
            **details
        )

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        hands = (
            map(SORTING.arrange_cards, table.deal.hands) if as_dealt and table.deal else table.hands
        )
        named = [
            NamedHand(name, hand, words.role_name(table, seat), is_pile=all(hand))
            for seat, (name, hand) in enumerate(zip(words.player_names(), hands, strict=True))
        ]
        return named + [
            NamedHand(translate("Doudizhu", "Kitty"), table.kitty, is_pile=True)
        ] * bool(table.kitty)

    def go_on(self) -> None:
        table = self.model.shown
        self.start(e.Started(table.level or Level.EASY, table.totals), fresh_seed())

    def _chosen(self) -> tuple[Card, ...]:
        return tuple(PACK[token] for token in sorted(self.choice.tokens))

    def _choose(self, play: str) -> None:
        self.choice.choose(map(PACK.index, self.model.shown.cards_for(PERSON, play)))

    def _swept(self, first: Key, last: Key) -> None:
        hand = list(map(PACK.index, faces(self.model.shown.hands[PERSON])))
        self.choice.sweep(hand, first.number, last.number, self.felt.mouse.sweeps_begun)
        self.redraw(50)

    def _cannot_beat(self) -> bool:
        table = self.model.shown
        return self.model.is_persons_turn and table.position(PERSON).legal() == [""]

    def _obstacle(self, cards: tuple[Card, ...]) -> str:
        table = self.model.shown
        if waiting := self.waiting_reason() or reason_text(GameReason.BID_FIRST) * table.is_bidding:
            return waiting
        refusal = obstacle(ranks_of(cards), table.position(PERSON).to_beat)
        return explain(refusal) if refusal else ""

    def _bid_obstacle(self, bid: int) -> str:
        table = self.model.shown
        if not table.is_bidding:
            return reason_text(GameReason.BIDDING_IS_OVER)
        return self.waiting_reason() or reason_text(GameReason.BID_TOO_LOW) * (
            bid not in legal_bids(table.calls)
        )

    def _forget_hints(self) -> None:
        self._hints_given = 0

    def _switch_counter(self) -> None:
        self.settings.change(card_counter=not self.settings.now.card_counter)
        self.felt.playback.finish()
        self.redraw()
