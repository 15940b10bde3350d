"""`cardtable matching play`."""

import json
from argparse import Namespace

from cardtable.cli.arguments import Commands
from cardtable.cli.matching.rules import add_rules, chosen_players, chosen_rules
from cardtable.cli.output import chosen_format, write_lines
from cardtable.engine.matching.game import MATCHING, NewGame
from cardtable.engine.matching.players import any_seat
from cardtable.engine.session import Session
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.typed_cards import from_one_deck, read_cards
from cardtable.wording.cards import in_symbols
from cardtable.wording.hands import labelled, seed_text
from cardtable.wording.language import translate
from cardtable.wording.matching import moment_text, row_name, tally_text


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play one game to its end")
    parser = commands.add_parser("play", help=about, description=about)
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
    add_rules(parser)
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    hands = from_one_deck(arguments.hand) if arguments.hand else None
    rules = chosen_rules(arguments)
    first = arguments.first - 1 if arguments.first else None
    left_to_chance = hands is None or first is None or not rules.is_classic
    session = Session(MATCHING, arguments.seed or fresh_seed(), any_seat)
    session.play(NewGame(hands, first, rules, chosen_players(arguments)))
    table = session.view
    if chosen_format(arguments) == "json":
        result = {
            "winner": None if table.winner is None else table.winner + 1,
            "plays": table.plays,
            "captures": table.captures,
            "row": [card.code for card in table.row_cards],
            "first": session.state.deal.first + 1,
            "seed": session.seed if left_to_chance else None,
        }
        lines = [json.dumps(result | ({"scores": table.scores} if rules.quick else {}))]
    else:
        lines = [
            seed_text(session.seed) if left_to_chance else "",
            *map(moment_text, session.moments()),
            tally_text(table.plays, table.captures),
            labelled(row_name(), " ".join(map(in_symbols, table.row_cards)) or "—"),
        ]
    write_lines(filter(None, lines), arguments.output)
