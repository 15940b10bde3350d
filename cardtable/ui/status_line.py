"""The status line: what happens next, the marks of practice and of trouble, and the tally."""

import html

from PySide6.QtWidgets import QLabel, QStatusBar

from cardtable.ui.activities.activity import Activity
from cardtable.ui.widgets import StatusLabel, label
from cardtable.wording.keeping import practice_text
from cardtable.wording.language import translate


class StatusLine:
    def __init__(self, bar: QStatusBar) -> None:
        self._bar = bar
        self._status, self._tally = StatusLabel(), label("", "")
        self._tally.setObjectName("tally")
        self._trouble = _badge("trouble", translate("Keeping", "Not being stored"))
        self._practice = _badge("practice", translate("Keeping", "Practice"))
        bar.addWidget(self._status, 1)
        for widget in (self._trouble, self._practice, self._tally):
            bar.addPermanentWidget(widget)

    def refresh(self, activity: Activity, trouble: str) -> None:
        self._status.setText(activity.remark or activity.status())
        self._tally.setText(activity.tally())
        why = activity.model.scorer and activity.model.scorer.practice
        _explain(self._practice, practice_text(why) if why else "")
        _explain(self._trouble, trouble)

    def remove(self) -> None:
        for widget in (self._status, self._trouble, self._practice, self._tally):
            self._bar.removeWidget(widget)
            widget.deleteLater()


def _badge(name: str, text: str) -> QLabel:
    badge = label(text, "badge")
    badge.setObjectName(name)
    return badge


def _explain(badge: QLabel, why: str) -> None:
    badge.setVisible(bool(why))
    if why != badge.accessibleDescription():
        badge.setAccessibleDescription(why)
        badge.setToolTip(f"<p>{html.escape(why)}</p>")
