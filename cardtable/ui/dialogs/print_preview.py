"""Print Preview: one page at a time, beside the choices that shape it."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cardtable.printing.document import (
    LONGEST_TITLE,
    Document,
    layout_names,
    orientation_names,
    paper_names,
    style_names,
)
from cardtable.printing.marks import POINTS_PER_INCH, Press
from cardtable.printing.output import blank_page
from cardtable.printing.typeset import folio
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.buttons import check_box, disable_for
from cardtable.ui.widgets.controls import Choice, LiveLabel, label, row, tool_button
from cardtable.wording.language import translate
from cardtable.workers.step_runner import StepRunner

_BORDER = 14


class PrintPreview(Dialog):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        settings: Settings,
        outputs: Mapping[str, Callable[[Document], None]],
    ) -> None:
        """Each of `outputs` gets a button, which gives it the document as it is shown."""
        super().__init__(parent, translate("Printing", "Print Preview"), Button.NoButton)
        self.setObjectName("preview")
        self._document, self._settings, self._number = document, settings, 1
        self._solved: dict[bool, Document] = {}  # by whether it is this deal only
        self._is_solving = self._is_closed = False
        self._page = _PageLabel(lambda: self._turn(0))
        self._folio = LiveLabel("folio", wrap=False)
        self._action_set = ActionSet(self)
        now, change = settings.now, settings.change
        self._press = Press(POINTS_PER_INCH)
        self._runner = StepRunner(self)
        hands = translate("Printing", "Cards shown as")
        self._style = style = settings.choice("style", "print_style", hands, style_names())
        paper = settings.choice(
            "paper", "paper_size", translate("Printing", "Paper"), paper_names()
        )
        turn = settings.choice(
            "orientation", "landscape", translate("Printing", "Orientation"), orientation_names()
        )

        side = QVBoxLayout()
        self._title = title = QLineEdit(document.own_title, maxLength=LONGEST_TITLE)
        title.setObjectName("title")
        title.setAccessibleName(translate("Printing", "Title"))
        title.textEdited.connect(self._typeset)
        title.editingFinished.connect(self._keep_title)
        self._one_deal = QCheckBox(translate("Printing", "This deal only"), self)
        self._one_deal.setObjectName("one-deal")
        self._one_deal.setVisible(document.one_deal is not None)
        self._one_deal.toggled.connect(self._typeset)
        self._makeable = QCheckBox(translate("Printing", "Makeable contracts"), self)
        self._makeable.setObjectName("print-makeable")
        self._makeable.clicked.connect(lambda on: change(print_makeable=on))
        self._handout = QCheckBox(translate("Printing", "As a handout"), self)
        self._handout.setObjectName("handout")
        self._handout.setToolTip(
            translate("Printing", "Leave out “Edited”, the seed, the setup and the conditions")
        )
        self._handout.setChecked(now.handout)
        self._handout.setVisible(document.laid_out is not None)
        self._handout.toggled.connect(lambda on: change(handout=on))
        self._remark = LiveLabel("preview-remark")
        self._remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._remark.setAlignment(Qt.AlignmentFlag.AlignBottom)
        mono = check_box("mono", translate("Printing", "Black and white, to save ink"), now.mono)
        mono.toggled.connect(lambda on: change(mono=on))
        side.addWidget(label(translate("Printing", "Title")))
        side.addWidget(title)
        if document.has_hands:
            if document.layouts:
                names = {each: layout_names()[each] for each in document.layouts}
                what = translate("Printing", "Layout")
                side.addWidget(label(what))
                layouts = Choice("layout", what, names, partial(settings.choose_layout, document))
                layouts.follow(settings.changed, partial(settings.layout_of, document))
                side.addWidget(layouts)
            side.addWidget(label(hands))
        else:
            style.hide()
        side.addWidget(style)  # even so, since a widget with no parent would never be deleted
        side.addWidget(self._one_deal)
        side.addWidget(self._makeable)
        side.addWidget(self._handout)
        side.addWidget(label(translate("Printing", "Paper")))
        side.addWidget(paper)
        side.addWidget(turn)
        side.addWidget(mono)
        side.addSpacing(6)
        side.addLayout(self._page_turner())
        side.addWidget(self._remark, 1)
        self._outputs = []
        for place, (text, run) in enumerate(outputs.items()):
            button = QPushButton(text, autoDefault=False, default=place == 0)
            button.clicked.connect(self._keep_title)
            button.clicked.connect(lambda _=False, run=run: run(self._chosen()))
            side.addWidget(button)
            self._outputs.append(button)
        close = QPushButton(translate("Printing", "Close"), autoDefault=False)
        close.setMinimumWidth(190)
        close.clicked.connect(self.reject)
        side.addWidget(close)
        layout = QHBoxLayout(self)
        layout.setSpacing(12)
        side.setSpacing(4)
        layout.addWidget(self._page, 1)
        layout.addLayout(side)
        self.setTabOrder(style, self._one_deal)
        self.setTabOrder(self._one_deal, self._makeable)
        self.setTabOrder(self._makeable, self._handout)

        settings.changed.connect(self._typeset)
        self._typeset()
        height = max(500, parent.height() - 50)
        self.resize(min(parent.width() - 30, height + 220), height)

    def say(self, remark: str) -> None:
        self._remark.setText(remark)
        self._remark.setToolTip(remark and f"<p>{escape(remark)}</p>")  # a low window cuts it off

    def _unsolved(self) -> Document:
        whole = self._document
        return whole.one_deal() if whole.one_deal and self._one_deal.isChecked() else whole

    def _chosen(self) -> Document:
        document = self._unsolved()
        if self._settings.wants_makeable(document):
            document = self._solved.get(self._one_deal.isChecked(), document)
        return replace(document, own_title=self._title.text().strip())

    def _solve(self) -> None:
        document, is_one_deal = self._chosen(), self._one_deal.isChecked()
        is_free = not (self._is_solving or self._is_closed)
        if not (is_free and document.solve and self._settings.wants_makeable(document)):
            return

        def end(solved: Document | None = None) -> None:
            if self._is_closed:
                return
            self._show_solving(False)
            if solved:
                self._solved[is_one_deal] = solved
                self._typeset()
            else:
                self._settings.change(print_makeable=False)

        self._show_solving(True)
        document.solve(self, end, end)

    def _show_solving(self, is_solving: bool) -> None:
        self._is_solving = is_solving
        wait = translate("Printing", "The makeable contracts are being worked out.")
        disable_for(wait if is_solving else "", *self._outputs)

    def _show_makeable(self) -> None:
        document, box = self._unsolved(), self._makeable
        box.setVisible(self._settings.offers_makeable(document))
        disable_for(document.cannot_solve, box)
        box.setChecked(self._settings.now.print_makeable and not document.cannot_solve)

    def _keep_title(self) -> None:
        if self._title.isModified() and self._document.keep_title:
            self._title.setModified(False)
            self._document.keep_title(self._title.text().strip())

    def _page_turner(self) -> QHBoxLayout:
        first = translate("Printing", "This is the first page.")
        last = translate("Printing", "This is the last page.")
        back = self._action_set.add(
            "previous-page",
            translate("Printing", "Previous Page"),
            lambda: self._turn(-1),
            keys="PgUp",
            icon="previous",
            disabled_reason=lambda: first if self._number == 1 else "",
        )
        on = self._action_set.add(
            "next-page",
            translate("Printing", "Next Page"),
            lambda: self._turn(1),
            keys="PgDown",
            icon="next",
            disabled_reason=lambda: last if self._number == self._pages.known_count else "",
        )
        return row(tool_button(back), None, self._folio, None, tool_button(on))

    def _typeset(self) -> None:
        document, remarks = self._chosen(), []
        if document.on_screen:
            document = replace(document.on_screen(), own_title=document.own_title)
            remarks.append(
                translate(
                    "Printing",
                    "The preview hides the cards. The pages have them all, and may be more.",
                )
            )
        self._pages = self._settings.pages(document)
        self.say(" ".join([*remarks, self._pages.document.remark]).strip())
        self._title.setPlaceholderText(self._settings.laid_out(document).title)
        always_text = translate("Printing", "A diagram is always text.")
        disable_for("" if self._pages.document.has_hands else always_text, self._style)
        self._number, self._counting = 1, self._pages.counting()
        self._show_makeable()
        QTimer.singleShot(0, self, self._solve)  # by then there is a window to show progress over
        self._turn(0)

    def _turn(self, by: int) -> None:
        self._number = max(1, self._number + by)
        self._show_folio()
        self._runner.start(self._draw_and_count())

    def _show_folio(self) -> None:
        count = self._pages.known_count
        self._number = min(self._number, count or self._number)
        self._folio.setText(folio(self._number, count))
        self._action_set.refresh()

    def _draw_and_count(self) -> Generator[None, None, None]:
        """Show the page and then count the others, so that a long set can be seen at once."""
        yield from self._draw_page()
        if self._pages.known_count is None:
            for _ in self._counting:  # `yield from` would end the count when a page is turned
                yield
            yield from self._draw_page()

    def _draw_page(self) -> Generator[None, None, None]:
        marks = yield from self._pages.finding(self._number)
        self._show_folio()
        size, ratio = self._pages.size, self.devicePixelRatioF()
        room = self._page.size().toSizeF()
        zoom = min(
            (room.width() - 2 * _BORDER) / size.width, (room.height() - 2 * _BORDER) / size.height
        )
        setting = (zoom * ratio * POINTS_PER_INCH, self._pages.mono)
        if setting != self._press.setting:  # or else it has the cards' pictures already
            self._press = Press(*setting)
        image = blank_page(size, self._press)
        with QPainter(image) as painter:
            yield from self._press.draw(painter, marks)
        image.setDevicePixelRatio(ratio)
        self._page.setPixmap(QPixmap.fromImage(image))

    def done(self, result: int) -> None:
        if any(job.is_running for job in self.findChildren(ProgressDialog)):
            return  # an export that has yet to show its progress would end unseen
        self._keep_title()
        self._runner.stop()
        self._is_closed = True
        super().done(result)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := int(event.angleDelta().y() / 120):
            self._turn(-notches)


class _PageLabel(QLabel):
    def __init__(self, draw: Callable[[], None]) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("preview-page")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(300, 300)
        self._draw = draw

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()
