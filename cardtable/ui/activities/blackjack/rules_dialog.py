"""Choosing the house rules and the company, with the house edge as they change."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from cardtable.engine.blackjack.events import ChangeTable
from cardtable.engine.blackjack.rules import (
    CHIP,
    DECKS,
    DEPTHS,
    MAX_HANDS,
    MOST_COMPUTERS,
    NAMED_TABLES,
    Doubling,
    Payout,
    Stakes,
    Strategy,
)
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.widgets.controls import Choice, LiveLabel, column, label, row
from cardtable.wording.blackjack import chips_text
from cardtable.wording.blackjack_rules import edge_text, strategy_names, table_names
from cardtable.wording.language import translate


def _options() -> dict[str, tuple[str, Mapping[Any, str]]]:
    """Return for each field of `Rules` its title and the words for its values."""
    allowed = {True: translate("Rules", "Allowed"), False: translate("Rules", "Not allowed")}
    return {
        "decks": (translate("Rules", "Decks"), {n: str(n) for n in DECKS}),
        "payout": (
            translate("Rules", "Blackjack pays"),
            {payout: payout.value for payout in Payout},
        ),
        "hits_soft_17": (
            translate("Rules", "Dealer on soft 17"),
            {False: translate("Rules", "Stands"), True: translate("Rules", "Hits")},
        ),
        "hole_card": (
            translate("Rules", "Hole card"),
            {True: translate("Rules", "Dealer peeks"), False: translate("Rules", "No hole card")},
        ),
        "doubling": (
            translate("Rules", "Double on"),
            {d: d.replace("-", "–") for d in Doubling}
            | {Doubling.ANY: translate("Rules", "Any two cards")},
        ),
        "double_after_split": (translate("Rules", "Double after a split"), allowed),
        "max_hands": (
            translate("Rules", "Most hands after splits"),
            {n: str(n) for n in MAX_HANDS} | {1: translate("Rules", "No splits")},
        ),
        "resplit_aces": (translate("Rules", "Split aces again"), allowed),
        "surrender": (translate("Rules", "Late surrender"), allowed),
        "depth": (translate("Rules", "Cut card at"), {n: f"{n}%" for n in DEPTHS[::5]}),
    }


def _amounts(chips: tuple[int, ...], present: int | None) -> dict[int | None, str]:
    amounts = sorted({*(each * CHIP for each in chips), *filter(None, [present])})
    return {amount: chips_text(amount) for amount in amounts}


class RulesDialog(Dialog):
    bankroll_changed = Signal()  # which needs a new game

    def __init__(self, parent: QWidget, controller: BlackjackController) -> None:
        super().__init__(parent, translate("Rules", "Rules and Players"), Button.Ok | Button.Cancel)
        self._controller, table = controller, controller.presenter.shown
        self._rules = table.rules
        self._computers = [*table.computers, *[None] * (MOST_COMPUTERS - len(table.computers))]
        self._named = Choice(
            "named-table", translate("Rules", "Table"), {"": ""}, self._choose_table
        )
        self._edge = LiveLabel("edge", "figure")

        form = QFormLayout()
        form.addRow(label(translate("Rules", "Table"), "heading"), self._named)
        self._choices: dict[str, Choice[Any]] = {}
        for field, (title, texts) in _options().items():
            self._choices[field] = Choice(
                f"rule-{field}", title, texts, partial(self._change, field)
            )
            form.addRow(title, self._choices[field])
        side = column(label(translate("Rules", "Computer players"), "heading"), spacing=6)
        empty: dict[Strategy | None, str] = {None: translate("Rules", "Empty seat")}
        seats = empty | strategy_names()
        for place, strategy in enumerate(self._computers):
            choice = Choice(
                f"computer-{place + 1}",
                translate("Keys", "Computer player {number}").format(number=place + 1),
                seats,
                partial(self._computers.__setitem__, place),
            )
            choice.show_value(strategy)
            choice.setMinimumWidth(210)
            side.addWidget(choice)
        side.addSpacing(6)
        side.addLayout(self._stakes_form(table.stakes))
        side.addStretch()
        side.addWidget(self._edge)
        share = translate("Rules", "As a share of the bet, with perfect play from a full shoe.")
        side.addWidget(label(share, wrap=True))
        form.setSpacing(6)
        self._note = note = label("")
        layout = column(row(form, side, spacing=24), row(note, None, self.buttons), parent=self)
        layout.insertSpacing(1, 8)
        controller.analysis.answered.connect(self._show_edge)
        self._show_rules()
        self._show_note()

    def _stakes_form(self, stakes: Stakes) -> QFormLayout:
        form, no_limit = QFormLayout(), translate("Rules", "No limit")
        self._stakes: dict[str, Choice[int | None]] = {}
        for field, title, texts in (
            (
                "lowest",
                translate("Rules", "Minimum bet"),
                _amounts((1, 5, 10, 15, 25, 50, 100), stakes.lowest),
            ),
            (
                "highest",
                translate("Rules", "Maximum bet"),
                _amounts((100, 200, 500, 1000, 2000, 5000), stakes.highest) | {None: no_limit},
            ),
            (
                "bankroll",
                translate("Rules", "Starting chips"),
                _amounts((100, 200, 500, 1000, 2000, 5000, 10_000, 50_000), stakes.bankroll),
            ),
        ):
            choice = self._stakes[field] = Choice(f"stakes-{field}", title, texts, self._show_note)
            choice.show_value(getattr(stakes, field))
            form.addRow(title, choice)
        return form

    def _chosen_stakes(self) -> Stakes:
        lowest, highest, bankroll = (choice.value or 0 for choice in self._stakes.values())
        return Stakes(lowest, (highest and max(lowest, highest)) or None, max(lowest, bankroll))

    def _show_note(self, _: object = None) -> None:
        if self._chosen_stakes().bankroll == self._controller.presenter.shown.stakes.bankroll:
            self._note.setText(
                translate("Rules", "A change starts a new shoe. You keep your chips.")
            )
        else:
            self._note.setText(translate("Rules", "This starts a new game, with those chips."))

    def accept(self) -> None:
        table, computers = self._controller.presenter.shown, tuple(filter(None, self._computers))
        stakes = self._chosen_stakes()
        if (self._rules, computers, stakes) != (table.rules, table.computers, table.stakes):
            self._controller.play(ChangeTable(self._rules, computers, stakes))
        super().accept()
        if stakes.bankroll != table.stakes.bankroll:
            self.bankroll_changed.emit()

    def _choose_table(self, name: str) -> None:
        self._rules = NAMED_TABLES.get(name, self._rules)
        self._show_rules()

    def _change(self, field: str, value: Any) -> None:
        self._rules = replace(self._rules, **{field: value})
        self._show_rules()

    def _show_rules(self) -> None:
        name = next((name for name, rules in NAMED_TABLES.items() if rules == self._rules), "")
        self._named.offer(table_names() | ({} if name else {"": translate("Rules", "Your Own")}))
        self._named.show_value(name)
        for field, choice in self._choices.items():
            choice.show_value(getattr(self._rules, field))
        self._show_edge()

    def _show_edge(self) -> None:
        analysis = self._controller.analysis
        edge = analysis.edge(self._rules)
        self._edge.setText(analysis.waiting_text() if edge is None else edge_text(edge))
