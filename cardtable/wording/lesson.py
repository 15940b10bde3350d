"""What a pupil is told: where and why they left a lesson's auction, and how the lesson went."""

import re
from collections.abc import Sequence

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.bidding.reading import meaning_of
from cardtable.engine.bridge.contract import Contract
from cardtable.engine.bridge_lesson.boards import Role
from cardtable.engine.bridge_lesson.game import PUPIL, Attempt, Slip
from cardtable.engine.bridge_match.table import BoardDealt
from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import Record
from cardtable.formats.lessons import all_lessons
from cardtable.wording.bidding import meaning_text, miss_text
from cardtable.wording.bridge import call_text, contract_text, with_suit_symbols
from cardtable.wording.cards import in_symbols
from cardtable.wording.dealing import local
from cardtable.wording.hands import compass_names
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


def role_names() -> dict[Role, str]:
    return {
        Role.OPENER: translate("Conditions", "Opener"),
        Role.RESPONDER: translate("Conditions", "Responder"),
        Role.OVERCALLER: translate("Lesson", "Overcaller"),
        **{Role(point): name for point, name in compass_names().items()},
    }


def title_text(title: str) -> str:
    """Return a lesson's title. One that only lists ready lessons is put in the user's language."""
    names = {name: lesson.name for lesson in all_lessons().values() for name in lesson.name}
    parts = re.split(", |，", title)
    return listed(local(names[part]) for part in parts) if set(parts) <= set(names) else title


def best_play_text(contract: Contract, tricks: int) -> str:
    sentence = translate("Lesson", "With perfect play by both sides: {result}")
    return sentence.format(result=contract_text(contract, tricks))


def teachers_meaning(board: Record, call: Call) -> str:
    """Return what a teacher wrote on a call. The computer's text may be in another language."""
    return "" if board.suggested else with_suit_symbols(call.meaning)


def slip_lines(board: Record, deal: BoardDealt, calls: Sequence[str], slip: Slip) -> list[str]:
    """Return the lesson's call with its meaning, and what is wrong with the pupil's.

    The system speaks only if the lesson's call fits the hand by it: a teacher may play another.
    """
    from cardtable.engine.bridge.bidding.bidder import choose_call  # it brings NumPy

    hand = deal.hands[PUPIL]
    before, taught = calls[: slip.turn], slip.taught.code
    # Where the teacher has overruled the system, its meanings would speak for the pupil.
    is_overruled = (
        not board.suggested
        and slip.chosen != taught
        and (choose_call(hand, before, deal.dealer, deal.vulnerable, None) == slip.chosen)
    )
    is_standard = board.suggested or not (is_overruled or _miss_text(hand, before, taught))
    meaning = teachers_meaning(board, slip.taught)
    if is_standard and not meaning:
        meaning = meaning_text(meaning_of(before, taught))
    lesson = translate("Lesson", "The lesson’s call is {call}")
    lines = [lesson.format(call=dotted(call_text(taught), meaning))]
    if is_overruled:
        usual = translate(
            "Lesson", "{call} is the computer’s call too, but your teacher chose otherwise."
        )
        lines.append(usual.format(call=call_text(slip.chosen)))
    elif is_standard:
        order = translate("Lesson", "Your hand fits that, and it comes before {call}.")
        own = order.format(call=call_text(slip.chosen))
        lines.append(_miss_text(hand, before, slip.chosen) or own)
    return lines


def verdict_text(attempt: Attempt) -> str:
    """Return how a board was bid, in a few words."""
    if not attempt.is_judged:
        return translate("Lesson", "Bid with the computer")
    if attempt.is_right:
        return translate("Lesson", "Bid as in the lesson")
    if not attempt.slips and attempt.help.in_bidding:
        return translate("Lesson", "Bid with help")
    if not attempt.slips:
        return translate("Lesson", "Bid right at try {number}").format(number=attempt.tries)
    first = attempt.slips[0]
    sentence = translate("Lesson", "You chose {chosen}, not {taught}")
    if attempt.result.here.calls[first.turn] == first.taught.code:
        sentence = translate("Lesson", "You first chose {chosen}")
    return sentence.format(chosen=call_text(first.chosen), taught=call_text(first.taught.code))


def remarks(attempt: Attempt) -> list[str]:
    """Return a paragraph on each thing that the pupil did otherwise than the lesson or system."""
    board, (deal, here, _), paragraphs = attempt.board, attempt.result, []
    hand, slips = deal.hands[PUPIL], {slip.turn: slip for slip in attempt.slips}
    for turn in attempt.turns:
        before, call = here.calls[:turn], here.calls[turn]
        if slip := slips.get(turn):
            lines = [_where(before, slip.chosen), *slip_lines(board, deal, before, slip)]
            paragraphs.append("\n".join(lines))
        elif turn >= attempt.calls_followed and (miss := _miss_text(hand, before, call)):
            paragraphs.append(f"{_where(before, call)}\n{miss}")
    if (taught := board.contract_played) and taught != here.contract:
        sentence = translate("Lesson", "The lesson’s contract is {contract}.")
        paragraphs.append(sentence.format(contract=contract_text(taught)))
    if attempt.slips and board.suggested:
        paragraphs.append(
            translate(
                "Lesson", "The lesson’s auction is the computer’s. Ask your teacher if in doubt."
            )
        )
    if attempt.tries > 1:
        paragraphs.append(
            translate("Lesson", "This was try {number}.").format(number=attempt.tries)
        )
    if attempt.help.in_play:
        paragraphs.append(translate("Lesson", "The computer helped with the play."))
    elif attempt.taught_lead and attempt.taught_lead != here.cards[0]:
        sentence = translate("Lesson", "You led {led}, and the lesson leads {taught}.")
        paragraphs.append(
            sentence.format(led=in_symbols(here.cards[0]), taught=in_symbols(attempt.taught_lead))
        )
    return paragraphs


def summary_text(attempts: Sequence[Attempt]) -> str:
    """Return how many boards were bid as taught, and how many of the pupil's contracts made."""
    judged = [each for each in attempts if each.is_judged]
    declared = [each for each in attempts if each.has_declared and not each.help.in_play]
    bidding = translate("Lesson", "Bid as in the lesson: {right} of {count}")
    play = translate("Lesson", "Contracts made unaided: {made} of {count}")
    right = sum(1 for each in judged if each.is_right)
    made = sum(1 for each in declared if each.result.here.score > 0)
    return dotted(
        bidding.format(right=right, count=len(judged)) if judged else "",
        play.format(made=made, count=len(declared)) if declared else "",
    )


def _where(before: Sequence[str], chosen: str) -> str:
    if not before:
        return translate("Lesson", "As dealer, you chose {call}.").format(call=call_text(chosen))
    sentence = translate("Lesson", "After {calls}, you chose {call}.")
    return sentence.format(calls=" – ".join(map(call_text, before)), call=call_text(chosen))


def _miss_text(hand: Sequence[Card], calls: Sequence[str], call: str) -> str:
    from cardtable.engine.bridge.bidding.bidder import misses  # it brings NumPy

    return miss_text(call, misses(hand, calls, call))
