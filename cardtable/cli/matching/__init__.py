"""`cardtable matching`."""

from cardtable.cli.arguments import Commands
from cardtable.cli.matching import play, simulate
from cardtable.wording.language import translate


def add_to(commands: Commands) -> None:
    group = commands.add_parser("matching", help=translate("Commands", "the matching game"))
    subcommands = group.add_subparsers(required=True)
    play.add_to(subcommands)
    simulate.add_to(subcommands)
