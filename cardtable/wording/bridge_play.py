"""The play of a bridge deal in words: its log, result, mistakes and refusals."""

from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import COMPASS, Contract, seat_after
from cardtable.engine.bridge.double_dummy import Mistake
from cardtable.engine.bridge.events import PLAYERS, Board
from cardtable.engine.bridge.position import BridgeReason, Position
from cardtable.engine.bridge.state import Table
from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.engine.refusal import Refusal
from cardtable.wording.bridge import (
    call_text,
    contract_text,
    seat_letter,
    with_suit_symbols,
)
from cardtable.wording.cards import in_symbols
from cardtable.wording.hands import compass_names, signed, vulnerability_names
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, reason_text
from cardtable.wording.solver import strain_names
from cardtable.wording.spoken import listed


def side_name(seat: str) -> str:
    return translate("Bridge", "N–S") if seat in "NS" else translate("Bridge", "E–W")


def board_title(board: Board) -> str:
    return translate("Bridge", "Board {number}").format(number=board.number)


def conditions_text(board: Board) -> str:
    dealer = translate("Bridge", "Dealer {seat}").format(seat=compass_names()[board.dealer])
    return f"{dealer} · {vulnerability_names()[board.vulnerable]}"


def trick_count(count: int) -> str:
    if count == 1:
        return translate("BridgePlay", "1 trick")
    return translate("BridgePlay", "{count} tricks").format(count=count)


def trick_number(cards_played: int) -> int:
    return cards_played // len(COMPASS) + 1


def outcome_text(contract: Contract, tricks: int) -> str:
    over = tricks - contract.target
    if over < 0:
        return translate("BridgePlay", "Down {count}").format(count=-over)
    made = translate("BridgePlay", "Made")
    return f"{made} {signed(over)}" if over else made


def score_text(table: Table) -> str:
    assert table.position
    return f"{side_name(table.position.contract.declarer)} {signed(table.score)}"


def result_text(table: Table) -> str:
    assert table.position
    return f"{contract_text(table.position.contract, table.position.won)} · {score_text(table)}"


def result_cells(table: Table) -> tuple[str, ...]:
    """Return the board, contract, outcome and score of a finished play."""
    assert table.board and table.position
    contract, won = table.position.contract, table.position.won
    outcome = outcome_text(contract, won)
    return str(table.board.number), contract_text(contract), outcome, score_text(table)


def perfect_text(tricks: int) -> str:
    sentence = translate("BridgePlay", "With perfect play on both sides, declarer takes {tricks}.")
    return sentence.format(tricks=trick_count(tricks))


def footnote_text(call: Call) -> str:
    """Return a call with its meaning, where Bridge Base's "!S" stands for a spade."""
    return f"{call_text(call.code)}*: {with_suit_symbols(call.meaning)}"


def seating_text(table: Table) -> str:
    assert table.position
    seats = (seat_after(table.position.contract.declarer, player) for player in PLAYERS)
    if computers := listed(compass_names()[seat] for seat in seats if seat not in table.people):
        fair = translate("BridgePlay", "The computer ({seats}) sees only its own hand and dummy.")
        perfect = translate(
            "BridgePlay", "The computer ({seats}) sees all the cards and plays perfectly."
        )
        return (perfect if table.is_computer_perfect else fair).format(seats=computers)
    if table.seating.is_open:
        return translate("BridgePlay", "All hands are open.")
    return translate("BridgePlay", "Each hand shows only in its own turn.")


def computer_text(table: Table) -> str:
    if table.is_computer_perfect:
        return translate("BridgePlay", "The computer sees all the cards, and plays perfectly.")
    return translate("BridgePlay", "The computer sees only its own hand and dummy.")


def moment_text(moment: Moment[e.Event, Table]) -> str:
    table = moment.view
    match moment.event:
        case e.Started(contract):
            return contract_text(contract)
        case e.Seated():
            return seating_text(table)
        case e.ComputerChosen():
            return computer_text(table)
        case e.Played(seat, card):
            leads = translate("BridgePlay", "{seat} leads {card}")
            plays = translate("BridgePlay", "{seat} plays {card}")
            sentence = leads if len(table.trick.cards) == 1 else plays
            return sentence.format(seat=compass_names()[seat], card=in_symbols(card))
        case e.Taken(seat):
            sentence = translate("BridgePlay", "{seat} wins trick {number}")
            number = trick_number(len(table.played) - 1)
            return sentence.format(seat=compass_names()[seat], number=number)
        case e.Rewound(count):
            sentence = translate("BridgePlay", "Back to trick {number}")
            return sentence.format(number=trick_number(count))
        case e.Ended():
            return result_text(table)
    return ""


def trick_lines(position: Position) -> list[str]:
    """Return a line for each trick so far: its number, and each card after its seat."""
    return [
        f"{number}.  "
        + "   ".join(f"{seat_letter(s)} {in_symbols(card)}" for s, card in trick.by_seat.items())
        for number, trick in enumerate((*position.tricks, position.trick), 1)
        if trick.cards
    ]


def mistake_text(mistake: Mistake) -> str:
    sentence = translate("BridgePlay", "Trick {number}: {card} cost {tricks}; {better} was right")
    return sentence.format(
        number=trick_number(len(mistake.line)),
        card=f"{seat_letter(mistake.seat)} {in_symbols(mistake.card)}",
        tricks=trick_count(mistake.cost),
        better=in_symbols(mistake.better),
    )


def refusal_text(refusal: Refusal) -> str:
    """Return why a card is refused, with its seat and suit in words."""
    names = compass_names() | {"": ""}
    seat, suit = (str(refusal.details.get(key, "")) for key in ("seat", "suit"))
    return explain(Refusal(refusal.reason, seat=names[seat], suit=strain_names().get(suit)))


def illegal_card_text(position: Position, card: Card) -> str:
    """Return the trick and the rule that a card breaks, or nothing if it is legal."""
    if (refusal := position.refusal_of(card)) is None:
        return ""
    return translate("BridgePlay", "{card} cannot be played to trick {number}. {reason}").format(
        card=in_symbols(card),
        number=trick_number(len(position.played)),
        reason=refusal_text(refusal),
    )


@reason_text.register
def _bridge_text(reason: BridgeReason) -> str:
    return {
        BridgeReason.NO_CONTRACT: translate("BridgePlay", "Choose a contract and a seat first."),
        BridgeReason.PLAY_IS_OVER: translate("BridgePlay", "All 13 tricks have been played."),
        BridgeReason.ALREADY_PLAYED: translate("BridgePlay", "That card has been played already."),
        BridgeReason.OUT_OF_TURN: translate(
            "BridgePlay", "It is {seat}'s turn, and that card is in another hand."
        ),
        BridgeReason.MUST_FOLLOW: translate(
            "BridgePlay", "{seat} still holds {suit}, and must follow suit."
        ),
    }[reason]
