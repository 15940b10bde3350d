"""An evening as a host: the real window is the shared table, and phones in Chromium play on it."""

import random

from tests.host.phones import ON_ITS_SIDE, UPRIGHT, Phone, take_a_turn


def an_evening_together(desktop, browser, gin_rummy, is_rehearsal=False):
    """Host a whole game each of Hearts, Dou Dizhu and gin rummy, and return their score sheets.

    A rehearsal makes the same clicks in the window, and plays no card.
    """
    sheets = []
    desktop.wait_for_window()
    for tile, play in enumerate([_hearts, _a_hand, _gin_rummy]):
        if play is _gin_rummy:
            desktop.go_to("deal")
            desktop.click("preset")
            desktop.click(gin_rummy, "item")
            desktop.click("shuffle-and-deal")
            desktop.click("play-together")
        else:
            desktop.go_to("together")
            desktop.click(tile, "tile")
        desktop.click("seat", "sprite")  # the host stands up
        link = desktop.copied("copy-link")
        assert link.startswith("http://127.0.0.1:")
        phones = [
            Phone(browser, link, size).join(name, seat)
            for seat, (name, size) in enumerate([("Ann", UPRIGHT), ("Ben", ON_ITS_SIDE)])
        ]
        phones[-1].wait_for("You are seated", "#door-text")
        desktop.click("go-on")
        if not is_rehearsal:
            play(*phones)
            sheets.append(_sheet(phones[0]))
        desktop.click("seats")
        desktop.click("close-table")
        desktop.click("", "yes")
        for phone in phones:
            phone.wait_for("closed the table", "#door-text")
            assert phone.errors == []
            phone.context.close()
    return sheets


def check(hearts, doudizhu, gin_rummy):
    *hands, totals = hearts
    assert {sum(hand) for hand in hands} <= {26, 78} and max(totals) >= 100
    assert totals == list(map(sum, zip(*hands, strict=True)))
    assert sum(doudizhu[-1]) == 0 and all(doudizhu[-1])
    assert gin_rummy[-1] == [25, 0]


def _sheet(phone):
    phone.page.tap("#more")
    rows = phone.page.locator("#sheet tbody tr").all()
    texts = [row.locator("td").all_inner_texts() for row in rows]
    phone.page.tap("#sheet-close")
    return [[int(text.replace("−", "-")) for text in row] for row in texts]


def _a_hand(*phones):
    dice, going_on = random.Random(0), '#rail [data-name="next-round"]'
    while waiting := [phone for phone in phones if not phone.page.locator(going_on).count()]:
        for phone in waiting:
            take_a_turn(phone, dice, goes_on=False)


def _hearts(ann, ben):
    _a_hand(ann, ben)
    while max(_sheet(ann)[-1]) < 100:
        for phone in (ann, ben):
            phone.press("next-round")
        for phone in (ann, ben):
            phone.page.wait_for_selector('[data-name="next-round"]', state="detached")
        _a_hand(ann, ben)


def _gin_rummy(ann, ben):
    """Each draws and discards five times. Then the first lays down, and scores 25."""
    ann.page.wait_for_selector("#bar.due")
    dealt = ann.cards()  # before there is a discard
    for phone in [ann, ben] * 5:
        phone.page.wait_for_selector("#bar.due")
        held = set(phone.cards())
        _press(phone, "draw")
        while not (drawn := set(phone.cards()) - held):
            phone.page.wait_for_timeout(50)
        phone.tap_card(drawn.pop())
        _press(phone, "discard")
        phone.page.wait_for_selector("#bar:not(.due)")
    ann.page.wait_for_timeout(600)
    for name in sorted(dealt)[:3]:
        ann.tap_card(name)
        ann.page.wait_for_timeout(300)
    _press(ann, "lay-down")
    ann.page.wait_for_timeout(600)
    ann.choose("my-score")
    for digit in "25":
        ann.page.tap(f'[data-key="digit:{digit}"]')
    _press(ann, "keep-score")
    ann.page.wait_for_selector('[data-name="draw"]')


def _press(phone, name):
    """Press a button, and let its cards land as a person would."""
    phone.press(name)
    phone.page.wait_for_timeout(500)
