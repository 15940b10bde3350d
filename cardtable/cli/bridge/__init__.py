"""`cardtable bridge`."""

from cardtable.cli.arguments import Commands
from cardtable.cli.bridge import advise, simulate
from cardtable.wording.language import translate


def add_to(commands: Commands) -> None:
    group = commands.add_parser("bridge", help=translate("Commands", "the game of bridge"))
    subcommands = group.add_subparsers(required=True)
    simulate.add_to(subcommands)
    advise.add_to(subcommands)
