"""A short illustrated guide to a game."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QUrl
from PySide6.QtGui import QPainter, QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from cardtable.art.appearance import current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.felt import cloth
from cardtable.art.labels import Plate
from cardtable.art.look import Look, picture
from cardtable.formats.typed_cards import read_hand
from cardtable.layout.geometry import Size
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.ui.widgets.controls import column

_PICTURE = Size(540, 132)
_CARD = 58


class HowToPlay(Dialog):
    def __init__(self, parent: QWidget, title: str, topics: Sequence[Topic]) -> None:
        super().__init__(parent, title)
        page = QTextBrowser()
        page.setObjectName("guide")
        page.setAccessibleName(title)
        page.document().setDocumentMargin(16)
        parts = []
        for number, topic in enumerate(topics):
            parts.append(f"<h3>{html.escape(topic.heading)}</h3><p>{html.escape(topic.text)}</p>")
            if topic.examples:
                image = _illustration(topic.examples, self.devicePixelRatioF())
                page.document().addResource(
                    QTextDocument.ResourceType.ImageResource, QUrl(f"topic{number}"), image
                )
                parts.append(f'<p><img src="topic{number}" width="{_PICTURE.width}"></p>')
        page.setHtml("".join(parts))
        column(page, self.buttons, parent=self)
        self.resize(round(_PICTURE.width) + 84, max(520, parent.height() - 60))


def _illustration(examples: Sequence[Example], ratio: float) -> QPixmap:
    pixmap = cloth(_PICTURE, ratio)
    with QPainter(pixmap) as painter:

        def put(look: Look, x: float, y: float) -> None:
            image = picture(look, ratio)
            size = image.deviceIndependentSize()
            painter.drawPixmap(
                QPointF(round(x - size.width() / 2), round(y - size.height() / 2)), image
            )

        column = _PICTURE.width / len(examples)
        for place, example in enumerate(examples):
            words, middle = example.cards.split(), column * (place + 0.5)
            step = min(_CARD * 1.12, (column - _CARD - 28) / max(1, len(words) - 1))
            # The examples read from the left, so right-hand corners need the first card on top.
            for index, word in list(enumerate(words))[
                :: -1 if current_appearance().fans_leftward else 1
            ]:
                face = None if word == "?" else read_hand(word.rstrip("*"))[0]
                put(
                    CardLook(face, _CARD, lit=word.endswith("*")),
                    middle + (index - (len(words) - 1) / 2) * step,
                    54,
                )
            put(Plate(example.caption, 21, room=int(column) - 8), middle, _PICTURE.height - 20)
    return pixmap
