"""What is said about stored state, saves and practice games."""

from cardtable.engine.scoring import Practice
from cardtable.wording.language import translate
from cardtable.wording.refusals import read_failure, write_failure


def statistics_title() -> str:
    return translate("Statistics", "Statistics")


def faulty_resume_text(title: str) -> str:
    return translate(
        "Storage",
        "A fault in Card Table kept “{title}” from resuming, so it has been left as it is. "
        "What you do there now is not kept unless you use Save As.",
    ).format(title=title)


def second_copy_text() -> str:
    return translate(
        "Storage",
        "Card Table is already open in another window, which has your games and statistics. "
        "No game in this one is kept unless you use Save As.",
    )


def newer_state_text(title: str) -> str:
    return translate(
        "Storage",
        "“{title}” was last stored by a newer Card Table, and has been left as it is. "
        "What you do there now is not kept unless you use Save As.",
    ).format(title=title)


def not_stored_text(place: object, error: OSError) -> str:
    return translate(
        "Storage", "{failure} You can play on, and it will be stored as soon as that is possible."
    ).format(failure=write_failure(place, error))


def unlisted_text(place: object, error: OSError) -> str:
    return translate(
        "Storage",
        "{failure} Any games and statistics there are left as they are. You can play meanwhile.",
    ).format(failure=read_failure(place, error))


def unread_text() -> str:
    return translate(
        "Storage",
        "Your stored games and statistics can be reached again. Restart Card Table to go on with "
        "them. Until then, a table marked “Not being stored” is kept only if you use Save As.",
    )


def damage_text(title: str, folder: object, has_copy: bool, is_scored: bool) -> str:
    if has_copy:
        text = translate(
            "Storage",
            "What was stored for “{title}” could not be read, so the last good copy has been "
            "loaded. The damaged file has been set aside in:\n{folder}",
        )
    elif is_scored:
        text = translate(
            "Storage",
            "What was stored for “{title}” could not be read, and there is no good copy, so it "
            "starts afresh, without its latest results. The damaged files "
            "have been set aside in:\n{folder}",
        )
    else:
        text = translate(
            "Storage",
            "What was stored for “{title}” could not be read, and there is no good copy, so it "
            "starts afresh. The damaged files have been set aside in:\n{folder}",
        )
    return text.format(title=title, folder=folder)


def lost_results_text(count: int) -> str:
    return translate(
        "Storage", "The file of older statistics is damaged or gone. Results lost: {count:,}"
    ).format(count=count)


def giving_up_text() -> str:
    return translate("Storage", "What you leave unfinished will count as lost. Give it up?")


def practice_text(why: Practice) -> str:
    cause = {
        Practice.UNDO: translate(
            "Storage", "Undo went back past a card that you had seen, or into an earlier game"
        ),
        Practice.LOOK: translate("Storage", "you looked at hidden cards, or at their seed"),
        Practice.SEED: translate("Storage", "its cards were chosen"),
        Practice.AUTO: translate("Storage", "the computer has played for you"),
        Practice.SAVE: translate(
            "Storage", "it comes from a save, and may have been played on or given up since"
        ),
    }[why]
    return translate(
        "Storage",
        "This game is practice, and stays out of the statistics: {cause}. A new game counts again.",
    ).format(cause=cause)
