"""What can truly be said for a play."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.doudizhu.players.planning import cost_after, partition
from cardtable.engine.doudizhu.players.rules_of_thumb import is_unbeatable
from cardtable.engine.doudizhu.plays import ROCKET, is_bomb, kind_of, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS


class HintReason(Enum):
    CANNOT_BEAT = auto()
    PARTNER_IS_AHEAD = auto()
    KEEP_CARDS = auto()
    GOES_OUT = auto()
    ONE_PLAY_LEFT = auto()
    BOMBS = auto()
    FEEDS_PARTNER = auto()
    TOO_LONG_TO_FOLLOW = auto()
    HIGHEST = auto()
    BLOCKS = auto()
    SHEDS = auto()
    BEST_CHANCE = auto()


class Hint(NamedTuple):
    play: str
    reason: HintReason


def reason_for(play: str, position: Position) -> HintReason:
    hand, to_beat = position.hand, position.to_beat
    on_partner = position.last_player == position.partner
    if not play:
        if len(position.legal()) == 1:
            return HintReason.CANNOT_BEAT
        return HintReason.PARTNER_IS_AHEAD if on_partner else HintReason.KEEP_CARDS
    following = (position.seat + 1) % SEATS
    counts = [position.cards_left(seat) for seat in position.opponents]
    highest = is_unbeatable(play, position)
    feeds = following == position.partner and position.cards_left(following) == len(play) <= 2
    smallest_bomb = len(ROCKET) if ROCKET in position.unseen else 4
    facts = {
        HintReason.GOES_OUT: play == hand,
        HintReason.FEEDS_PARTNER: feeds and not to_beat and not highest and play[0] == hand[0],
        HintReason.ONE_PLAY_LEFT: kind_of(without(hand, play)),
        HintReason.BOMBS: is_bomb(play),
        HintReason.TOO_LONG_TO_FOLLOW: max(counts) < min(len(play), smallest_bomb),
        HintReason.HIGHEST: highest,
        HintReason.BLOCKS: to_beat and not on_partner and min(counts) <= 2,
        HintReason.SHEDS: cost_after(hand, play) < partition(hand).cost,
    }
    return next((reason for reason, true in facts.items() if true), HintReason.BEST_CHANCE)
