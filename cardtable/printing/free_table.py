"""A free table as a page: the cards that everyone can see, and the score pad."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from cardtable.engine.free_table.table import Place, Run, Table, Tokens, Zone
from cardtable.printing.document import Document, Listing, Part, Section
from cardtable.wording.cards import card_count
from cardtable.wording.free_table import player_name, stock_name, table_title, trick_count
from cardtable.wording.hands import NamedHand, labelled
from cardtable.wording.language import translate


def table_document(table: Table) -> Document:
    def spread(name: str, tokens: Tokens, note: str = "", is_pile: bool = True) -> NamedHand:
        cards = tuple(table.faces[token] for token in tokens)
        return NamedHand(name, cards, note, is_pile, table.sorting.suit_order)

    def apart(name: str, runs: Sequence[Run]) -> NamedHand:
        whole = spread(name, tuple(token for run in runs for token in run.tokens))
        return replace(whole, breaks=tuple(accumulate(len(run.tokens) for run in runs[:-1])))

    hands, scores = [], []
    for seat, hand in enumerate(table.hands):
        name = player_name(table, seat)
        hands.append(spread(name, hand, _seat_note(table, seat), is_pile=not hand))
        if melds := [run for run in table.fronts if run.seat == seat]:
            hands.append(apart(translate("Playing", "In front of {name}").format(name=name), melds))
        deals = " + ".join(str(row[seat]) for row in table.scores).replace("+ -", "− ")
        total = str(table.totals[seat])
        scores.append(labelled(name, f"{total} = {deals}" if len(table.scores) > 1 else total))
    piles = [
        apart(translate("Playing", "The middle"), table.middle),
        spread(translate("Playing", "Discards"), table.discards[:1], _discards_note(table)),
        spread(stock_name(table), table.stock),
    ]
    parts: list[Part] = [Section([*hands, *(pile for pile in piles if pile.cards)])]
    if any(map(any, table.scores)):
        parts.append(Listing([translate("Playing", "Scores"), *scores], columns=1, size=11))
    to_play = translate("Playing", "{name} to play").format(name=player_name(table, table.turn))
    return Document(table_title(table), to_play, lambda: parts)


def _seat_note(table: Table, seat: int) -> str:
    """Count a hand and the cards in its tricks, so that the page adds up to the pack."""
    held, won = card_count(len(table.hands[seat])), table.at(Place(Zone.TRICKS, seat))
    if not won:
        return held
    return translate("Playing", "{held}, and {won} in {tricks}").format(
        held=held, won=card_count(len(won)), tricks=trick_count(table.tricks_of(seat))
    )


def _discards_note(table: Table) -> str:
    cards = card_count(len(table.discards))
    if len(table.discards) == 1:
        return cards
    return translate("Playing", "{cards}, top one shown").format(cards=cards)
