"""The toolbar. When the window is narrow its buttons drop their text rather than leave it."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolBar, QToolButton, QWidget

from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import row, tool_button


class Toolbar(QToolBar):
    def __init__(self, activities: Sequence[QAction], actions: ActionSet) -> None:
        super().__init__(movable=False)
        switcher = self._switcher = QFrame()
        switcher.setObjectName("switcher")
        self._activities = [tool_button(action, text=True) for action in activities]
        switcher.setLayout(row(*self._activities))
        self._print = tool_button(actions["print-preview"], text=True)
        self._redo = tool_button(actions["redo"])
        self._tools = QWidget()
        self._fitted: list[bool] = []
        self._row = row(
            switcher,
            _divider(),
            tool_button(actions["undo"]),
            self._redo,
            _divider(),
            self._tools,
            None,
            tool_button(actions["statistics"]),
            self._print,
            tool_button(actions["side-panel"]),
        )
        # One item that takes any width, so that Qt never moves buttons into an overflow menu.
        self._content = QWidget()
        self._content.setLayout(self._row)
        self._content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.addWidget(self._content)

    def show_tools(self, tools: QWidget) -> None:
        """Put the current activity's own controls in the middle."""
        self._row.replaceWidget(self._tools, tools)
        self._tools.hide()
        self._tools = tools
        tools.show()
        tools.ensurePolished()
        self._fitted = []  # until the next `refresh`, when the tools have their words
        # Qt puts what it is given last at the end of the Tab order.
        controls = [self._redo, *tools.findChildren(QWidget)]
        tabbed = [each for each in controls if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for earlier, later in pairwise(each for each in tabbed if each.window() is self.window()):
            self.setTabOrder(earlier, later)

    def refresh(self) -> None:
        """Fit the buttons again if the activity has changed, or shown or hidden a control."""
        if self._contents() != self._fitted:
            self._fit()

    def _contents(self) -> list[bool]:
        hidden = [button.isHidden() for button in self._tools.findChildren(QToolButton)]
        return hidden + [button.isChecked() for button in self._activities]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self._fitted = self._contents()
        tools = [each for each in self._tools.findChildren(QToolButton) if each.property("worded")]
        others = [button for button in self._activities if not button.isChecked()]
        for button in (self._print, *tools, *self._activities):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for buttons in ([self._print], others, *([tool] for tool in tools)):
            if not self._fits():
                for button in buttons:
                    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _fits(self) -> bool:
        self._tools.updateGeometry()
        self._switcher.updateGeometry()
        return self._row.sizeHint().width() <= self._content.width()


def _divider() -> QFrame:
    line = QFrame()
    line.setObjectName("divider")
    line.setFixedWidth(11)
    return line
