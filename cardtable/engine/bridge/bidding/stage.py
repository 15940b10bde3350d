"""An auction as the player whose turn it is understands it."""

from functools import cached_property
from typing import NamedTuple

from cardtable.engine.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE
from cardtable.engine.bridge.bidding.limits import MAJORS, SUITS, Limit, Trait, length, stopper
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Meaning
from cardtable.engine.bridge.bidding.shown import Shown
from cardtable.engine.bridge.contract import COMPASS, STRAINS

SEATS = len(COMPASS)
FIT = 8  # cards of a suit between two hands
GAME_LEVEL = {"C": 5, "D": 5, "H": 4, "S": 4, "NT": 3}
GAME_POINTS = {"C": 29, "D": 29, "H": 26, "S": 26, "NT": 25}  # between two hands
SLAM_POINTS, GRAND_SLAM_POINTS = 33, 37
HEIGHT = {bid: height for height, bid in enumerate(BIDS)}
PREEMPTS = (Idea.WEAK_TWO, Idea.PREEMPT, Idea.JUMP_OVERCALL)


def is_game(call: str) -> bool:
    return call in HEIGHT and int(call[0]) >= GAME_LEVEL[call[1:]]


def game_in(strain: str) -> str:
    return f"{GAME_LEVEL[strain]}{strain}"


class Said(NamedTuple):
    """A call that has been made."""

    turn: int
    call: str
    meaning: Meaning

    @property
    def level(self) -> int:
        return int(self.call[0]) if self.call in HEIGHT else 0

    @property
    def strain(self) -> str:
        return self.call[1:] if self.call in HEIGHT else ""

    @property
    def idea(self) -> Idea:
        return self.meaning.idea

    @property
    def is_game(self) -> bool:
        """Whether it is an offer to play in game or slam."""
        return is_game(self.call) and not self.meaning.artificial


NOTHING = Said(-1, PASS, Meaning(Idea.PASS, ((),)))


