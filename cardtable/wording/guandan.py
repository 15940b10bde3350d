"""The table at 掼蛋 in words: the level, wild cards, the order out, the tribute and the result."""

from cardtable.engine.cards import BLACK_JOKER, RED_JOKER, Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Laid
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.wording.cards import in_symbols
from cardtable.wording.guandan_plays import kind_name, rank_name, shape_text
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


def level_text(rank: str) -> str:
    return translate("Guandan", "Level {rank}").format(rank=rank_name(rank))


def level_texts(table: Table) -> tuple[str, str]:
    """Return the level of the deal, and which card is wild."""
    wild = translate("Guandan", "{card} is wild").format(card=in_symbols(table.wild))
    return translate("Guandan", "Playing {rank}s").format(rank=rank_name(table.rank)), wild


def ranking_text(table: Table) -> str:
    """Return a reminder of what beats what."""
    return translate(
        "Guandan",
        "From the top: red joker, black joker, {rank}, then the other ranks. Bombs: four jokers, "
        "six cards or more, straight flush, five cards, four.",
    ).format(rank=rank_name(table.rank))


def joker_heading(card: Card, is_short: bool) -> str:
    """Return what is written beside a joker's star. Where it is covered only a sign has room."""
    headings = {RED_JOKER: translate("Marks", "Big"), BLACK_JOKER: translate("Marks", "Small")}
    heading = headings.get(card, "")
    if is_short:
        return "" if heading.isascii() else heading[0]
    return heading


def level_tip() -> str:
    return translate("Guandan", "Cards of this rank beat aces, and its hearts are wild")


def card_text(card: Card) -> str:
    return in_symbols(card) if card.suit else rank_name(card.rank[0])


def card_label(card: Card, table: Table) -> str:
    if card.rank != table.rank:
        return ""
    return translate("Guandan", "Wild") if card == table.wild else translate("Marks", "Level")


def pile_name(cards: e.Cards, table: Table) -> str:
    """Return the strongest play that cards make, unless it is as plain as a pair."""
    readings = plays.readings(cards, table.rank) if len(cards) > 3 else []
    if not readings:
        return ""
    shape = readings[0][0]
    short_names = {  # which fit on a small card
        plays.Kind.BOMB: translate("Marks", "Bomb ×{count}").format(count=shape.size),
        plays.Kind.STRAIGHT_FLUSH: translate("Marks", "Flush"),
        plays.Kind.PAIRS: translate("Marks", "3 pairs"),
        plays.Kind.TRIOS: translate("Marks", "2 trios"),
    }
    return short_names.get(shape.kind) or kind_name(shape)


def wild_text(play: Laid, table: Table) -> str:
    """Return what a play's wild cards stand for, if not for themselves."""
    pairs = zip(play.cards, play.stands_for, strict=True)
    is_flush = play.shape.kind is plays.Kind.STRAIGHT_FLUSH
    meant = [
        in_symbols(other) if is_flush else rank_name(other.rank)
        for card, other in pairs
        if card != other
    ]
    sentence = translate("Guandan", "{wild} as {cards}")
    return sentence.format(wild=in_symbols(table.wild), cards=listed(meant)) if meant else ""


def play_text(play: e.Played, table: Table) -> str:
    if not isinstance(play, Laid):
        return shape_text(None)
    text = shape_text(play.shape)
    if play.shape.kind is plays.Kind.FULL_HOUSE:
        ranks = " ".join(rank_name(card.rank[0]) for card in play.stands_for)
        text = f"{kind_name(play.shape)} {ranks}"
    return listed([text, wild_text(play, table)])


def place_name(table: Table, seat: int) -> str:
    """Return where a seat has finished, if that is settled."""
    out = table.out if table.plays else ()
    if seat in out:
        names = translate("Guandan", "First out"), translate("Guandan", "Second out")
        return (*names, translate("Guandan", "Third out"))[out.index(seat)]
    if not table.is_hand_over:
        return ""
    return translate("Guandan", "Last") if len(out) == 3 else translate("Guandan", "Joint last")


def gain_text(table: Table) -> str:
    """Return why the winners of a deal go up as far as they do."""
    gain, is_at_aces = max(table.scores[-1]), table.rank == plays.LEVELS[-1]
    if table.options.to_ace and table.winners:
        return translate("Guandan", "First out at aces, with the partner not last")
    if table.options.to_ace and is_at_aces and table.side_in_play == table.hand_winners[0]:
        return translate("Guandan", "The partner was last, so aces must be played again")
    return {
        3: translate("Guandan", "First and second out, so up three levels"),
        2: translate("Guandan", "First and third out, so up two levels"),
        1: translate("Guandan", "First and last, so up one level"),
    }[gain]
