"""A setup and its deals in words."""

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Deal, Method, Setup
from cardtable.engine.dealing.desk import Desk
from cardtable.wording.cards import card_count, deck_count, seat_name
from cardtable.wording.hands import NamedHand, labelled
from cardtable.wording.language import translate


def pack_text(setup: Setup, cut: int | None = None) -> str:
    """`cut` is where a random cut fell, if there is one deal to speak of."""
    parts = [deck_count(setup.decks)]
    if setup.jokers:
        parts.append(translate("Dealing", "jokers per deck: {count}").format(count=setup.jokers))
    if position := cut or (setup.cut if isinstance(setup.cut, int) else 0):
        parts.append(translate("Dealing", "cut after {cards}").format(cards=card_count(position)))
    elif setup.cut and cut is None:
        parts.append(translate("Dealing", "cut at random"))
    return " · ".join(parts)


def setup_text(setup: Setup, cut: int | None = None) -> str:
    parts = [pack_text(setup, cut)]
    if setup.players == 1:
        parts.append(translate("Dealing", "1 player"))
    else:
        parts.append(translate("Dealing", "{count} players").format(count=setup.players))
    if setup.cards_each is None:
        parts.append(translate("Dealing", "all cards dealt"))
    else:
        each = card_count(setup.cards_each)
        parts.append(translate("Dealing", "{cards} each").format(cards=each))
    if setup.method is Method.ROUND:
        parts.append(translate("Dealing", "in rounds"))
    else:
        parts.append(translate("Dealing", "in blocks"))
    return " · ".join(parts)


def seed_text(seed: str | None) -> str:
    if seed is None:
        return translate("Dealing", "Not shuffled")
    return labelled(translate("Dealing", "Seed"), seed)


def hands_title() -> str:
    return translate("Dealing", "Dealt hands")


def deal_heading(number: int) -> str:
    return translate("Dealing", "Deal {number}").format(number=number)


def rest_name() -> str:
    return translate("Dealing", "Undealt")


def named_hands(deal: Deal[Card]) -> list[NamedHand]:
    hands = [NamedHand(seat_name(seat), hand) for seat, hand in enumerate(deal.hands)]
    return [*hands, NamedHand(rest_name(), deal.rest, is_pile=True)] if deal.rest else hands


def pack_name(desk: Desk) -> str:
    if desk.seed is None:
        return translate("Dealing", "New pack")
    return translate("Dealing", "Shuffled pack")


def desk_hands(desk: Desk) -> list[NamedHand]:
    """What the felt shows: the hands, and the undealt cards if they are spread."""
    hands = [
        NamedHand(seat_name(seat, desk.name(seat)), tuple(piece.face for piece in hand))
        for seat, hand in enumerate(desk.visible_hands())
    ]
    rest = tuple(piece.face for piece in desk.visible_rest())
    if any(rest):
        hands.append(
            NamedHand(rest_name() if desk.is_dealt else pack_name(desk), rest, is_pile=True)
        )
    return hands
