"""The commands for a set of deals, and the search that deals to order."""

from collections.abc import Callable, Generator

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from cardtable.engine.dealing.demand import Demand
from cardtable.engine.dealing.desk import COUNTS, Desk
from cardtable.engine.dealing.record import Record
from cardtable.engine.refusal import Reason
from cardtable.engine.shuffle import fresh_seed
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.ui.commands import Commands
from cardtable.ui.jobs import JobDialog
from cardtable.wording.dealing import dealer_names
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class Sets(QObject):
    remarked = Signal(str)

    def __init__(
        self, owner: QWidget, commands: Commands, model: DeskModel, next_seed: Callable[[], str]
    ) -> None:
        super().__init__(owner)
        self._owner, self._model, self._next_seed = owner, model, next_seed
        model.search_needed.connect(self._search)
        from_file = translate(
            "Sets", "These deals come from a file. Click Shuffle and Deal to make your own."
        )
        first, last = (
            translate("Sets", "This is the first deal."),
            translate("Sets", "This is the last deal."),
        )
        no_boards = translate("Sets", "Only bridge boards have a dealer. Choose the Bridge preset.")
        add = commands.add

        def own() -> str:
            return from_file if model.desk.opened else ""

        def turn(by: int) -> None:
            model.change(model.desk.showing(model.desk.index + by))

        conditions = add(
            "conditions",
            translate("Sets", "Deal to &Order…"),
            self._ask_for_conditions,
            obstacle=lambda: (
                "" if model.desk.plan.takes_conditions else reason_text(Reason.NEEDS_ONE_DECK)
            ),
        )
        entries = [
            add(
                "set-count",
                translate("Sets", "&Number of Deals…"),
                self._ask_for_count,
                obstacle=own,
            ),
            conditions,
            commands.menu(
                translate("Sets", "&Dealer"),
                commands.choices(
                    "dealer",
                    dealer_names(),
                    lambda: model.desk.plan.customs.dealer,
                    lambda seat: model.change(model.desk.with_dealer(seat)),
                    lambda _: own() or ("" if model.desk.plan.has_boards else no_boards),
                ),
            ),
            None,
            add(
                "previous-deal",
                translate("Sets", "&Previous Deal"),
                lambda: turn(-1),
                keys="PgUp",
                icon="previous",
                obstacle=lambda: "" if model.desk.index else first,
            ),
            add(
                "next-deal",
                translate("Sets", "Ne&xt Deal"),
                lambda: turn(1),
                keys="PgDown",
                icon="next",
                obstacle=lambda: (
                    "" if model.desk.is_dealt and model.desk.index < model.desk.count - 1 else last
                ),
            ),
            None,
            add(
                "seal",
                translate("Sets", "&Sealed"),
                self._seal,
                tip=translate(
                    "Sets", "Deal afresh, and put only the seed's fingerprint on pages and in files"
                ),
                checked=lambda: model.desk.sealed,
                obstacle=own,
            ),
            add(
                "check-seal",
                translate("Sets", "&Check a Sealed Set…"),
                self._check_seal,
            ),
        ]
        self.menu: QMenu = commands.menu(translate("Sets", "&Set"), entries)

    def _ask_for_count(self) -> None:
        desk, title = self._model.desk, translate("Sets", "Deals in the set")
        count, accepted = QInputDialog.getInt(
            self._owner, title, title, desk.count, COUNTS[0], COUNTS[-1]
        )
        if accepted:
            self._model.change(desk.with_count(count))

    def _ask_for_conditions(self) -> None:
        from cardtable.ui.activities.dealing.conditions_dialog import ConditionsDialog

        dialog = ConditionsDialog(self._owner, self._model.desk)
        dialog.chosen.connect(self._require)
        dialog.open()

    def _require(self, demands: tuple[Demand, ...]) -> None:
        self._model.change(self._model.desk.requiring(demands, self._next_seed()))

    def _seal(self) -> None:
        desk = self._model.desk
        self._model.change(desk.with_seal(None if desk.sealed else fresh_seed()))

    def _check_seal(self) -> None:
        from cardtable.ui.activities.dealing.seal_dialog import SealDialog

        SealDialog(self._owner, self._model).open()

    def _search(self, desk: Desk) -> None:
        from cardtable.engine.dealing.to_order import MOST_TRIES

        def steps() -> Generator[int, None, None]:
            found: list[Record] = []
            for record in desk.plan.records(desk.seed or "", desk.count):
                found += [record] if record else []
                yield len(found)
            records = tuple(found)
            yield from (len(records) for _ in self._model.prepare(records))
            self._model.moved_on.disconnect(job.reject)
            self._model.change(desk.found(records))

        for earlier in self._owner.findChildren(JobDialog):
            earlier.reject()
        job = JobDialog(
            self._owner,
            translate(
                "Sets", "Looking for deals. The search gives up after {tries:,} tries without one."
            ).format(tries=MOST_TRIES),
            steps(),
            desk.count,
        )
        self._model.moved_on.connect(job.reject)
        job.rejected.connect(self._model.reword)  # the controls go back to what is on the table
        job.start()
