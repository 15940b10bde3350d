"""Help with a hand: its best groups, and the play likely meant by a click or a sweep."""

from collections.abc import Sequence

from cardtable.engine.cards import Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.players import views
from cardtable.engine.guandan.players.moves import BOMB, FULL_HOUSE, PASS
from cardtable.engine.guandan.players.situation import NEXT, Option, options
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands.events import Cards

_MOST_DAMAGE = 120  # to the hand's plan: a costlier answer is suggested only if all are


def arranged(hand: Sequence[Card], level: str) -> tuple[Cards, ...]:
    """Split a hand into its best plays: bombs, then other long plays, then the rest by rank."""
    laid = views.laid_out(hand, level)
    laid.sort(key=lambda each: (max(each[0].kind, FULL_HOUSE - 1), each[0].height), reverse=True)
    return tuple(cards for _, cards in laid)


def suggestions(table: Table) -> list[Cards]:
    """Return the plays that make sense, the weakest first and bombs last."""
    if table.is_bidding:
        return [(card,) for card in reversed(table.givable(table.seat))]
    if not table.to_beat:
        return list(reversed(arranged(table.held(table.seat), table.rank)))
    answers = _answers(table)
    sensible = [answer for answer in answers if answer.damage <= _MOST_DAMAGE] or answers
    best_of_each = {(answer.move.kind, answer.move.height): answer for answer in sensible[::-1]}
    return [_cards(table, best_of_each[shape]) for shape in sorted(best_of_each)]


def answer_with(table: Table, card: Card) -> Cards:
    """Return the likeliest answer that has this card among its main ones, or nothing."""
    for answer in _answers(table) if card != table.wild else ():
        shape, cards = views.shape_of(answer.move, table.rank), _cards(table, answer)
        alike = [each for each in cards if each.rank == card.rank and each != table.wild]
        if shape and alike and card.rank[0] in shape.ranks:
            if card in cards:
                return cards
            if not answer.move.suits:
                place = cards.index(alike[-1])
                return (*cards[:place], card, *cards[place + 1 :])
    return ()


def swept_play(table: Table, swept: Cards) -> Cards:
    """Return the best play among cards that are not one themselves, or else those cards.

    A lead of under five cards is left alone, as the start of something longer.
    """
    level, to_beat = table.rank, table.shape_to_beat
    if table.is_bidding or plays.readings(swept, level, to_beat):
        return swept
    found = [each for each in plays.plays_in(swept, level, to_beat) if to_beat or each[0].size >= 5]

    def unlikeliness(play: tuple[plays.Shape, Cards]) -> tuple[float, ...]:
        shape, cards = play
        spread = len({card.rank for card in cards})
        return shape.power if to_beat else -spread, cards.count(table.wild), shape.height(level)

    return min(found, key=unlikeliness)[1] if found else swept


def _answers(table: Table) -> list[Option]:
    """Return the answers, even to a partner's play: the least harmful first, and bombs last."""
    found = options(views.situation_of(table)._replace(owner=NEXT))
    answers = [option for option in found if option.move.kind != PASS]
    return sorted(answers, key=lambda each: (each.move.kind == BOMB, each.after.cost))


def _cards(table: Table, option: Option) -> Cards:
    return views.play_of(option.move, table, option.after.groups).cards
