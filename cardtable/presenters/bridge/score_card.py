"""The record of a bridge match: beside the felt, and on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cardtable.engine.bridge_match.table import BoardDealt, BoardResult, MatchTable
from cardtable.engine.dealing.record import Record
from cardtable.layout.geometry import Size
from cardtable.presenters.screen import Sheet
from cardtable.printing.document import Document, Flow
from cardtable.wording import bridge_match as words
from cardtable.wording.auctions import explained
from cardtable.wording.bridge import call_text, contract_text
from cardtable.wording.bridge_play import side_name
from cardtable.wording.hands import labelled, seed_text, signed
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.layout.pages import Block


def score_sheet(table: MatchTable) -> Sheet:
    sign, rows = words.sign_of(table), []
    for result in table.results:
        there = signed(result.there.score * sign) if result.there else ""
        figures = signed(result.here.score * sign), there, signed(result.imps * sign)
        rows.append((str(result.deal.board), [words.short_outcome_text(result.here), *figures]))
    total = [translate("Opponents", "Total"), "", "", signed(table.totals[table.viewer or 0])]
    here, there = translate("BridgeMatch", "Here"), translate("BridgeMatch", "There")
    return Sheet(["", here, there, translate("BridgeMatch", "IMPs")], [*rows, ("", total)])


def board_document(table: MatchTable, title: str) -> Document:
    """Return a board with all its cards, and as much of its auction and result as there is."""
    if table.is_hand_over:
        record = _finished(table, table.results[-1])
    else:
        record = _record(table.deal, table.calls)
    return _document(title, words.board_text(table), [record], seed_text(table.seed))


def match_document(table: MatchTable, title: str) -> Document:
    records = [_finished(table, result) for result in table.results]
    about = words.verdict_text(table) if table.winners else words.standing_text(table)
    return _document(title, about, records, "")


def _document(title: str, about: str, records: Sequence[Record], footnote: str) -> Document:
    flows = [Flow(partial(_blocks, record)) for record in records]
    return Document(title, about, lambda: flows, footnote, has_hands=False)


def _blocks(record: Record, room: Size) -> Iterator["Block"]:
    from cardtable.printing.lesson import board_blocks  # which loads the printing

    return board_blocks(record, (), (), room)


def _record(deal: BoardDealt, calls: Sequence[str]) -> Record:
    return replace(deal.record, auction=explained(calls))


def _finished(table: MatchTable, result: BoardResult) -> Record:
    here, there, sign = result.here, result.there, words.sign_of(table)
    side = side_name(table.point(table.viewer or 0))
    lines = [labelled(translate("BridgePlay", "Score"), f"{side} {signed(here.score * sign)}")]
    if there:
        outcome = dotted(
            contract_text(there.contract, there.tricks), f"{side} {signed(there.score * sign)}"
        )
        lines.append(labelled(translate("BridgeMatch", "Other table"), outcome))
        lines += [" ".join(map(call_text, there.calls)), words.swing_text(table, result)]
    return replace(
        _record(result.deal, here.calls),
        play=here.cards,
        result=here.tricks if here.contract.level else None,
        note="\n".join(lines),
    )
