"""On the boards of each ready lesson, the computer's auction shows what the lesson teaches."""

import re

import pytest

from cardtable.engine.bridge.bidding.bidder import bid_out
from cardtable.engine.bridge.bidding.meaning import Idea
from cardtable.engine.bridge.bidding.reading import meanings_of
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.shuffle import Streams
from cardtable.formats.lessons import all_lessons, find_lesson, lesson_plan

# How each lesson's auctions start. A pass is a dash.
STARTS = {
    "1nt": r"1NT - (-|2NT|3NT) ",
    "stayman": r"1NT - 2C - 2[DHS] ",
    "transfers": r"1NT - (2D - [23]H|2H - [23]S) ",
    "2nt": r"2NT - [34]",
    "major-raises": r"1([HS]) - [234]\1 ",
    "minors": r"1[CD] - 1[HS] ",
    "jacoby-2nt": r"1[HS] - 2NT - [34]",
    "weak-twos": r"2[DHS] ",
    "preempts": r"3[CDHS] ",
    "strong-2c": r"2C - [23]",
    "overcalls": r"1[CD] 1[HS] ",
    "1nt-overcall": r"1H 1NT ",
    "takeout-doubles": r"1[HS] X ",
    "negative-doubles": r"1[CD] 1S X ",
    "suit-slams": r"1[HS] ",
    "nt-slams": r"1NT - [467]NT ",
}
SLAM_TOOLS = {Idea.BLACKWOOD, Idea.CONTROL_BID}


def auctions(key, count, chance):
    records = filter(None, lesson_plan(find_lesson(key), Plan()).records("bidding", count))
    return [bid_out(each.hands, each.dealer, each.vulnerable, chance) for each in records]


def shows_the_lesson(key, calls):
    if key == "suit-slams" and not SLAM_TOOLS & {each.idea for each in meanings_of(calls)}:
        return False
    return bool(re.match(STARTS[key], " ".join(calls).replace("Pass", "-")))


@pytest.mark.parametrize("key", all_lessons())
def test_the_auctions_show_the_lesson(key):
    found = auctions(key, 16, None) + auctions(key, 2, Streams("lessons", "bidding"))
    assert len(found) == 18
    assert [calls for calls in found if not shows_the_lesson(key, calls)] == []
