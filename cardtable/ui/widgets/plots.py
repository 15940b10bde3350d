"""Small plots in the theme's colours."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from cardtable.art.look import GOLD, INK
from cardtable.layout.geometry import round_numbers, thinned
from cardtable.ui.widgets.tabulated import Figures, Tabulated
from cardtable.ui.widgets.theme import colour

SHARES = (0, 1)  # the span of bars that are parts of a whole

_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    marked: bool = False
    ink: str = ""  # the name of a theme colour, for a column


class _BarPlot(Tabulated):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.bars: Sequence[Bar] = ()
        self.growth = 1  # how many times its least height it may take

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription(", ".join(f"{bar.label} {bar.text}" for bar in bars))
        height = round(self.fontMetrics().height() * self._lines())
        self.setMinimumHeight(height)
        self.setMaximumHeight(height * self.growth)
        self.update()

    def figures(self) -> Figures:
        rows = [(bar.label or str(n), bar.text) for n, bar in enumerate(self.bars, 1)]
        return Figures([self.accessibleName()], rows)

    def _lines(self) -> float:
        """Return its least height, in lines of text."""
        return 4.2

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.bars:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(painter)


class Bars(_BarPlot):
    """Values either side of zero, a row each."""

    def __init__(self, name: str, span: tuple[float, float] = (-0.05, 0.05)) -> None:
        """The scale takes in `span` at least."""
        super().__init__(name)
        self._span = span

    def _lines(self) -> float:
        return 1.45 * len(self.bars)

    def _draw(self, painter: QPainter) -> None:
        bold = QFont(self.font())
        bold.setBold(True)
        painter.setFont(bold)
        width_of = painter.fontMetrics().horizontalAdvance
        left = max(width_of(f"★ {bar.label}") for bar in self.bars) + 10
        right = self.width() - max(width_of(bar.text) for bar in self.bars) - 10
        values = [bar.value for bar in self.bars]
        low, high = min(*self._span, *values), max(*self._span, *values)
        zero = left + (right - left) * -low / (high - low)
        pitch = self.height() / len(self.bars)
        for row, bar in enumerate(self.bars):
            box = QRectF(0, row * pitch, self.width(), pitch)
            painter.setPen(Qt.PenStyle.NoPen)
            if bar.marked:
                painter.setBrush(colour("chosen"))
                painter.drawRoundedRect(box, 5, 5)
            track = QRectF(zero, box.top() + pitch * 0.24, right - zero, pitch * 0.52)
            if self._span == SHARES:
                painter.fillRect(track, colour("line"))
            track.setWidth((right - left) * bar.value / (high - low))
            painter.fillRect(track.normalized(), colour("accent" if bar.value >= 0 else "loss"))
            painter.setFont(bold if bar.marked else self.font())
            painter.setPen(colour("text"))
            painter.drawText(box.adjusted(4, 0, 0, 0), _LEFT, "★" if bar.marked else "")
            painter.drawText(box.adjusted(4 + width_of("★ "), 0, 0, 0), _LEFT, bar.label)
            painter.drawText(box.adjusted(0, 0, -4, 0), _RIGHT, bar.text)
        painter.setPen(colour("quiet"))
        painter.drawLine(QPointF(zero, 1), QPointF(zero, self.height() - 1))


class Columns(_BarPlot):
    """Shares of a whole, a column each."""

    def _draw(self, painter: QPainter) -> None:
        line, pitch = self.fontMetrics().height(), self.width() / len(self.bars)
        base, tallest = self.height() - line, max(bar.value for bar in self.bars)
        for place, bar in enumerate(self.bars):
            x, top = place * pitch, base - max(1, (base - line) * bar.value / tallest)
            painter.fillRect(
                QRectF(x + pitch * 0.18, top, pitch * 0.64, base - top),
                colour(bar.ink or ("accent" if bar.marked else "faint")),
            )
            painter.setPen(colour("text"))
            painter.drawText(QRectF(x - 4, top - line, pitch + 8, line), _CENTRE, bar.text)
            painter.setPen(colour("quiet"))
            painter.drawText(QRectF(x - 4, base, pitch + 8, line), _CENTRE, bar.label)


class Swings(_BarPlot):
    """Values above and below a line, in their order."""

    def _draw(self, painter: QPainter) -> None:
        values, line = [bar.value for bar in self.bars], self.fontMetrics().height()
        high, low = max(1, *values), min(-1, *values)
        left = self.fontMetrics().horizontalAdvance(f"−{max(high, -low):.0f}") + 8
        unit = (self.height() - line) / (high - low)
        zero, pitch = line / 2 + high * unit, (self.width() - left) / max(20, len(values))
        for place, value in enumerate(values):
            box = QRectF(left + (place + 0.15) * pitch, zero, pitch * 0.7, -value * unit)
            painter.fillRect(box.normalized(), colour("accent" if value > 0 else "loss"))
        painter.setPen(colour("quiet"))
        painter.drawLine(QPointF(left, zero), QPointF(self.width(), zero))
        for value, text in ((high, f"+{high:.0f}"), (low, f"−{-low:.0f}")):
            painter.drawText(
                QRectF(0, zero - value * unit - line / 2, left - 6, line), _RIGHT, text
            )


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    ink: str  # the name of a theme colour
    style: Qt.PenStyle = Qt.PenStyle.SolidLine


class Lines(Tabulated):
    """Series over 0, 1, 2…, with a key above them."""

    step_chosen = Signal(int)  # by a click or a drag; on a pin, that pin's

    def __init__(self, across: str, marks: int = 5) -> None:
        """`across` labels the first mark of the axis, with its {number}."""
        super().__init__()
        self.setMinimumHeight(130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.series: Sequence[Series] = ()
        self._across, self._marks = across, marks
        self._cursor: int | None = None
        self._span: tuple[float, float] | None = None
        self.pins: Sequence[tuple[int, float]] = ()  # numbered marks, each a step and a value
        self._steps = 0
        self._area = QRectF()  # as last painted
        self._discs: dict[int, QRectF] = {}  # of the pins, by step

    def show_series(
        self,
        series: Sequence[Series],
        cursor: int | None = None,
        span: tuple[float, float] | None = None,
        steps: int = 0,
    ) -> None:
        """Plot these. `cursor` marks a step, `span` fixes the range, `steps` is the least width."""
        self.series, self._cursor, self._span = series, cursor, span
        self._steps = max(1, steps, *(len(each.values) - 1 for each in series))
        self.update()

    def figures(self) -> Figures:
        columns = ([f"{round(value, 2):,}" for value in each.values] for each in self.series)
        steps = enumerate(zip_longest(*columns, fillvalue=""))
        rows = [(self._across.format(number=step), *texts) for step, texts in steps]
        return Figures([each.name for each in self.series], rows)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.series and self._area.width() > 0:
            share = (event.position().x() - self._area.left()) / self._area.width()
            pinned = (at for at, disc in self._discs.items() if disc.contains(event.position()))
            self.step_chosen.emit(next(pinned, max(0, round(share * self._steps))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.series:
            return
        lows, highs = zip(*((min(s.values), max(s.values)) for s in self.series), strict=True)
        low, high = self._span or (min(lows) and min(lows) - 1, max(highs) + 1)
        levels = round_numbers(low, high, self._marks)
        last = self._steps
        line, width_of = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance
        left = max(width_of(f"{level:,}") for level in levels) + 8
        self._area = area = QRectF(self.rect()).adjusted(
            left, line * 2, -width_of(self._across) / 4, -line * 1.4
        )

        def point(step: float, value: float) -> QPointF:
            rise = (value - levels[0]) / (levels[-1] - levels[0])
            return QPointF(
                area.left() + area.width() * step / last, area.bottom() - area.height() * rise
            )

        with QPainter(self) as painter:
            for level in levels:
                painter.setPen(colour("line"))
                painter.drawLine(point(0, level), point(last, level))
                painter.setPen(colour("quiet"))
                painter.drawText(
                    QRectF(0, point(0, level).y() - line / 2, left - 6, line), _RIGHT, f"{level:,}"
                )
            steps = [step for step in round_numbers(0, last, self._marks) if 0 < step <= last]
            for step in steps:
                box = QRectF(point(step, 0).x() - 50, area.bottom() + 3, 100, line)
                painter.drawText(
                    box,
                    _CENTRE,
                    self._across.format(number=step) if step == steps[0] else f"{step:,}",
                )
            if self._cursor is not None:
                painter.drawLine(point(self._cursor, levels[0]), point(self._cursor, levels[-1]))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for series in reversed(self.series):  # so that the first is on top
                painter.setPen(QPen(colour(series.ink), 2, series.style))
                painter.drawPolyline([point(*pair) for pair in thinned(series.values, 400)])
            spare = self.width() + 18 - sum(46 + width_of(s.name) for s in self.series)
            x, all_fit = max(0, min(area.left(), spare)), spare >= 0
            for series in self.series:
                painter.setPen(QPen(colour(series.ink), 2, series.style))
                painter.drawLine(QPointF(x, line / 2), QPointF(x + 22, line / 2))
                painter.setPen(colour("text"))
                room = round((self.width() + 18) / len(self.series)) - 46
                name = self.fontMetrics().elidedText(series.name, Qt.TextElideMode.ElideRight, room)
                name = series.name if all_fit else name
                painter.drawText(QRectF(x + 28, 0, self.width(), line), _LEFT, name)
                x += 46 + width_of(name)
            self._discs = {}
            for number, pin in enumerate(self.pins, 1):
                disc = QRectF(0, 0, line, line)
                disc.moveCenter(point(*pin))
                way = line if disc.center().y() < area.center().y() else -line
                while any(map(disc.intersects, self._discs.values())):
                    disc.translate(0, way / 4)
                self._discs[pin[0]] = disc
                painter.setPen(INK)
                painter.setBrush(GOLD)
                painter.drawEllipse(disc)
                painter.drawText(disc, _CENTRE, str(number))
