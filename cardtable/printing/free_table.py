"""A free table as a page: the cards that everyone can see, and the score pad."""

from cardtable.engine.free_table.table import Place, Table, Tokens, Zone
from cardtable.printing.document import Document, Listing, Part, Section
from cardtable.wording.free_table import player_name, stock_name, table_title, trick_count
from cardtable.wording.hands import NamedHand, labelled
from cardtable.wording.language import translate


def table_document(table: Table) -> Document:
    def spread(name: str, tokens: Tokens, note: str = "", is_pile: bool = True) -> NamedHand:
        cards = tuple(table.faces[token] for token in tokens)
        return NamedHand(name, cards, note, is_pile, table.sorting.suit_order)

    hands, scores = [], []
    for seat, hand in enumerate(table.hands):
        name, tricks = player_name(table, seat), table.tricks_of(seat)
        note = trick_count(tricks) if tricks else ""
        hands.append(spread(name, hand, note, is_pile=not hand))
        if front := table.at(Place(Zone.FRONT, seat)):
            hands.append(
                spread(translate("Playing", "In front of {name}").format(name=name), front)
            )
        deals = " + ".join(str(row[seat]) for row in table.scores).replace("+ -", "− ")
        total = str(table.totals[seat])
        scores.append(labelled(name, f"{total} = {deals}" if len(table.scores) > 1 else total))
    piles = [
        spread(translate("Playing", "The middle"), table.at(Place(Zone.MIDDLE))),
        spread(translate("Playing", "Discards"), table.discards[:1]),
        spread(stock_name(table), table.stock),
    ]
    parts: list[Part] = [Section([*hands, *(pile for pile in piles if pile.cards)])]
    if any(map(any, table.scores)):
        parts.append(Listing([translate("Playing", "Scores"), *scores], columns=1, size=11))
    to_play = translate("Playing", "{name} to play").format(name=player_name(table, table.turn))
    return Document(table_title(table), to_play, lambda: parts)
