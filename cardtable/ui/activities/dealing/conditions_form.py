"""Every kind of condition with no syntax: a column of fields for each hand, and rows for the rest.

A row reads "South has [4 ♥] or [4 ♠]". Each of its options opens this same form for one hand.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from cardtable.engine.dealing.demand import Clause, Demand, Seats, any_of
from cardtable.engine.refusal import Refusal
from cardtable.ui.activities.dealing.hand_fields import HandFields, field_titles
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.widgets.buttons import link, push_button
from cardtable.ui.widgets.controls import Choice, LiveLabel, column, label, row, scrolling
from cardtable.ui.widgets.theme import icon
from cardtable.wording.conditions import demand_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.wording.spoken import listed

_OPTIONS_WIDTH = 300  # pixels, past which a row's options go on to another line
_COLUMNS_AT_ONCE = 5  # each takes 7 ms to make, so 52 would stall the window


class Holder(NamedTuple):
    """A seat or a partnership."""

    title: str
    size: int


class ConditionsForm(QWidget):
    """The form: a column for each seat and rows for partnerships, unless there is one holder.

    What is asked of a seat whose column has not been made is shown as a row.
    """

    changed = Signal()
    widened = Signal(QWidget)  # the heading of the last column

    def __init__(self, holders: Mapping[Seats, Holder], name: str = "") -> None:
        super().__init__()
        self._holders, self._name = holders, name
        self._rows: list[_Row] = []
        self._fields: dict[Seats, HandFields] = {}
        self.headings: list[QLabel] = []
        self._grid = grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(4)
        for line, title in enumerate(field_titles(), 1):
            grid.addWidget(label(title, ""), line, 0)
        self._columns = columns = [group for group in holders if not group[1:]] or list(holders)
        self._add_columns()
        adding = [
            ("alternatives", translate("Conditions", "Either / Or"), columns[0], 2, False),
            ("exception", translate("Conditions", "Must Not Have"), columns[0], 1, True),
        ]
        pairs = [group for group in holders if group not in columns]
        together = translate("Conditions", "Two Hands Together")
        adding += [("partnership", together, pair, 1, False) for pair in pairs[:1]]
        self._adders = []
        for kind, text, group, options, negated in adding:
            self._adders.append(button := link(f"add-{kind}{name}", f"+ {text}"))
            button.setAccessibleName(listed([translate("Conditions", "Add a condition"), text]))
            clause = Clause((Demand(),) * options, negated)
            button.clicked.connect(partial(self._begin_row, group, clause))
        if len(columns) > len(self._fields):
            self._adders.append(link("more-seats", "+ " + translate("Conditions", "More Seats")))
            self._adders[-1].clicked.connect(self._show_more_seats)
        self._row_layout = column(spacing=4)
        layout = column(
            grid,
            self._row_layout,
            row(*self._adders, None, spacing=12),
            None,
            parent=self,
            spacing=8,
        )
        layout.setContentsMargins(0, 0, 4, 0)

    def asked(self) -> Iterator[tuple[Seats, Demand]]:
        """Yield what is asked of each holder, or refuse if what is typed as cards is not."""
        yield from ((group, fields.demand()) for group, fields in self._fields.items())
        yield from (each.asked() for each in self._rows)

    def show_asked(self, asked: Mapping[Seats, Demand]) -> None:
        with QSignalBlocker(self):
            for each in list(self._rows):
                self._remove(each)
            for group, fields in self._fields.items():
                fields.show(asked.get(group, Demand()))
            # The first seat's side comes first: in a lesson it is the opener's.
            for group, demand in sorted(asked.items(), key=lambda each: each[0][0] % 2):
                if group not in self._fields and demand.plain != Demand():
                    self._add_row(group, Clause((demand.plain,)))
                for clause in demand.clauses:
                    self._add_row(group, clause)
        self.changed.emit()

    def follow_in_tab_order(self, *first: QWidget) -> None:
        """Put the controls in reading order, since Qt puts the newest last."""
        fields = (control for each in self._fields.values() for control in each.controls)
        rows = (control for each in self._rows for control in each.controls)
        for before, after in pairwise([*first, *fields, *rows, *self._adders]):
            self.setTabOrder(before, after)

    def _add_columns(self) -> None:
        first = len(self._fields)
        for place, group in enumerate(self._columns[first : first + _COLUMNS_AT_ONCE], first + 1):
            holder = self._holders[group]
            fields = self._fields[group] = HandFields(self, self._name or str(group[0]), *holder)
            fields.changed.connect(self.changed)
            self.headings.append(label(holder.title, "heading"))
            for line, widget in enumerate([self.headings[-1], *fields.widgets]):
                self._grid.addWidget(widget, line, place)
            self._grid.setColumnStretch(place, 1)

    def _show_more_seats(self) -> None:
        group = self._columns[len(self._fields)]
        self._add_columns()
        self.follow_in_tab_order()
        self._fields[group].controls[0].setFocus()
        self._adders[-1].setVisible(len(self._fields) < len(self._columns))
        self.widened.emit(self.headings[-1])

    def _begin_row(self, group: Seats, clause: Clause) -> None:
        self._add_row(group, clause).controls[0].setFocus()

    def _add_row(self, group: Seats, clause: Clause) -> "_Row":
        added = _Row(self, self._holders, group, clause, self._name)
        self._rows.append(added)
        self._row_layout.addWidget(added)
        added.changed.connect(self._row_changed)
        added.removed.connect(partial(self._remove, added))
        self._row_changed()
        return added

    def _remove(self, gone: "_Row") -> None:
        if gone.isAncestorOf(self.focusWidget()):
            self._adders[0].setFocus()
        self._rows.remove(gone)
        gone.hide()
        gone.deleteLater()
        self.changed.emit()

    def _row_changed(self) -> None:
        self.follow_in_tab_order()
        self.changed.emit()


class _Row(QWidget):
    """One clause. An option that asks for nothing has yet to be chosen, and does not count."""

    changed = Signal()
    removed = Signal()

    def __init__(
        self,
        form: QWidget,
        holders: Mapping[Seats, Holder],
        group: Seats,
        clause: Clause,
        name: str,
    ) -> None:
        super().__init__(form)
        self._holders, self._options, self._name = holders, list(clause.options), name
        titles = {each: holder.title for each, holder in holders.items()}
        verbs = {
            False: translate("Conditions", "must have"),
            True: translate("Conditions", "must not have"),
        }
        self._who = Choice(
            f"who{name}", translate("Conditions", "Whose cards"), titles, self._chosen
        )
        self._verb = Choice(f"verb{name}", listed(verbs.values()), verbs, self._chosen)
        self._who.show_value(group)
        self._verb.show_value(clause.negated)
        self._remove = link(f"remove-row{name}", "")
        self._remove.setIcon(icon("cross"))
        self._remove.setToolTip(translate("Conditions", "Remove this condition"))
        self._remove.setAccessibleName(self._remove.toolTip())
        self._remove.clicked.connect(self.removed)
        self._buttons = QWidget()
        self._layout = row(self._who, self._verb, self._buttons, None, self._remove, spacing=6)
        self.setLayout(self._layout)
        for widget in (self._who, self._verb, self._remove):
            self._layout.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
        self._remove.setFixedHeight(self._verb.sizeHint().height())
        self._who.setVisible(len(holders) > 1)
        self.controls: list[QWidget] = []
        self._show_options()

    def asked(self) -> tuple[Seats, Demand]:
        options = [option for option in self._options if option != Demand()]
        return self._who.value, any_of(options, negated=self._verb.value) if options else Demand()

    def _chosen(self, _: object) -> None:
        self.changed.emit()

    def _show_options(self) -> list[QWidget]:
        """Return the options' buttons."""
        lines: list[list[QWidget]] = [[]]
        buttons: list[QWidget] = []
        for place, option in enumerate(self._options):
            buttons.append(button := self._option_button(place, option))
            width = sum(each.sizeHint().width() for each in (*lines[-1], button))
            if place > 0 and width > _OPTIONS_WIDTH:
                lines.append([])
            lines[-1] += [label(translate("Conditions", "or")), button] if place else [button]
        more = link(f"add-option{self._name}", "+ " + translate("Conditions", "or"))
        more.setToolTip(translate("Conditions", "Add an alternative"))
        more.setAccessibleName(more.toolTip())
        more.clicked.connect(partial(self._edit, len(self._options)))
        lines[-1].append(more)
        old, self._buttons = self._buttons, QWidget()
        rows = (row(*line, None, spacing=6) for line in lines)
        column(*rows, parent=self._buttons, spacing=3).setContentsMargins(0, 0, 0, 0)
        self._layout.replaceWidget(old, self._buttons)
        old.hide()
        old.deleteLater()
        self._buttons.show()
        who = [self._who] if len(self._holders) > 1 else []
        self.controls = [*who, self._verb, *buttons, more, self._remove]
        return buttons

    def _option_button(self, place: int, option: Demand) -> QPushButton:
        text = translate("Conditions", "Choose…") if option == Demand() else demand_text(option)
        short = self.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, _OPTIONS_WIDTH - 50
        )
        button = push_button(f"option{self._name}", short, partial(self._edit, place))
        button.setProperty("role", "option")
        button.setAccessibleName(listed([text, translate("Conditions", "Click to change")]))
        button.setToolTip(button.accessibleName())
        return button

    def _edit(self, place: int) -> None:
        def take(option: Demand) -> None:
            self._options[place : place + 1] = [option] if option != Demand() else []
            self._options = self._options or [Demand()]
            self._show_options()[min(place, len(self._options) - 1)].setFocus()
            self.changed.emit()

        [option] = self._options[place : place + 1] or [Demand()]
        group = self._who.value
        dialog = _OptionDialog(self, group, self._holders[group], option, f"{self._name}-part")
        dialog.chosen.connect(take)
        dialog.open()


