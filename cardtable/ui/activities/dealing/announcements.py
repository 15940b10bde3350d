"""What a screen reader is told when the deal on the table changes."""

from cardtable.engine.dealing.desk import Desk
from cardtable.ui.activities.dealing.choice_names import direction_names, sort_names
from cardtable.ui.widgets.actions import plain_text
from cardtable.wording.dealing import board_lines, desk_naming, plan_text, rest_name
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import face_down_text, listed


def change_text(before: Desk, desk: Desk) -> str:
    """Describe a change, naming no card; nothing if the status line or the cursor says it."""
    if not desk.is_dealt:
        return translate("Spoken", "Shuffled.") if desk.seed not in (before.seed, None) else ""
    if desk.as_dealt != before.as_dealt or desk.index != before.index:
        if desk.index == before.index and desk.current.edited and desk.count == before.count:
            return translate("Spoken", "Card moved.")
        if desk.count > 1 and desk.plan == before.plan:
            return listed(board_lines(desk.record(desk.index)))
        return labelled(translate("Spoken", "Dealt"), "" if desk.opened else plan_text(desk.plan))
    if desk.sorting != before.sorting:
        order = (sort_names()[desk.sorting.by], direction_names()[desk.sorting.descending])
        return labelled(translate("Spoken", "Sorted"), listed(map(plain_text, order)))
    if turned := sorted(desk.turned ^ before.turned):
        name = translate("Spoken", "The hands")
        if len(turned) == 1:
            name = desk_naming(desk).hand(desk.record(desk.index), turned[0]).name
        return labelled(name, _side(turned[0] not in desk.turned))
    if desk.rest_spread != before.rest_spread:
        return labelled(rest_name(desk.plan), _side(desk.rest_spread))
    return translate("Spoken", "Card moved.") if desk.hands != before.hands else ""


def _side(is_up: bool) -> str:
    return translate("Spoken", "face up") if is_up else face_down_text()
