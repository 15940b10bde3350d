"""A hand against the dealer's card as a question on the felt, and the verdict on its answer."""

from dataclasses import dataclass

from cardtable.art.cards import CardLook
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.blackjack.drill import Question
from cardtable.engine.blackjack.events import Move
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.tableau import BANNER, Group, Key, Sprite, Tableau, fanned
from cardtable.wording.blackjack import dealer_name, move_text, total_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import translate
from cardtable.wording.spoken import card_name, listed


@dataclass(frozen=True)
class QuestionLayout:
    question: Question
    number: int
    count: str = ""  # the true count, in words
    rule: str = ""  # which the banner gives with the answer
    answer: Move | None = None

    @property
    def is_right(self) -> bool:
        return self.answer is self.question.answer

    @property
    def text(self) -> str:
        """The question, or once it is answered the verdict."""
        question = self.question
        if self.answer is not None:
            return verdict_text(move_text(question.answer), self.is_right)
        move = translate("Blackjack", "Your move: {total} against {card}")
        return move.format(total=total_text(question.hand), card=in_symbols(question.up))

    @property
    def spoken_hand(self) -> str:
        return listed(map(card_name, self.question.hand.cards))

    def __call__(self, size: Size) -> Tableau:
        question, card = self.question, int(min(size.height / 4.7, size.width / 5))
        plate = round(max(22, card * 0.26))
        top = Point(size.width / 2, size.height * 0.25)
        bottom = Point(size.width / 2, size.height * 0.76)
        faces = (question.up, *question.hand.cards)
        centres = (top, *fanned(Fan.within(len(faces) - 1, card, size.width), bottom))
        shoe = Point(size.width + card, top.y)
        sprites = [
            Sprite(
                Key("card", 4 * self.number + place), CardLook(face, card), centre, shoe, place / 3
            )
            for place, (face, centre) in enumerate(zip(faces, centres, strict=True))
        ]
        up, *held = (sprite.key for sprite in sprites)
        again = translate("Drill", "missed before") if question.is_repeat else ""
        sprites += [
            Sprite(
                Key("dealer"), Plate(dealer_name(), plate), top.moved(dy=-card * 0.7 - plate * 0.65)
            ),
            Sprite(
                Key("total"),
                Plate(total_text(question.hand), plate, again),
                bottom.moved(dy=card * 0.7),
            ),
        ]
        if self.count:
            look = Plate(self.count, round(plate * 1.4), tone=Tone.ACTIVE)
            sprites.append(Sprite(Key("count"), look, Point(size.width * 0.22, top.y)))
        if self.answer is not None:
            sprites.append(verdict_banner(self.text, self.rule, self.is_right, size, size.middle))
        else:
            ask = Plate(translate("Drill", "A quiz: which move is best?"), plate)
            sprites.append(Sprite(Key("question"), ask, size.middle))
        groups = [
            Group(Key("dealer"), [up]),
            Group(Key("count")),
            Group(BANNER),
            Group(Key("total"), held),
        ]
        return Tableau(sprites, {"card": Point(-card, top.y)}, groups=lambda: groups)


def verdict_banner(title: str, detail: str, is_right: bool, size: Size, centre: Point) -> Sprite:
    height = round(max(54, min(size.height * 0.19, size.width * 0.12)))
    return Sprite(
        BANNER, Banner(title, detail, height, Tone.ACTIVE if is_right else Tone.BAD), centre
    )


def verdict_text(answer: str, is_right: bool) -> str:
    sentence = (
        translate("Drill", "Right: {answer}")
        if is_right
        else translate("Drill", "Wrong: the answer is {answer}")
    )
    return sentence.format(answer=answer)
