"""The players at a table as one viewer knows them: their names, plates and standings."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardtable.art.labels import Tone
from cardtable.art.result_card import Row
from cardtable.art.seat import Figure, Initial, SeatPlate
from cardtable.controllers.hands import HandsController
from cardtable.engine.cards import Card
from cardtable.engine.hands.table import Table
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.opponents import figure_names
from cardtable.wording.together import offline_text


class Players(NamedTuple):
    controller: HandsController[Any]
    seat_names: Callable[[], Sequence[str]]  # for people, from the bottom of the felt

    def figure(self, seat: int) -> Card | None:
        """Return the court figure who sits in a seat, or None if a person does."""
        is_a_persons = seat in self.controller.people or seat in self.controller.names
        return None if is_a_persons else list(figure_names())[seat]

    def name(self, table: Table, seat: int, is_short: bool = False) -> str:
        if seat == table.viewer:
            return translate("Opponents", "You")
        if seat in self.controller.names:
            return self.controller.names[seat]
        if figure := self.figure(seat):
            title, short = figure_names()[figure]
            return short if is_short else title
        return self.seat_names()[table.clockwise.index(seat)]

    def plate(self, table: Table, seat: int, detail: str) -> SeatPlate:
        total = translate("Opponents", "Total {total}").format(total=_total_text(table, seat))
        tone = Tone.ACTIVE if seat == table.awaited else Tone.PLAIN
        if seat in self.controller.absent:
            total, tone = offline_text(), Tone.BAD
        portrait = None if seat == table.viewer else self._portrait(table, seat)
        return SeatPlate(self.name(table, seat), detail, total, portrait, tone=tone)

    def standings(self, table: Table, notes: Sequence[str]) -> tuple[Row, ...]:
        """Return each seat's note, score and total after a hand, the leader first."""
        totals, rows = table.totals, []
        for seat in sorted(table.clockwise, key=totals.__getitem__, reverse=not table.LOWEST_WINS):
            score = signed(table.scores[-1][seat])
            cells = self.name(table, seat), notes[seat], score, _total_text(table, seat)
            rows.append(Row(cells, self._portrait(table, seat), seat == table.viewer))
        return tuple(rows)

    def _portrait(self, table: Table, seat: int) -> Figure | None:
        """Return a computer's figure or a person's initial. A viewer with no name has neither."""
        if seat in self.controller.names:
            return Initial.of(self.controller.names[seat], seat)
        if seat == table.viewer:
            return None
        return self.figure(seat) or Initial.of(self.name(table, seat), seat)


def _total_text(table: Table, seat: int) -> str:
    total = table.totals[seat]
    return str(total) if table.LOWEST_WINS and total >= 0 else signed(total)
