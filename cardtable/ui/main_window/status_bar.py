"""The status line: what happens next, the marks of practice and of trouble, and the tally."""

import html

from PySide6.QtWidgets import QLabel, QStatusBar

from cardtable.controllers.activity import ActivityController
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.widgets.controls import StatusLabel, label
from cardtable.wording.language import translate
from cardtable.wording.storage import practice_text
from cardtable.wording.today import replay_text


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self._status, self._tally = StatusLabel(), label("", "", name="tally")
        self._trouble = label(translate("Storage", "Not being stored"), "badge", name="trouble")
        self._practice = label(translate("Storage", "Practice"), "badge", name="practice")
        self.addWidget(self._status, 1)
        for widget in (self._trouble, self._practice, self._tally):
            self.addPermanentWidget(widget)

    def refresh(self, activity: ActivityView, trouble: str) -> None:
        self._status.setText(activity.remark or activity.status())
        self._tally.setText(activity.tally())
        _explain(self._practice, _why_practice(activity.controller))
        _explain(self._trouble, trouble)


def _why_practice(controller: ActivityController) -> str:
    if controller.is_replaying_the_day:
        return replay_text()
    counts = controller.keeps_statistics and not controller.is_shared
    why = controller.scorer and counts and controller.scorer.practice
    return practice_text(why) if why else ""


def _explain(badge: QLabel, why: str) -> None:
    badge.setVisible(bool(why))
    if why != badge.accessibleDescription():
        badge.setAccessibleDescription(why)
        badge.setToolTip(f"<p>{html.escape(why)}</p>")
