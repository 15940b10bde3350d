"""An auction with the system's meaning written against each call."""

from collections.abc import Sequence

from cardtable.engine.bridge.auction import PASS, Call
from cardtable.engine.bridge.bidding.reading import meaning_of
from cardtable.wording.bidding import meaning_text
from cardtable.wording.language import translate


def explained(codes: Sequence[str]) -> tuple[Call, ...]:
    """Return the calls with a meaning for all but passes, and an alert on the artificial ones."""
    calls = []
    for turn, code in enumerate(codes):
        if code == PASS:
            calls.append(Call(code))
        else:
            meaning = meaning_of(codes[:turn], code)
            calls.append(Call(code, meaning.artificial, meaning_text(meaning)))
    return tuple(calls)


def standard_meaning(calls: Sequence[Call], code: str) -> str:
    """Return what the system means by a call after these, and say that this is the system's."""
    meaning = meaning_of([call.code for call in calls], code)
    return translate("Lesson", "{meaning} (in Standard American)").format(
        meaning=meaning_text(meaning)
    )
