"""The actions that edit the deal on the table and its place in the set."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from cardtable.engine.dealing import set_editing
from cardtable.engine.dealing.annotations import Lost
from cardtable.engine.dealing.deal_editing import annotated, turned
from cardtable.engine.dealing.desk import COUNTS, Desk
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.refusal import Reason
from cardtable.engine.shuffle import fresh_seed
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.import_export import ImportExport
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.actions import ActionSet, Entry
from cardtable.wording.conditions import copies_warning
from cardtable.wording.editing import check_notes_text, lost_text, replaced_text
from cardtable.wording.hands import compass_names, vulnerability_names
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class EditActions(QObject):
    remarked = Signal(str)

    def __init__(
        self, owner: QWidget, actions: ActionSet, controller: DealingController, settings: Settings
    ) -> None:
        super().__init__(owner)
        self._owner, self._actions = owner, actions
        self._controller, self._model = controller, controller.model
        self._files = ImportExport(owner, lambda: controller, settings)
        self._files.reported.connect(self.remarked)
        self.chosen_rows: Callable[[], list[int]] = list  # in the list, if it is showing
        controller.edited.connect(self._report_edit)
        controller.work_replaced.connect(self._report_replacement)
        self.add_menu = self._add_menu()
        self.deal_entries = self._deal_entries()
        self.renumber = actions.add(
            "renumber",
            translate("Editing", "Renum&ber…"),
            partial(self._ask_to_renumber, False),
            disabled_reason=self._needs_deal,
        )
        only_one = translate("Editing", "The set has only one deal.")
        self.mix = actions.add(
            "mix-deals",
            translate("Editing", "Shu&ffle the Order…"),
            partial(self._ask_to_renumber, True),
            tip=translate("Editing", "Put the deals in a random order, and number them afresh"),
            disabled_reason=lambda: (
                self._needs_deal() or (only_one if self._model.desk.count == 1 else "")
            ),
        )
        self.for_pupils = actions.add(
            "save-for-pupils",
            translate("Lesson", "Save a File for Pupils…"),
            self._files.ask_to_export_lesson,
            tip=translate("Lesson", "A file that opens as a lesson, and shows no other hand"),
            disabled_reason=self._needs_board,
        )
        self.for_pupils.setIconText(translate("Lesson", "For Pupils"))
        self.context_menu = actions.menu(
            translate("Editing", "This Deal"),
            [*self.deal_entries, None, self.add_menu, self.renumber, self.mix],
        )

    def resize(self, count: int, run: object = None) -> None:
        """Change the number of deals, after a question if that would only make copies."""
        desk = self._model.desk
        warning = copies_warning(desk.plan, count) if desk.count == 1 else ""
        question = translate("Conditions", "{warning} Deal them anyway?")
        if warning and not confirm(self._owner, question.format(warning=warning)):
            count = desk.count
        self._controller.resize(count, run)

    def _needs_deal(self) -> str:
        return "" if self._model.desk.is_dealt else translate("Dealing", "Deal the cards first.")

    def _needs_room(self) -> str:
        if self._model.desk.count == COUNTS[-1]:
            return self._needs_deal() or reason_text(Reason.TOO_MANY_DEALS).format(most=COUNTS[-1])
        return self._needs_deal()

    def _needs_board(self, _: object = None) -> str:
        only_bridge = translate("Editing", "That is for bridge boards. Choose the Bridge preset.")
        is_board = self._model.desk.current.seats == COMPASS
        return self._needs_deal() or ("" if is_board else only_bridge)

    def _needs_open_hands(self) -> str:
        face_up = translate("Editing", "Turn all the hands face up first.")
        return self._needs_deal() or (face_up if self._model.desk.turned else "")

    def _add_menu(self) -> QMenu:
        add = partial(self._actions.add, disabled_reason=self._needs_room)
        entries = [
            add("add-random", translate("Editing", "A &Random Deal"), self._add_random),
            add(
                "add-ordered",
                translate("Editing", "A &Lesson, or Deals to Order…"),
                self._add_ordered,
            ),
            add("add-entered", translate("Editing", "&Enter a Deal…"), partial(self._enter, True)),
            add("add-file", translate("Editing", "From a &File…"), self._files.ask_what_to_add),
            add("add-pasted", translate("Editing", "From the &Clipboard"), self._add_pasted),
        ]
        return self._actions.menu(translate("Editing", "&Add Deals"), entries)

    def _deal_entries(self) -> list[Entry]:
        actions, model, controller = self._actions, self._model, self._controller
        add = partial(actions.add, disabled_reason=self._needs_deal)
        last_one = translate("Editing", "A set needs at least one deal.")
        self.delete = add(
            "delete-deal",
            translate("Editing", "De&lete"),
            lambda: controller.change(set_editing.without(model.desk, self._rows_to_delete())),
            icon="delete",
            disabled_reason=lambda: (
                self._needs_deal()
                or (last_one if len(self._rows_to_delete()) == model.desk.count else "")
            ),
        )
        return [
            add(
                "edit-deal",
                translate("Editing", "&Edit the Cards…"),
                partial(self._enter, False),
                keys="E",
                icon="edit",
                disabled_reason=self._needs_open_hands,
            ),
            add(
                "deal-again",
                translate("Editing", "Deal This One A&gain"),
                lambda: controller.work_on(
                    set_editing.dealt_again(model.desk, fresh_seed()),
                    1,
                    set_editing.plan_for_deal(model.desk),
                ),
                icon="again",
                tip=translate("Editing", "Give this one new cards, under the same conditions"),
            ),
            add(
                "bid",
                translate("Editing", "A&uction…"),
                self._bid,
                disabled_reason=self._needs_board,
            ),
            actions["suggest-auction"],
            None,
            add(
                "rotate-right",
                translate("Editing", "&Rotate Clockwise"),
                lambda: controller.edit(turned(model.desk, 1)),
                icon="rotate",
            ),
            add(
                "rotate-left",
                translate("Editing", "Rotate Anticlock&wise"),
                lambda: controller.edit(turned(model.desk, -1)),
            ),
            self._choices(translate("Editing", "Dealer"), "dealer", compass_names()),
            self._choices(
                translate("Editing", "Vulnerability"), "vulnerable", vulnerability_names()
            ),
            None,
            self._shift("move-up", translate("Editing", "Move Up"), -1),
            self._shift("move-down", translate("Editing", "Move Down"), 1),
            add(
                "duplicate-deal",
                translate("Editing", "Dupli&cate"),
                lambda: controller.change(set_editing.duplicated(model.desk)),
                disabled_reason=self._needs_room,
            ),
            self.delete,
        ]

    def _choices(self, title: str, field: str, texts: dict[str, str]) -> QMenu:
        model = self._model
        choices = self._actions.choices(
            f"board-{field}",
            texts,
            lambda: getattr(model.desk.current, field) if model.desk.is_dealt else "",
            lambda value: self._controller.edit(annotated(model.desk, **{field: value})),
            self._needs_board,
        )
        return self._actions.menu(title, choices)

    def _shift(self, name: str, text: str, by: int) -> QAction:
        model = self._model
        at_the_end = (
            translate("Sets", "This is the first deal.")
            if by < 0
            else translate("Sets", "This is the last deal.")
        )
        return self._actions.add(
            name,
            text,
            lambda: self._controller.change(
                set_editing.reordered(model.desk, model.desk.index + by)
            ),
            keys="Ctrl+Up" if by < 0 else "Ctrl+Down",
            disabled_reason=lambda: (
                self._needs_deal()
                or ("" if model.desk.index + by in range(model.desk.count) else at_the_end)
            ),
        )

    def _rows_to_delete(self) -> set[int]:
        return set(self.chosen_rows() or [self._model.desk.index])

    def _add_ordered(self) -> None:
        from cardtable.ui.activities.dealing.conditions_dialog import ask_for_conditions

        ask_for_conditions(self._owner, self._controller, is_adding=True)

    def _add_random(self) -> None:
        desk = self._model.desk
        if desk.revised or desk.opened or desk.plan.demands:
            self._controller.work_on(set_editing.extended(desk, 1, fresh_seed()), 1, desk.plan)
        else:  # the seed's next deal, so that a seal still covers the whole set
            self._controller.change(desk.with_count(desk.count + 1).showing(desk.count))

    def _add_pasted(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self._files.add_file(Path(files[0]))
        else:
            self._files.read(data.text() if data else "", None, is_added=True)

    def _enter(self, is_new: bool) -> None:
        from cardtable.ui.activities.dealing.deal_editor import DealEditor

        DealEditor(self._owner, self._controller, is_new).open()

    def _bid(self) -> None:
        from cardtable.ui.activities.dealing.bidding_dialog import BiddingDialog

        BiddingDialog(self._owner, self._controller).open()

    def _ask_to_renumber(self, shuffles: bool) -> None:
        from cardtable.ui.activities.dealing.set_dialogs import RenumberDialog

        RenumberDialog(self._owner, self._controller, shuffles).open()

    def _report_edit(self, lost: tuple[Lost, ...], notes: tuple[int, ...]) -> None:
        parts = [notes and check_notes_text(notes), lost and lost_text(lost)]
        self.remarked.emit(" ".join(part for part in parts if part))

    def _report_replacement(self, replaced: Desk) -> None:
        self.remarked.emit(replaced_text(replaced))
