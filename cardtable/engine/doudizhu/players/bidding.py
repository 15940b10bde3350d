"""The computers' answers to the questions that are asked before the play."""

from cardtable.engine.doudizhu.auction import NO, YES, Question
from cardtable.engine.doudizhu.players import bid
from cardtable.engine.doudizhu.players.rules_of_thumb import high_cards
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def answer(question: Question, hand: str, stake: int, level: Level, chance: Chance) -> int:
    match question:
        case Question.POINTS:
            return bid(hand, stake, level, chance)
        case Question.CALL:
            return YES if bid(hand, 0, level, chance) else NO
        case Question.ROB:
            return YES if bid(hand, 2, level, chance) else NO
    return YES if high_cards(hand) >= (13 if question is Question.DOUBLE else 18) else NO
