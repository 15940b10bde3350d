"""The free table's log, names and refusals."""

from collections.abc import Sequence

from cardtable.engine.cards import Card
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import TableReason
from cardtable.engine.free_table.table import Table, Zone
from cardtable.engine.game import Moment
from cardtable.wording.cards import card_count, in_symbols
from cardtable.wording.dealing import local, seat_title
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


@reason_text.register
def _table_text(reason: TableReason) -> str:
    return {
        TableReason.NO_CARDS: translate("Playing", "There are no cards there."),
        TableReason.FROM_TWO_PLACES: translate("Playing", "Choose cards from one place at a time."),
        TableReason.ALREADY_THERE: translate("Playing", "Those cards are there already."),
        TableReason.NOT_FROM_THE_TOP: translate("Playing", "Cards come off the top of a pile."),
        TableReason.ANOTHERS_HAND: translate(
            "Playing", "That hand is hidden. Click its name to give it the turn."
        ),
        TableReason.NOT_YOUR_HAND: translate("Playing", "Those cards are in another's hand."),
        TableReason.NOT_YOUR_SCORE: translate("Playing", "Each player sets their own score."),
        TableReason.ONLY_LOOKING_ON: translate(
            "Playing", "The players move the cards, each on their own screen."
        ),
        TableReason.CANNOT_BE_TURNED: translate(
            "Playing", "Cards in a pile all lie the same way up."
        ),
    }[reason]


def player_name(table: Table, seat: int) -> str:
    return seat_title(table.players.seats, seat, table.players.names[seat])


def stock_name(table: Table) -> str:
    return local(table.players.stock_name) or translate("Playing", "Stock")


def game_name(table: Table) -> str:
    return local(table.players.game_name)


def table_title(table: Table) -> str:
    return game_name(table) or translate("Playing", "Free Table")


def deal_title(number: int) -> str:
    return translate("Playing", "Deal {number}").format(number=number)


def trick_count(count: int) -> str:
    if count == 1:
        return translate("Playing", "1 trick")
    return translate("Playing", "{count} tricks").format(count=count)


def out_text(table: Table, seat: int) -> str:
    if table.out[0] == seat:
        return translate("Playing", "Out first")
    return translate("Playing", "Out in place {number}").format(number=table.out.index(seat) + 1)


def not_ready_text(table: Table) -> str:
    sentence = translate("Playing", "{name}: click Ready when the others have looked away.")
    return sentence.format(name=player_name(table, table.turn))


def moment_text(moment: Moment[e.Event, Table]) -> str:
    event, table = moment
    seat, sentence, details = table.turn, "", {}
    match event:
        case e.Dealt():
            sentence = translate("Playing", "Dealt. {name} begins")
        case e.Moved(target=target) if table.last:
            seat, sentence = table.last.seat, _move_sentence(event, table.last.source.zone, table)
            details = {
                "cards": cards_text(table.last.cards),
                "other": player_name(table, target.seat),
            }
            if table.last.source.zone is Zone.HAND and seat in table.out:
                sentence = translate("Playing", "{move}, and is out").format(move=sentence)
        case e.Peeked(seat, count):
            sentence = translate("Playing", "Undo: {name} has seen {cards}, now put back")
            details = {"cards": card_count(count)}
        case e.Flipped() if table.last:
            seat, sentence = table.last.seat, translate("Playing", "{name} turns {cards}")
            details = {"cards": cards_text(table.last.cards)}
        case e.Reshuffled(by=int(seat)):
            sentence = translate("Playing", "{name} shuffles the discards into the stock")
        case e.Turn(by=int(seat)) if seat == table.turn:
            sentence = translate("Playing", "{name} takes the turn")
        case e.Turn(by=int(seat)):
            sentence = translate("Playing", "{name} gives the turn to {other}")
            details = {"other": player_name(table, table.turn)}
        case e.TricksLaidOut(by=int(seat)):
            sentence = translate("Playing", "{name} lays out the tricks")
        case e.Reshuffled():
            sentence = translate("Playing", "The discards are shuffled into the stock")
        case e.Turn(is_asked=True):
            sentence = translate("Playing", "The turn goes to {name}")
        case e.Passed(seat):
            sentence = translate("Playing", "{name} passes")
        case e.PrivacySet(True):
            sentence = translate("Playing", "The hands are hidden")
        case e.PrivacySet(False):
            sentence = translate("Playing", "The hands are shown")
        case e.TricksLaidOut():
            sentence = translate("Playing", "The tricks are laid out")
        case e.Scored(seat, points):
            sentence = translate("Playing", "{name} scores {points}")
            details = {"points": str(points).replace("-", "−")}
        case e.ScoresCleared():
            sentence = translate("Playing", "The score pad is cleared")
    return sentence and sentence.format(name=player_name(table, seat), **details)


def _move_sentence(move: e.Moved, source: Zone, table: Table) -> str:
    is_own = table.last is not None and table.last.seat == move.target.seat
    is_one_card = table.last is not None and len(table.last.cards) == 1
    match move.target.zone, source:
        case Zone.TRICKS, _ if table.is_shared and not is_own:
            return translate("Playing", "{name} gives the trick to {other}")
        case Zone.TRICKS, _:
            return translate("Playing", "{other} takes the trick")
        case Zone.HAND, Zone.STOCK if is_own and is_one_card:
            return translate("Playing", "{name} draws {cards}")
        case Zone.HAND, _ if is_own:
            return translate("Playing", "{name} takes {cards}")
        case Zone.HAND, _:
            return translate("Playing", "{name} passes {cards} to {other}")
        case Zone.FRONT, _ if is_own:
            return translate("Playing", "{name} lays down {cards}")
        case Zone.FRONT, _:
            return translate("Playing", "{name} lays {cards} in front of {other}")
        case Zone.STOCK, _:
            return translate("Playing", "{name} puts {cards} under the stock")
        case _, Zone.STOCK:
            return translate("Playing", "{name} turns {cards}")
        case Zone.DISCARDS, _:
            return translate("Playing", "{name} discards {cards}")
    return translate("Playing", "{name} plays {cards}")


def cards_text(cards: Sequence[Card | None]) -> str:
    return " ".join(map(in_symbols, cards)) if any(cards) else card_count(len(cards))
