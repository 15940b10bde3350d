"""The Table and Hands menus: every choice of the panel, the names, and the order of the hands."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QInputDialog, QLineEdit, QMenu, QWidget

from cardtable.engine.dealing.deal import DECKS, JOKERS
from cardtable.engine.dealing.desk import LONGEST_NAME, QuickSetup
from cardtable.engine.dealing.sorting import SortBy
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.pack_editor import PackEditor
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.actions import ActionSet, Entry
from cardtable.ui.widgets.controls import column, scrolling
from cardtable.wording.cards import seat_name
from cardtable.wording.dealing import (
    cut_names,
    direction_names,
    method_names,
    notation_names,
    quick_setup_names,
    sort_names,
)
from cardtable.wording.language import translate


class Menus:
    def __init__(self, owner: QWidget, actions: ActionSet, controller: DealingController) -> None:
        self._owner, self._action_set = owner, actions
        self._controller, self._model = controller, controller.model
        quick = [
            actions.add(choice.name.lower(), text, partial(self._quick, choice))
            for choice, text in quick_setup_names().items()
        ]
        self.quick_setups = actions.menu(translate("Dealing", "&Quick Setups"), quick)

    def setup_entries(self) -> list[Entry]:
        actions, model = self._action_set, self._model
        names = actions.add(
            "names",
            translate("Dealing", "Player &Names…"),
            lambda: NamesDialog(self._owner, self._controller).open(),
        )
        pack = actions.add(
            "edit-pack",
            translate("Packs", "Edit the Pac&k…"),
            lambda: PackEditor(self._owner, self._controller).open(),
        )
        pack.setIconText(translate("Packs", "Pack"))
        names.setIconText(translate("Dealing", "Names"))
        all_cards: dict[int | None, str] = {None: translate("Dealing", "All")}
        ask_cut = translate("Dealing", "Cards to move from the top to the bottom")
        cuts = [
            *self._choices("cut", cut_names()),
            self._other("cut", ask_cut, lambda: model.desk.setup.deepest_cut),
        ]
        return [
            self.quick_setups,
            pack,
            self._numbers(
                translate("Dealing", "Decks"), "decks", (1, 2, 3, 4, 6, 8), lambda: DECKS[-1]
            ),
            actions.menu(
                translate("Dealing", "Jokers per Deck"),
                self._choices("jokers", {n: str(n) for n in JOKERS}),
            ),
            self._numbers(
                translate("Dealing", "Players"),
                "players",
                range(1, 9),
                lambda: model.desk.setup.most_players,
            ),
            names,
            self._numbers(
                translate("Dealing", "Cards Each"),
                "cards_each",
                (2, 5, 7, 10, 13),
                lambda: model.desk.setup.most_each,
                all_cards,
            ),
            actions.menu(translate("Dealing", "Dealing"), self._choices("method", method_names())),
            actions.menu(translate("Dealing", "Cut First"), cuts),
        ]

    def hands_menu(self, settings: Settings, copy: QAction) -> QMenu:
        actions, model = self._action_set, self._model
        not_dealt = translate("Dealing", "Deal the cards first.")
        none_left = translate(
            "Dealing", "Every card has been dealt. Choose fewer cards each to leave some."
        )

        def needs_hands(_: object = None) -> str:
            return "" if model.desk.is_dealt else not_dealt

        sorts = actions.choices(
            "sort", sort_names(), lambda: model.desk.sorting.by, self.sort_by, needs_hands
        )
        for number, action in enumerate(sorts, 1):
            action.setShortcut(str(number))
        directions = actions.choices(
            "descending",
            direction_names(),
            lambda: model.desk.sorting.descending,
            self._direct,
            needs_hands,
        )
        actions.add(
            "reverse",
            translate("Dealing", "Reverse the Order"),
            lambda: self._direct(not model.desk.sorting.descending),
            disabled_reason=needs_hands,
        )
        turns = [
            actions.add(
                name,
                text,
                partial(lambda down: self._controller.change(model.desk.all_turned(down)), down),
                disabled_reason=needs_hands,
            )
            for name, text, down in (
                ("face-up", translate("Dealing", "Turn All Face &Up"), False),
                ("face-down", translate("Dealing", "Turn All Face &Down"), True),
            )
        ]
        rest = actions.add(
            "spread-rest",
            translate("Dealing", "&Spread the Undealt Cards"),
            lambda: self._controller.change(
                model.desk.with_rest_spread(not model.desk.rest_spread)
            ),
            keys="U",
            icon="spread",
            disabled_reason=lambda: needs_hands() or ("" if model.desk.rest else none_left),
            checked=lambda: (
                model.desk.rest_spread and model.desk.is_dealt and bool(model.desk.rest)
            ),
        )
        rest.setIconText(translate("Dealing", "Undealt"))
        notations = actions.menu(
            translate("Dealing", "&Notation"),
            settings.choices(actions, "notation", notation_names()),
        )
        entries = [*sorts, None, *directions, None, *turns, rest, None, notations, copy]
        return actions.menu(translate("Dealing", "&Hands"), entries)

    def sort_by(self, by: SortBy) -> None:
        desk = self._model.desk
        self._controller.change(
            desk.sorted(desk.sorting if by is desk.sorting.by else desk.sorting.switched(by))
        )

    def _direct(self, descending: bool) -> None:
        desk = self._model.desk
        self._controller.change(desk.sorted(replace(desk.sorting, descending=descending)))

    def _quick(self, choice: QuickSetup) -> None:
        self._controller.change(self._model.desk.quick(choice, self._controller.next_seed()))

    def _choices(
        self, field: str, texts: Mapping[Any, str], most: Callable[[], int] | None = None
    ) -> list[QAction]:
        too_many = translate("Dealing", "The pack has too few cards for that.")
        return self._action_set.choices(
            field,
            texts,
            lambda: getattr(self._model.desk.setup, field),
            lambda value: self._controller.set_up(**{field: value}),
            lambda value: too_many if most and value and value > most() else "",
        )

    def _numbers(
        self,
        title: str,
        field: str,
        usual: Iterable[int],
        most: Callable[[], int],
        first: Mapping[int | None, str] | None = None,
    ) -> QMenu:
        texts: dict[int | None, str] = {
            **(first or {}),
            **{number: str(number) for number in usual},
        }
        return self._action_set.menu(
            title, [*self._choices(field, texts, most), None, self._other(field, title, most)]
        )

    def _other(self, field: str, title: str, most: Callable[[], int]) -> QAction:
        def ask() -> None:
            now = getattr(self._model.desk.setup, field)
            prompt = translate("Dealing", "{title} (1 to {high}):").format(title=title, high=most())
            caption = translate("Window", "Card Table")
            number, accepted = QInputDialog.getInt(
                self._owner, caption, prompt, now if isinstance(now, int) else 1, 1, most()
            )
            if accepted:
                self._controller.set_up(**{field: number})

        return self._action_set.add(f"{field}-other", translate("Dealing", "Another Number…"), ask)


class NamesDialog(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController) -> None:
        super().__init__(parent, translate("Dealing", "Player Names"), Button.Ok | Button.Cancel)
        self._controller, desk = controller, controller.model.desk
        self._fields: list[QLineEdit] = []
        form = QWidget()
        rows = QFormLayout(form)
        for seat in range(desk.setup.players):
            field = QLineEdit(
                desk.name(seat), placeholderText=seat_name(seat), maxLength=LONGEST_NAME
            )
            field.setAccessibleName(seat_name(seat))
            self._fields.append(field)
            rows.addRow(str(seat + 1), field)
        column(scrolling(form), self.buttons, parent=self)
        self.resize(360, min(480, form.sizeHint().height() + 70))
        self._fields[0].setFocus()

    def accept(self) -> None:
        self._controller.change(
            self._controller.model.desk.named([field.text() for field in self._fields])
        )
        super().accept()