class _OptionDialog(Dialog):
    chosen = Signal(object)  # a demand; an empty one takes the option away

    def __init__(
        self, parent: QWidget, group: Seats, holder: Holder, option: Demand, name: str
    ) -> None:
        super().__init__(
            parent, translate("Conditions", "Describe the Cards"), Button.Ok | Button.Cancel
        )
        self._form = ConditionsForm({group: holder}, name)
        self._words = LiveLabel(f"words{name}", "heading")
        self.add_button(
            f"remove{name}", translate("Conditions", "Remove"), self._remove, Role.ResetRole
        )
        column(scrolling(self._form), self._words, self.buttons, parent=self)
        self._form.changed.connect(self._described)
        self._form.show_asked({group: option})
        self.buttons.button(Button.Ok).setDefault(True)
        size = self._form.sizeHint()
        self.resize(max(size.width() + 40, 380), min(size.height() + 130, 560))

    def accept(self) -> None:
        if (option := self._described()) is not None:
            super().accept()
            self.chosen.emit(option)

    def _remove(self) -> None:
        self._form.show_asked({})
        self.accept()

    def _described(self) -> Demand | None:
        option = Demand()
        try:
            for _, part in self._form.asked():
                option &= part
        except Refusal as refusal:
            self._words.setText(explain(refusal))
            return None
        self._words.setText(demand_text(option))
        return option
