"""The plays of 斗地主 in words: their names, and the rules that they break."""

from cardtable.engine.doudizhu.plays import Kind, shape_of, without
from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


def kind_name(play: str) -> str:
    """Return the name of a play's kind, or nothing if the cards are no play."""
    shape = shape_of(play)
    if shape is None:
        return "" if play else play_text(play)
    return {
        Kind.SINGLE: translate("Doudizhu", "Single"),
        Kind.PAIR: translate("Doudizhu", "Pair"),
        Kind.TRIO: translate("Doudizhu", "Trio"),
        Kind.TRIO_WITH_SINGLE: translate("Doudizhu", "Trio with a single"),
        Kind.TRIO_WITH_PAIR: translate("Doudizhu", "Trio with a pair"),
        Kind.STRAIGHT: translate("Doudizhu", "Straight"),
        Kind.PAIR_CHAIN: translate("Doudizhu", "Run of pairs"),
        Kind.PLANE: translate("Doudizhu", "Plane"),
        Kind.PLANE_WITH_SINGLES: translate("Doudizhu", "Plane with singles"),
        Kind.PLANE_WITH_PAIRS: translate("Doudizhu", "Plane with pairs"),
        Kind.FOUR_WITH_SINGLES: translate("Doudizhu", "Four with two singles"),
        Kind.FOUR_WITH_PAIRS: translate("Doudizhu", "Four with two pairs"),
        Kind.BOMB: translate("Doudizhu", "Bomb"),
        Kind.ROCKET: translate("Doudizhu", "Rocket"),
    }[shape.kind]


def play_text(play: str) -> str:
    """Return the ranks of a play, with its kickers last."""
    if not play:
        return translate("Doudizhu", "Pass")
    main = shape.cards if (shape := shape_of(play)) else ""
    names = {
        "T": "10",
        "B": translate("Doudizhu", "Small joker"),
        "R": translate("Doudizhu", "Big joker"),
    }
    return " ".join(names.get(rank, rank) for rank in main + without(play, main))


@reason_text.register
def _refusal_text(reason: DoudizhuReason) -> str:
    return {
        DoudizhuReason.NOT_RANKS: translate(
            "Doudizhu", "“{text}” is not a rank. The ranks are {ranks}."
        ),
        DoudizhuReason.TOO_MANY_OF_RANK: translate(
            "Doudizhu", "There are {count} cards of rank {rank}, but the pack has {most}."
        ),
        DoudizhuReason.TOO_MANY_CARDS: translate("Doudizhu", "No play has more than 20 cards."),
        DoudizhuReason.NOT_A_PAIR: translate(
            "Doudizhu", "Two cards must be a pair, or both jokers."
        ),
        DoudizhuReason.SHORT_STRAIGHT: translate(
            "Doudizhu", "A straight needs at least five cards in a row."
        ),
        DoudizhuReason.SHORT_PAIR_CHAIN: translate(
            "Doudizhu", "A run of pairs needs at least three pairs in a row."
        ),
        DoudizhuReason.HIGH_CARD_IN_CHAIN: translate(
            "Doudizhu", "A straight, a run of pairs or a plane stops at the ace: no 2 and no joker."
        ),
        DoudizhuReason.GAP_IN_CHAIN: translate(
            "Doudizhu", "The ranks of a straight, a run of pairs or a plane must have no gap."
        ),
        DoudizhuReason.TRIO_KICKERS: translate("Doudizhu", "A trio takes one single or one pair."),
        DoudizhuReason.PLANE_KICKERS: translate(
            "Doudizhu", "A plane is trios in a row, with one single for each or one pair for each."
        ),
        DoudizhuReason.FOUR_KICKERS: translate(
            "Doudizhu", "Four of a kind takes two singles or two different pairs."
        ),
        DoudizhuReason.ROCKET_AS_KICKERS: translate(
            "Doudizhu", "The two jokers cannot both be kickers."
        ),
        DoudizhuReason.BOMB_IN_PLANE: translate(
            "Doudizhu", "A plane cannot hold all four cards of a rank."
        ),
        DoudizhuReason.NO_PLAY: translate(
            "Doudizhu", "Singles and pairs cannot be mixed, except as the kickers of a plane."
        ),
        DoudizhuReason.YES_OR_NO: translate("Doudizhu", "Points are not being bid now."),
        DoudizhuReason.MUST_LEAD: translate(
            "Doudizhu", "Whoever leads must play, and cannot pass."
        ),
        DoudizhuReason.OTHER_KIND: translate(
            "Doudizhu", "Answer with the same kind of play, a bomb or the rocket."
        ),
        DoudizhuReason.OTHER_LENGTH: translate(
            "Doudizhu", "The answer must have as many cards: {needed}, not {count}."
        ),
        DoudizhuReason.TOO_LOW: translate(
            "Doudizhu", "The answer must be of a higher rank. Kickers do not count."
        ),
        DoudizhuReason.NEEDS_BOMB: translate(
            "Doudizhu", "Only a higher bomb or the rocket beats a bomb."
        ),
        DoudizhuReason.ROCKET_IS_HIGHEST: translate("Doudizhu", "Nothing beats the rocket."),
        DoudizhuReason.KITTY_SIZE: translate("Doudizhu", "The kitty has three cards, not {count}."),
        DoudizhuReason.BAD_PLAY: translate("Doudizhu", "Play {number} breaks a rule. {cause}"),
        DoudizhuReason.DEAL_OVER: translate(
            "Doudizhu", "The deal is over: seat {seat} went out at play {number}."
        ),
        DoudizhuReason.MORE_THAN_DEALT: translate(
            "Doudizhu", "At play {number}, seat {seat} plays more cards than it has."
        ),
        DoudizhuReason.OTHER_TURN: translate(
            "Doudizhu", "It is the turn of seat {turn}, not of seat {seat}."
        ),
        DoudizhuReason.HAND_SIZE: translate(
            "Doudizhu", "After these plays the hand must have {needed} cards, not {count}."
        ),
        DoudizhuReason.KITTY_NOT_HELD: translate(
            "Doudizhu", "The landlord cannot have held the kitty, {kitty}."
        ),
        DoudizhuReason.SHOWN_NOT_HELD: translate(
            "Doudizhu", "The landlord's hand cannot be {cards}."
        ),
    }[reason]
