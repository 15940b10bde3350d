"""The start screen's two pages of tiles: the activities, and today's deals."""

from collections.abc import Mapping
from datetime import date

from cardtable.engine.scoring import Standing
from cardtable.presenters.tiles import Offer, TileLayout, fan_of
from cardtable.ui.activities.registry import IN_THE_MENU, ON_TOOLBAR, TODAYS
from cardtable.ui.activities.start.days import Days
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.today import day_title, streak_text


def activity_tiles(standings: Mapping[str, Standing], days: Days, suggested: str) -> TileLayout:
    """Return a tile for each activity, and last the one that leads to today's deals."""
    offers = [
        Offer(
            entry.long_title() or entry.title(),
            entry.about(),
            fan_of(entry.picture),
            entry.standing_text(standings[name]) if name in standings else "",
        )
        for name, entry in IN_THE_MENU.items()
    ]
    return TileLayout([*offers, _todays_offer(days)], suggested=list(IN_THE_MENU).index(suggested))


def todays_tiles(days: Days) -> TileLayout:
    """Return a tile for each of today's deals, with its result."""
    today = date.today()
    offers = [
        Offer(
            entry.title(),
            days.tile_text(today, name),
            fan_of(ON_TOOLBAR[entry.deal_of].picture),
            _tag(days, today, name),
            is_honoured=days.has_star(today, name),
        )
        for name, entry in TODAYS.items()
    ]
    following = days.next_deal(today)
    return TileLayout(
        offers,
        suggested=list(TODAYS).index(following) if following else None,
        heading=dotted(day_title(), days.progress_text(today), streak_text(days.streak())),
        is_complete=today in days.full,
    )


def _todays_offer(days: Days) -> Offer:
    """Return the tile for today's deals, with an ace for each that is done, or else a back."""
    today = date.today()
    done, lines = days.done(today), [streak_text(days.streak())]
    following = days.next_deal(today)
    if following and days.is_in_progress(today, following):
        lines.append(translate("Today", "Begun: {title}").format(title=TODAYS[following].title()))
    detail = "\n".join(filter(None, lines)) or translate("Today", "The same cards for everyone")
    cards = ["A" + "SHCD"[n % 4] if name in done else "?" for n, name in enumerate(TODAYS)]
    tag = days.progress_text(today) if done else ""
    return Offer(day_title(), detail, fan_of(" ".join(cards)), tag, today in days.full)


def _tag(days: Days, today: date, name: str) -> str:
    if days.has_star(today, name):
        return translate("Today", "★ Done")
    if name in days.done(today):
        return translate("Today", "✓ Done")
    if days.is_in_progress(today, name):
        return translate("Today", "In progress")
    if name == days.next_deal(today) and days.done(today):
        return translate("Today", "Up next")
    return ""
