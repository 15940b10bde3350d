"""What went wrong in a file of deals, and what an export would leave out."""

from collections.abc import Iterable

from cardtable.engine.bridge.contract import Contract
from cardtable.engine.cards import Card
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import DealFile, Fault
from cardtable.formats.deals.contents import FileReason, LineWarning
from cardtable.formats.deals.omissions import Omission
from cardtable.wording.bridge import bid_text, call_text, contract_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.hands import compass_names
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, reason_text
from cardtable.wording.spoken import listed


@reason_text.register
def _file_text(reason: FileReason) -> str:
    return {
        FileReason.ILLEGAL_CALL: translate(
            "Files",
            "Call {place} of the auction, “{call}”, is not legal. The calls before it are shown.",
        ),
        FileReason.NOT_THE_DEALER: translate(
            "Files",
            "The auction begins with {seat}, but {dealer} is the dealer, so it is not shown.",
        ),
        FileReason.IRREGULAR_AUCTION: translate(
            "Files",
            "The auction has an insufficient bid or a call out of turn that was accepted, so it "
            "is not shown. PBN and JSON exports keep it.",
        ),
        FileReason.OTHER_CONTRACT: translate(
            "Files",
            "The contract is given as {stated}, but the auction ends in {reached}. "
            "{used} is shown.",
        ),
        FileReason.BELOW_THE_BIDDING: translate(
            "Files", "The contract is given as {stated}, but the auction has reached {last}."
        ),
        FileReason.OTHER_DECLARER: translate(
            "Files",
            "The contract is given as {stated}, but {leader} makes the opening lead. "
            "{used} is shown.",
        ),
        FileReason.NO_DECLARER: translate(
            "Files", "The contract, {bid}, has no declarer, so it is not shown."
        ),
        FileReason.NOT_ON_LEAD: translate(
            "Files",
            "The play begins with {seat}, but {leader} is on lead against {contract}, so it is "
            "not shown.",
        ),
        FileReason.LED_OUT_OF_TURN: translate(
            "Files", "Trick {trick} is led out of turn, so the play stops before it."
        ),
        FileReason.PLAY_AS_LISTED: translate(
            "Files",
            "The play does not have a column for each seat, so its cards were taken in the order "
            "written.",
        ),
        FileReason.OTHER_RESULT: translate(
            "Files",
            "Declarer's tricks are given as {stated}, but the play makes it {won}. "
            "The result shown is {stated}.",
        ),
        FileReason.IMPOSSIBLE_CLAIM: translate(
            "Files",
            "Declarer's tricks are given as {stated}, but the play allows only {least} to {most}. "
            "The result shown is {stated}.",
        ),
        FileReason.RESULT_OF_UNFINISHED: translate(
            "Files",
            "The result is given as “{text}”, but the play is unfinished, and declarer has won "
            "{won} so far. No result is shown.",
        ),
        FileReason.SIDES_DO_NOT_ADD_UP: translate(
            "Files",
            "The result “{text}” does not add up to 13 tricks. Declarer is shown with {stated}.",
        ),
        FileReason.TAG_TWICE: translate(
            "Files", "{name} is given twice, as “{first}” and as “{second}”. The first counts."
        ),
        FileReason.ILLEGAL_CARD: translate(
            "Files",
            "{card} cannot be played to trick {trick}: it is not in that hand, or it is a revoke.",
        ),
        FileReason.PLAY_OUT_OF_ORDER: translate(
            "Files", "The play cannot be followed to its end. Cards put in order: {count}."
        ),
        FileReason.PLAY_WITHOUT_CONTRACT: translate(
            "Files", "The play cannot be followed, because the board has no contract."
        ),
        FileReason.UNREADABLE: translate("Files", "“{text}” was not understood."),
        FileReason.NOTE_TOO_LONG: translate(
            "Files", "Only the first {most} characters of the note are shown."
        ),
        FileReason.TOO_MANY_TAGS: translate(
            "Files",
            "A board may have {tags} tags and comments, of {characters} characters in all. "
            "The rest were left out.",
        ),
        FileReason.UNCLEAR_NUMBER: translate(
            "Files", "“{text}” may give the board's number, and was not understood."
        ),
        FileReason.CHARSET_ASSUMED: translate(
            "Files",
            "The file does not name its character set, and was read as {charset}. If “{text}” "
            "looks right, all is well. If not, save the file as UTF-8 and open it again.",
        ),
    }[reason]


def fault_text(fault: Fault) -> str:
    sentence = translate("Files", "Board {number}, line {line}: {cause}")
    return sentence.format(number=fault.number, line=fault.line, cause=explain(fault.refusal))


def warning_text(warning: LineWarning) -> str:
    line, refusal = warning
    details = {name: _in_words(name, value) for name, value in refusal.details.items()}
    if not isinstance(refusal.reason, FileReason):
        details = refusal.details
    cause = explain(Refusal(refusal.reason, **details))
    if "board" in details:
        sentence = translate("Files", "Board {number}, line {line}: {cause}")
        return sentence.format(number=details["board"], line=line, cause=cause)
    return translate("Files", "Line {line}: {cause}").format(line=line, cause=cause)


def _in_words(name: str, value: object) -> object:
    """Return a detail of a warning as the window would show it."""
    if isinstance(value, Contract):
        return bid_text(value) if name == "bid" else contract_text(value)
    if isinstance(value, Card):
        return in_symbols(value)
    if name in ("seat", "dealer", "leader"):
        return compass_names().get(str(value), value)
    if name == "charset":
        charsets = {
            "gb18030": translate("Files", "Chinese (GB18030)"),
            "cp1252": translate("Files", "Western European (Windows-1252)"),
        }
        return charsets[str(value)]
    return call_text(str(value)) if name == "last" else value


def loss_text(path: object, read: DealFile, format: str) -> str:
    """Say what would be lost if a file's deals were written over it in this format."""
    if not read.holds_more:
        sentence = translate(
            "Files", "{path} is the source of these deals, and {format} may not hold all of it."
        )
        return sentence.format(path=path, format=format.upper())
    return translate(
        "Files",
        "{path} holds more than Card Table keeps, such as text between its deals, which "
        "would be lost.",
    ).format(path=path)


def omissions_text(format: str, parts: Iterable[Omission]) -> str:
    names = {
        Omission.NOTES: translate("Exporting", "the notes"),
        Omission.AUCTIONS: translate("Exporting", "the auctions"),
        Omission.CONTRACTS: translate("Exporting", "the contracts"),
        Omission.PLAY: translate("Exporting", "the play and results"),
        Omission.PLAYERS: translate("Exporting", "the players’ names"),
        Omission.OCCASION: translate("Exporting", "the event, site and date"),
        Omission.TAGS: translate("Exporting", "the other tags and tables of the PBN file"),
        Omission.UNDEALT: translate("Exporting", "the undealt cards"),
    }
    sentence = translate("Exporting", "{format} leaves out {parts}. JSON keeps everything.")
    name = translate("Files", "Text") if format == "text" else format.upper()
    return sentence.format(format=name, parts=listed(map(names.__getitem__, parts)))


def face_down_question() -> str:
    return translate(
        "Exporting",
        "Every hand is turned over. Put all their cards in? They stay face down on the screen.",
    )


def secrets_in_save_text() -> str:
    return translate("Exporting", "It holds the hidden cards too. To hand out deals, export them.")


def no_cards_text() -> str:
    return translate("Exporting", "There is no card to put in: no hand that is face up has one.")
