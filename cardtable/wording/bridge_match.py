"""A bridge match in words: its boards, hands, results and refusals."""

from collections.abc import Sequence

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.meaning import Force
from cardtable.engine.bridge.bidding.reading import meanings_of, shown_by
from cardtable.engine.bridge.contract import Contract, Makeable
from cardtable.engine.bridge_match.game import MatchReason
from cardtable.engine.bridge_match.table import BoardResult, MatchTable, Outcome
from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS, points
from cardtable.wording.bridge import (
    bid_text,
    call_text,
    margin_text,
    par_text,
    seat_letter,
)
from cardtable.wording.bridge_play import side_name
from cardtable.wording.hands import labelled, signed
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text
from cardtable.wording.solver import strain_names, tricks_text
from cardtable.wording.spoken import listed

_GAME, _FOR_SHAPE = 25, 2  # points between two hands, and what shape may make up for
_NARROW = 10  # points. Of a wider range only the least is worth saying


def length_text(boards: int) -> str:
    return translate("BridgeMatch", "{count} Boards").format(count=boards)


def board_text(table: MatchTable) -> str:
    """Return the board's number, and if it is the match's own count, how many there are."""
    if table.board_count == 1 or table.deal.board != table.number:
        return translate("Bridge", "Board {number}").format(number=table.deal.board)
    sentence = translate("BridgeMatch", "Board {number} of {count}")
    return sentence.format(number=table.number, count=table.board_count)


def points_text(hand: Sequence[Card]) -> str:
    if points(hand) == 1:
        return translate("BridgeMatch", "1 point")
    return translate("BridgeMatch", "{count} points").format(count=points(hand))


def _suit_length_text(hand: Sequence[Card], suit: str) -> str:
    count = sum(1 for card in hand if card.suit == suit)
    one = {
        "S": translate("BridgeMatch", "1 spade"),
        "H": translate("BridgeMatch", "1 heart"),
        "D": translate("BridgeMatch", "1 diamond"),
        "C": translate("BridgeMatch", "1 club"),
    }
    several = translate("BridgeMatch", "{count} {suit}")
    return one[suit] if count == 1 else several.format(count=count, suit=strain_names()[suit])


def grounds_text(table: MatchTable) -> str:
    """Return what the viewer's next call rests on: the two hands, and any duty to bid."""
    hand, calls = table.held(table.seat), table.calls
    if all(call == PASS for call in calls[-2::-4]):  # partner's
        shape = listed(_suit_length_text(hand, suit) for suit in BRIDGE_SUITS)
        sentence = translate("BridgeMatch", "You hold {points}. Your shape is {shape}.")
        return sentence.format(points=points_text(hand), shape=shape)
    own = points(hand)
    partner = shown_by(calls, table.deal.dealer)[table.point(table.after(table.seat, 2))]
    sentence = translate("BridgeMatch", "Your {own} and partner’s {shown} make {total} points.")
    ranges = [f"{low}+" for low in (partner.low, own + partner.low)]
    if partner.high - partner.low <= _NARROW:
        ranges = [f"{more + partner.low}–{more + partner.high}" for more in (0, own)]
    text = sentence.format(own=own, shown=ranges[0], total=ranges[1])
    asked = meanings_of(calls)[-2]
    if calls[-1] == PASS and (asked.is_forcing or asked.force is Force.TAKEOUT):
        sentence = translate("BridgeMatch", "Partner’s {call} asks you to bid. {points}")
    elif own + partner.low >= _GAME:
        sentence = translate("BridgeMatch", "{points} That is enough for game.")
    elif own + partner.high < _GAME - _FOR_SHAPE:
        sentence = translate("BridgeMatch", "{points} Game needs about 25.")
    else:
        return text
    return sentence.format(call=call_text(calls[-2]), points=text)


def solved_text(makeable: Makeable, contract: Contract) -> str:
    """Return what a board makes with all its cards in view: in a contract's strain, and par."""
    lines = [par_text(makeable)]
    if contract.level:
        taken = tricks_text(makeable, contract.declarer, contract.strain)
        lines.insert(0, labelled(translate("BridgeMatch", "With perfect play"), taken))
    return "\n".join(lines)


def imps_text(imps: int, is_signed: bool = False) -> str:
    sentence = translate("BridgeMatch", "{count} IMPs")
    if abs(imps) == 1:
        sentence = translate("BridgeMatch", "{count} IMP")
    return sentence.format(count=signed(imps) if is_signed else abs(imps))


def short_outcome_text(outcome: Outcome) -> str:
    """Return a contract and its result as on a score card, such as 4♠+1 N."""
    contract = outcome.contract
    if not contract.level:
        return translate("Bridge", "Pass")
    margin = margin_text(contract, outcome.tricks)
    return f"{bid_text(contract)}{margin} {seat_letter(contract.declarer)}"


def sign_of(table: MatchTable) -> int:
    """Return what turns a figure of seat 0's side into one of the viewer's."""
    return 1 if (table.viewer or 0) in table.side(0) else -1


def swing_text(table: MatchTable, result: BoardResult) -> str:
    imps = result.imps * sign_of(table)
    if not imps:
        return translate("BridgeMatch", "No IMPs either way")
    if table.viewer is None:
        sentence = translate("BridgeMatch", "{side} win {imps}")
    elif imps > 0:
        sentence = translate("BridgeMatch", "You win {imps}")
    else:
        sentence = translate("BridgeMatch", "You lose {imps}")
    return sentence.format(side=side_name(table.point(0 if imps > 0 else 1)), imps=imps_text(imps))


def match_score_text(table: MatchTable) -> str:
    """Return the IMPs that the viewer's side has won, and then those that it has lost."""
    swings = [result.imps * sign_of(table) for result in table.results]
    return f"{sum(max(0, n) for n in swings)}–{sum(max(0, -n) for n in swings)}"


def standing_text(table: MatchTable) -> str:
    sentence = translate(
        "BridgeMatch", "The match stands at {score} after {played} of {count} boards"
    )
    score = match_score_text(table)
    return sentence.format(score=score, played=len(table.results), count=table.board_count)


def verdict_text(table: MatchTable) -> str:
    lead = table.totals[table.viewer or 0]
    if not lead:
        sentence = translate("BridgeMatch", "The match is tied, {score}")
    elif table.viewer is None and lead > 0:
        sentence = translate("BridgeMatch", "{side} win the match, {score}")
    elif table.viewer is None:
        sentence = translate("BridgeMatch", "{side} lose the match, {score}")
    elif lead > 0:
        sentence = translate("BridgeMatch", "You win the match, {score}!")
    else:
        sentence = translate("BridgeMatch", "You lose the match, {score}")
    return sentence.format(side=side_name(table.point(0)), score=match_score_text(table))


@reason_text.register
def _rule_text(reason: MatchReason) -> str:
    return {
        MatchReason.DUMMYS_TURN: translate(
            "BridgeMatch", "Each hand plays in its turn, and this card must come from dummy."
        ),
        MatchReason.DECLARERS_TURN: translate(
            "BridgeMatch",
            "Each hand plays in its turn, and this card must come from declarer’s hand.",
        ),
        MatchReason.NOT_THIS_BOARD: translate(
            "BridgeMatch", "The other table’s calls and cards are not a play of this board."
        ),
    }[reason]
