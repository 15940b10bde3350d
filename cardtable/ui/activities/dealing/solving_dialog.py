"""Makes the user wait, with progress and Cancel, until a set has its makeable contracts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from cardtable.engine.dealing.record import Record
from cardtable.ui.activities.dealing.analysis import Analysis, SetJob
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.dialogs.messages import warn
from cardtable.ui.widgets.controls import column, label
from cardtable.wording.dealing import ShownSet
from cardtable.wording.language import translate


def solve_shown(
    analysis: Analysis,
    shown: ShownSet,
    parent: Any,
    done: Callable[[ShownSet], object],
    cancelled: Callable[[], object] = bool,
) -> None:
    """Solve what is left of a set, and give `done` the set with a table in each record."""
    solved = replace(shown, records=lambda: map(analysis.with_table, shown.records()))
    solve_set(parent, analysis, shown.records(), shown.count, partial(done, solved), cancelled)


def solve_set(
    parent: QWidget,
    analysis: Analysis,
    records: Iterable[Record],
    count: int,
    done: Callable[[], object],
    cancelled: Callable[[], object] = bool,
) -> None:
    """Solve what is left of a set, and call either `done` or `cancelled`, once.

    With nothing left there is no dialog. A set that is being filled in goes on afterwards.
    """
    if reason := analysis.disabled_reason():
        warn(parent, reason)
        cancelled()
        return
    title = translate("Solver", "Working out the makeable contracts…")
    dialog = Dialog(parent, translate("Window", "Card Table"), Button.Cancel)
    dialog.setObjectName("solving")
    dialog.setMinimumWidth(320)
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    bar = QProgressBar(maximum=count, value=0, format="%v / %m")
    bar.setAccessibleName(title)
    column(label(title, "heading"), bar, dialog.buttons, parent=dialog)

    def finish() -> None:
        dialog.accept()
        if job.failures:
            message = translate("Solver", "Deals that could not be solved have no table: {count}")
            warn(parent, message.format(count=job.failures))
        done()

    job = SetJob(iter(records), count, lambda solved, _: bar.setValue(solved), finish)
    dialog.rejected.connect(lambda: analysis.stop_job(job))
    dialog.rejected.connect(lambda: cancelled())
    # A change of language or theme deletes the parent.
    dialog.destroyed.connect(lambda: analysis.stop_job(job))
    analysis.start_job(job)
    if job.records is not None or job.running:
        dialog.show()
