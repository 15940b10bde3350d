"""A burst of sparks from one sprite. With motion off it is never seen."""

from dataclasses import replace
from math import cos, sin, sqrt

from cardtable.art.spark import Spark
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Key, Layout, Sprite, Tableau

_GOLDEN_ANGLE = 2.39996  # radians, which spreads any number of sparks evenly


def flourish(arrange: Layout, source: Key, count: int, flight: int) -> list[Frame]:
    """Return frames that throw out `count` sparks, further if they are many, and let them fade."""

    def burst(size: Size) -> Tableau:
        tableau = arrange(size)
        [sprite] = [each for each in tableau.sprites if each.key == source]
        (width, height), unit = sprite.look.size(), min(size) / 20
        sparks = []
        for number in range(count):
            angle, reach = number * _GOLDEN_ANGLE, unit * (0.6 + 0.62 * sqrt(number))
            end = sprite.centre.moved(
                cos(angle) * (width / 2 + reach * 1.3), sin(angle) * (height / 2 + reach)
            )
            look = Spark(round(unit * (0.6 + number % 3 * 0.35)), is_gold=number % 4 > 0)
            sparks.append(Sprite(Key("spark", number), look, end, sprite.centre, number % 7 / 7))
        return replace(tableau, sprites=[*tableau.sprites, *sparks])

    return [Frame(burst, flight=flight, stagger=flight // 3), Frame(arrange, flight=240)]
