"""What is said about stored state, saves and practice games."""

from typing import TYPE_CHECKING

from cardtable.wording.language import translate
from cardtable.wording.refusals import read_failure, write_failure

if TYPE_CHECKING:
    from cardtable.engine.scoring import Practice


def statistics_title() -> str:
    return translate("Statistics", "Statistics")


def settings_title() -> str:
    return translate("Keeping", "Settings")


def second_copy_text() -> str:
    return translate(
        "Keeping",
        "Card Table is already open in another window, which has your games and statistics. "
        "No game in this one is kept unless you use Save As.",
    )


def newer_state_text(title: str) -> str:
    return translate(
        "Keeping",
        "“{title}” was last stored by a newer Card Table, and has been left as it is. "
        "What you do there now is not kept unless you use Save As.",
    ).format(title=title)


def not_stored_text(place: object, error: OSError) -> str:
    return translate(
        "Keeping", "{failure} You can play on, and it will be stored as soon as that is possible."
    ).format(failure=write_failure(place, error))


def unlisted_text(place: object, error: OSError) -> str:
    return translate(
        "Keeping",
        "{failure} Any games and statistics there are left as they are. You can play meanwhile.",
    ).format(failure=read_failure(place, error))


def unread_text() -> str:
    return translate(
        "Keeping",
        "Your stored games and statistics can be reached again. Restart Card Table to go on with "
        "them. Until then, a table marked “Not being stored” is kept only if you use Save As.",
    )


def damage_text(title: str, folder: object, has_copy: bool, is_scored: bool) -> str:
    if has_copy:
        text = translate(
            "Keeping",
            "What was stored for “{title}” could not be read, so the last good copy has been "
            "loaded. The damaged file has been set aside in:\n{folder}",
        )
    elif is_scored:
        text = translate(
            "Keeping",
            "What was stored for “{title}” could not be read, and there is no good copy, so it "
            "starts afresh, without its latest results. The damaged files "
            "have been set aside in:\n{folder}",
        )
    else:
        text = translate(
            "Keeping",
            "What was stored for “{title}” could not be read, and there is no good copy, so it "
            "starts afresh. The damaged files have been set aside in:\n{folder}",
        )
    return text.format(title=title, folder=folder)


def lost_results_text(count: int) -> str:
    return translate(
        "Keeping", "The file of older statistics is damaged or gone. Results lost: {count:,}"
    ).format(count=count)


def giving_up_text() -> str:
    return translate("Keeping", "What you leave unfinished will count as lost. Give it up?")


def practice_text(why: "Practice") -> str:
    from cardtable.engine.scoring import Practice

    cause = {
        Practice.UNDO: translate(
            "Keeping", "Undo went back past a card that you had seen, or into an earlier game"
        ),
        Practice.LOOK: translate("Keeping", "you looked at hidden cards, or at their seed"),
        Practice.SEED: translate("Keeping", "its cards were chosen"),
        Practice.SAVE: translate(
            "Keeping", "it comes from a save, and may have been played on or given up since"
        ),
    }[why]
    return translate(
        "Keeping",
        "This game is practice, and stays out of the statistics: {cause}. A new game counts again.",
    ).format(cause=cause)
