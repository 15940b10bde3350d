"""The guest's page in real Chromium, as phones with touch."""

import random

import pytest

from tests.host.phones import ON_ITS_SIDE, UPRIGHT, Host, Phone, chromium, take_a_turn

pytestmark = [pytest.mark.slow, pytest.mark.linux, pytest.mark.xdist_group("chromium")]

# What does not fit, is too small for a finger, or has no name.
FAULTS = """() => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
    for (const each of document.querySelectorAll("#game button:not(.leaving)")) {
        const box = each.getBoundingClientRect();
        const name = each.ariaLabel ?? each.textContent;
        if (!name) faults.push(`no name: ${each.outerHTML}`);
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
            faults.push(`outside: ${name}`);
        }
        if (!each.matches(".sprite") && Math.min(box.width, box.height) < 44) {
            faults.push(`small: ${name}`);
        }
        const at = (x, y) => document.elementsFromPoint(x, y).find((e) => e.matches(".usable"));
        if (each.matches(".card.usable") && at(box.left + 27, box.top + 27) !== each) {
            faults.push(`covered: ${name}`);
        }
        const picture = each.querySelector("img");
        if (picture && !picture.naturalWidth) faults.push(`no picture: ${name}`);
    }
    return faults;
}"""


@pytest.fixture(scope="module")
def browser(needs):
    needs("chromium")
    with chromium() as browser:
        yield browser


def assert_it_fits(phone):
    for _ in range(600):  # until the host has laid the felt out for this size
        if not (faults := phone.page.evaluate(FAULTS)):
            return
        phone.page.wait_for_timeout(50)
    pytest.fail(str(faults))


def test_phones_bid_by_tapping_twice_and_play_from_dummy(browser):
    with Host("bridge", "--people", "2", "--level", "easy", "--seed", "page") as host:
        north = Phone(browser, host.url).join("Ann", 2)
        south = Phone(browser, host.url, ON_ITS_SIDE, "zh-CN").join("李雷", 0)
        for phone, call in ((north, "box:37"), (south, "box:0")):  # 7NT, and Pass
            phone.page.wait_for_selector("#bar.due")
            assert_it_fits(phone)
            phone.page.tap(f'[data-key="{call}"]')
            phone.page.wait_for_selector('#rail .gold[data-name="make-call"]')
            phone.page.tap(f'[data-key="{call}"]')
        north.wait_for("Play from South’s hand")
        for phone in (north, south):
            assert_it_fits(phone)
        assert north.cards() and not south.cards()
        assert north.errors == south.errors == []


def test_two_phones_play_a_hand_through_a_reload_and_a_killed_host(browser):
    with Host("hearts", "--people", "2", "--level", "easy", "--seed", "page") as host:
        ann = Phone(browser, host.url, less_motion=False).join("<img src=x>", 0)
        lei = Phone(browser, host.url, ON_ITS_SIDE, "zh-CN").join("李雷", 2)
        ann.wait_for("Tap three cards")
        lei.wait_for("三张")
        for phone in (ann, lei):
            assert_it_fits(phone)
        dealt = ann.cards()
        assert len(dealt) == 13 and ann.cards("") == dealt
        assert lei.page.get_by_role("img", name="<img src=x>").count() == 1

        ann.page.reload()
        ann.wait_for("three cards")
        url = host.url
        host.kill()
        ann.wait_for("connection is lost", "#lost")
        host.start()
        ann.page.wait_for_selector("#lost", state="hidden")
        assert (host.url, ann.cards()) == (url, dealt)

        dice = random.Random(0)
        while not ann.page.locator('[data-name="next-round"]').count():
            for phone in (lei, ann):
                take_a_turn(phone, dice)
        ann.page.tap("#more")
        totals = ann.page.locator("#sheet tbody tr").last.locator("td").all_inner_texts()
        assert sum(map(int, totals)) in (26, 78)
        assert ann.page.locator("#sheet tbody th").last.inner_text() == "Total"
        assert ann.page.locator("#sheet-body button").last.inner_text() == "Verify the Deal"
        ann.wait_for("♥", "#sheet ol")
        red = set(ann.page.locator("#sheet ol em").all_inner_texts())
        assert {card[0] for card in red} == {"♥", "♦"} and len(red) == 26
        ann.page.locator("#sheet tbody tr").first.tap()
        ann.page.wait_for_selector('#rail [data-name="leave-review"]')
        lei.page.tap("#more")
        lei.wait_for("<img src=x>", "#sheet thead")
        assert ann.errors + lei.errors == []
        origin = url.partition("/#")[0]
        assert all(each.removeprefix("blob:").startswith(origin) for each in ann.requests)


def test_twenty_cards_fit_both_ways_up_a_sweep_chooses_and_the_language_changes(browser):
    with Host("doudizhu", "--people", "1", "--level", "easy", "--seed", "card table") as host:
        phone = Phone(browser, host.url, ratio=2).join("Ann", 0)
        phone.press("bid-3")
        phone.wait_for("Your lead")
        for size in (ON_ITS_SIDE, UPRIGHT):
            phone.turn(size)
            assert_it_fits(phone)
        names = phone.cards()
        assert len(names) == 20
        ends = (phone.corner_of(f'[aria-label="{names[place]}"]') for place in (0, 2))
        phone.swipe(*ends)
        phone.wait_for("Trio 2 2 2")
        phone.choose("language")
        phone.wait_for("三张 2 2 2")
        phone.press("play-cards")
        phone.page.locator(".card.usable").nth(17).wait_for(state="detached")
        assert phone.errors == []


def test_the_packaged_app_hosts(browser, bundle):
    with Host("hearts", "--people", "1", program=[bundle / "cardtable"]) as host:
        phone = Phone(browser, host.url).join("Ann", 1)
        phone.wait_for("three cards")
        assert_it_fits(phone)
        while not phone.page.locator(".card.dim, [data-name=last-trick]").count():
            take_a_turn(phone, random.Random(0))
