"""The words for each choice, which the menus and the panel share."""

from cardtable.engine.dealing.deal import Cut, Method
from cardtable.engine.dealing.desk import QuickSetup
from cardtable.engine.dealing.sorting import SortBy
from cardtable.wording.hands import Notation
from cardtable.wording.language import translate


def method_names() -> dict[Method, str]:
    return {
        Method.ROUND: translate("Dealing", "In Rounds"),
        Method.BLOCK: translate("Dealing", "In Blocks"),
    }


def cut_names() -> dict[Cut, str]:
    return {None: translate("Dealing", "No Cut"), "random": translate("Dealing", "At Random")}


def sort_names() -> dict[SortBy, str]:
    return {
        SortBy.SUIT: translate("Dealing", "By Suit"),
        SortBy.RANK: translate("Dealing", "By Rank"),
        SortBy.NONE: translate("Dealing", "As Dealt"),
    }


def direction_names() -> dict[bool, str]:
    return {False: translate("Dealing", "Ascending"), True: translate("Dealing", "Descending")}


def notation_names() -> dict[Notation, str]:
    return {
        Notation.SUITS: translate("Dealing", "One Line per Suit"),
        Notation.SYMBOLS: translate("Dealing", "Symbols: ♥A"),
        Notation.LETTERS: translate("Dealing", "Letters: H(A)"),
    }


def quick_setup_names() -> dict[QuickSetup, str]:
    return {
        QuickSetup.SHARED_OUT: translate("Dealing", "All the Decks, Shared Out in Blocks"),
        QuickSetup.THREE_OF_FIVE: translate("Dealing", "3 Players, 5 Cards Each, the Rest Shown"),
        QuickSetup.FOUR_OF_THIRTEEN: translate("Dealing", "4 Hands of 13 after a Cut, by Rank"),
    }
