"""Small controls that the panels and dialogs share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSignalBlocker,
    QSize,
    Qt,
    QTimer,
    Signal,
    SignalInstance,
)
from PySide6.QtGui import (
    QAction,
    QFocusEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QStandardItemModel,
)
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QTableView,
    QToolButton,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.focus import back_to_table, note_click
from cardtable.ui.widgets.theme import icon
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate

T = TypeVar("T")
Box = TypeVar("Box", QHBoxLayout, QVBoxLayout)
Index = QModelIndex | QPersistentModelIndex


def label(text: str, role: str = "caption", *, wrap: bool = False, name: str = "") -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setObjectName(name)
    widget.setProperty("role", role)
    return widget


def line_height(widget: QWidget) -> int:
    """Return the height of a line in a widget's font, or in Chinese if that is more."""
    metrics = widget.fontMetrics()
    return max(metrics.height(), metrics.size(0, "牌").height())


class LiveLabel(QLabel):
    """Plain text that a screen reader says whenever it changes in view."""

    def __init__(self, name: str, role: str = "", *, wrap: bool = True) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setObjectName(name)
        self.setProperty("role", role)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            if self.isVisible():
                announcer().notice(self.objectName(), text)


def tool_button(action: QAction, *, text: bool = False, role: str = "") -> QToolButton:
    button = QToolButton()
    button.setObjectName(action.objectName())
    button.setIconSize(QSize(18, 18))
    button.setDefaultAction(action)
    button.pressed.connect(note_click)
    button.setProperty("role", role)
    button.setProperty("worded", text)
    if text:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def menu_button(name: str, text: str, menu: QMenu) -> QToolButton:
    """Make a link that drops a menu."""
    button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setObjectName(name)
    button.setText(text)
    button.setAccessibleName(text)
    button.setProperty("role", "link")
    button.setProperty("drops", True)
    button.setMenu(menu)
    return button


def row(*parts: QWidget | QLayout | None, spacing: int = 2) -> QHBoxLayout:
    """Lay widgets out side by side; None is space that stretches."""
    layout = QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    return _filled(layout, parts, spacing)


def column(
    *parts: QWidget | QLayout | None, parent: QWidget | None = None, spacing: int = -1
) -> QVBoxLayout:
    """Lay widgets and layouts out one above the other; None is space that stretches."""
    return _filled(QVBoxLayout() if parent is None else QVBoxLayout(parent), parts, spacing)


