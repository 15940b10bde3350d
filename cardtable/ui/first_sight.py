"""Getting the cards on the screen at launch, before the controls round them have been made."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QPoint
from PySide6.QtWidgets import QWidget

from cardtable.art.head_start import draw_ahead
from cardtable.layout.geometry import Size, table_in
from cardtable.layout.seating import seat_hands

if TYPE_CHECKING:
    from cardtable.ui.table.felt import Felt
    from cardtable.ui.table.tableau import Tableau


class FirstSight:
    """It goes by the `notes` of the last run, or else expects four hands in the usual place."""

    def __init__(self, window: QWidget, notes: Mapping[str, str]) -> None:
        self._window = window
        self._felt: Felt | None = None
        usual = f"8 79 {round(window.width() * 0.21) + 8} {round(window.height() / 9)}"
        self._margins = QMargins(*map(int, notes.get("felt", usual).split()))
        box = window.rect().marginsRemoved(self._margins)
        first_deal = seat_hands((13,) * 4, 0, False, table_in(box.width(), box.height()))
        self._pack = int(notes.get("pack", first_deal.card))
        if self._pack:
            draw_ahead(self._pack, window.devicePixelRatioF())

    def show(self, arrange: "Callable[[Size], Tableau]") -> None:
        """On a felt of its own. The real one then finds every picture ready."""
        from cardtable.ui.table.clicks import ClickGuard
        from cardtable.ui.table.felt import Felt
        from cardtable.ui.table.tableau import Frame

        if self._pack:
            self._felt = felt = Felt(ClickGuard())
            felt.setParent(self._window)
            felt.setEnabled(False)
            felt.setGeometry(self._window.rect().marginsRemoved(self._margins))
            felt.play([Frame(arrange, flight=0)])
            felt.show()
            self._window.repaint()

    def end(self) -> None:
        if self._felt is not None:
            self._felt.hide()
            self._felt.deleteLater()


def notes_on(window: QWidget, felt: "Felt") -> dict[str, str]:
    corner = felt.mapTo(window, QPoint())
    right, bottom = window.width() - felt.width(), window.height() - felt.height()
    margins = corner.x(), corner.y(), right - corner.x(), bottom - corner.y()
    return {"pack": str(felt.pack_width), "felt": " ".join(map(str, margins))}
