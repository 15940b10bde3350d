"""The list of ready lessons, each with a line on what it gives."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from cardtable.formats.lessons import Lesson, all_lessons
from cardtable.ui.widgets.controls import Index
from cardtable.ui.widgets.theme import colour
from cardtable.wording.dealing import local
from cardtable.wording.language import translate

_ABOUT = Qt.ItemDataRole.AccessibleDescriptionRole
_WRAPPED = Qt.TextFlag.TextWordWrap
_WIDTH, _TEXT_WIDTH, _LEFT, _TOP = 262, 228, 9, 5


class LessonList(QListWidget):
    def __init__(self, offers_own: bool = True) -> None:
        """If it `offers_own`, its first row stands for no lesson."""
        super().__init__()
        self.setObjectName("lessons")
        self.setAccessibleName(translate("Conditions", "Bridge lessons"))
        self.setFixedWidth(_WIDTH)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_NameAndLine(self))
        self.lessons: list[Lesson | None] = list(all_lessons().values())
        if offers_own:
            self.lessons.insert(0, None)
        own = (
            translate("Conditions", "Your Own Conditions"),
            translate("Conditions", "Fill in the form, or start from a bridge lesson below."),
        )
        for lesson in self.lessons:
            name, about = (local(lesson.name), local(lesson.about)) if lesson else own
            QListWidgetItem(name, self).setData(_ABOUT, about)

    @property
    def lesson(self) -> Lesson | None:
        return self.lessons[max(self.currentRow(), 0)]


def _name_height(option: QStyleOptionViewItem, index: Index) -> int:
    """Return the name's height, which is more than the font's if a suit comes from another."""
    return option.fontMetrics.size(0, index.data()).height()


class _NameAndLine(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        metrics = option.fontMetrics
        about = metrics.boundingRect(QRect(0, 0, _TEXT_WIDTH, 0), _WRAPPED, index.data(_ABOUT))
        return QSize(_TEXT_WIDTH, _name_height(option, index) + about.height() + 2 * _TOP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            has_focus = option.state & QStyle.StateFlag.State_HasFocus
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("accent" if has_focus else "chosen"))
            painter.setBrush(colour("chosen"))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        box = QRect(
            option.rect.x() + _LEFT, option.rect.y() + _TOP, _TEXT_WIDTH, option.rect.height()
        )
        painter.setPen(colour("quiet"))
        painter.drawText(
            box.translated(0, _name_height(option, index)), _WRAPPED, index.data(_ABOUT)
        )
        bold = QFont(option.font)
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(colour("text"))
        painter.drawText(box, 0, index.data())
        painter.restore()
