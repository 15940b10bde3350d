"""The side panel. Its first page has the setup, the seed, and the hands as text."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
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

        quick = menu_button("quick-setups", translate("Dealing", "Quick"), quick_setups)
        quick.setAccessibleName(translate("Dealing", "Quick Setups"))
        setup_page, tabs = QWidget(), QTabWidget()
        tabs.setObjectName("dealing-pages")
        tabs.addTab(setup_page, translate("Dealing", "Setup"))
        tabs.addTab(QWidget(), translate("Sets", "Set"))
        tabs.addTab(QWidget(), translate("Editing", "Board"))
        self._tabs, self._edits = tabs, edits
        tabs.currentChanged.connect(self._fill)
        tabs.setCurrentIndex(settings.now.set_page)
        tabs.currentChanged.connect(lambda page: settings.change(set_page=bool(page)))
        tabs.setCornerWidget(quick)
        tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(outer := row(tabs))
        outer.setContentsMargins(12, 2, 12, 4)
        top = row(self._preset, tool_button(actions["edit-pack"], role="link"), spacing=6)
        top.setStretch(0, 1)
        self._lesson = tool_button(actions["lesson"], role="offer")
        self._lesson.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        offer = tool_button(actions["play-game"], role="offer")
        offer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        actions["play-game"].enabledChanged.connect(offer.setVisible)
        layout = column(
            top,
            offer,
            self._lesson,
            self._grid(),
            *self._seed_section(settings),
            parent=setup_page,
            spacing=3,
        )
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

    def _seed_section(self, settings: Settings) -> tuple[QHBoxLayout, QWidget]:
        """Return a link, and the seed's row, which it opens and closes."""
        fields, link = QWidget(), QToolButton()
        buttons = (tool_button(self._action_set[name]) for name in ("use-seed", "copy-seed"))
        fields.setLayout(row(self.seed, *buttons))
        link.setObjectName("show-seed")
        link.setProperty("role", "link")
        link.setText(self.seed.accessibleName())
        link.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        link.setIconSize(QSize(10, 10))

        def label_link() -> None:
            is_open = settings.now.seed_shown
            hide = translate("Dealing", "Hide the seed")
            link.setIcon(icon("chevron" if is_open else "chevron-right"))
            link.setAccessibleName(hide if is_open else translate("Dealing", "Show the seed"))

        def toggle() -> None:
            settings.change(seed_shown=not settings.now.seed_shown)
            self._controller.type_seed("")  # or it would be used unseen
            self._show_setup()
            fields.setVisible(settings.now.seed_shown)
            label_link()

        link.setToolTip(self.seed.toolTip())
        link.clicked.connect(toggle)
        if not settings.now.seed_shown:
            fields.hide()
        label_link()
        return row(link, None), fields

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(2)
        fields = (self._decks, self._jokers, self._players, self._each, self._method, self._cut)
        for place, field in enumerate(fields):
            line, side = divmod(place, 2)
            caption = row(label(field.accessibleName()), None)
            if field is self._players:
                caption.addWidget(tool_button(self._action_set["names"], role="link"))
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addLayout(caption, 3 * line, side)
            grid.addWidget(field, 3 * line + 1, side)
            grid.setRowMinimumHeight(3 * line + 2, 2)
            grid.setColumnStretch(side, 1)
        return grid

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
