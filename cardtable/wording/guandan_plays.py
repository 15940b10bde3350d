"""The plays of 掼蛋 in words: their names, and the rules that they break."""

from cardtable.engine.guandan.plays import JOKERS, RUNS, Kind, Shape
from cardtable.engine.guandan.refusals import GuandanReason
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


def kind_name(shape: Shape) -> str:
    return {
        Kind.SINGLE: translate("Guandan", "Single"),
        Kind.PAIR: translate("Guandan", "Pair"),
        Kind.TRIO: translate("Guandan", "Trio"),
        Kind.FULL_HOUSE: translate("Guandan", "Full house"),
        Kind.STRAIGHT: translate("Guandan", "Straight"),
        Kind.PAIRS: translate("Guandan", "Three pairs"),
        Kind.TRIOS: translate("Guandan", "Two trios"),
        Kind.BOMB: translate("Guandan", "{count}-card bomb").format(count=shape.size),
        Kind.STRAIGHT_FLUSH: translate("Guandan", "Straight flush"),
        Kind.JOKERS: translate("Guandan", "Four jokers"),
    }[shape.kind]


def rank_name(rank: str) -> str:
    small, big = translate("Guandan", "Small joker"), translate("Guandan", "Big joker")
    return {"T": "10", "B": small, "R": big}.get(rank, rank)


def shape_text(shape: Shape | None) -> str:
    """Return a play's kind and rank, such as “Straight 6–10”. None is a pass."""
    if shape is None:
        return translate("Guandan", "Pass")
    if shape.kind is Kind.JOKERS:
        return kind_name(shape)
    if shape.rank in JOKERS:
        small, big = translate("Guandan", "Small jokers"), translate("Guandan", "Big jokers")
        return rank_name(shape.rank) if shape.size == 1 else {"B": small, "R": big}[shape.rank]
    if shape.kind in RUNS:
        return f"{kind_name(shape)} {rank_name(shape.rank)}–{rank_name(shape.ranks[-1])}"
    return {
        Kind.SINGLE: translate("Guandan", "Single {rank}"),
        Kind.PAIR: translate("Guandan", "Pair of {rank}s"),
        Kind.TRIO: translate("Guandan", "Trio of {rank}s"),
        Kind.FULL_HOUSE: translate("Guandan", "Full house of {rank}s"),
        Kind.BOMB: translate("Guandan", "{count}-card bomb of {rank}s"),
    }[shape.kind].format(count=shape.size, rank=rank_name(shape.rank))


@reason_text.register
def _refusal_text(reason: GuandanReason) -> str:
    return {
        GuandanReason.NOT_A_PAIR: translate("Guandan", "Two cards must be a pair."),
        GuandanReason.NOT_A_TRIO: translate("Guandan", "Three cards must be of one rank."),
        GuandanReason.NOT_A_PLAY_OF_FOUR: translate(
            "Guandan", "Four cards must be a bomb. A trio takes a pair, never a single."
        ),
        GuandanReason.NOT_A_PLAY_OF_FIVE: translate(
            "Guandan", "Five cards must be a straight, a trio with a pair, or a bomb."
        ),
        GuandanReason.NOT_A_PLAY_OF_SIX: translate(
            "Guandan",
            "Six cards must be three pairs in a row, two trios in a row, or a bomb. "
            "A straight has exactly five.",
        ),
        GuandanReason.NOT_A_LONG_BOMB: translate(
            "Guandan", "Only a bomb, all of one rank, has more than six cards."
        ),
        GuandanReason.WILD_AS_JOKER: translate("Guandan", "A wild card cannot stand for a joker."),
        GuandanReason.MIXED_JOKERS: translate(
            "Guandan", "A joker pairs only with its like, unless you play all four."
        ),
        GuandanReason.TURNS_THE_CORNER: translate(
            "Guandan", "The ace is low or high, so no sequence runs through K, A, 2."
        ),
        GuandanReason.NOT_THAT_PLAY: translate("Guandan", "These cards do not make that play."),
        GuandanReason.MUST_LEAD: translate("Guandan", "Whoever leads must play, and cannot pass."),
        GuandanReason.OTHER_KIND: translate(
            "Guandan", "Answer with the same kind of play, or with a bomb."
        ),
        GuandanReason.TOO_LOW: translate("Guandan", "The answer must be of a higher rank."),
        GuandanReason.TRIO_TOO_LOW: translate(
            "Guandan", "The answer must have a higher trio. The pair does not count."
        ),
        GuandanReason.SEQUENCE_TOO_LOW: translate(
            "Guandan",
            "The answer must be a higher sequence. In one, a level card counts as its own number.",
        ),
        GuandanReason.LEVEL_IS_HIGHER: translate(
            "Guandan", "Those are the level’s cards, which rank above the ace."
        ),
        GuandanReason.NEEDS_BOMB: translate(
            "Guandan", "Only a stronger bomb beats a bomb or a straight flush."
        ),
        GuandanReason.BOMB_TOO_LOW: translate(
            "Guandan",
            "A bomb needs more cards, or as many of a higher rank. "
            "A straight flush stands between bombs of five and six.",
        ),
        GuandanReason.JOKERS_ARE_HIGHEST: translate("Guandan", "Nothing beats the four jokers."),
        GuandanReason.PAY_HIGHEST: translate(
            "Guandan", "The tribute is one card: your highest, other than a wild one."
        ),
        GuandanReason.RETURN_LOW: translate(
            "Guandan",
            "Return one card: a 10 or lower that is no level card, or else your lowest.",
        ),
        GuandanReason.HAND_SIZE: translate("Guandan", "A hand has 27 cards, not {count}."),
        GuandanReason.THIRD_COPY: translate("Guandan", "Two decks have too few of {card}."),
        GuandanReason.BAD_PLAY: translate("Guandan", "Play {number} breaks a rule. {cause}"),
        GuandanReason.OTHER_TURN: translate(
            "Guandan", "It is the turn of seat {turn}, not of seat {seat}."
        ),
    }[reason]
