"""What is said while deals are edited."""

from collections.abc import Iterable, Sequence

from cardtable.engine.cards import Card
from cardtable.engine.dealing.annotations import Lost
from cardtable.engine.dealing.demand import BRIDGE_SUITS
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.set_editing import EditReason
from cardtable.engine.dealing.sorting import Sorting
from cardtable.wording.cards import SUIT_SYMBOLS, in_symbols, listing_names, rank_text
from cardtable.wording.conditions import lessons_text
from cardtable.wording.dealing import hands_title, local, numbers_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text
from cardtable.wording.spoken import listed


@reason_text.register
def _edit_text(reason: EditReason) -> str:
    return {
        EditReason.TOO_MANY_CARDS: translate(
            "Editing", "The set is too large for that: it would change more than {most:,} cards."
        ),
        EditReason.TOO_MANY_ORDERS: translate(
            "Editing", "A set can mix at most {most} other lessons or sets of conditions."
        ),
        EditReason.NOT_IN_PACK: translate("Editing", "{card} is not in this pack."),
        EditReason.HELD_ELSEWHERE: translate("Editing", "{seat} already has {card}."),
        EditReason.NO_SMALL_CARD: translate(
            "Editing", "There are too few small cards left in {suit} for every x."
        ),
        EditReason.TYPED_TWICE: translate(
            "Editing", "{card} is there {copies} times, but the pack has {most}."
        ),
    }[reason]


def lost_text(lost: Iterable[Lost]) -> str:
    names = {
        Lost.AUCTION: translate("Editing", "the auction"),
        Lost.CONTRACT: translate("Editing", "the contract"),
        Lost.PLAY: translate("Editing", "the play"),
        Lost.RESULT: translate("Editing", "the result"),
        Lost.TABLES: translate("Editing", "the file’s analysis and scores"),
    }
    sentence = translate("Editing", "Dropped, as no longer fitting: {parts}. Undo brings it back.")
    return sentence.format(parts=listed(map(names.__getitem__, lost)))


def check_notes_text(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return translate("Editing", "Check the note: the deal has changed.")
    sentence = translate("Editing", "Check the notes on boards {numbers}: they have changed.")
    return sentence.format(numbers=numbers_text(numbers))


def work_label(desk: Desk) -> str:
    """Return a set's title and size, for the list of those that have been replaced."""
    titles = (
        desk.title,
        desk.opened.title if desk.opened else "",
        desk.occasion.event,
        lessons_text(desk.plans),
        local(desk.plan.customs.name),
    )
    parts = [next(filter(None, titles), hands_title())]
    if desk.count > 1:
        parts.append(translate("Editing", "{count} deals").format(count=desk.count))
    if desk.is_sealed:
        parts.append(translate("Dealing", "Sealed"))
    return " · ".join(parts)


def replaced_text(desk: Desk) -> str:
    if desk.sealed:
        return translate(
            "Editing", "The sealed set was replaced. Undo or File › Open Recent brings it back."
        )
    return translate(
        "Editing", "The edited set was replaced. Undo or File › Open Recent brings it back."
    )


@listing_names()
def typed_text(hand: Sequence[Card]) -> str:
    """Return a hand as people type it, suit by suit."""
    cards = Sorting().arrange_cards(hand)
    suits = (
        SUIT_SYMBOLS[suit] + ranks
        for suit in BRIDGE_SUITS
        if (ranks := "".join(rank_text(card) for card in cards if card.suit == suit))
    )
    others = (in_symbols(card) for card in cards if card.suit not in SUIT_SYMBOLS)
    return " ".join([*suits, *others])
