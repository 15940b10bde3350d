"""The side panel. Its first page has the setup and the hands as text."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QGridLayout,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QTabWidget,
    QToolButton,
    QWidget,
)

from cardtable.engine.dealing.deal import DECKS, JOKERS, Cut
from cardtable.ui.activities.dealing.board_panel import BoardPanel
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.edit_actions import EditActions
from cardtable.ui.activities.dealing.preset_actions import PresetActions
from cardtable.ui.activities.dealing.set_panel import SetPanel
from cardtable.ui.activities.dealing.text_view import TextView
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import (
    Choice,
    Stepper,
    column,
    label,
    menu_button,
    row,
    tool_button,
)
from cardtable.ui.widgets.focus import back_to_table
from cardtable.ui.widgets.theme import icon
from cardtable.wording.cards import card_count
from cardtable.wording.dealing import cut_names, method_names, notation_names
from cardtable.wording.language import translate

_USUAL_HANDS = 5, 7, 13, "none"  # as the items of the Cards Each menu are named
_ASK = 0  # no cut can be at 0, so it stands for the item that asks for a position


class DealingPanel(QWidget):
    def __init__(
        self,
        controller: DealingController,
        settings: Settings,
        actions: ActionSet,
        quick_setups: QMenu,
        presets: PresetActions,
        edits: EditActions,
    ) -> None:
        super().__init__()
        self._presets = presets
        self._preset = Choice(
            "preset", translate("Packs", "Preset"), presets.names(), presets.choose
        )
        self._preset.setMaxVisibleItems(24)
        self._preset.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._controller, self._model = controller, controller.model
        self._action_set = actions
        self._shown_seed: str | None = ""
        set_up = controller.set_up
        self._decks = Stepper("decks", translate("Dealing", "Decks"))
        self._jokers = Stepper("jokers", translate("Dealing", "Jokers per deck"))
        self._players = Stepper("players", translate("Dealing", "Players"))
        self._each = Stepper(
            "cards-each", translate("Dealing", "Cards each"), translate("Dealing", "All")
        )
        self._decks.chosen.connect(lambda count: set_up(self._decks.run, decks=count))
        self._jokers.chosen.connect(lambda count: set_up(self._jokers.run, jokers=count))
        self._players.chosen.connect(lambda count: set_up(self._players.run, players=count))
        self._each.chosen.connect(lambda count: set_up(self._each.run, cards_each=count or None))
        self._method = Choice(
            "method", translate("Dealing", "Dealing"), method_names(), lambda m: set_up(method=m)
        )
        self._cut = Choice(
            "cut-choice", translate("Dealing", "Cut first"), cut_names(), self._choose_cut
        )
        notation = settings.choice(
            "notation", "notation", translate("Dealing", "Hands as text"), notation_names()
        )
        notation.setToolTip(notation.accessibleName())
        self.seed = QLineEdit(placeholderText=translate("Dealing", "Not shuffled"))
        self.seed.setObjectName("seed")
        self.seed.setAccessibleName(translate("Dealing", "Seed"))
        self.seed.setToolTip(
            translate("Dealing", "Any text is a seed. With the same setup it gives the same deal.")
        )
        self.seed.textEdited.connect(controller.type_seed)
        self.seed.textEdited.connect(actions.refresh)
        self.seed.returnPressed.connect(actions["use-seed"].trigger)
        self.seed.returnPressed.connect(lambda: back_to_table(self.seed))

        self._names = tool_button(actions["names"], role="link")
        self._settings, self._more = settings, self._more_fields(quick_setups)
        self._more_link = more = QToolButton()
        more.setObjectName("more-options")
        more.setProperty("role", "link")
        more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        more.setIconSize(QSize(10, 10))
        more.setToolTip(
            translate("Dealing", "Jokers, the pack, the cut, the seed, and sets of deals")
        )
        more.clicked.connect(self._toggle_more)
        setup_page, tabs = QWidget(), QTabWidget(usesScrollButtons=False)
        tabs.setObjectName("dealing-pages")
        tabs.addTab(setup_page, translate("Dealing", "Setup"))
        tabs.addTab(QWidget(), translate("Sets", "Set"))
        tabs.addTab(QWidget(), translate("Editing", "Board"))
        self._tabs, self._edits = tabs, edits
        tabs.currentChanged.connect(self._fill)
        tabs.setCurrentIndex(settings.now.set_page)
        tabs.currentChanged.connect(lambda page: settings.change(set_page=bool(page)))
        self.setLayout(outer := row(tabs))
        outer.setContentsMargins(12, 2, 12, 4)
        self._lesson = tool_button(actions["lesson"], role="offer")
        self._lesson.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        offer = tool_button(actions["play-game"], role="offer")
        offer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        actions["play-game"].enabledChanged.connect(offer.setVisible)
        layout = column(
            self._preset,
            offer,
            self._lesson,
            self._first_fields(),
            row(more, None),
            self._more,
            parent=setup_page,
            spacing=3,
        )
        self.setTabOrder(self._lesson, self._names)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addSpacing(4)
        layout.addLayout(row(notation, None, tool_button(actions["copy-hands"], text=True)))
        layout.addWidget(TextView(self._model.hands, settings), 1)

        self._model.changed.connect(self._show_setup)
        controller.search.stopped.connect(self._show_setup)  # it may have come to nothing
        presets.changed.connect(self._show_setup)
        self._show_setup()

    def show_set(self) -> None:
        """Turn from the setup to the list of deals."""
        self._tabs.setCurrentIndex(max(1, self._tabs.currentIndex()))

    def _fill(self, number: int) -> None:
        """Make the Set page and the Board page when they are first shown."""
        page, parts = self._tabs.widget(number), (self._controller, self._action_set)
        if number and page and page.layout() is None:
            say = self._edits.remarked.emit
            panel = SetPanel(*parts, self._edits) if number == 1 else BoardPanel(*parts, say)
            page.setLayout(row(panel))
            panel.show()

    def _first_fields(self) -> QGridLayout:
        """Return what every deal needs, with the usual sizes of a hand one click away."""
        sizes = [self._action_set[f"cards_each-{count}"] for count in _USUAL_HANDS]
        grid = _grid([self._decks, self._players, self._each], sizes)
        grid.addWidget(self._names, 0, 1, Qt.AlignmentFlag.AlignRight)
        return grid

    def _more_fields(self, quick_setups: QMenu) -> QWidget:
        actions, fields = self._action_set, QWidget()
        quick = menu_button("quick-setups", translate("Dealing", "Quick"), quick_setups)
        quick.setAccessibleName(translate("Dealing", "Quick Setups"))
        seed = (tool_button(actions[name]) for name in ("use-seed", "copy-seed"))
        grid = _grid([self._method, self._cut, self._jokers], [actions["edit-pack"]])
        caption = row(label(self.seed.accessibleName()), None, quick)
        layout = column(grid, caption, row(self.seed, *seed), parent=fields, spacing=2)
        layout.setContentsMargins(0, 0, 0, 0)
        return fields

    def _toggle_more(self) -> None:
        self._settings.change(seed_shown=not self._settings.now.seed_shown)
        self._controller.type_seed("")  # or it would be used unseen
        self._show_setup()

    def _show_more(self) -> None:
        """The other pages are offered with the other options, or once a deal has use for them."""
        is_open, desk = self._settings.now.seed_shown, self._model.desk
        self._more.setVisible(is_open)
        self._more_link.setIcon(icon("chevron" if is_open else "chevron-right"))
        self._more_link.setText(
            translate("Dealing", "Fewer Options")
            if is_open
            else translate("Dealing", "More Options")
        )
        is_a_set = desk.count > 1 or desk.plan.has_boards or bool(desk.opened or desk.revised)
        has_tabs = is_open or is_a_set or self._tabs.currentIndex() > 0
        self._tabs.tabBar().setVisible(has_tabs)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_tabs else Qt.FocusPolicy.NoFocus)

    def _choose_cut(self, cut: Cut) -> None:
        if cut == _ASK:
            self._action_set["cut-other"].trigger()
            self._show_setup()
        else:
            self._controller.set_up(cut=cut)

    def _show_setup(self) -> None:
        desk = self._model.desk
        setup = desk.setup
        key = self._presets.current()
        self._preset.offer(
            self._presets.names() | ({} if key else {"": translate("Packs", "Your Own Setup")})
        )
        self._preset.show_value(key)
        self._lesson.setVisible(desk.plan.has_boards)
        self._show_more()
        self._decks.show_value(setup.decks, DECKS[0], DECKS[-1])
        self._jokers.show_value(setup.jokers, JOKERS[0], JOKERS[-1])
        self._players.show_value(setup.players, 1, setup.most_players)
        self._each.show_value(setup.cards_each or 0, 0, setup.most_each)
        self._method.show_value(setup.method)
        cuts = cut_names()
        cuts.setdefault(setup.cut, card_count(desk.cut))
        self._cut.offer(cuts | {_ASK: translate("Dealing", "Position…")})
        self._cut.show_value(setup.cut)
        # A seed that is typed but not yet used outlasts changes to the setup.
        is_hidden = desk.is_dealt and bool(desk.turned)  # it would give those hands away
        seed = None if is_hidden else desk.known_seed
        if not self._controller.typed_seed or seed != self._shown_seed:
            self._controller.type_seed("")
            self._shown_seed = seed
            self.seed.setText(seed or "")
            self.seed.setCursorPosition(0)
        if is_hidden:
            self.seed.setPlaceholderText(translate("Dealing", "Hidden with the hands"))
        elif desk.revised and not desk.current.is_from_seed:
            self.seed.setPlaceholderText(translate("Editing", "No seed gives this deal"))
        elif desk.opened:
            self.seed.setPlaceholderText(translate("Files", "From a file"))
        else:
            self.seed.setPlaceholderText(translate("Dealing", "Not shuffled"))


def _grid(fields: Sequence[QWidget], links: Iterable[QAction]) -> QGridLayout:
    """Lay three fields out two to a line, each under its name, with links in the fourth place."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(8)
    grid.setVerticalSpacing(2)
    for place, field in enumerate(fields):
        line, side = divmod(place, 2)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        grid.addWidget(label(field.accessibleName()), 3 * line, side)
        grid.addWidget(field, 3 * line + 1, side)
        grid.setRowMinimumHeight(3 * line + 2, 2)
        grid.setColumnStretch(side, 1)
    beside = QWidget()
    beside.setObjectName("close-links")
    beside.setLayout(row(*(tool_button(link, role="link") for link in links), spacing=0))
    beside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    grid.addWidget(beside, 4, 1)
    return grid
