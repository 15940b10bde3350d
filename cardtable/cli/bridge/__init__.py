"""`cardtable bridge`."""

from cardtable.cli.arguments import Commands
from cardtable.cli.bridge import advise
from cardtable.wording.language import translate


def add_to(commands: Commands) -> None:
    group = commands.add_parser("bridge", help=translate("Commands", "the game of bridge"))
    subcommands = group.add_subparsers(required=True)
    advise.add_to(subcommands)
