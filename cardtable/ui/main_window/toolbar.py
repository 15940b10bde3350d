"""The toolbar. Only the activity's own controls differ between activities; the rest stays put."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import menu_button, row, tool_button
from cardtable.ui.widgets.theme import icon
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


class Toolbar(QToolBar):
    def __init__(self, actions: ActionSet, activities: QMenu, titles: Iterable[str]) -> None:
        """`titles` are all that the button for the menu of `activities` may come to show."""
        super().__init__(movable=False)
        self._name = _name_button(activities, titles)
        self._redo = tool_button(actions["redo"])
        self._tools = QWidget()
        self._hidden_when_fitted: list[bool] | None = None
        self._row = row(
            tool_button(actions["show-start"]),
            self._name,
            _divider(),
            tool_button(actions["undo"]),
            self._redo,
            _divider(),
            self._tools,
            None,
            tool_button(actions["statistics"]),
            tool_button(actions["print-preview"], text=True),
            tool_button(actions["side-panel"]),
        )
        # One item that takes any width, so that Qt never moves buttons into an overflow menu.
        self._content = QWidget()
        self._content.setLayout(self._row)
        self._content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(self._content)

    def show_activity(self, title: str, icon_name: str, tools: QWidget) -> None:
        """Name the current activity, and put its own controls in the middle."""
        self._name.setText(title)
        self._name.setIcon(icon(icon_name))
        self._name.setAccessibleName(labelled(translate("Window", "Activity"), title))
        self._row.replaceWidget(self._tools, tools)
        self._tools.hide()
        self._tools = tools
        # They give way before any other button does, and never make the bar taller.
        tools.setMinimumWidth(1)
        tools.setMaximumHeight(self._name.sizeHint().height())
        tools.show()
        tools.ensurePolished()
        self._hidden_when_fitted = None  # until the next `refresh`, when they have their words
        # Qt puts what it is given last at the end of the Tab order.
        controls = [self._redo, *tools.findChildren(QWidget)]
        tabbed = [each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for earlier, later in pairwise(each for each in tabbed if each.window() is self.window()):
            self.setTabOrder(earlier, later)

    def refresh(self) -> None:
        """Fit the buttons again if the activity has changed, or shown or hidden a control."""
        if self._hidden_tools() != self._hidden_when_fitted:
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _hidden_tools(self) -> list[bool]:
        return [button.isHidden() for button in self._tools.findChildren(QToolButton)]

    def _fit(self) -> None:
        """Take the words off as many of the activity's buttons as a narrow window requires."""
        self._hidden_when_fitted = self._hidden_tools()
        tools = [each for each in self._tools.findChildren(QToolButton) if each.property("worded")]
        for button in tools:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in tools:
            if not self._fits():
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _fits(self) -> bool:
        self._tools.updateGeometry()
        return self._row.sizeHint().width() <= self._content.width()


def _name_button(menu: QMenu, titles: Iterable[str]) -> QToolButton:
    """Make the button that drops the menu of activities, as wide as the longest title needs."""
    button = menu_button("activities", "", menu)
    button.setProperty("role", "")
    button.setToolTip(translate("Window", "Go to another activity"))
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setIconSize(QSize(18, 18))
    button.setIcon(icon("activities"))
    button.ensurePolished()
    widths = []
    for title in titles:
        button.setText(title)
        widths.append(button.sizeHint().width())
    button.setFixedWidth(max(widths))
    return button


def _divider() -> QFrame:
    line = QFrame()
    line.setObjectName("divider")
    line.setFixedWidth(11)
    return line
