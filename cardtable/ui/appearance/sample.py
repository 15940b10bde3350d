"""The hand that the Appearance dialog deals to show what has been chosen."""

from dataclasses import dataclass

from cardtable.art.appearance import current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate
from cardtable.engine.cards import Card
from cardtable.layout.geometry import CARD_ASPECT, Point, Size
from cardtable.presenters.tableau import Frame, Key, Sprite, Tableau, backs, pile
from cardtable.wording.cards import card_count, seat_name

_HAND = tuple(Card(*code) for code in ("AS", "JS", "QH", "7H", "TC", "4C", "9D", "KD"))


@dataclass(frozen=True, slots=True)
class _Sample:
    dealt: bool

    def __call__(self, size: Size) -> Tableau:
        card = int(min((size.height - 64) / CARD_ASPECT, size.width / 4.9))
        level = size.height / 2 - 14
        pack = Point(size.width * 0.06 + card / 2, level)
        sprites = pile("pack", backs(5), card, pack)
        left, right = pack.x + card * 1.3, size.width * 0.95 - card / 2
        first, last = (right, left) if current_appearance().fans_leftward else (left, right)
        for place, face in enumerate(_HAND if self.dealt else ()):
            share = place / (len(_HAND) - 1)
            centre = Point(first + (last - first) * share, level)
            sprites.append(Sprite(Key("card", place), CardLook(face, card), centre, pack, share))
        plate = Plate(seat_name(0), 24, card_count(len(_HAND)))
        below = Point((left + right) / 2, level + card * CARD_ASPECT / 2 + 22)
        return Tableau([*sprites, Sprite(Key("plate"), plate, below)])


def sample_deal() -> list[Frame]:
    return [Frame(_Sample(dealt=False), flight=0), Frame(_Sample(dealt=True), stagger=450)]
