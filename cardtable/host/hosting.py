"""Opens, stores and reopens the window's shared table. Nothing listens unless one is open."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal

from cardtable.controllers.activity import ActivityController
from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Standing
from cardtable.engine.seating import Person
from cardtable.formats import fields as f
from cardtable.formats.saves.save_file import SaveData, encoded, joined
from cardtable.host.address import own_addresses
from cardtable.host.company import presenter_for
from cardtable.host.table import Sentence, SharedTable
from cardtable.presenters.sharing import AnyPresenter
from cardtable.wording.language import speaking, translate
from cardtable.wording.together import HOST

if TYPE_CHECKING:  # it brings the server
    from cardtable.host.reception import Reception

_EASY_PORT = 5252  # tried first, for those who type the address
_NOBODY_AFTER = 45_000  # milliseconds


class HostController(ActivityController):
    changed = Signal()  # anything that the page of seats shows
    announced = Signal(str)
    is_shared = True

    def __init__(self) -> None:
        super().__init__()
        self.table: SharedTable | None = None
        self.reception: Reception | None = None  # while the table is open to guests
        self.presenter: AnyPresenter | None = None  # the window's, once the game has begun
        self.own_name = ""
        self.is_choosing = False  # another game for the open table
        self._shows_seats = False
        self._patience = QTimer(self, singleShot=True, interval=_NOBODY_AFTER)
        self._patience.timeout.connect(self.changed)

    @property
    def shows_game(self) -> bool:
        return self.presenter is not None and not self._shows_seats

    @property
    def has_waited_in_vain(self) -> bool:
        """Whether the table has been open for a while, and no browser has reached it."""
        reception = self.reception
        return bool(
            reception and not (reception.server.has_been_reached or self._patience.isActive())
        )

    @property
    def standing(self) -> Standing | None:
        return Standing("table") if self.table else None

    def to_save(self, name: str) -> tuple[str, ActivityController] | None:
        table = self.table
        if table and table.seating.has_started and table.controller.is_round_over:
            return table.name, table.controller
        return None

    def why_no_save(self) -> str:
        if not (self.table and self.table.seating.has_started):
            return translate("Together", "No game has begun here. Save one when a hand is over.")
        return translate("Together", "A save holds every hand, so it waits until the hand is over.")

    def open(self, game: str, like: DealToPlay | None = None) -> None:
        """Open a new table, or raise `Refusal`. The people of one that is open move to it."""
        earlier = self.table if self.reception else None
        address = earlier.address if earlier else own_addresses()[0]
        table = SharedTable(game)
        table.level = earlier.level if earlier else table.level
        table.deal(like)
        self._forget_table(for_good=earlier is None)
        if earlier:
            table.key, table.seating = earlier.key, earlier.seating.moved_to(table.seating.size)
        else:
            name = self.own_name or HOST
            table.seating.host = Person("", name, seat=0, is_admitted=True, is_here=True)
        self._listen(table, address, earlier.port if earlier else _EASY_PORT, or_any_port=True)

    def choose_another_game(self, on: bool) -> None:
        self.is_choosing = on
        self.view_outdated.emit()

    def reopen(self, address: str | None = None) -> None:
        """Open the table where it was, so that its phones come back, or else at another address."""
        assert self.table
        if self.reception:
            self.reception.close()
            self.reception = None
            self.view_outdated.emit()
        table = self.table
        self._listen(table, address or table.address, table.port, or_any_port=address is not None)

    def start(self) -> None:
        assert self.table
        self.table.start()
        self._seat_the_window(self.table)
        self.show_seats(False)

    def rename(self, typed: str) -> None:
        assert self.table and self.table.seating.host
        self.table.rename(self.table.seating.host, typed)
        self.own_name = self.table.seating.host.name
        self.state_changed.emit()

    def show_seats(self, on: bool) -> None:
        self._shows_seats = on
        self.view_outdated.emit()

    def close_table(self) -> None:
        """Send the guests home, and forget the game."""
        self._forget_table(for_good=True)

    def state_to_json(self) -> dict[str, bytes]:
        table = joined(self.table.to_json()) if self.table else encoded(None)
        return {"name": encoded(self.own_name), "table": table}

    def resume(self, save: SaveData) -> None:
        self.own_name = f.member(save, "name", f.TEXT)
        if stored := f.member(save, "table", f.optional(f.OBJECT)):
            self._keep(SharedTable.resumed(stored))

    def catch_up(self) -> None:
        if self.table and self.presenter:
            self.table.controller.catch_up()

    def close(self) -> None:
        self._stop(for_good=False)

    def _forget_table(self, for_good: bool) -> None:
        self._stop(for_good)
        self.table = self.presenter = None
        self.is_choosing = False
        self.state_changed.emit()
        self.view_outdated.emit()

    def _keep(self, table: SharedTable) -> None:
        self.table = table
        table.changed.connect(self._note_change)
        table.announced.connect(self._announce)

    def _listen(self, table: SharedTable, address: str, port: int, or_any_port: bool) -> None:
        from cardtable.host.reception import Reception

        try:
            self.reception = Reception(table, address, port)
        except Refusal:
            if not or_any_port:
                raise
            self.reception = Reception(table, address, 0)
        if table is not self.table:
            self._keep(table)
        assert table.seating.host
        table.seating.host.is_here = True
        if table.seating.has_started and self.presenter is None:
            self._seat_the_window(table)
            table.go_on()
        self._patience.start()
        self._note_change()
        self.view_outdated.emit()

    def _seat_the_window(self, table: SharedTable) -> None:
        """Make the window the game's first viewer. Phones get theirs only in the event loop."""
        assert table.seating.host
        self.presenter = presenter_for(table, table.seating.host, lambda: self.show_seats(True))

    def _note_change(self) -> None:
        with speaking(None):  # though a guest's tap has brought it
            self.state_changed.emit()
            self.changed.emit()
        if self.table and self.presenter:
            if self.table.is_a_question:  # which no earlier remark may hide
                self.presenter.display.say()
            self.presenter.display.refresh_later()

    def _announce(self, sentence: Sentence) -> None:
        with speaking(None):
            self.announced.emit(sentence())
            if self.presenter:
                self.presenter.display.say(sentence())

    def _stop(self, for_good: bool) -> None:
        self._patience.stop()
        if self.reception:
            self.reception.close(for_good)
            self.reception = None
        if self.table:
            self.table.controller.close()
