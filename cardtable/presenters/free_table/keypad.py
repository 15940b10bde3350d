"""A keypad on the felt, on which a player with no keyboard types their score."""

from dataclasses import dataclass, replace

from cardtable.art.labels import NameTag, Tone
from cardtable.engine.free_table.consistency import POINTS
from cardtable.layout.geometry import Size, clamp
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.wording.language import translate

DIGIT, MINUS, CLEAR = "digit", Key("minus"), Key("clear")
_KEYS = (*(Key(DIGIT, digit) for digit in range(1, 10)), MINUS, Key(DIGIT, 0), CLEAR)
_ACROSS, _DOWN, _GAP = 3, 5, 6


@dataclass(frozen=True)
class Keypad:
    digits: int = 0  # the number so far, without its sign
    is_negative: bool = False
    before: int = 0  # the score that it will replace
    is_untouched: bool = False

    @classmethod
    def showing(cls, points: int) -> "Keypad":
        """Return a keypad with a score on it, which the first digit replaces."""
        return cls(abs(points), points < 0, points, is_untouched=True)

    @property
    def points(self) -> int:
        return -self.digits if self.is_negative else self.digits

    def after(self, key: Key) -> "Keypad":
        """Return the keypad once a key has been pressed."""
        if key == MINUS:
            return replace(self, is_negative=not self.is_negative, is_untouched=False)
        if key == CLEAR:
            return Keypad(before=self.before)
        if self.is_untouched and key in _KEYS:
            return Keypad(key.number, before=self.before)
        longer = self.digits * 10 + key.number
        is_typed = key in _KEYS and longer in POINTS
        return replace(self, digits=longer) if is_typed else self

    def __call__(self, felt: Size) -> Tableau:
        height = round(clamp(felt.height / _DOWN - _GAP * 2, 44, 72))
        width = round(min(felt.width / _ACROSS - _GAP * 3, height * 1.7))
        top = felt.middle.moved(dy=-(height + _GAP) * (_DOWN - 1) / 2)
        typed = f"−{self.digits}" if self.is_negative else str(self.digits)
        whole = (width + _GAP) * _ACROSS - _GAP
        caption = translate("Playing", "Your points for this deal")
        if self.before:
            caption = translate("Playing", "In place of {points}").format(points=self.before)
        sprites = [Sprite(Key("typed"), NameTag(typed, height, caption, Tone.ACTIVE, whole), top)]
        texts = {MINUS: "+/−", CLEAR: translate("Editing", "Clear")}
        for place, key in enumerate(_KEYS):
            row, column = divmod(place, _ACROSS)
            look = NameTag(texts.get(key, str(key.number)), height, room=width)
            centre = top.moved((column - 1) * (width + _GAP), (row + 1) * (height + _GAP))
            sprites.append(Sprite(key, look, centre, usable=True, lifts=False))
        return Tableau(sprites, groups=lambda: (Group(sprite.key) for sprite in sprites))
