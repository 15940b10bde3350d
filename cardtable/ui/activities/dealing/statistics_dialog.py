"""The statistics of a set of deals beside exact theory. It stays open and follows the table."""

from collections.abc import Generator, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QPushButton, QTabBar

from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.frequencies.census import Census, can_deal_again
from cardtable.engine.dealing.frequencies.theory import Measure
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.frequencies import NamedTable, write_frequencies
from cardtable.formats.safe_write import text_draft_of
from cardtable.printing.document import Document
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.statistics_page import StatisticsPage
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.dialogs.files import ask_where_to_save, export_with_progress
from cardtable.ui.widgets.buttons import disable_for, push_button
from cardtable.ui.widgets.controls import Choice, LiveLabel, column, label, row
from cardtable.wording import frequencies as words
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.storage import statistics_title
from cardtable.workers.step_runner import StepRunner

_COUNTS = (100, 1000, 10_000)
_REDRAW_AFTER = 250  # milliseconds of counting


class SetStatisticsDialog(Dialog):
    def __init__(self, view: ActivityView, controller: DealingController) -> None:
        super().__init__(view, statistics_title())
        self.setObjectName("set-statistics")
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self._view, self._controller = view, controller
        self._census = Census(controller.model.desk)
        self._counted: object = None
        self._is_counting = False
        self._measures: list[Measure] = []
        # What the user chose. It comes back when a set has it again.
        self._measure: Measure | None = None
        self._seat: int | None = None
        self._clock, self._runner = QElapsedTimer(), StepRunner(self)
        self._runner.progressed.connect(self._show_progress)
        self._runner.finished.connect(self._finish)
        self._build_ui()
        for keys, run in (
            (QKeySequence.StandardKey.Undo, lambda: view.undo() if controller.can_undo else None),
            (QKeySequence.StandardKey.Redo, lambda: view.redo() if controller.can_redo else None),
        ):
            QShortcut(keys, self).activated.connect(run)
        controller.model.changed.connect(self._follow)
        self.finished.connect(self._runner.stop)
        self._follow()

    def _build_ui(self) -> None:
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._tabs.setObjectName("measures")
        self._tabs.setAccessibleName(translate("Frequencies", "Measure"))
        self._tabs.currentChanged.connect(self._choose_measure)
        hands = translate("Frequencies", "Hands")
        self._seats: Choice[int | None] = Choice("counted-hands", hands, {}, self._choose_seat)
        self._seats.setFixedWidth(170)
        self._sample = label("", name="sample")
        self._rules = label("", wrap=True, name="measure-rules")
        self._progress = QProgressBar(textVisible=False)
        self._progress.setObjectName("counting")
        self._progress.setAccessibleName(_counting_text())
        self._progress.setFixedSize(170, 10)
        self._caveats = LiveLabel("caveats", "badge")
        self._caveats.hide()
        self._page = StatisticsPage()
        self._deal_buttons: dict[QPushButton, str] = {}  # with their tool tips
        for count in _COUNTS:
            text = translate("Frequencies", "Deal {count:,}").format(count=count)
            tip = translate("Frequencies", "Make the set this many deals. Undo takes it back.")
            self._add_deal_button(f"deal-{count}", text, tip, count)
        again = translate("Frequencies", "&Shuffle Again")
        tip = translate("Frequencies", "Deal as many again from a new seed. Undo takes it back.")
        self._add_deal_button("deal-anew", again, tip, None)
        export = translate("Statistics", "&Export CSV…")
        self._outputs = [
            self.add_button("print-statistics", translate("Printing", "&Print…"), self._preview),
            self.add_button("export-statistics", export, self._ask_to_export),
        ]
        layout = column(
            row(self._tabs, None, self._seats),
            row(self._sample, None, self._progress),
            self._caveats,
            self._page,
            self._rules,
            row(*self._deal_buttons, None, self.buttons, spacing=6),
            parent=self,
        )
        layout.setStretchFactor(self._page, 1)
        window = self._view.window()
        self.resize(max(1000, window.width() * 9 // 10), max(570, window.height() * 9 // 10))

    def _add_deal_button(self, name: str, text: str, tip: str, count: int | None) -> None:
        self._deal_buttons[push_button(name, text, partial(self._deal, count))] = tip

    def _deal(self, count: int | None) -> None:
        desk = self._controller.model.desk
        if count and desk.seed is not None:
            self._controller.change(desk.with_count(count))
        else:  # an unshuffled pack would give the same deal every time
            self._controller.change(desk.with_count(count or desk.count).dealt_from(fresh_seed()))

    def _follow(self) -> None:
        desk = self._controller.model.desk
        if _contents(desk) == self._counted:
            self._census.desk = desk  # for the players' names
            self._show()
            return
        self._counted, self._census, self._is_counting = _contents(desk), Census(desk), True
        lost = translate(
            "Frequencies",
            "This set has deals from a file or changes of yours, which would be lost.",
        )
        is_allowed = can_deal_again(desk)
        for button, tip in self._deal_buttons.items():
            button.setEnabled(is_allowed)
            button.setToolTip(tip if is_allowed else lost)
        self._progress.setRange(0, desk.count)
        self._enable_outputs()
        self._clock.start()
        self._runner.start(self._census.counting())
        self._runner.run_slice()

    def _show_progress(self) -> None:
        self._progress.setValue(self._census.deals)
        if self._clock.elapsed() > _REDRAW_AFTER:
            self._show()
            self._clock.start()

    def _finish(self) -> None:
        self._is_counting = False
        self._enable_outputs()
        self._show()

    def _enable_outputs(self) -> None:
        disable_for(_counting_text() if self._is_counting else "", *self._outputs)

    def _choose_measure(self, place: int) -> None:
        self._measure = self._measures[place]
        self._show()

    def _choose_seat(self, seat: int | None) -> None:
        self._seat = seat
        self._show()

    def _show(self) -> None:
        census = self._census
        self._progress.setVisible(self._is_counting)
        seats = [None, *census.seats]
        self._seats.offer({seat: words.hands_name(census, seat) for seat in seats})
        self._seats.show_value(seat := self._seat if self._seat in seats else None)
        self._measures = measures = census.measures
        usual = Measure.POKER if Measure.POKER in measures else measures[0]
        measure = self._measure if self._measure in measures else usual
        names = [words.measure_name(each, census.pack) for each in measures]
        with QSignalBlocker(self._tabs):
            if names != [self._tabs.tabText(place) for place in range(self._tabs.count())]:
                while self._tabs.count():
                    self._tabs.removeTab(0)
                for name in names:
                    self._tabs.addTab(name)
            self._tabs.setCurrentIndex(measures.index(measure))
        table = census.table(measure, seat)
        self._page.show_table(table, names[measures.index(measure)])
        self._sample.setText(words.sample_text(census, table, seat))
        self._rules.setText(words.measure_rules(measure, census.pack))
        self._caveats.setText(words.caveats_text(census, table))
        self._caveats.setVisible(bool(self._caveats.text()))

    def _preview(self) -> None:
        from cardtable.printing.frequencies import frequency_sections

        figures = self._page.figures
        rows = [figures.texts(place) for place in range(figures.rowCount())]
        notes = (self._caveats.text(), self._rules.text(), words.means_text(figures.table))
        sections = partial(
            frequency_sections, self._page.plot, figures.headings, rows, [*filter(None, notes)]
        )
        title = labelled(statistics_title(), figures.headings[0])
        about = f"{self._seats.currentText()} · {self._sample.text()}"
        self._view.preview_requested.emit(Document(title, about, sections, has_hands=False))

    def _ask_to_export(self) -> None:
        ask_where_to_save(self, self._view.settings, statistics_title(), "csv", self.export)

    def export(self, path: Path) -> None:
        """Write every measure of the hands that are chosen."""
        census, seat, hands = self._census, self._seats.value, self._seats.currentText()
        if seat is not None:
            hands = labelled(translate("Frequencies", "Seat"), hands)
        headings = [
            translate("Frequencies", "Measure"),
            translate("Frequencies", "Hands"),
            translate("Frequencies", "Value"),
            *words.figure_headings(),
            translate("Frequencies", "Note"),
        ]

        def tables() -> Iterator[NamedTable]:
            for measure in census.measures:
                table = census.table(measure, seat)
                notes = (
                    words.caveats_text(census, table),
                    words.measure_rules(measure, census.pack),
                )
                name, values = (
                    words.measure_name(measure, census.pack),
                    [*map(words.value_text, table.rows)],
                )
                yield NamedTable(table, name, values, " ".join(filter(None, notes)))

        def steps() -> Generator[int, None, None]:
            with text_draft_of(path, "") as file:
                yield from write_frequencies(file, headings, hands, tables())

        export_with_progress(self, path, steps(), len(census.measures), self._rules.setText)


def show_statistics(view: ActivityView, controller: DealingController) -> None:
    """Open the dialog, or bring it to the front if it is open."""
    shown = [each for each in view.findChildren(SetStatisticsDialog) if each.isVisible()]
    dialog = shown[0] if shown else SetStatisticsDialog(view, controller)
    dialog.show()
    dialog.raise_()
    dialog.activateWindow()


def _contents(desk: Desk) -> object:
    """Return all that the counts depend on."""
    made = (desk.setup, desk.plan.demands, desk.seed, desk.count, desk.is_dealt)
    return (*made, desk.written, desk.opened, desk.turned)


def _counting_text() -> str:
    return translate("Frequencies", "The hands are still being counted.")
