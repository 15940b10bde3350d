"""The flags for the house rules, which every blackjack command takes."""

from argparse import Namespace

from cardtable.cli.arguments import Parser
from cardtable.engine.blackjack.rules import DECKS, MAX_HANDS, Doubling, Payout, Rules
from cardtable.wording.language import translate


def add_rules(parser: Parser) -> None:
    usual = Rules()
    parser.add_number("--decks", DECKS, usual.decks, translate("Commands", "decks in the shoe"))
    parser.add_choice("--soft17", ["stand", "hit"], translate("Commands", "the dealer on soft 17"))
    parser.add_choice("--double", list(Doubling), translate("Commands", "totals that may double"))
    parser.add_choice(
        "--double-after-split", ["yes", "no"], translate("Commands", "split hands may double")
    )
    parser.add_number(
        "--max-hands", MAX_HANDS, usual.max_hands, translate("Commands", "hands after splits")
    )
    parser.add_choice(
        "--resplit-aces", ["no", "yes"], translate("Commands", "aces may split again")
    )
    parser.add_choice("--surrender", ["none", "late"], translate("Commands", "surrender"))
    parser.add_choice("--pays", list(Payout), translate("Commands", "what a natural pays"))
    parser.add_choice(
        "--hole-card", ["peek", "none"], translate("Commands", "the dealer's hole card")
    )


def chosen_rules(arguments: Namespace) -> Rules:
    return Rules(
        decks=arguments.decks,
        hits_soft_17=arguments.soft17 == "hit",
        doubling=Doubling(arguments.double),
        double_after_split=arguments.double_after_split == "yes",
        max_hands=arguments.max_hands,
        resplit_aces=arguments.resplit_aces == "yes",
        surrender=arguments.surrender == "late",
        payout=Payout(arguments.pays),
        hole_card=arguments.hole_card == "peek",
    )
