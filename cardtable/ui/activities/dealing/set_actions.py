"""The Set menu: the number of deals, their conditions, editing, paging, and the seal."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from cardtable.engine.dealing.desk import COUNTS
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.refusal import Refusal
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.edit_actions import EditActions
from cardtable.ui.activities.dealing.seal_dialog import SealDialog
from cardtable.ui.dialogs.messages import warn
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.ui.widgets.actions import ActionSet
from cardtable.wording.dealing import dealer_names
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain


class SetActions(QObject):
    def __init__(
        self, owner: QWidget, actions: ActionSet, controller: DealingController, edits: EditActions
    ) -> None:
        super().__init__(owner)
        self._owner, self._controller = owner, controller
        self._edits = edits
        model = self._model = controller.model
        controller.search_started.connect(self._show_search)
        controller.search.failed.connect(self._report_failed_search)
        from_file = translate(
            "Sets", "These deals come from a file. Click Shuffle and Deal to make your own."
        )
        first = translate("Sets", "This is the first deal.")
        last = translate("Sets", "This is the last deal.")
        no_boards = translate("Sets", "Only bridge boards have a dealer. Choose the Bridge preset.")
        revised = translate("Editing", "The set has been edited. Change each board’s own dealer.")
        add, check = actions.add, translate("Sets", "&Check a Sealed Set…")

        def own() -> str:
            return from_file if model.desk.opened else ""

        def turn(by: int) -> None:
            controller.browse(model.desk.index + by)

        def order(for_lesson: bool) -> None:
            from cardtable.ui.activities.dealing.conditions_dialog import ask_for_conditions

            ask_for_conditions(owner, controller, for_lesson=for_lesson)

        conditions = add(
            "conditions",
            translate("Sets", "Deal to &Order…"),
            lambda: order(for_lesson=False),
        )
        lesson = add(
            "lesson",
            translate("Sets", "Prepare a Bridge &Lesson…"),
            lambda: order(for_lesson=True),
        )
        entries = [
            add(
                "set-count",
                translate("Sets", "&Number of Deals…"),
                self._ask_for_count,
            ),
            lesson,
            conditions,
            actions.menu(
                translate("Sets", "&Dealer"),
                actions.choices(
                    "dealer",
                    dealer_names(),
                    lambda: model.desk.plan.customs.dealer,
                    lambda seat: controller.change(model.desk.with_dealer(seat)),
                    lambda _: (
                        own()
                        or (revised if model.desk.revised else "")
                        or ("" if model.desk.plan.has_boards else no_boards)
                    ),
                ),
            ),
            add("occasion", translate("Editing", "&Event, Site and Date…"), self._ask_for_occasion),
            None,
            edits.add_menu,
            actions.menu(translate("Editing", "&This Deal"), edits.deal_entries),
            edits.renumber,
            edits.mix,
            actions["suggest-auctions"],
            add(
                "solve-set",
                translate("Editing", "Find the &Makeable Contracts"),
                self._solve,
                disabled_reason=self._cannot_solve,
            ),
            edits.for_pupils,
            actions["system-card"],
            None,
            add(
                "previous-deal",
                translate("Sets", "&Previous Deal"),
                lambda: turn(-1),
                keys="PgUp",
                icon="previous",
                disabled_reason=lambda: "" if model.desk.index else first,
            ),
            add(
                "next-deal",
                translate("Sets", "Ne&xt Deal"),
                lambda: turn(1),
                keys="PgDown",
                icon="next",
                disabled_reason=lambda: (
                    "" if model.desk.is_dealt and model.desk.index < model.desk.count - 1 else last
                ),
            ),
            None,
            actions["seal"],
            actions["unseal"],
            add("check-seal", check, lambda: SealDialog(owner, controller).open()),
        ]
        self.menu: QMenu = actions.menu(translate("Sets", "&Set"), entries)

    def _ask_for_count(self) -> None:
        desk, title = self._model.desk, translate("Sets", "Deals in the set")
        count, accepted = QInputDialog.getInt(
            self._owner, title, title, desk.count, COUNTS[0], COUNTS[-1]
        )
        if accepted:
            self._edits.resize(count)

    def _ask_for_occasion(self) -> None:
        from cardtable.ui.activities.dealing.set_dialogs import OccasionDialog

        OccasionDialog(self._owner, self._controller).open()

    def _cannot_solve(self) -> str:
        desk = self._model.desk
        if not (desk.is_dealt and desk.current.seats == COMPASS):
            return translate("Editing", "That is for bridge boards. Choose the Bridge preset.")
        return self._controller.analysis.disabled_reason()

    def _solve(self) -> None:
        desk = self._model.desk
        self._controller.analysis.fill(map(desk.record, range(desk.count)), desk.count)

    def _show_search(self, count: int, is_to_order: bool) -> None:
        title = translate("Sets", "Looking for deals…")
        if not is_to_order:
            title = translate("Editing", "Changing the set…")
        ProgressDialog(self._owner, title, self._controller.search, count)

    def _report_failed_search(self, refusal: Refusal) -> None:
        warn(self._owner, explain(refusal))
