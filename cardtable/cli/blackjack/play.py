"""`cardtable blackjack play`."""

import json
import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from decimal import Decimal

from cardtable.cli.arguments import BadInput, Commands
from cardtable.cli.blackjack.rules import add_rules, chosen_rules
from cardtable.cli.output import chosen_format, write_lines
from cardtable.engine.blackjack.events import Action, Bet, Deal, Event, Move
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.legal import legal_moves, obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import BANKROLL, CHIP
from cardtable.engine.blackjack.state import State, stacked
from cardtable.engine.blackjack.table import Table
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.typed_cards import read_cards
from cardtable.wording.blackjack import moment_text, net_text, visible_hands
from cardtable.wording.cards import in_symbols
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_MOST_CHIPS = 1_000_000_000


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play one round from a stacked shoe")
    parser = commands.add_parser("play", help=about, description=about)
    stack = translate("Commands", "the cards in order: player, up card, player, hole card, draws")
    parser.add_argument("--stack", required=True, type=read_cards, metavar="CARDS", help=stack)
    bet = translate("Commands", "the bet")
    parser.add_argument("--bet", required=True, type=_chips("--bet"), metavar="CHIPS", help=bet)
    bankroll = translate("Commands", "chips in all, the bet included (default: 1000)")
    parser.add_argument(
        "--bankroll", default=BANKROLL, type=_chips("--bankroll"), metavar="CHIPS", help=bankroll
    )
    parser.add_argument("--actions", default=[], type=_moves, metavar="LIST", help=", ".join(Move))
    add_rules(parser)
    parser.add_output(["text", "json"], _play)


def _chips(flag: str) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"\s*\d+(\.\d\d?0*)?\s*", text) and 0 < Decimal(text) <= _MOST_CHIPS:
            return int(Decimal(text) * CHIP)
        reason = BlackjackReason.NOT_A_BET if flag == "--bet" else BlackjackReason.NOT_AN_AMOUNT
        raise Refusal(reason, name=flag, text=text[:20], high=_MOST_CHIPS)

    return read


def _moves(text: str) -> list[Move]:
    words = re.findall(r"[^\s,，]+", text.lower())
    for word in words:
        if word not in list(Move):
            message = translate("Commands", "“{word}” is not an action; choose from {moves}.")
            raise BadInput(message.format(word=word[:20], moves=", ".join(Move)))
    return [Move(word) for word in words]


def _play(arguments: Namespace) -> None:
    start = stacked(chosen_rules(arguments), arguments.stack, arguments.bankroll)
    session = Session(BLACKJACK, "stacked", start=start)
    session.play(Bet(arguments.bet))
    session.play(Deal())
    for number, move in enumerate(arguments.actions, 1):
        if reason := obstacle(session.view, move):
            if session.view.between_rounds:
                message = translate(
                    "Commands", "Action {number}, {move}, comes after the round is over."
                )
            else:
                message = translate("Commands", "Action {number}, {move}, is not allowed. {reason}")
            raise BadInput(message.format(number=number, move=move, reason=reason_text(reason)))
        session.play(move)
    if moves := legal_moves(session.view):
        message = translate("Commands", "The round needs another action: one of {moves}.")
        raise BadInput(message.format(moves=", ".join(moves)))
    parts = [_json(session.view)] if chosen_format(arguments) == "json" else _text(session)
    write_lines(parts, arguments.output)


def _json(table: Table) -> str:
    def described(hand: Hand) -> dict[str, object]:
        return {"cards": [card.code for card in hand.cards], "total": hand.total}

    net = table.seats[0].net
    result = {
        "net": net / CHIP if net % CHIP else net // CHIP,
        "hands": [described(hand) for hand in table.hands],
        "dealer": described(table.dealer),
    }
    return json.dumps(result)


def _text(session: Session[State, Action, Event, Table]) -> Iterator[str]:
    yield from filter(None, map(moment_text, session.moments()))
    yield ""
    for hand in visible_hands(session.view):
        yield labelled(hand.name, f"{' '.join(map(in_symbols, hand.cards))} ({hand.note})")
    yield labelled(translate("Commands", "Net"), net_text(session.view.seats[0].net))
