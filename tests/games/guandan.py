from collections import Counter
from dataclasses import replace

from cardtable.engine.guandan.events import Laid, Paid, Resisted, Returned
from cardtable.engine.guandan.refusals import GuandanReason
from cardtable.engine.guandan.table import Rules
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.formats.saves.guandan import NOTATION
from cardtable.presenters.guandan.presenter import GuandanPresenter
from tests.games import latest
from tests.games.hands import HandsKit


class GuandanKit(HandsKit):
    def first_game(self, dice):
        return e.Started(Level.EASY, Rules(to_ace=True))

    def another_game(self, table, dice):
        return e.Started(Level.EASY, Rules(to_ace=dice.random() < 0.7))

    def cards(self, state):
        on_the_felt = [each.card for each in state.tributes if each.card and each.taker is None]
        return super().cards(state) + on_the_felt

    def twin(self, moments, seat, dice):
        """With two decks a face may be both seen and unseen, so the others' cards are redealt."""
        events, state = [moment.event for moment in moments], moments[-1].view
        if state.is_hand_over:
            return events
        start = latest(moments, e.Dealt)
        shown = [Counter() for _ in state.seats]
        for event in events[start:]:
            if isinstance(event, Laid | Paid | Returned):
                shown[event.seat].update(event.cards if isinstance(event, Laid) else [event.card])
        has_tribute = state.tributes or any(isinstance(each, Resisted) for each in events[start:])
        hands = [Counter(hand) for hand in events[start].hands]
        for hand, cards in zip(hands, shown, strict=True):
            if has_tribute:  # which tells who has the big jokers
                cards.update(card for card in hand.elements() if card.rank == "RJ")
        known = [hand if at == seat else hand & shown[at] for at, hand in enumerate(hands)]
        unseen = [
            c for hand, kept in zip(hands, known, strict=True) for c in (hand - kept).elements()
        ]
        dice.shuffle(unseen)
        dealt = [
            events[start].hands[at]
            if at == seat
            else (*kept.elements(), *(unseen.pop() for _ in range(27 - kept.total())))
            for at, kept in enumerate(known)
        ]
        deal = replace(events[start], seed="another", hands=tuple(dealt))
        return [*events[:start], deal, *events[start + 1 :]]


KIT = GuandanKit(NOTATION, GuandanPresenter)
KIT.refusals += GuandanReason
