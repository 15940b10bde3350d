"""`cardtable blackjack`."""

from cardtable.cli.arguments import Commands
from cardtable.cli.blackjack import advise, count, edge, indices, play, simulate
from cardtable.wording.language import translate


def add_to(commands: Commands) -> None:
    group = commands.add_parser("blackjack", help=translate("Commands", "blackjack"))
    subcommands = group.add_subparsers(required=True)
    for module in (play, advise, edge, simulate, indices, count):
        module.add_to(subcommands)
