"""The computer's auctions for the boards of a set."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import replace

from cardtable.engine.bridge.auction import Call
from cardtable.engine.dealing.annotations import Lost, refitted
from cardtable.engine.dealing.deal_editing import Edit
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import COMPASS, Record, is_full_bridge_deal


def can_be_bid(record: Record) -> bool:
    """Whether a deal is a bridge board of four full hands."""
    return record.seats == COMPASS and is_full_bridge_deal(record)


def has_own_bidding(entry: Record | int) -> bool:
    """Whether a board has an auction or a contract that did not come from the computer."""
    if isinstance(entry, int):
        return False
    return bool(entry.contract or (entry.auction and not entry.suggested))


def suggested_calls(record: Record, start: Sequence[str] = ()) -> tuple[str, ...]:
    """Return the computer's whole auction for a board, by the system's rules alone.

    In a game it also uses judgement, but a pupil who counts as the system card says must be right.
    """
    from cardtable.engine.bridge.bidding.bidder import bid_out  # it brings NumPy

    return bid_out(record.holdings, *record.conditions, None, start)


def with_suggestions(
    desk: Desk, places: Iterable[int], explained: Callable[[Sequence[str]], tuple[Call, ...]]
) -> Generator[int, None, Edit]:
    """Give the boards at these places the computer's auctions, yielding how many are done.

    `explained` writes the meanings against an auction's calls.
    """
    entries, lost = list(desk.entries), list[Lost]()
    for done, index in enumerate(places, 1):
        before = desk.record(index)
        auction = explained(suggested_calls(before))
        after = replace(before, auction=auction, suggested=True, contract=None)
        if after != before:
            entries[index], dropped = refitted(before, after)
            lost += dropped
        yield done
    if tuple(entries) == desk.entries:
        return Edit(desk)
    return Edit(replace(desk, written=tuple(entries), revised=True), tuple(dict.fromkeys(lost)))