def _filled(layout: Box, parts: Iterable[QWidget | QLayout | None], spacing: int) -> Box:
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def scrolling(form: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(form)
    return area


def text_table(name: str, title: str, model: QStandardItemModel, headings: list[str]) -> QTableView:
    """Make a table of rows that are read and not edited."""
    model.setHorizontalHeaderLabels(headings)
    view = QTableView(showGrid=False)
    view.setObjectName(name)
    view.setAccessibleName(title)
    view.setModel(model)
    view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setTabKeyNavigation(False)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(round(view.fontMetrics().height() * 1.6))
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    return view


def figure_tile(name: str, caption: str, figure: str = "") -> tuple[QVBoxLayout, QLabel]:
    """Make a large figure under its caption."""
    number = QLabel(figure)
    number.setObjectName(f"figure-{name}")
    number.setAccessibleName(f"{caption} {figure}")
    number.setStyleSheet("font-size: 22px; font-weight: bold")
    return column(label(caption), number, spacing=0), number


class Choice(QComboBox, Generic[T]):
    """A list of values. Only the user's own choices call `choose`."""

    def __init__(
        self, name: str, title: str, texts: Mapping[T, str], choose: Callable[[T], object]
    ) -> None:
        super().__init__()
        self.setObjectName(name)
        self._texts: Mapping[T, str] = {}
        self._values: list[T] = []
        self._choose = choose
        # If a click left it the focus, a letter key meant for the table would choose an item.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.offer(texts)
        self.activated.connect(self._activated)
        # On Linux, Qt names a combo box by its value, and only a label can say what it is for.
        self._caption = QLabel(self)
        self._caption.hide()
        self._caption.setBuddy(self)
        self.setAccessibleName(title)

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        self._caption.setText(name)

    def offer(self, texts: Mapping[T, str]) -> None:
        if texts != self._texts:
            self._texts, self._values = texts, list(texts)
            self.clear()
            self.addItems(list(texts.values()))

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def show_value(self, value: T) -> None:
        self.setCurrentIndex(self._values.index(value))

    def follow(self, changed: SignalInstance, value: Callable[[], T]) -> None:
        """Show `value` now and after each change, or else the first item."""
        self._followed = value
        changed.connect(self._show_followed)
        self._show_followed()

    def _show_followed(self) -> None:
        self.show_value(self._followed() if self._followed() in self._values else self._values[0])

    def _activated(self, index: int) -> None:
        self._choose(self._values[index])


class NumberField(QSpinBox):
    """A spin box whose number a click selects, so that typing replaces it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed its cursor


class Stepper(QFrame):
    """A number between two buttons that are easy to hit. It can be typed too.

    `run` is the same object for all the numbers of one press of a button or a key, however long
    it is held, or of one turn of the wheel.
    """

    chosen = Signal(int)

    def __init__(self, name: str, title: str, lowest_text: str = "") -> None:
        super().__init__()
        self.setObjectName("stepper")
        self.field = NumberField()
        self.field.setObjectName(name)
        self.field.setKeyboardTracking(False)
        self.field.setSpecialValueText(lowest_text)
        self.setAccessibleName(title)
        self.field.setAccessibleName(title)
        self.field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.field.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._high = 0
        self.run: object = None
        self._is_choosing = False
        self.field.valueChanged.connect(self._changed)
        # While it has the focus, Undo and the letter keys would go to its text.
        self.field.returnPressed.connect(self._leave)
        self._fewer = self._button(f"{name}-fewer", "minus", self.field.stepDown)
        self._more = self._button(f"{name}-more", "plus", self.field.stepUp)
        self._fewer.setAccessibleName(labelled(title, translate("Window", "Fewer")))
        self._more.setAccessibleName(labelled(title, translate("Window", "More")))
        layout = row(self._fewer, self.field, self._more, spacing=0)
        layout.setStretchFactor(self.field, 1)
        self.setLayout(layout)
        for part in (self._fewer, self.field, self._more):
            part.installEventFilter(self)

    def eventFilter(self, part: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            if kind == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.run = object()
        elif kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self.run = object()
        elif kind == QEvent.Type.Wheel:
            self.run = self.field
        return False

    def show_value(self, value: int, low: int, high: int) -> None:
        with QSignalBlocker(self.field):
            # Wider than allowed: at a limit of 52, Qt would take a typed 99 for 9.
            self.field.setRange(low, 99_999)
            self.field.setValue(value)
        self._high = high
        self._fewer.setEnabled(value > low)
        self._more.setEnabled(value < high)
        least = translate("Window", "It can go no lower.")
        most = translate("Window", "The most possible is {high}.").format(high=high)
        self._fewer.setToolTip(translate("Window", "Fewer") if value > low else least)
        self._more.setToolTip(translate("Window", "More") if value < high else most)

    def _changed(self, value: int) -> None:
        self._is_choosing = True
        try:
            self.chosen.emit(min(value, self._high))
        finally:
            self._is_choosing = False
        if value > self._high:
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self._more.toolTip())

    def _button(self, name: str, drawing: str, step: Callable[[], None]) -> QToolButton:
        button = QToolButton()
        button.setObjectName(name)
        button.setIcon(icon(drawing))
        button.setAutoRepeat(True)
        button.setAutoRepeatDelay(450)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda: self._step(button, step))
        return button

    def _step(self, button: QToolButton, step: Callable[[], None]) -> None:
        if self._is_choosing:  # the last number raised a question, which has taken the mouse
            button.setDown(False)
            return
        step()
        if not QApplication.mouseButtons():
            button.setDown(False)
        self.field.lineEdit().deselect()
        self._leave()

    def _leave(self) -> None:
        if self.field.hasFocus():
            back_to_table(self.field)


class StatusLabel(LiveLabel):
    """Plain text that ends in an ellipsis rather than widening the window."""

    def __init__(self) -> None:
        super().__init__("status", wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, box.width())
        with QPainter(self) as painter:
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
