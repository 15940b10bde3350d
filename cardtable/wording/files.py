"""What went wrong in a file of deals."""

from cardtable.formats.deals import DealFile, Fault
from cardtable.formats.deals.contents import LineWarning
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain


def fault_text(fault: Fault) -> str:
    sentence = translate("Files", "Board {number}, line {line}: {cause}")
    return sentence.format(number=fault.number, line=fault.line, cause=explain(fault.refusal))


def warning_text(warning: LineWarning) -> str:
    sentence = translate("Files", "Line {line}: {cause}")
    return sentence.format(line=warning.line, cause=explain(warning.refusal))


def loss_text(path: object, read: DealFile, format: str) -> str:
    """Say what would be lost if a file's deals were written over it in this format."""
    if not read.holds_more:
        sentence = translate(
            "Files", "{path} is the source of these deals, and {format} may not hold all of it."
        )
        return sentence.format(path=path, format=format.upper())
    return translate(
        "Files",
        "{path} holds more than Card Table keeps, such as auctions or results, which would be "
        "lost.",
    ).format(path=path)
