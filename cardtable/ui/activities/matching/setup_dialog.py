"""Choosing the mode, the players, their names and the house rules of the next game."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QWidget

from cardtable.controllers.matching import TWO_PEOPLE
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import NewGame
from cardtable.engine.matching.rules import CHOICES, LONGEST_NAME, Rules
from cardtable.engine.matching.state import Table
from cardtable.engine.shuffle import fresh_seed
from cardtable.presenters.matching.presenter import MatchingPresenter
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.widgets.controls import Choice, column, label
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.matching import (
    house_rules,
    mode_name,
    player_name,
    quick_rule_text,
    unnamed_person,
)


class SetupDialog(Dialog):
    def __init__(self, parent: QWidget, presenter: MatchingPresenter) -> None:
        super().__init__(parent, translate("Game", "Game Setup"), Button.Cancel)
        self._presenter, game = presenter, presenter.like_this()
        seats = {
            1: translate("Matching", "You against the computer"),
            0: translate("Matching", "Two people"),
            2: translate("Matching", "Watch two computers"),
        }
        self._mode = Choice(
            "mode",
            translate("Matching", "Game"),
            {count: mode_name(count == 1) for count in CHOICES},
            self._refresh,
        )
        lengths = {
            True: translate("Matching", "Quick"),
            False: translate("Matching", "To the Last Card"),
        }
        self._quick = Choice("length", translate("Matching", "Length"), lengths, self._refresh)
        self._quick.show_value(game.rules.quick)
        self._about_length = label("", wrap=True)
        self._computers = Choice("seats", translate("Matching", "Seats"), seats, self._refresh)
        self._levels = [
            Choice(f"level-{seat}", "", level_names(), self._refresh) for seat in (1, 2)
        ]
        self._mode.show_value(game.rules.choose)
        self._computers.show_value(2 - game.players.count(None))
        for choice, level in zip(self._levels, game.players, strict=True):
            choice.show_value(level or Level.MEDIUM)
        self._about_mode, self._about_level = label("", wrap=True), label("", wrap=True)
        self._level_titles = [label("", ""), label("", "")]

        self._form = form = QFormLayout()
        form.addRow(label(translate("Matching", "Game"), "heading"), self._mode)
        form.addRow("", self._about_mode)
        form.addRow(label(translate("Matching", "Length"), "heading"), self._quick)
        form.addRow("", self._about_length)
        form.addRow(label(translate("Matching", "Seats"), "heading"), self._computers)
        for title, choice in zip(self._level_titles, self._levels, strict=True):
            form.addRow(title, choice)
        form.addRow("", self._about_level)
        self._names = _add_name_fields(form, presenter.controller.last_names)
        form.addRow(label(translate("Matching", "House rules"), "heading"))
        self._house: dict[str, QCheckBox] = {}
        for field, (name, meaning) in house_rules().items():
            box = self._house[field] = QCheckBox(name)
            box.setObjectName(f"house-{field}")
            box.setAccessibleDescription(meaning)
            box.setChecked(getattr(game.rules, field))
            form.addRow(box, label(meaning))
        self.buttons.addButton(
            translate("Matching", "Start a New Game"), Role.AcceptRole
        ).setDefault(True)
        column(form, None, self.buttons, parent=self)
        self.resize(540, 480)
        self._refresh(None)

    def accept(self) -> None:
        house = {field: box.isChecked() for field, box in self._house.items()}
        rules = Rules(self._mode.value, quick=self._quick.value, **house)
        names = () if self._computers.value else tuple(field.text() for field in self._names)
        players = tuple(
            choice.value if self._is_computer(seat) else None
            for seat, choice in enumerate(self._levels)
        )
        super().accept()
        self._presenter.start(NewGame(rules=rules, players=players, names=names), fresh_seed())

    def _is_computer(self, seat: int) -> bool:
        return self._computers.value >= 2 - seat

    def _refresh(self, _: object) -> None:
        has_choice = self._mode.value > 1
        if has_choice:
            self._about_mode.setText(
                translate("Matching", "See your front three cards, and play any one.")
            )
        else:
            self._about_mode.setText(
                translate("Matching", "Always the front card, so luck alone decides.")
            )
        long = translate("Matching", "Captures return to the queue. It takes hundreds of plays.")
        self._about_length.setText(quick_rule_text() if self._quick.value else long)
        for field in self._names:
            self._form.setRowVisible(field, not self._computers.value)
        table = Table(players=tuple(Level.MEDIUM if self._is_computer(n) else None for n in (0, 1)))
        for seat, choice in enumerate(self._levels):
            self._level_titles[seat].setText(player_name(table, seat))
            choice.setAccessibleName(player_name(table, seat))
            self._form.setRowVisible(choice, has_choice and self._is_computer(seat))
        self._form.setRowVisible(self._about_level, has_choice and self._is_computer(1))
        self._about_level.setText(
            translate(
                "Matching",
                "Easy plays at random. Medium takes the largest capture. Hard remembers the cards "
                "and looks ahead. None sees a hidden card.",
            )
        )


class NamesDialog(Dialog):
    def __init__(self, parent: QWidget, presenter: MatchingPresenter) -> None:
        super().__init__(parent, translate("Matching", "Who Is Playing?"), Button.Cancel)
        self._presenter, form = presenter, QFormLayout()
        self._fields = _add_name_fields(form, presenter.controller.last_names)
        start = self.buttons.addButton(translate("Matching", "Start"), Role.AcceptRole)
        start.setObjectName("start")
        start.setDefault(True)
        column(form, self.buttons, parent=self, spacing=12)
        self.setMinimumWidth(320)
        self._fields[0].setFocus()

    def accept(self) -> None:
        names = tuple(field.text() for field in self._fields)
        super().accept()
        self._presenter.start(replace(TWO_PEOPLE, names=names), fresh_seed())


def _add_name_fields(form: QFormLayout, names: Sequence[str]) -> list[QLineEdit]:
    fields = []
    sides = translate("Matching", "At the bottom"), translate("Matching", "At the top")
    for seat, (side, name) in enumerate(zip(sides, (*names, "", ""), strict=False)):
        field = QLineEdit(name, placeholderText=unnamed_person(seat), maxLength=LONGEST_NAME)
        field.setObjectName(f"name-{seat + 1}")
        field.setAccessibleName(side)
        form.addRow(side, field)
        fields.append(field)
    return fields
