"""A board being played, and the bookkeeping of each event."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.contract import TRICKS, seat_after
from cardtable.engine.bridge.events import ALL_OPEN, Board, Seating
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.score import is_vulnerable, score
from cardtable.engine.cards import Card
from cardtable.engine.tricks import Trick


class Table(NamedTuple):
    """The state. Its `view` is a table too, in which every hand that is hidden is empty."""

    board: Board | None = None
    position: Position | None = None  # None until the contract and the seats are chosen
    seating: Seating = Seating()
    is_trick_lying: bool = False  # the last one is complete, and has yet to be taken
    has_record: bool = False  # of the play, in a view whose board may leave it out
    is_computer_perfect: bool = False

    @property
    def turn(self) -> str | None:
        return self.position.turn if self.position and not self.is_trick_lying else None

    @property
    def is_over(self) -> bool:
        return bool(self.position) and not (self.turn or self.is_trick_lying)

    @property
    def played(self) -> tuple[Card, ...]:
        return self.position.played if self.position else ()

    @property
    def trick(self) -> Trick[str]:
        """The one in the middle of the table."""
        assert self.position
        return self.position.tricks[-1] if self.is_trick_lying else self.position.trick

    @property
    def people(self) -> list[str]:
        """The seats that people have. Dummy is not one."""
        position = self.position
        return [seat_after(position.contract.declarer, n) for n in self.seating.people if position]

    @property
    def person_in_turn(self) -> str | None:
        """The seat of the person who chooses the next card, unless the computer does."""
        return self.turn and self.person_for(self.turn)

    @property
    def follows_record(self) -> bool:
        """Whether the recorded play can be stepped through at this table."""
        is_as_recorded = (
            self.board and self.position and self.position.contract == self.board.contract
        )
        return bool(self.has_record and is_as_recorded and self.seating == ALL_OPEN)

    @property
    def stored_lead(self) -> Card | None:
        """The board's own opening lead, if that is due and the contract is the board's."""
        board, position = self.board, self.position
        if not (board and board.play and position) or position.played:
            return None
        is_due = position.contract == board.contract and board.play[0] in position.legal
        return board.play[0] if is_due else None

    @property
    def recorded(self) -> Position:
        """Where the record ends, or first breaks the rules, at a table that follows it."""
        assert self.board and self.board.contract
        return Position.opening(self.board.hands, self.board.contract).after_legal(self.board.play)

    @property
    def score(self) -> int:
        """The score of declarer's side, once the play is over."""
        assert self.board and self.position
        contract = self.position.contract
        vulnerable = is_vulnerable(contract.declarer, self.board.vulnerable)
        return score(contract, self.position.won, vulnerable)

    @property
    def have_people_lost(self) -> bool:
        """Whether the computer has beaten everyone at the screen, once the play is over."""
        assert self.position
        sides = set(map(self.position.declares, self.people))
        return sides == {self.score < 0}

    def hand_on_show(self, seat: str) -> Sequence[Card]:
        """Return the cards that a seat holds, or after the last trick those that it was dealt."""
        assert self.position
        return self.position.played_by(seat) if self.is_over else self.position.hand(seat)

    def person_for(self, seat: str) -> str | None:
        return player if (player := self.player_of(seat)) in self.people else None

    def player_of(self, seat: str) -> str:
        """Return the seat that chooses a hand's cards, which for dummy is declarer."""
        assert self.position
        return self.position.contract.declarer if self.position.declares(seat) else seat

    def count(self, seat: str) -> int:
        """Return the number of cards that a seat holds, whether or not they are hidden."""
        return TRICKS - len(self.position.played_by(seat) if self.position else ())

    def is_public(self, seat: str) -> bool:
        if self.position is None:
            return False
        is_dummy = seat == self.position.dummy and bool(self.played)
        return is_dummy or self.seating.is_open or not self.people


def evolve(table: Table, event: e.Event) -> Table:
    match event:
        case e.Dealt(board):
            dealt = Table(
                board, None, table.seating, has_record=bool(board.play[1:] and board.contract)
            )
            return dealt._replace(is_computer_perfect=table.is_computer_perfect)
        case e.Started(contract, seating):
            assert table.board
            position = Position.opening(table.board.hands, contract)
            return table._replace(position=position, seating=seating)
        case e.Seated(seating):
            return table._replace(seating=seating)
        case e.ComputerChosen(is_perfect):
            return table._replace(is_computer_perfect=is_perfect)
        case e.Played(_, card):
            assert table.position
            position = table.position.after(card)
            return table._replace(position=position, is_trick_lying=not position.trick.cards)
        case e.Rewound(count):
            assert table.board and table.position
            opening = Position.opening(table.board.hands, table.position.contract)
            return table._replace(position=opening.after_legal(table.played[:count]))
        case e.Taken() | e.Ended():
            return table._replace(is_trick_lying=False)
        case _:
            assert_never(event)
