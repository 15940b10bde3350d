"""The buttons and the status of a hand's review."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtable.engine.hands.computers import HandReview
from cardtable.presenters.screen import Button, timeline_of
from cardtable.wording.language import translate


def review_status(review: HandReview[Any], place: int) -> str:
    places = sorted(mistake.place for mistake in review.mistakes)
    if place in places:
        status = translate("Opponents", "Mistake {number} of {count}.")
        return status.format(number=places.index(place) + 1, count=len(places))
    status = translate("Opponents", "All the cards are open. Step through the plays.")
    return status if review.pending or review.mistakes else f"{status} {_no_mistake(review)}"


def review_buttons(
    review: HandReview[Any] | None,
    place: int,
    look_at: Callable[[int], None],
    leave: Callable[[], None],
) -> list[Button]:
    places = sorted(mistake.place for mistake in review.mistakes) if review else []
    later = [other for other in places if other > place]
    return [
        Button(
            "earlier-play",
            translate("Opponents", "Back"),
            partial(look_at, place - 1),
            "" if place else translate("BridgePlay", "No card has been played."),
            repeats=True,
        ),
        Button(
            "later-play",
            translate("Opponents", "Forward"),
            partial(look_at, place + 1),
            repeats=True,
        ),
        Button(
            "next-mistake",
            translate("Opponents", "Next Mistake"),
            lambda: look_at((later or places)[0]),
            "" if places else _no_mistake(review),
        ),
        Button("leave-review", translate("Opponents", "Done"), leave),
    ]


def _no_mistake(review: HandReview[Any] | None) -> str:
    if review is None:
        return translate("Opponents", "Click Review after a hand.")
    return timeline_of(0, 0, "", (), review.pending).verdict
