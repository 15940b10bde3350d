"""A deal of Guandan by four phones in real Chromium."""

import time
from collections import Counter

import pytest

from tests.host.phones import ON_ITS_SIDE, UPRIGHT, Host, Phone, chromium
from tests.host.test_page import assert_it_fits

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.xdist_group("chromium")]

GUESTS = [
    ("Ann", UPRIGHT, "en-GB"),
    ("李雷", ON_ITS_SIDE, "zh-CN"),
    ("Ben", ON_ITS_SIDE, "en-GB"),
    ("韩梅梅", UPRIGHT, "zh-CN"),
]
CHOSEN = '.card.usable:is([aria-label$="chosen"], [aria-label*="chosen,"])'
_STATE = """() => ({
    isOver: Boolean(document.querySelector('#rail [data-name="next-round"]')),
    isDue: Boolean(document.querySelector("#bar.due")),
    gold: document.querySelector("#rail .gold:not([aria-disabled])")?.dataset.name ?? null,
    mayPass: Boolean(document.querySelector('[data-name="pass-turn"]:not([aria-disabled])')),
    reading: Boolean(document.querySelector('[data-key="reading:0"]:not(.leaving)')),
    mayHint: Boolean(document.querySelector('[data-name="hint"]:not([aria-disabled])')),
})"""
_IS_ANSWERED = f"""([before, end]) =>
    JSON.stringify(({_STATE})()) !== JSON.stringify(before) || Date.now() / 1000 > end"""


def take_a_step(phone, state, is_passive):
    """Press what the hint makes gold. A passive guest passes whenever that is allowed."""
    patience = 0.45  # seconds before another try, since the page ignores a double tap
    if state["reading"]:
        phone.tap('[data-key="reading:0"]')
    elif is_passive and state["mayPass"]:
        phone.tap('#rail [data-name="pass-turn"]')
    elif state["gold"] not in (None, "next-round"):
        phone.tap(f'#rail [data-name="{state["gold"]}"]')
    elif state["mayHint"]:
        phone.tap('#rail [data-name="hint"]')
        patience = 10  # a second tap would ask for another play
    phone.page.wait_for_function(_IS_ANSWERED, arg=[state, time.time() + patience], polling=30)


def play_the_deal(phones):
    waiting, deadline = dict(enumerate(phones)), time.monotonic() + 600
    while waiting:
        assert time.monotonic() < deadline, "the deal has stopped"
        for seat, phone in list(waiting.items()):
            while (state := phone.page.evaluate(_STATE))["isDue"] and not state["isOver"]:
                assert time.monotonic() < deadline, state
                take_a_step(phone, state, is_passive=seat % 2)
            if state["isOver"]:
                del waiting[seat]
        time.sleep(0.05)


def faces(phone):
    return [name.replace("，", ",").partition(",")[0] for name in phone.cards()]


def test_four_phones_play_a_deal_and_go_on_to_the_tribute(needs):
    needs("chromium")
    with chromium() as browser, Host("guandan", "--people", "4", "--seed", "four") as host:
        phones = [
            Phone(browser, host.url, size, language, pauses=False).join(name, seat)
            for seat, (name, size, language) in enumerate(GUESTS)
        ]
        for phone in phones:
            phone.page.locator(".card.usable").nth(26).wait_for()
            assert_it_fits(phone)
            assert len(phone.cards("")) == 27  # and no card of another's

        ann, by_rank = phones[0], faces(phones[0])
        rank = Counter(name.split()[0] for name in by_rank).most_common(1)[0][0]
        column = ann.page.locator(f'.card.usable[aria-label^="{rank} "]')
        keys = [column.nth(place).get_attribute("data-key") for place in (0, 2)]
        ann.swipe(*(ann.corner_of(f'[data-key="{key}"]') for key in keys))
        ann.page.locator(CHOSEN).nth(2).wait_for()
        ann.press("arrange-hand")
        ann.wait_for("By Rank", "#rail")
        assert_it_fits(ann)
        arranged = faces(ann)
        ann.page.reload()
        ann.wait_for("By Rank", "#rail")
        assert sorted(faces(ann)) == sorted(arranged) == sorted(by_rank)

        play_the_deal(phones)
        ann.page.get_by_role("img", name="You win the hand!").wait_for()
        phones[1].page.get_by_role("img", name="这局对方赢了").wait_for()
        for phone in phones:
            phone.press("next-round")
        ann.wait_for("Playing 5s", "#tally")
        phones[1].wait_for("进贡", "#rail")
        assert [phone.errors for phone in phones] == [[]] * 4
