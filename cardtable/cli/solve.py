"""`cardtable solve`."""

import json
import re
from argparse import Namespace

from cardtable.cli.arguments import BadInput, Commands
from cardtable.cli.convert import read_deal_file
from cardtable.cli.output import chosen_format, write_lines
from cardtable.engine.bridge.contract import COMPASS, Contract
from cardtable.engine.bridge.double_dummy import declarer_values
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import Record, is_full_bridge_deal
from cardtable.engine.dealing.sorting import Sorting
from cardtable.formats.safe_write import is_same_file
from cardtable.formats.typed_cards import read_cards
from cardtable.wording import bridge_play as words
from cardtable.wording.bridge import contract_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.files import fault_text
from cardtable.wording.hands import compass_names, labelled
from cardtable.wording.language import translate

_BOARDS = range(10**9)


def add_to(commands: Commands) -> None:
    about = translate("Solve", "the tricks that each card leads to in a bridge deal, double dummy")
    parser = commands.add_parser("solve", help=about, description=about)
    parser.add_input()
    board = translate("Solve", "the board's number; by default the first in the file")
    parser.add_number("--board", _BOARDS, None, board)
    contract = translate("Solve", "as in 4S, 3NT or 5DX")
    parser.add_argument("--contract", type=_contract, required=True, metavar="BID", help=contract)
    declarer = translate("Solve", "declarer's seat")
    parser.add_argument("--declarer", type=str.upper, choices=COMPASS, required=True, help=declarer)
    played = translate("Solve", "the cards played so far, from the opening lead")
    parser.add_argument("--played", type=read_cards, default=(), metavar="CARDS", help=played)
    parser.add_output(("text", "json"), _run)


def _contract(text: str) -> Contract:
    if not (found := re.fullmatch(r"([1-7])([CDHS]|NT?)(X{0,2})", text.strip().upper())):
        message = translate("Solve", "“{text}” is not a contract. Write 4S, 3NT or 5DX.")
        raise BadInput(message.format(text=text[:20]))
    strain = "NT" if found[2] == "N" else found[2]
    return Contract(int(found[1]), strain, doubled=len(found[3]))


def _board(arguments: Namespace) -> Record:
    path, number = arguments.file, arguments.board
    read = read_deal_file(path)
    record = next((each for each in read.records if number in (None, each.number)), None)
    # A board that could not be read may be the first, or the one that is asked for.
    if read.faults and (record is None or number is None):
        advice = translate("Solve", "--board chooses one that can be read.") if read.records else ""
        raise BadInput(f"{path}: {fault_text(read.faults[0])} {advice}".strip())
    if record is None:
        message = translate("Solve", "{path} has no board {number}.")
        raise BadInput(message.format(path=path, number=number))
    if not is_full_bridge_deal(record):
        message = translate("Solve", "Board {number} is not four known hands of 13 cards.")
        raise BadInput(message.format(number=record.number))
    return record


def _run(arguments: Namespace) -> None:
    kind = chosen_format(arguments)
    if is_same_file(arguments.file, arguments.output):
        raise BadInput(translate("Commands", "Write to another file."))
    hands = tuple(Sorting().arrange_cards(hand or ()) for hand in _board(arguments).hands)
    position = Position.opening(hands, arguments.contract._replace(declarer=arguments.declarer))
    for card in arguments.played:
        if fault := words.illegal_card_text(position, card):
            raise BadInput(fault)
        position = position.after(card)
    values = declarer_values(position)
    if kind == "json":
        tricks = {card.code: value for card, value in values.items()}
        lines = [json.dumps({"turn": position.turn, "won": position.won, "tricks": tricks})]
    else:
        lines = _text(position, values)
    write_lines(lines, arguments.output)


def _text(position: Position, values: dict[Card, int]) -> list[str]:
    won = translate("Solve", "Declarer has won {tricks}.")
    lines = [contract_text(position.contract), won.format(tricks=words.trick_count(position.won))]
    if position.turn:
        heading = translate("Solve", "{seat} to play. Declarer's total after each card:")
        lines.append(heading.format(seat=compass_names()[position.turn]))
    for total in sorted(set(values.values())):
        cards = (in_symbols(card) for card, value in values.items() if value == total)
        lines.append(labelled(f"{total:2}", " ".join(cards)))
    return lines
