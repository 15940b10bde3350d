"""The table of makeable contracts in words, and why there may be none."""

from cardtable.engine.bridge.contract import BOOK, STRAINS, Makeable
from cardtable.engine.bridge.solver import SolverReason
from cardtable.engine.refusal import Refusal
from cardtable.wording.bridge import par_text, seat_letter, strain_text
from cardtable.wording.hands import compass_names, labelled
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, reason_text

DECLARERS = ("N", "S", "E", "W")  # partners together, as clubs print them


def level_text(tricks: int) -> str:
    return str(tricks - BOOK) if tricks > BOOK else "–"


def strain_names() -> dict[str, str]:
    names = (
        translate("Solver", "clubs"),
        translate("Solver", "diamonds"),
        translate("Solver", "hearts"),
        translate("Solver", "spades"),
        translate("Solver", "no trumps"),
    )
    return dict(zip(STRAINS, names, strict=True))


def tricks_text(makeable: Makeable, declarer: str, strain: str) -> str:
    return translate("Solver", "{declarer} takes {count} of the 13 tricks in {strain}").format(
        declarer=compass_names()[declarer],
        count=makeable.taken(declarer, strain),
        strain=strain_names()[strain],
    )


def table_text(makeable: Makeable) -> str:
    """Return the levels that can be made, in columns for a fixed-width font, and then par."""
    rows = [["", *map(strain_text, STRAINS)]]
    for seat in DECLARERS:
        rows.append([seat_letter(seat), *(level_text(makeable.taken(seat, s)) for s in STRAINS)])
    lines = [labelled(translate("Solver", "Makeable contracts"))]
    for seat, *cells in rows:
        # A Chinese seat is two columns wide.
        start = seat.ljust(2) if seat.isascii() else seat
        lines.append(start + "".join(cell.rjust(3) for cell in cells))
    return "".join(f"{line}\n" for line in (*lines, par_text(makeable)))


def unavailable_text(lack: Refusal) -> str:
    """Return why the solver cannot run. Importing this is what registers the sentences."""
    return explain(lack)


@reason_text.register
def _solver_text(reason: SolverReason) -> str:
    return {
        SolverReason.NOT_INSTALLED: translate(
            "Solver",
            "Double-dummy analysis needs the Python package endplay, which is made for Python "
            "3.11 to 3.13.",
        ),
        SolverReason.NOT_LOADED: translate(
            "Solver", "The double-dummy library DDS could not be loaded: {error}"
        ),
        SolverReason.NOT_A_FULL_DEAL: translate(
            "Solver", "Makeable contracts need four hands of 13 cards from one 52-card deck."
        ),
        SolverReason.NOT_A_POSITION: translate(
            "Solver", "These cards are not a position in the play of a bridge deal."
        ),
    }[reason]
