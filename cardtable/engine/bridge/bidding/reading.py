"""What the calls of an auction mean, and what they have shown."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from cardtable.engine.bridge.bidding.meaning import Meaning, Rule, meaning_from
from cardtable.engine.bridge.bidding.shown import Shown
from cardtable.engine.bridge.bidding.stage import Stage
from cardtable.engine.bridge.bidding.system import rules_at
from cardtable.engine.bridge.bidding.system.strays import stray_rule
from cardtable.engine.bridge.contract import seat_after

_STEP = 50  # calls that are read at a time, to keep the recursion shallow


class Turn:
    """A stage of an auction, with the system's rules for it in order of preference."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @cached_property
    def rules(self) -> list[Rule]:
        return rules_at(self.stage)

    def rules_for(self, call: str) -> list[Rule]:
        return [each for each in self.rules if each.call == call] or [stray_rule(self.stage, call)]

    def meaning(self, call: str) -> Meaning:
        return meaning_from(self.rules_for(call))

    def after(self, call: str) -> "Turn":
        meaning = self.meaning(call)
        first = next((place for place, each in enumerate(self.rules) if each.call == call), 0)
        denied = [each.limits + each.when for each in self.rules[:first]]
        return Turn(self.stage.after(call, meaning, self.stage.me.after(meaning.hands, denied)))


def turn_after(calls: Sequence[str]) -> Turn:
    """Return the turn that follows these legal calls, which start with the dealer's."""
    for made in range(0, len(calls), _STEP):
        _turn_after(tuple(calls[:made]))
    return _turn_after(tuple(calls))


@lru_cache(maxsize=1024)
def _turn_after(calls: tuple[str, ...]) -> Turn:
    return _turn_after(calls[:-1]).after(calls[-1]) if calls else Turn(Stage())


def meaning_of(calls: Sequence[str], call: str) -> Meaning:
    """Return what a legal call would mean after these calls, given what the hand has shown."""
    turn = turn_after(calls)
    return turn.stage.me.narrowed(turn.meaning(call))


def meanings_of(calls: Sequence[str]) -> tuple[Meaning, ...]:
    return tuple(meaning_of(calls[:turn], call) for turn, call in enumerate(calls))


def shown_by(calls: Sequence[str], dealer: str) -> dict[str, Shown]:
    """Return what the calls have shown of each seat's hand."""
    shown = turn_after(calls).stage.shown
    return {seat_after(dealer, len(calls) + place): each for place, each in enumerate(shown)}
