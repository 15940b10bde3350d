"""All that one seat knows when it is to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardtable.engine.doudizhu.plays import PACK, check_cards, in_order, obstacle, plays_in, without
from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.engine.doudizhu.rules import HAND_SIZE, KITTY_SIZE, SEATS
from cardtable.engine.refusal import Refusal


def play_to_beat(plays: Sequence[str]) -> str:
    """The last play, or "" when two passes have given a new lead."""
    return next(filter(None, reversed(plays[-2:])), "")


@dataclass(frozen=True)
class Position:
    seat: int
    landlord: int
    kitty: str
    hand: str  # what the seat still holds, in order
    plays: tuple[str, ...]  # from the landlord's lead on; "" is a pass
    shown: str = ""  # what the landlord still holds, if that hand lies open

    @property
    def to_beat(self) -> str:
        return play_to_beat(self.plays)

    @property
    def last_player(self) -> int:
        """The seat whose play stands, which is this seat when it leads."""
        back = 0 if not self.to_beat else 1 if self.plays[-1] else 2
        return (self.seat - back) % SEATS

    @property
    def partner(self) -> int | None:
        return None if self.seat == self.landlord else 3 - self.seat - self.landlord

    @property
    def opponents(self) -> list[int]:
        return [seat for seat in range(SEATS) if seat not in (self.seat, self.partner)]

    @property
    def unseen(self) -> str:
        """The other two hands together."""
        return without(PACK, self.hand + "".join(self.plays))

    @property
    def kitty_left(self) -> str:
        """The cards of the kitty that the landlord must still hold."""
        return without(self.kitty, self.played_by(self.landlord))

    @property
    def known_of_landlord(self) -> str:
        return self.shown or self.kitty_left

    @property
    def opposing_cards(self) -> str:
        """The cards that the other side may hold."""
        return self.shown if self.shown and self.seat != self.landlord else self.unseen

    def played_by(self, seat: int) -> str:
        return "".join(self.plays[(seat - self.landlord) % SEATS :: SEATS])

    def cards_left(self, seat: int) -> int:
        dealt = HAND_SIZE + KITTY_SIZE if seat == self.landlord else HAND_SIZE
        return dealt - len(self.played_by(seat))

    def legal(self) -> list[str]:
        """Return the pass, if there is a play to beat, and then every play."""
        plays = plays_in(self.hand, self.to_beat)
        return ["", *plays] if self.to_beat else plays

    def check(self) -> None:
        """Refuse a position that no deal leads to. Seats in the refusal count from 1."""
        check_cards(self.kitty)
        if len(self.kitty) != KITTY_SIZE:
            raise Refusal(DoudizhuReason.KITTY_SIZE, count=len(self.kitty))
        self._check_plays()
        if (turn := (self.landlord + len(self.plays)) % SEATS) != self.seat:
            raise Refusal(DoudizhuReason.OTHER_TURN, turn=turn + 1, seat=self.seat + 1)
        check_cards(self.hand + "".join(self.plays))
        if len(self.hand) != (needed := self.cards_left(self.seat)):
            raise Refusal(DoudizhuReason.HAND_SIZE, count=len(self.hand), needed=needed)
        available = self.hand if self.seat == self.landlord else self.unseen
        kitty = self.kitty_left
        if without(kitty, available) or len(kitty) > self.cards_left(self.landlord):
            raise Refusal(DoudizhuReason.KITTY_NOT_HELD, kitty=in_order(self.kitty))
        if self.shown:
            self._check_shown(available)

    def _check_shown(self, available: str) -> None:
        is_whole = len(self.shown) == self.cards_left(self.landlord)
        if not is_whole or without(self.shown, available) or without(self.kitty_left, self.shown):
            raise Refusal(DoudizhuReason.SHOWN_NOT_HELD, cards=self.shown)

    def _check_plays(self) -> None:
        left = [HAND_SIZE + KITTY_SIZE, HAND_SIZE, HAND_SIZE]
        for place, play in enumerate(self.plays):
            if cause := obstacle(play, play_to_beat(self.plays[:place])):
                raise Refusal(DoudizhuReason.BAD_PLAY, number=place + 1, cause=cause)
            left[place % SEATS] -= len(play)
            if min(left) <= 0:
                reason = DoudizhuReason.MORE_THAN_DEALT if min(left) else DoudizhuReason.DEAL_OVER
                raise Refusal(reason, number=place + 1, seat=(self.landlord + place) % SEATS + 1)
