"""The actions that let the computer bid a board or a set, and that show its system."""

from collections.abc import Generator, Sequence

from PySide6.QtCore import QObject

from cardtable.engine.dealing.deal_editing import Edit
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.dealing.suggesting import (
    can_be_bid,
    has_own_bidding,
    with_suggestions,
)
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.messages import ask, confirm, warn
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.wording.dealing import numbers_text
from cardtable.wording.language import translate

_MOST_SOLVED_UNASKED = 16  # boards, so that a lesson's list shows which contracts would fail


class AuctionActions(QObject):
    def __init__(self, view: ActivityView, controller: DealingController) -> None:
        super().__init__(view)
        self._view, self._controller, self._model = view, controller, controller.model
        add = view.action_set.add
        add(
            "suggest-auctions",
            translate("Lesson", "Su&ggest Auctions"),
            self._suggest_for_set,
            tip=translate("Lesson", "Let the computer bid every board, with the calls’ meanings"),
            disabled_reason=self._needs_open_boards,
        )
        suggest = add(
            "suggest-auction",
            translate("Lesson", "&Suggest an Auction"),
            self._suggest_for_board,
            tip=translate("Lesson", "Let the computer bid this board, with the calls’ meanings"),
            disabled_reason=self._needs_full_board,
        )
        suggest.setIconText(translate("Lesson", "Suggest"))
        add("system-card", translate("Lesson", "S&ystem Card…"), self._show_system_card)

    def _needs_open_boards(self) -> str:
        desk = self._model.desk
        if not (desk.is_dealt and desk.current.seats == COMPASS):
            return translate("Editing", "That is for bridge boards. Choose the Bridge preset.")
        return translate("Editing", "Turn all the hands face up first.") if desk.turned else ""

    def _needs_full_board(self) -> str:
        if reason := self._needs_open_boards():
            return reason
        return "" if can_be_bid(self._model.desk.current) else not_full_text()

    def _suggest_for_board(self) -> None:
        desk = self._model.desk
        question = translate(
            "Lesson", "This board has its own auction or contract. Replace it with the computer’s?"
        )
        if not has_own_bidding(desk.current) or confirm(self._view, question):
            self._suggest(desk, [desk.index])

    def _suggest_for_set(self) -> None:
        desk = self._model.desk
        # A number stands for a deal of the seed, and those all have hands of the same sizes.
        is_seeded_full = can_be_bid(desk.plan.record(None, 1))
        full = {
            index: entry
            for index, entry in enumerate(desk.entries)
            if (is_seeded_full if isinstance(entry, int) else can_be_bid(entry))
        }
        if not full:
            warn(self._view, not_full_text())
            return
        own = {index for index, entry in full.items() if has_own_bidding(entry)}
        keeps = self._keeps_own(desk, own, len(full)) if own else False
        if keeps is not None:
            self._suggest(desk, [index for index in full if not (keeps and index in own)])

    def _keeps_own(self, desk: Desk, own: set[int], count: int) -> bool | None:
        """Ask whether the boards' own auctions are to stay. None is Cancel."""
        if len(own) == count:
            question = translate(
                "Lesson",
                "Every board has its own auction or contract. Replace them with the computer’s?",
            )
            return False if confirm(self._view, question) else None
        question = translate(
            "Lesson",
            "Some boards have their own auction or contract: {numbers}. Keep those, and let the "
            "computer bid only the others?",
        )
        numbers = numbers_text(desk.record(index).number for index in own)
        answers = translate("Lesson", "Keep Them"), translate("Lesson", "Replace Them")
        return ask(self._view, question.format(numbers=numbers), answers)

    def _suggest(self, desk: Desk, places: Sequence[int]) -> None:
        def steps() -> Generator[int, None, Edit]:
            from cardtable.wording.auctions import explained  # it brings the bidding system

            yield 0
            edit = yield from with_suggestions(desk, places, explained)
            yield from (len(places) for _ in self._controller.prepare(edit.desk.written))
            return edit

        def keep(edit: Edit) -> None:
            if self._model.desk is not desk:  # it was changed before the progress showed
                return
            self._controller.edit(edit)
            remark = translate(
                "Lesson", "Boards bid by the computer: {count}. Click Auction to change one."
            )
            analysis, now = self._controller.analysis, self._model.desk
            if now.count <= _MOST_SOLVED_UNASKED and not analysis.disabled_reason():
                analysis.fill(map(now.record, range(now.count)), now.count)
            if not edit.lost:
                self._view.say(remark.format(count=len(places)))

        title = translate("Lesson", "The computer is bidding…")
        run_with_progress(self._view, title, steps(), len(places), keep)

    def _show_system_card(self) -> None:
        from cardtable.printing.system_card import system_card_document

        self._view.preview_requested.emit(system_card_document())


def not_full_text() -> str:
    return translate("Lesson", "The computer bids only boards with four hands of 13 cards.")
