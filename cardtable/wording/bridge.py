"""Calls, contracts and par in words."""

import re

from cardtable.engine.bridge.auction import DOUBLE, PASS, REDOUBLE
from cardtable.engine.bridge.contract import COMPASS, Contract, Makeable, seat_after
from cardtable.wording.hands import compass_names, signed
from cardtable.wording.language import translate

_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# Not where a word follows, as in "Well done!Draw trumps", but ranks or a plural may.
_SUIT_CODE = re.compile(r"!([SHDC])(?=(?:[AKQJTX]*|S)(?![A-Z]))", re.IGNORECASE | re.ASCII)


def seat_letter(seat: str) -> str:
    return translate("Bridge", "N E S W").split()[COMPASS.index(seat)]


def strain_text(strain: str) -> str:
    return _SYMBOLS.get(strain, strain)


def with_suit_symbols(text: str) -> str:
    """Return a note or a meaning with ♠ for Bridge Base's "!S", and so on."""
    return _SUIT_CODE.sub(lambda code: _SYMBOLS[code[1].upper()], text)


def side_letters(seat: str) -> str:
    """Return a seat's partnership in short. Each language has its own order for the two."""
    if seat in ("N", "S"):
        return translate("Bridge", "NS")
    return translate("Bridge", "EW")


def suggested_text() -> str:
    return translate("Bridge", "The computer’s auction")


def call_text(code: str) -> str:
    words = {
        PASS: translate("Bridge", "Pass"),
        DOUBLE: translate("Bridge", "Dbl"),
        REDOUBLE: translate("Bridge", "Rdbl"),
    }
    return words.get(code) or code[0] + strain_text(code[1:])


def bid_text(contract: Contract) -> str:
    """Return a contract without its declarer, as in 4♠×."""
    return f"{contract.level}{strain_text(contract.strain)}{'×' * contract.doubled}"


def margin_text(contract: Contract, tricks: int) -> str:
    return "=" if tricks == contract.target else signed(tricks - contract.target)


def contract_text(contract: Contract, tricks: int | None = None) -> str:
    """Return a contract with its declarer, and with its result if the `tricks` are known."""
    if not contract.level:
        return translate("Bridge", "Passed out")
    result = "" if tricks is None else margin_text(contract, tricks)
    return translate("Bridge", "{contract} by {declarer}").format(
        contract=bid_text(contract) + result, declarer=compass_names()[contract.declarer]
    )


def par_contract_texts(makeable: Makeable) -> list[str]:
    """Return each par contract in short, as in "NS 4♠+1". Partners who both make it share one."""
    texts = []
    for contract in makeable.par_contracts:
        seat, taken = contract.declarer, makeable.taken(contract.declarer, contract.strain)
        partner = seat_after(seat, 2)
        is_shared = contract._replace(declarer=partner) in makeable.par_contracts
        who = side_letters(seat) if is_shared else seat_letter(seat)
        margin = signed(taken - contract.target) if taken != contract.target else ""
        texts.append(f"{who} {bid_text(contract)}{margin}")
    return list(dict.fromkeys(texts))


def par_text(makeable: Makeable) -> str:
    """Return North-South's par score, and the contracts that give it."""
    contracts = ", ".join(par_contract_texts(makeable)) or translate("Bridge", "Passed out")
    return translate("Bridge", "Par {score}: {contracts}").format(
        score=signed(makeable.par), contracts=contracts
    )
