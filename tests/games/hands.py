"""What is the same in the kit of every game of hands."""

from dataclasses import replace

from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from tests.games import Kit, latest, permutation


class HandsKit(Kit):
    def __init__(self, notation, presenter):
        self.notation, self.game, self.presenter = notation, notation.game, presenter
        self.seats, self.refusals = self.game.bare.seats, list(e.HandReason)

    def sit_down(self, dice):
        people = dice.sample(self.seats, dice.choice([1, 2, len(self.seats)]))
        presenter = self.presenter(self.presenter.controller_type(self.notation, people))
        presenter.controller.play(self.first_game(dice), seed=str(dice.random()))
        return presenter

    def first_game(self, dice):
        return self.game.new_game(self.game.bare, Level.EASY)

    def random_action(self, table, dice):
        if dice.random() < 0.01:
            return self.another_game(table, dice)
        if table.is_hand_over:
            return self.game.go_on(table)
        return dice.choice(self.game.legal(table, table.seat))

    def another_game(self, table, dice):
        return self.game.new_game(table, Level.EASY)

    def illegal_action(self, table):
        return e.Play(table.SETUP.pack()[:1] * 9)

    def starts_a_game(self, action):
        return isinstance(action, e.Started)

    def pack(self, state):
        return state.SETUP.pack()

    def cards(self, state):
        places = [*state.hands, *(play.cards for play in state.plays)]
        if state.leader is None:
            places.append(state.kitty)
        return [card for place in places for card in place]

    def known(self, state, seat):
        """Return the cards of which a seat knows where they were dealt, or have gone since."""
        cards = {card for play in state.plays for card in play.cards}
        if seat is not None:
            cards.update(state.deals[-1].hands[seat])
        if state.leader is not None:
            cards.update(state.kitty)
        return cards

    def twin(self, moments, seat, dice):
        events, state = [moment.event for moment in moments], moments[-1].view
        if state.is_hand_over:
            return events
        known, start = self.known(state, seat), latest(moments, e.Dealt)
        other = permutation([card for card in self.pack(state) if card not in known], dice)
        deal, *later = events[start:]
        hands = tuple(tuple(map(other, hand)) for hand in deal.hands)
        deal = replace(deal, seed="another", hands=hands, kitty=tuple(map(other, deal.kitty)))
        later = [
            replace(event, cards=tuple(map(other, event.cards)))
            if hasattr(event, "cards")
            else event
            for event in later
        ]
        return [*events[:start], deal, *later]
