"""`cardtable blackjack advise`."""

import json
import re
from argparse import Namespace

from cardtable.cli.arguments import BadInput, Commands, whole_number
from cardtable.cli.blackjack.rules import add_rules, chosen_rules
from cardtable.cli.output import chosen_format, write_lines
from cardtable.engine.blackjack.coach import insurance_value, lone_decision, position_of, verdict
from cardtable.engine.blackjack.position import Counts, full_shoe
from cardtable.engine.blackjack.rules import DECKS
from cardtable.engine.cards import Card
from cardtable.engine.refusal import require_range
from cardtable.formats.typed_cards import read_cards
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import (
    dealer_heading,
    dealer_outcome_names,
    points_text,
    reason,
    value_text,
)
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


def add_to(commands: Commands) -> None:
    about = translate("Commands", "what each action is worth for one hand")
    parser = commands.add_parser("advise", help=about, description=about)
    hand = translate("Commands", "the player's cards; suits are optional")
    parser.add_argument("--hand", required=True, type=_cards, metavar="CARDS", help=hand)
    up = translate("Commands", "the dealer's up card")
    parser.add_argument("--up", required=True, type=_cards, metavar="CARD", help=up)
    unseen = translate(
        "Commands", "unseen aces, twos … nines and tens (default: the shoe less these cards)"
    )
    parser.add_argument("--unseen", type=_counts, metavar="COUNTS", help=unseen)
    add_rules(parser)
    parser.add_output(["text", "json"], _run)


def _cards(text: str) -> tuple[Card, ...]:
    return read_cards(text, suits_optional=True)


def _counts(text: str) -> Counts:
    counts = tuple(whole_number("--unseen", word) for word in re.findall(r"[^\s,，]+", text))
    most = full_shoe(DECKS[-1])
    if len(counts) != len(most):
        message = translate("Commands", "--unseen takes 10 counts, from aces to tens, not {count}.")
        raise BadInput(message.format(count=len(counts)))
    for value, (count, limit) in enumerate(zip(counts, most, strict=True), 1):
        require_range(f"--unseen ({points_text(value)})", count, range(limit + 1))
    return counts


def _run(arguments: Namespace) -> None:
    if len(arguments.up) != 1:
        raise BadInput(translate("Commands", "--up takes one card."))
    as_json, rules = chosen_format(arguments) == "json", chosen_rules(arguments)
    table = lone_decision(rules, arguments.hand, arguments.up[0], arguments.unseen)
    from cardtable.engine.blackjack.analysis import advise, chart

    position = position_of(table)
    assert position is not None
    advice = advise(position)
    insurance = insurance_value(position.unseen) if position.up == 1 else None
    if as_json:
        result = {
            "best": advice.best,
            "ev": advice.values,
            "dealer": advice.dealer._asdict(),
            "insurance": insurance,
        }
        lines = [json.dumps(result)]
    else:
        judged = verdict(table, {position: advice})
        assert judged is not None
        ranked = sorted(advice.values.items(), key=lambda pair: -pair[1])
        lines = [labelled(move_text(move), value_text(value)) for move, value in ranked]
        if insurance is not None:
            lines.append(labelled(translate("Coach", "Insurance"), value_text(insurance)))
        finals = zip(dealer_outcome_names(), advice.dealer, strict=True)
        lines.append(
            labelled(
                dealer_heading(),
                " · ".join(f"{name} {chance:.1%}" for name, chance in finals if chance),
            )
        )
        lines.append(reason(table, judged, chart(rules)))
    write_lines(lines, arguments.output)
