"""A table of tricks with an auction in its middle, and while that goes on, the bidding box."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from cardtable.art.announcements import Note
from cardtable.art.calls import CallBoard, CallCard, Column
from cardtable.art.result_card import ResultCard
from cardtable.engine.bridge.auction import BIDS, CALLS, DOUBLE, PASS, REDOUBLE
from cardtable.layout.bidding import COLUMNS, BiddingTable, Grid, auction_in_the_middle, is_roomy
from cardtable.layout.geometry import Point, Size
from cardtable.layout.phone import is_phone
from cardtable.layout.trick_table import BOTTOM, LEFT, PLACES, TrickTable
from cardtable.presenters.announcements import NOTE
from cardtable.presenters.tableau import BANNER, Group, Key, Sprite, Tableau
from cardtable.presenters.trick_layout import Seat, TrickLayout
from cardtable.wording.bridge import call_text
from cardtable.wording.language import translate
from cardtable.wording.spoken import in_words

MADE, OFFERED = "call", "box"  # the kinds of key: by a call's turn, and by its place in `CALLS`
_AUCTION, _BOX, _MAT = Key("auction"), Key("bidding-box"), Key("mat")
# Each call's first place in the box, and how many it takes.
_IN_THE_BOX = {bid: (place, 1) for place, bid in enumerate(BIDS)}
_IN_THE_BOX |= {PASS: (35, 3), DOUBLE: (38, 1), REDOUBLE: (39, 1)}
_GAP = 3  # pixels between calls


class ShownCall(NamedTuple):
    code: str
    explanation: str  # the call with what it means, or with why it cannot be made
    is_alerted: bool = False
    lit: bool = False
    dim: bool = False


class Auction(NamedTuple):
    columns: tuple[Column, ...]  # from the viewer's left round to the viewer
    dealer: int  # the column
    calls: Sequence[ShownCall]


@dataclass(frozen=True)
class AuctionLayout(TrickLayout):
    auction: Auction | None = None  # in place of the trick
    box: Sequence[ShownCall] = ()
    dealt: Sequence[Seat] = ()  # the hands that lie round a result, where there is room

    def __call__(self, size: Size) -> Tableau:
        if self.auction and self.box:
            return self._bidding(BiddingTable(size, [BOTTOM]), self.auction)
        if is_phone(size) and max(len(self.left), len(self.right)) > 2:
            return replace(self, left=self.left[:2], right=self.right[:2])(size)
        if self.result and self.dealt and is_roomy(size):
            return self._laid_open(size, self.result)
        tableau = super().__call__(size)
        if self.auction is None:
            return tableau
        table = TrickTable(size, self.open_places)
        grid = auction_in_the_middle(table, _places(self.auction))
        under = [sprite for sprite in tableau.sprites if sprite.key not in (_MAT, NOTE)]
        note = [sprite for sprite in tableau.sprites if sprite.key == NOTE]
        return replace(tableau, sprites=[*under, *_auction(self.auction, grid, table), *note])

    def middle_groups(self) -> Iterator[Group]:
        if self.auction is None:
            yield from super().middle_groups()
            return
        made = [Key(MADE, turn) for turn in range(len(self.auction.calls))]
        yield Group(_AUCTION, made, translate("BridgeMatch", "The auction"))
        offered = [Key(OFFERED, CALLS.index(code)) for code in _IN_THE_BOX]
        yield Group(_BOX, offered, translate("BridgeMatch", "Bidding box"))

    def _laid_open(self, size: Size, result: ResultCard) -> Tableau:
        table, shown = TrickTable(size, PLACES), replace(self, seats=self.dealt)
        result = replace(result, line=round(table.plate_height * 1.2))
        while result.size().width > table.middle_width - table.margin and result.line > 22:
            result = replace(result, line=result.line - 1)
        hands = [each for each in replace(shown, result=None)(size).sprites if each.key != _MAT]
        return Tableau([*hands, Sprite(BANNER, result, table.middle)], groups=shown.groups)

    def _bidding(self, table: BiddingTable, auction: Auction) -> Tableau:
        sprites: list[Sprite] = []
        if is_roomy(table.size):
            sprites += self.corner_sprites(table)
        elif table.has_corners:  # in one line
            left = [self.left[0]._replace(detail=self.left[-1].text)]
            sprites += replace(self, left=left, right=self.right[:1]).corner_sprites(table)
        for place in reversed(PLACES) if is_roomy(table.size) else [BOTTOM]:
            sprites += self.hand_sprites(table, place)
        sprites += _auction(auction, table.auction(_places(auction)), table)
        sprites += _box(self.box, table.box)
        if self.note:
            sprites.append(_note(self.note, *table.note, table.plate_height))
        return Tableau(sprites, groups=self.groups)


def _places(auction: Auction) -> int:
    """Return how many cells the auction needs, with one for a call that is awaited."""
    awaited = sum(1 for column in auction.columns if column.is_in_turn)
    return auction.dealer + len(auction.calls) + awaited


def _auction(auction: Auction, grid: Grid, table: TrickTable) -> Iterator[Sprite]:
    width, height = map(round, grid.size)
    board = CallBoard(width, height, auction.columns, grid.heading, grid.padding)
    yield Sprite(_AUCTION, board, grid.centre)
    scrolled = max(0, ceil(_places(auction) / COLUMNS) - grid.rows) * COLUMNS
    for turn, call in enumerate(auction.calls):
        if (place := auction.dealer + turn - scrolled) >= 0:
            origin = table.hand_centre((place + LEFT) % COLUMNS)
            yield _card(Key(MADE, turn), call, grid, place)._replace(origin=origin)


def _box(calls: Sequence[ShownCall], grid: Grid) -> Iterator[Sprite]:
    width, height = map(round, grid.size)
    yield Sprite(_BOX, CallBoard(width, height, padding=grid.padding), grid.centre)
    for call in calls:
        yield _card(Key(OFFERED, CALLS.index(call.code)), call, grid, *_IN_THE_BOX[call.code])


def _card(key: Key, call: ShownCall, grid: Grid, place: int, span: int = 1) -> Sprite:
    width, height = round(grid.cell.width * span - _GAP), round(grid.cell.height - _GAP)
    if key.kind == OFFERED:  # which a finger may need all of
        width, height = width + 1, height + 1
    text = call.code if call.code in (DOUBLE, REDOUBLE) else call_text(call.code)
    look = CallCard(call.code, text, width, height, call.lit, call.dim, call.is_alerted)
    centre, spoken = grid.centre_of(place, span), in_words(call.explanation)
    tip = call.explanation if call.dim else ""  # any other's shows in the note on the felt
    return Sprite(key, look, centre, usable=True, tip=tip, note=spoken, lifts=False)


def _note(text: str, centre: Point, room: Size, plate_height: int) -> Sprite:
    """Return a note in type that is small enough for its room. Any more grows downwards."""
    note = Note(text, round(max(13, plate_height * 0.52)), int(room.width))
    while note.size().height > room.height and note.pixels > 11:
        note = replace(note, pixels=note.pixels - 1)
    return Sprite(NOTE, note, centre.moved(dy=max(0, note.size().height - room.height) / 2))
