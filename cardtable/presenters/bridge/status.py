"""The status line of Play Out, which says what happens next."""

from cardtable.controllers.bridge import BridgeController
from cardtable.engine.bridge.contract import TRICKS
from cardtable.engine.bridge.state import Table
from cardtable.wording import bridge_play as words
from cardtable.wording.bridge import contract_text
from cardtable.wording.hands import compass_names
from cardtable.wording.language import translate


def no_board_text() -> str:
    return translate("BridgePlay", "Choose a bridge board in Deal, and click Play Out.")


def failure_text() -> str:
    return translate("BridgePlay", "The solver did not finish with this deal.")


def contract_texts(table: Table, controller: BridgeController) -> tuple[str, str]:
    """Return the title and the detail of the contract on offer."""
    board, contract = table.board, controller.contract
    if board is None:
        return translate("BridgePlay", "Bridge"), no_board_text()
    if contract is None:
        title = translate("BridgePlay", "No contract yet")
        if not (controller.why_no_makeable() or controller.makeable or controller.has_failed):
            title = translate("BridgePlay", "Finding par…")
        return title, translate("BridgePlay", "Click to choose a contract")
    if board.contract or controller.chosen_contract:
        return contract_text(contract), translate("BridgePlay", "Click for another contract")
    return contract_text(contract), translate(
        "BridgePlay", "This is par. Click for another contract"
    )


def record_text(table: Table) -> str:
    """Return how the recorded play ends, if it is not with the last trick."""
    if not (table.follows_record and table.board):
        return ""
    board, end = table.board, table.recorded
    if left := board.play[len(end.played) :]:
        fault = translate("BridgePlay", "The recorded play breaks the rules: {fault}")
        return fault.format(fault=words.illegal_card_text(end, left[0]))
    if len(end.tricks) == TRICKS:
        return ""
    sentence = translate("BridgePlay", "The record stops at trick {number}: {result}.")
    result = contract_text(end.contract, board.result)
    return sentence.format(number=words.trick_number(len(end.played)), result=result)


def status_text(table: Table, controller: BridgeController, awaited: str | None) -> str:
    """Return the status, where the `awaited` person must first click Ready."""
    names, lack = compass_names(), controller.lack()
    if table.board is None:
        return no_board_text()
    if table.position is None:
        sentence = translate("BridgePlay", "Choose how to play. {computer}")
        return lack or sentence.format(computer=words.computer_text(table))
    if controller.has_failed:
        return failure_text()
    if table.is_over:
        advice = translate("BridgePlay", "Click a marked card to go back to it.")
        result = words.result_text(table)
        return (
            f"{result} · {advice}" if controller.review and controller.review.mistakes else result
        )
    if table.turn is None:
        sentence = translate("BridgePlay", "{seat} wins the trick.")
        return sentence.format(seat=names[table.position.trick.leader])
    if awaited:
        sentence = translate("BridgePlay", "Pass the screen to {seat}, who then clicks Ready.")
        return sentence.format(seat=names[awaited])
    if not table.person_in_turn:
        return lack or translate("BridgePlay", "{seat} is thinking…").format(seat=names[table.turn])
    if table.follows_record and table.played == table.recorded.played and record_text(table):
        return record_text(table)
    if table.follows_record and table.played == table.recorded.played[: len(table.played)]:
        sentence = translate("BridgePlay", "{seat} to play: Next Card, or try your own.")
    elif table.turn == table.position.dummy:
        sentence = translate("BridgePlay", "Click a card in dummy ({seat}).")
    elif table.trick.cards:
        sentence = translate("BridgePlay", "{seat} to play: click a card.")
    else:
        sentence = translate("BridgePlay", "{seat} to lead: click a card.")
    if controller.shows_values:
        key = translate("BridgePlay", "The numbers are the tricks that {side} will end with.")
        sentence = f"{sentence} {key}"
    return sentence.format(seat=names[table.turn], side=words.side_name(table.turn))
