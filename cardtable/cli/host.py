"""`cardtable host`: a shared table with no window."""

import hashlib
import io
import json
import signal
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from cardtable.cli.arguments import BadInput, Commands
from cardtable.cli.output import write_lines
from cardtable.engine.handover import MOST_PLAYERS
from cardtable.engine.levels import Level
from cardtable.engine.refusal import require_range
from cardtable.formats.saves.save_file import read_state, write_save
from cardtable.host.games import GAMES
from cardtable.resources import data_folder
from cardtable.storage.state_store import StateStore
from cardtable.wording import together as words
from cardtable.wording.language import translate
from cardtable.wording.storage import not_stored_text

if TYPE_CHECKING:  # they bring Qt
    from cardtable.host.reception import Reception
    from cardtable.host.table import SharedTable

# By their names on the command line. The free table is left out, since its pack comes from Deal.
_GAMES = {name.removesuffix("-match"): name for name in GAMES if name != "free-table"}
_SLOT = "together"
_NOBODY_AFTER = 60_000  # milliseconds


def add_to(commands: Commands) -> None:
    about = translate("Commands", "open a table that guests join from their phones")
    parser = commands.add_parser("host", help=about, description=about)
    parser.add_argument(
        "game", choices=list(_GAMES), help=translate("Commands", "the game to play")
    )
    about = translate("Commands", "how many guests must sit down before it starts")
    parser.add_number("--people", range(1, MOST_PLAYERS + 1), None, about)
    parser.add_computers_level()
    parser.add_seed()
    about = translate("Commands", "this computer’s address on a private network (default: found)")
    parser.add_argument("--address", metavar="IP", help=about)
    parser.add_number("--port", range(65_536), 0, translate("Commands", "0 is any free port"))
    parser.add_flag("--new", translate("Commands", "start afresh, and do not resume"))
    parser.add_choice("--format", ["text", "json"], translate("Commands", "of the link"))
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> None:
    if arguments.people is None:
        raise BadInput(translate("Commands", "Missing: {0}").format("--people"))
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QGuiApplication

    from cardtable.host.address import checked, own_addresses
    from cardtable.host.reception import Reception
    from cardtable.workers.garbage_collection import GarbageCollector

    address = own_addresses()[0] if arguments.address is None else checked(arguments.address)
    # Plates are painted with the system's fonts, which Windows lends only to its own platform.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    app = QGuiApplication(["cardtable", "-platform", platform])
    store = StateStore(data_folder() / "hosted" / _digest(arguments))
    if store.is_taken:
        raise BadInput(translate("Commands", "This table is already being hosted."))
    table = _table(arguments, store)
    reception = Reception(table, address, arguments.port or table.port)
    keeper = _Keeper(store, table)
    table.changed.connect(keeper.store)
    keeper.store()
    table.go_on()
    _print_link(reception, arguments.format)
    GarbageCollector(app)
    QTimer.singleShot(_NOBODY_AFTER, app, lambda: _tell_if_nobody_came(reception))
    # Every change has been stored, and Python would hear of Ctrl+C only at its next event.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app.exec()


def _digest(arguments: Namespace) -> str:
    """Return a name for the table that these arguments open, whenever they are given."""
    names = "game", "people", "level", "seed", "address", "port"
    given = json.dumps([getattr(arguments, name) for name in names])
    return hashlib.sha256(given.encode()).hexdigest()[:16]


def _table(arguments: Namespace, store: StateStore) -> "SharedTable":
    from cardtable.host.table import SharedTable

    table = None
    if not arguments.new:
        table, damaged = store.load(_SLOT, lambda data: SharedTable.resumed(read_state(data)))
        if damaged and table is None:
            _warn(translate("Commands", "The stored table was damaged, so this is a new one."))
    if table is None:
        table = SharedTable(_GAMES[arguments.game])
        table.level, table.chosen_seed = Level(arguments.level), arguments.seed
        table.deal()
    require_range("--people", arguments.people, range(1, table.seating.size + 1))
    table.starts_with = arguments.people
    return table


class _Keeper:
    """Stores the table, and tells of only the first of a run of failures, since play goes on."""

    def __init__(self, store: StateStore, table: "SharedTable") -> None:
        self._store, self._table, self._has_failed = store, table, False

    def store(self) -> None:
        try:
            self._store.store(_SLOT, write_save(_SLOT, self._table.to_json()))
        except OSError as error:
            if not self._has_failed:
                _warn(not_stored_text(self._store.folder, error))
            self._has_failed = True
        else:
            self._has_failed = False


def _print_link(reception: "Reception", form: str) -> None:
    if form == "json":
        write_lines([json.dumps({"url": reception.url})], None)
        return
    import segno

    code = io.StringIO()
    segno.make_qr(reception.url).terminal(code, compact=True)
    lines = [reception.url, *code.getvalue().splitlines(), words.trust_text()]
    write_lines([*lines, translate("Commands", "Ctrl+C stops the table.")], None)


def _tell_if_nobody_came(reception: "Reception") -> None:
    if not reception.server.has_been_reached:
        _warn(words.nobody_text())


def _warn(sentence: str) -> None:
    print(f"cardtable: {sentence}", file=sys.stderr, flush=True)
