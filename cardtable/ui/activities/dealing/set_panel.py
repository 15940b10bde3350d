"""The side panel's second page: how many deals, their conditions, and their list."""

from html import escape

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from cardtable.engine.dealing.demand import is_french
from cardtable.engine.dealing.desk import COUNTS, Desk
from cardtable.engine.shuffle import fingerprint
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.deal_list import DealList
from cardtable.ui.activities.dealing.deals_model import MOST_CARDS_LISTED
from cardtable.ui.activities.dealing.edit_actions import EditActions
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.buttons import disable_for, link
from cardtable.ui.widgets.controls import (
    Choice,
    Stepper,
    column,
    label,
    menu_button,
    row,
    tool_button,
)
from cardtable.wording.conditions import demands_text, lessons_text
from cardtable.wording.dealing import dealer_names
from cardtable.wording.language import translate


class SetPanel(QWidget):
    def __init__(
        self, controller: DealingController, actions: ActionSet, edits: EditActions
    ) -> None:
        super().__init__()
        model = self._model = controller.model
        self._count = Stepper("count", translate("Sets", "Deals in the set"))
        self._count.chosen.connect(lambda count: edits.resize(count, self._count.run))
        self._count.setFixedWidth(112)
        self._seal = label("", wrap=True, name="seal-text")
        self._dealer = Choice(
            "dealer",
            translate("Sets", "The boards' dealer"),
            dealer_names(),
            lambda seat: controller.change(model.desk.with_dealer(seat)),
        )
        self._conditions = label("", wrap=True, name="conditions-text")
        deals, self._list_caption = DealList(controller, edits), label("")
        self._solve = tool_button(actions["solve-set"], role="link")
        self._suggest = tool_button(actions["suggest-auctions"], role="link")
        self._for_pupils = tool_button(edits.for_pupils, role="link")
        self._progress = QProgressBar(format="%v / %m")
        self._progress.setObjectName("solving")
        self._progress.setAccessibleName(actions["solve-set"].iconText())
        self._cancel = link("cancel-solving", translate("Editing", "Cancel"))
        self._cancel.clicked.connect(controller.analysis.cancel)
        self._analysis = controller.analysis

        tools = [tool_button(actions[name]) for name in ("edit-deal", "deal-again", "delete-deal")]
        seal, order = (tool_button(actions[name], role="link") for name in ("seal", "conditions"))
        add = menu_button("add-deals", translate("Editing", "Add"), edits.add_menu)
        more = menu_button("deal-menu", translate("Editing", "More"), edits.context_menu)
        layout = column(
            row(label(self._count.accessibleName()), None, self._count),
            row(seal, None, order),
            self._seal,
            self._conditions,
            self._dealer,
            row(add, None, *tools, None, more),
            deals,
            self._list_caption,
            row(self._suggest, None, self._for_pupils),
            row(self._solve, self._progress, self._cancel, None, spacing=4),
            parent=self,
            spacing=3,
        )
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setStretchFactor(deals, 1)
        model.changed.connect(self._show_set)
        controller.search.stopped.connect(self._show_set)
        self._analysis.stopped.connect(self._show_set)
        self._analysis.progressed.connect(self._show_progress)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_set()

    def _show_progress(self, done: int, total: int) -> None:
        self._progress.setRange(0, total)
        self._progress.setValue(done)
        self._show_solving()

    def _show_solving(self) -> None:
        is_filling = self._analysis.is_filling
        self._solve.setVisible(self._model.desk.plan.has_boards and not is_filling)
        self._suggest.setVisible(self._model.desk.plan.has_boards)
        self._for_pupils.setVisible(self._model.desk.plan.has_boards)
        self._progress.setVisible(is_filling)
        self._cancel.setVisible(is_filling)

    def _show_seal(self, desk: Desk) -> None:
        mark = desk.opened.fingerprint if desk.opened else fingerprint(desk.seed or "")
        text = translate("Sets", "Sealed, with the fingerprint {start}…")
        self._seal.setText(text.format(start=(mark or "")[:8]) if desk.is_sealed else "")
        self._seal.setVisible(desk.is_sealed)

    def _show_conditions(self, desk: Desk) -> None:
        if desk.turned:
            text = translate("Sets", "The conditions show when every hand is face up.")
            in_full = text
        else:
            text = lessons_text(desk.plans) or demands_text(desk.plan_of(desk.current))
            in_full = demands_text(desk.plan_of(desk.current), in_full=True)
        self._conditions.setText(text)
        self._conditions.setToolTip(f"<p>{escape(in_full)}</p>")
        self._conditions.setVisible(bool(text) and any(plan.demands for plan in desk.plans))

    def _show_set(self) -> None:
        if not self.isVisible():
            return
        desk = self._model.desk
        self._count.show_value(desk.count, COUNTS[0], COUNTS[-1])
        self._show_seal(desk)
        self._dealer.show_value(desk.plan.customs.dealer)
        # Disabled and not hidden after an edit, or the list would jump under the pointer.
        self._dealer.setVisible(desk.plan.has_boards and not desk.opened)
        revised = translate("Editing", "The set has been edited. Change each board’s own dealer.")
        disable_for(revised if desk.revised else "", self._dealer)
        self._show_conditions(desk)
        french = translate("Sets", "Points, and the lengths of ♠ ♥ ♦ ♣")
        colours = translate("Sets", "Cards in red, yellow, green and blue")
        self._list_caption.setText(french if is_french(desk.faces) else colours)
        self._list_caption.setVisible(max(map(len, desk.hands), default=0) > MOST_CARDS_LISTED)
        self._show_solving()
