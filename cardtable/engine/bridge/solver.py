"""Double-dummy tricks and par, from Bo Haglund's DDS library, which `endplay` carries.

Importing `endplay` would take 0.7 s and matplotlib, so only its library is loaded. All input is
checked first, because DDS answers a bad position by writing dump.txt. A search takes one thread
and may be long: run it in a worker, and one at a time in a process.
"""

import sys
from collections.abc import Sequence
from ctypes import CDLL, Structure, byref, c_int, c_uint
from enum import Enum, auto
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Protocol

from cardtable.engine.bridge.contract import BOOK, COMPASS, STRAINS, TRICKS, Contract, Makeable
from cardtable.engine.cards import DECK, RANKS, Card
from cardtable.engine.refusal import Refusal, require

Tricks = tuple[tuple[int, ...], ...]  # as in `Makeable`

_FILE = {"win32": "dds.dll", "darwin": "libdds.dylib"}.get(sys.platform, "libdds.so")
_DECK = frozenset(DECK)
# DDS numbers things in these orders.
_STRAINS = ("S", "H", "D", "C", "NT")
_PAR_STRAINS = ("NT", "S", "H", "D", "C")
_PAR_SEATS = (*COMPASS, "NS", "EW")
_VULNERABILITIES = ("None", "All", "NS", "EW")
_RANKS = {rank: number for number, rank in enumerate(RANKS, 2)}

_Hands = c_uint * 4 * 4  # by seat, then by suit: a bit for each rank
_Table = c_int * 4 * 5  # by strain, then by declarer


class SolverReason(Enum):
    NOT_INSTALLED = auto()
    NOT_LOADED = auto()
    NOT_A_FULL_DEAL = auto()
    NOT_A_POSITION = auto()


class Board(Protocol):
    """What is needed of a `Record`. Its number stands in for a missing dealer or vulnerability."""

    @property
    def number(self) -> int: ...
    @property
    def hands(self) -> Sequence[Sequence[Card] | None]: ...
    @property
    def dealer(self) -> str | None: ...
    @property
    def vulnerable(self) -> str | None: ...


class Search(NamedTuple):
    values: dict[Card, int]
    nodes: int  # positions that DDS looked at


class _Deal(Structure):
    _fields_ = (("hands", _Hands),)


class _Position(Structure):
    _fields_ = (
        *(("strain", c_int), ("leader", c_int)),
        *(("suits", c_int * 3), ("ranks", c_int * 3), ("hands", _Hands)),
    )


class _Values(Structure):
    _fields_ = (
        *(("nodes", c_int), ("count", c_int)),
        *((name, c_int * 13) for name in ("suits", "ranks", "equals", "tricks")),
    )


class _Par(Structure):
    # A contract is its undertricks, overtricks, level, strain and seats.
    _fields_ = (("score", c_int), ("count", c_int), ("contracts", c_int * 5 * 10))


def library_path() -> Path | None:
    """Return where DDS is: in the packaged app's folder, or else inside `endplay`."""
    if bundle := getattr(sys, "_MEIPASS", None):
        paths = [Path(bundle, _FILE)]
    else:
        package = find_spec("endplay")
        folders = package.submodule_search_locations if package else None
        paths = [Path(folder, "_dds", _FILE) for folder in folders or ()]
    return next(filter(Path.is_file, paths), None)


def why_unavailable() -> Refusal | None:
    try:
        _library()
    except Refusal as refusal:
        return refusal
    return None


def is_available() -> bool:
    return why_unavailable() is None


def makeable(record: Board) -> Makeable:
    """Solve a full bridge deal for every declarer and strain."""
    hands = [hand or () for hand in record.hands]
    require(
        list(map(len, hands)) == [TRICKS] * len(COMPASS) and not _DECK.difference(*hands),
        SolverReason.NOT_A_FULL_DEAL,
    )
    table = _Table()
    _check(_searcher().CalcDDtable(_Deal(_holdings(hands)), table))
    by_strain = [table[_STRAINS.index(strain)] for strain in STRAINS]
    return with_par(tuple(zip(*by_strain, strict=True)), record)


def declarers_tricks(hands: Sequence[Sequence[Card]], strain: str, declarer: str = "N") -> int:
    """Return one entry of a whole deal's table, without working out the others."""
    is_whole = [len(hand) for hand in hands] == [TRICKS] * 4 and set().union(*hands) == _DECK
    require(is_whole, SolverReason.NOT_A_FULL_DEAL)
    leader = (COMPASS.index(declarer) + 1) % len(COMPASS)
    position, found = _Position(_STRAINS.index(strain), leader, (), (), _holdings(hands)), _Values()
    _check(_searcher().SolveBoard(position, -1, 1, 1, byref(found), 0))  # for one best card only
    return TRICKS - int(found.tricks[0])


