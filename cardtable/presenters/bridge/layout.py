"""Play Out's table, in the terms of the table that all trick-taking games share."""

from collections.abc import Iterable
from dataclasses import replace

from cardtable.art.labels import Tone
from cardtable.engine.bridge.contract import COMPASS, seat_after
from cardtable.engine.bridge.double_dummy import Mistake
from cardtable.engine.bridge.events import Event, Taken
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.score import is_vulnerable
from cardtable.engine.bridge.state import Table
from cardtable.engine.cards import SUITS, Card
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.tricks import Trick
from cardtable.presenters.trick_layout import Label, Seat, TrickLayout
from cardtable.wording import bridge_play as words
from cardtable.wording.bridge import bid_text
from cardtable.wording.hands import compass_names, vulnerability_names
from cardtable.wording.language import translate

_LONGEST_NAME = 9  # characters, on a plate


def place_of(seat: str, bottom: str) -> int:
    return (COMPASS.index(seat) - COMPASS.index(bottom)) % len(COMPASS)


def in_play(table: Table, event: Event | None, bottom: str) -> TrickLayout:
    """Return the table just after an event, with nothing to click."""
    board, position = table.board, table.position
    assert board and position
    contract, is_over = position.contract, table.is_over and not isinstance(event, Taken)
    layout = TrickLayout(
        [_seat(table, seat_after(bottom, n), is_over) for n in range(len(COMPASS))],
        swept_to=place_of(event.seat, bottom) if isinstance(event, Taken) else None,
        left=[
            Label(bid_text(contract), compass_names()[contract.declarer]),
            Label(
                vulnerability_names()[board.vulnerable],
                tone=Tone.BAD if is_vulnerable(contract.declarer, board.vulnerable) else Tone.PLAIN,
            ),
        ],
        right=_counts(table, position),
    )
    return with_trick(layout, table.trick, bottom)


def with_trick(layout: TrickLayout, trick: Trick[str], bottom: str) -> TrickLayout:
    cards = trick.by_seat
    placed = [(place_of(seat, bottom), card) for seat, card in cards.items()]
    return replace(layout, trick=placed, lit=[cards[trick.winner]] if trick.is_full else [])


def _seat(table: Table, seat: str, is_over: bool) -> Seat:
    board, position = table.board, table.position
    assert board and position
    cards = table.hand_on_show(seat) if is_over else position.hand(seat)
    title, detail = compass_names()[seat], _shortened(board.names[COMPASS.index(seat)])
    if seat == position.dummy:
        detail = translate("BridgePlay", "Dummy")
    elif not table.person_for(seat):
        detail = translate("BridgePlay", "Computer")
    elif table.people == [seat]:
        detail = translate("BridgePlay", "You")
    shown = in_order(cards, position.contract.trumps) or table.count(seat)
    return Seat(title, detail, shown, seat == table.turn)


def _shortened(name: str) -> str:
    return name[: _LONGEST_NAME - 1] + "…" if len(name) > _LONGEST_NAME else name


def in_order(cards: Iterable[Card], trumps: str | None) -> tuple[Card, ...]:
    """Return a hand with its trumps first, and red and black suits by turns."""
    first = SUITS.index(trumps or SUITS[0])
    suits = ("SHCD", "HSDC", "CHSD", "DSHC")[first]
    return Sorting(suits=tuple(suits)).arrange_cards(list(cards))


def _counts(table: Table, position: Position) -> list[Label]:
    """Return each side's tricks, declarer's first and out of those needed."""
    declarer = position.contract.declarer
    taken = position.tricks[:-1] if table.is_trick_lying else position.tricks
    won = sum(1 for trick in taken if position.declares(trick.winner))
    needed = translate("BridgePlay", "{won} of {needed}")
    return [
        Label(words.side_name(declarer), needed.format(won=won, needed=position.contract.target)),
        Label(words.side_name(seat_after(declarer)), str(len(taken) - won)),
    ]


def value_marks(values: dict[Card, int], seat: str) -> dict[Card, Label]:
    sentence = translate("BridgePlay", "{tricks} for {side}")
    return {
        card: Label(
            str(value),
            sentence.format(tricks=words.trick_count(value), side=words.side_name(seat)),
            Tone.ACTIVE if value == max(values.values()) else Tone.BAD,
        )
        for card, value in values.items()
    }


def at_the_end(layout: TrickLayout, table: Table, mistakes: Iterable[Mistake]) -> TrickLayout:
    position = table.position
    assert position
    has_won = table.score > 0 or len(table.people) == 1
    tone = Tone.BAD if table.have_people_lost else Tone.ACTIVE if has_won else Tone.PLAIN
    banner = Label(
        words.outcome_text(position.contract, position.won), words.score_text(table), tone
    )
    marks = {
        mistake.card: Label(f"−{mistake.cost}", words.mistake_text(mistake), Tone.BAD)
        for mistake in mistakes
    }
    return replace(layout, banner=banner, marks=marks, usable=list(marks), lit=list(marks))