class Stage:
    """The calls so far. "We" are the player to call and their partner."""

    def __init__(self, said: tuple[Said, ...] = (), shown: tuple[Shown, ...] = ()) -> None:
        self.said = said
        self.shown = shown or (Shown(),) * SEATS  # from the player to call, clockwise
        self.me, self.left, self.partner, self.right = self.shown
        self.turn = len(said)
        # These lists leave out passes.
        self.actions = [each for each in said if each.call != PASS]
        self.ours = [each for each in self.actions if self.is_ours(each)]
        self.theirs = [each for each in self.actions if not self.is_ours(each)]
        self.mine = [each for each in self.ours if (self.turn - each.turn) % SEATS == 0]
        self.partners = [each for each in self.ours if (self.turn - each.turn) % SEATS == 2]
        self.opening = self.actions[0] if self.actions else NOTHING
        self.bid = next((each for each in reversed(self.actions) if each.level), NOTHING)
        self.doubled = self.actions[-1].call.count("X") if self.actions else 0
        self.their_suits = self._suits_of(self.theirs, self.left, self.right)
        self.our_suits = self._suits_of(self.ours, self.me, self.partner)

    def after(self, call: str, meaning: Meaning, shown: Shown) -> "Stage":
        return Stage((*self.said, Said(self.turn, call, meaning)), (*self.shown[1:], shown))

    def ago(self, turns: int) -> Said:
        """Return an earlier call: 1 is the right-hand opponent's, 2 partner's, and 4 one's own."""
        return self.said[-turns] if turns <= self.turn else NOTHING

    def is_ours(self, said: Said) -> bool:
        return said.turn >= 0 and (self.turn - said.turn) % 2 == 0

    @property
    def is_over(self) -> bool:
        return self.turn > 3 and all(each.call == PASS for each in self.said[-3:])

    @property
    def is_last_chance(self) -> bool:
        """Whether a pass would end an auction in which someone has bid."""
        return bool(self.actions) and self.turn - self.actions[-1].turn == 3

    @property
    def is_passed_hand(self) -> bool:
        """Whether the player to call passed before anyone opened."""
        return self.turn % SEATS < self.opening.turn

    def is_legal(self, call: str) -> bool:
        if call == PASS:
            return True
        if call == DOUBLE:
            return bool(self.actions) and not self.is_ours(self.bid) and not self.doubled
        if call == REDOUBLE:
            return self.is_ours(self.bid) and self.doubled == 1
        return HEIGHT.get(call, -1) > HEIGHT.get(self.bid.call, -1)

    def level_for(self, strain: str) -> int:
        """Return the lowest level at which a strain can be bid, which may be 8."""
        if not self.actions:
            return 1
        is_higher = STRAINS.index(strain) > STRAINS.index(self.bid.strain)
        return self.bid.level if is_higher else self.bid.level + 1

    def cheapest(self, strain: str, jump: int = 0) -> str:
        return f"{self.level_for(strain) + jump}{strain}"

    @property
    def unbid(self) -> list[str]:
        return [suit for suit in SUITS if suit not in self.their_suits + self.our_suits]

    @property
    def has_partner_preempted(self) -> bool:
        return len(self.partners) == 1 and self.partners[0].idea in PREEMPTS

    @cached_property
    def partners_points(self) -> int:
        """The points that partner can be counted on for: a little over their least."""
        low, high = self.partner.low, self.partner.high
        if self.has_partner_preempted:
            return low + 3
        if low < 4:
            return max(low, min(high // 2, 4))
        return low + 1 if high - low >= 3 or self.is_invited else low

    @property
    def is_invited(self) -> bool:
        said = self.ago(2)
        return said.meaning.force is Force.INVITATION or said.idea is Idea.GAME_TRY

    def trumps_needed(self, suit: str) -> int:
        """Return how many cards of a suit make it playable opposite partner's."""
        if suit == self.trumps:
            return self.me.shortest[suit]
        is_partners = suit in self.our_suits and self.me.shortest[suit] < 4
        if suit in MAJORS and is_partners and self.partner.shortest[suit] == 3:
            return FIT - 4  # the answer to a takeout double seldom has only three
        return FIT - max(self.partner.shortest[suit], 1)

    def enough_trumps(self, suit: str) -> Limit:
        return length(suit, self.trumps_needed(suit))

    def can_support(self, suit: str) -> bool:
        """Whether a suit is agreed, or partner has shown enough of it to be raised."""
        return self.partner.shortest[suit] >= 3 or suit == self.trumps

    @property
    def stoppers(self) -> list[Limit]:
        """A stopper in each of the opponents' suits."""
        return [stopper(suit) for suit in self.their_suits]

    @cached_property
    def trumps(self) -> str:
        """The suit that we have agreed on, if any. A major counts before a minor."""
        agreed = [
            limit.suit
            for each in reversed(self.ours)
            for limit in each.meaning.hands[0]
            if limit.trait is Trait.SUPPORT and each.idea is not Idea.BLACKWOOD
        ]
        agreed += [suit for suit in reversed(SUITS) if self.known_fit(suit) >= FIT]
        return next((suit for suit in agreed if suit in MAJORS), agreed[0] if agreed else "")

    def known_fit(self, suit: str) -> int:
        return self.me.shortest[suit] + self.partner.shortest[suit]

    @cached_property
    def is_forced_to_game(self) -> bool:
        """Whether we have promised to reach game, and have yet to."""
        if not any(each.meaning.force is Force.GAME for each in self.ours):
            return False
        if any(each.is_game or each.idea is Idea.PENALTY_DOUBLE for each in self.ours):
            return False
        return self.is_ours(self.bid) or not (self.doubled or self.bid.is_game)

    @cached_property
    def must_call(self) -> bool:
        """Whether a pass would drop a forcing call, or might leave us in an artificial one."""
        if self.bid.call == BIDS[-1]:
            return False
        if self.is_ours(self.bid) and self.bid.meaning.artificial:
            return True
        if self.ago(1).call != PASS:
            return False
        return self.ago(2).meaning.is_forcing or self.is_forced_to_game

    @staticmethod
    def _suits_of(actions: list[Said], one: Shown, other: Shown) -> list[str]:
        """Return the suits that a side has bid naturally, or shown five cards of."""
        named = {each.strain for each in actions if not each.meaning.artificial}
        return [
            suit
            for suit in SUITS
            if suit in named or max(one.shortest[suit], other.shortest[suit]) >= 5
        ]
