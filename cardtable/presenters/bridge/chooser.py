"""The felt before the play: the contract, and the ways to sit down to it."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cardtable.art.fonts import sized_font
from cardtable.art.labels import Banner, Tone
from cardtable.art.look import CREAM, GOLD, INK, faded, halo
from cardtable.engine.bridge.contract import Contract, seat_after
from cardtable.engine.bridge.events import ALL_OPEN, LEADER, TAKING_TURNS, THIRD_HAND, Seating
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.wording.hands import compass_names
from cardtable.wording.language import translate

CONTRACT = Key("contract")
_ACROSS = 3


class Way(NamedTuple):
    """One way to sit down to a board."""

    title: str
    detail: str
    seating: Seating | None  # None is the recorded play
    obstacle: str = ""


def ways(contract: Contract | None, has_record: bool, lack: str) -> list[Way]:
    """Return the ways to sit down. `lack` says why the computer cannot play, if it cannot."""

    def defence(player: int, detail: str) -> Way:
        title = translate("BridgePlay", "Defend")
        if contract:
            seat = compass_names()[seat_after(contract.declarer, player)]
            title = translate("BridgePlay", "Defend as {seat}").format(seat=seat)
        return Way(title, detail, Seating((player,)), lack)

    declare = translate("BridgePlay", "Play your hand and dummy against the computer.")
    recorded = Way(
        translate("BridgePlay", "Recorded Play"),
        translate("BridgePlay", "Step through the file's play, and leave it at any card."),
        None,
    )
    return [
        Way(translate("BridgePlay", "Declare"), declare, Seating(), lack),
        defence(LEADER, translate("BridgePlay", "You make the opening lead.")),
        defence(THIRD_HAND, translate("BridgePlay", "Your partner makes the opening lead.")),
        Way(
            translate("BridgePlay", "All Hands Open"),
            translate("BridgePlay", "For a class: you play every card, in full view."),
            ALL_OPEN,
        ),
        Way(
            translate("BridgePlay", "Take Turns"),
            translate("BridgePlay", "For one screen: each hand shows only in its own turn."),
            TAKING_TURNS,
        ),
        *([recorded] if has_record else []),
    ]


@dataclass(frozen=True, slots=True)
class _WayLook(Banner):
    width: int = 0
    is_barred: bool = False

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, is_gold = self.width * 0.06, self.tone is Tone.ACTIVE
        painter.setOpacity(0.55 if self.is_barred else 1)
        halo(painter, box.translated(0, radius / 4), radius, radius * 0.7, faded("black", 12))
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(CREAM if is_gold else faded(GOLD, 110), self.width / 170))
        painter.drawRoundedRect(box, radius, radius)
        text = box.adjusted(radius / 2, self.height * 0.16, -radius / 2, 0)
        painter.setPen(INK if is_gold else CREAM)
        painter.setFont(sized_font(self.width * 0.086, bold=True))
        painter.drawText(text, Qt.AlignmentFlag.AlignHCenter, self.title)
        painter.setFont(sized_font(max(12, self.width * 0.06)))
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(text.adjusted(0, self.width * 0.155, 0, 0), flags, self.detail)


@dataclass(frozen=True)
class ChooserLayout:
    title: str
    detail: str
    ways: list[Way]

    def __call__(self, size: Size) -> Tableau:
        width = round(min(size.width / 3.3, size.height * 0.46))
        height, gap = round(max(width * 0.5, 96)), width * 0.065
        banner = Banner(self.title, self.detail, round(max(76, width * 0.44)))
        top = size.middle.moved(dy=-height - gap * 1.5)
        sprites = [Sprite(CONTRACT, banner, top, usable=bool(self.ways), lifts=False)]
        suggested = next((way for way in self.ways if not way.obstacle), None)
        for number, way in enumerate(self.ways):
            row, column = divmod(number, _ACROSS)
            in_row = min(_ACROSS, len(self.ways) - row * _ACROSS)
            down = (banner.height + height) / 2 + gap * 2 + row * (height + gap)
            centre = top.moved((column - (in_row - 1) / 2) * (width + gap), down)
            tone = Tone.ACTIVE if way is suggested else Tone.PLAIN
            look = _WayLook(way.title, way.detail, height, tone, width, bool(way.obstacle))
            key = Key("offer", number)
            sprites.append(Sprite(key, look, centre, usable=True, tip=way.obstacle))
        return Tableau(sprites, groups=lambda: (Group(sprite.key) for sprite in sprites))