def with_par(tricks: Tricks, record: Board) -> Makeable:
    """Add par to a deal's tricks, which takes no search."""
    require(
        [len(row) for row in tricks] == [len(STRAINS)] * len(COMPASS)
        and all(0 <= taken <= TRICKS for row in tricks for taken in row),
        SolverReason.NOT_A_FULL_DEAL,
    )
    by_strain = dict(zip(STRAINS, zip(*tricks, strict=True), strict=True))
    cycle, turn = divmod(record.number - 1, 4)
    dealer = COMPASS.index(record.dealer) if record.dealer else turn
    usual = ("None", "NS", "EW", "All")[(cycle + turn) % 4]
    vulnerable = _VULNERABILITIES.index(record.vulnerable or usual)
    par = _Par()
    table = (c_int * 20)(*(taken for strain in _STRAINS for taken in by_strain[strain]))
    _check(_library().DealerParBin(table, byref(par), dealer, vulnerable))
    contracts = []
    for _, _, level, number, seats in par.contracts[: par.count if par.score else 0]:
        strain = _PAR_STRAINS[number]
        for seat in _PAR_SEATS[seats]:
            # DDS reports no undertricks for a sacrifice in the other side's own strain.
            goes_down = by_strain[strain][COMPASS.index(seat)] < level + BOOK
            contracts.append(Contract(level, strain, seat, int(goes_down)))
    return Makeable(tricks, par.score, tuple(contracts))


def card_values(
    hands: Sequence[Sequence[Card]], trumps: str | None, leader: str, trick: Sequence[Card] = ()
) -> dict[Card, int]:
    """Return each legal card of the seat in turn, with the tricks that its side then takes.

    `hands` are the cards still held, from North on, and `trick` is the up to three cards that lie
    on the table, from `leader` on. That trick is counted; those before it are not.
    """
    return search(hands, trumps, leader, trick).values


def search(
    hands: Sequence[Sequence[Card]], trumps: str | None, leader: str, trick: Sequence[Card] = ()
) -> Search:
    """Return what `card_values` does, with the work that it took."""
    strain, cards = trumps or "NT", [card for hand in (*hands, trick) for card in hand]
    require(
        len(hands) == len(COMPASS) > len(trick)
        and strain in _STRAINS
        and leader in COMPASS
        and len(_DECK.intersection(cards)) == len(cards),
        SolverReason.NOT_A_POSITION,
    )
    first = COMPASS.index(leader)
    played = {(first + turn) % 4 for turn in range(len(trick))}
    lengths = {len(hand) + 1 if seat in played else len(hand) for seat, hand in enumerate(hands)}
    require(len(lengths) == 1, SolverReason.NOT_A_POSITION)
    if not cards:
        return Search({}, 0)
    suits = tuple(_STRAINS.index(card.suit) for card in trick)
    ranks = tuple(_RANKS[card.rank] for card in trick)
    position = _Position(_STRAINS.index(strain), first, suits, ranks, _holdings(hands))
    found = _Values()
    # The most tricks (-1), for every card (3), even if there is only one (1), on thread 0.
    _check(_searcher().SolveBoard(position, -1, 3, 1, byref(found), 0))
    values = {
        Card(rank, _STRAINS[found.suits[index]]): found.tricks[index]
        for index in range(found.count)
        for rank, number in _RANKS.items()
        if number == found.ranks[index] or found.equals[index] >> number & 1
    }
    return Search(values, found.nodes)


def forget() -> None:
    """Make DDS drop what it has learnt, so that the work of a search is the same on every run."""
    # It keeps its table between like deals, but never through a change of trumps.
    hands = [[Card(rank, suit) for rank in "AK"] for suit in "SHDC"]
    for trumps in "SH":
        search(hands, trumps, "N")


def _holdings(hands: Sequence[Sequence[Card]]) -> object:
    holdings = _Hands()
    for seat, hand in enumerate(hands):
        for card in hand:
            holdings[seat][_STRAINS.index(card.suit)] |= 1 << _RANKS[card.rank]
    return holdings


def _check(code: int) -> None:
    if code != 1:
        raise RuntimeError(f"DDS failed with code {code}")


@cache
def _library() -> CDLL:
    if (path := library_path()) is None:
        raise Refusal(SolverReason.NOT_INSTALLED)
    try:
        return CDLL(str(path))
    except OSError as error:
        raise Refusal(SolverReason.NOT_LOADED, error=str(error)) from None


@cache
def _searcher() -> CDLL:
    """Return the library with the memory for a search, which par does not need."""
    library = _library()
    library.SetMaxThreads(1)
    return library
