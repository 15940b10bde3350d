"""`cardtable matching`."""

import json
from argparse import Namespace
from typing import TYPE_CHECKING

from cardtable.cli.output import chosen_format, write_lines
from cardtable.engine.matching.game import MATCHING, NewGame, Play, front_card
from cardtable.engine.matching.state import Rules, State, Table
from cardtable.engine.session import Session
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.typed_cards import from_one_deck, read_cards
from cardtable.wording.cards import in_symbols, seat_name
from cardtable.wording.dealing import seed_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.matching import event_text, row_name, tally_text

if TYPE_CHECKING:
    from cardtable.cli.arguments import Commands


def add_to(commands: "Commands") -> None:
    group = commands.add_parser("matching", help=translate("Commands", "the matching game"))
    about = translate("Commands", "play one game to its end")
    parser = group.add_subparsers(required=True).add_parser("play", help=about, description=about)
    parser.add_argument(
        "--hand",
        action="append",
        type=lambda text: read_cards(text, suits_optional=True),
        metavar="CARDS",
        help=translate("Commands", "a player's cards, front first; give two, or none to shuffle"),
    )
    parser.add_number(
        "--first", range(1, 3), None, translate("Commands", "who starts, instead of a coin")
    )
    parser.add_seed()
    again = translate("Commands", "a capture earns another turn")
    parser.add_argument("--again", action="store_true", help=again)
    parser.add_output(["text", "json"], _play)


def _play(arguments: Namespace) -> None:
    hands = from_one_deck(arguments.hand) if arguments.hand else None
    first = arguments.first - 1 if arguments.first else None
    left_to_chance = hands is None or first is None
    session = Session(
        MATCHING, State(Table(Rules(arguments.again))), arguments.seed or fresh_seed()
    )
    session.begin(NewGame(hands, first))
    first = session.view.turn
    assert first is not None
    session.play(Play(), stand_in=front_card)
    table = session.view
    row = [piece.face for piece in table.row if piece.face]
    if chosen_format(arguments) == "json":
        result = {
            "winner": None if table.winner is None else table.winner + 1,
            "plays": table.plays,
            "captures": table.captures,
            "row": [card.code for card in row],
            "first": first + 1,
            "seed": session.seed if left_to_chance else None,
        }
        lines = [json.dumps(result)]
    else:
        names = [seat_name(0), seat_name(1)]
        lines = [
            seed_text(session.seed) if left_to_chance else "",
            *(event_text(moment.event, names) for moment in session.moments()),
            tally_text(table.plays, table.captures),
            labelled(row_name(), " ".join(map(in_symbols, row)) or "—"),
        ]
    write_lines(filter(None, lines), arguments.output)
