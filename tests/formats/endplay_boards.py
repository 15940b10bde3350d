"""A board's hands, names, calls, contract and play, from endplay's readers and from our record."""

import pytest

SEATS = ("north", "east", "south", "west")


def as_endplay_reads(format, text):
    parser = pytest.importorskip(f"endplay.parsers.{format}")
    return list(map(_outline, parser.loads(text.replace("\r\n", "\n" if format == "pbn" else ""))))


def outline(record):
    contract = record.contract_played
    return (
        [{card.code for card in hand} for hand in record.hands],
        list(record.players or [""] * 4),
        [call.code for call in record.auction],
        contract and contract.level and (contract.code, contract.declarer),
        [card.code for card in record.play],
    )


def _outline(board):
    contract = board.contract
    return (
        [set(map(_code, getattr(board.deal, seat))) for seat in SEATS],
        [board.info[seat.title()] for seat in SEATS],
        [
            _bid(c) if hasattr(c, "level") else c.penalty.abbr.upper() or "Pass"
            for c in board.auction
        ],
        contract
        and contract.level
        and (_bid(contract) + contract.penalty.abbr.upper(), contract.declarer.abbr),
        list(map(_code, board.play)),
    )


def _code(card):
    return card.rank.abbr + card.suit.name[0].upper()


def _bid(bid):
    return f"{bid.level}{'NT' if bid.denom.name == 'nt' else bid.denom.name[0].upper()}"
