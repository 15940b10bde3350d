"""What went wrong in a file of deals."""

from cardtable.formats.deals import Fault
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain


def fault_text(fault: Fault) -> str:
    sentence = translate("Files", "Board {number}, line {line}: {cause}")
    return sentence.format(number=fault.number, line=fault.line, cause=explain(fault.refusal))


def holds_more_text(path: object) -> str:
    return translate(
        "Files",
        "{path} holds more than Card Table keeps, such as auctions or results, which would be "
        "lost.",
    ).format(path=path)
