"""Ten guests at the window's table, on loopback: the time of a tap, a first visit, and memory."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.bench import status
from tests.benchmarks.scores import Score
from tests.benchmarks.script import perform
from tests.host.guests import Guest

GUESTS, HANDS, TAPS_A_HAND = 10, 200, 6


def scores(bench):
    found = bench.inside(__name__, patience=20 * 60)
    yield Score("ten guests: from a tap to every screen, median", found["median"], "ms")
    yield Score("ten guests: the same, 95th centile", found["centile"], "ms", under=50)
    yield Score("ten guests: the window's longest stall", found["stall"], "ms", under=100)
    yield Score("ten guests: the largest first visit", found["visit"] / 1000, "kB", under=1000)
    for name, hands in (("early", 50), ("middle", 100), ("late", HANDS)):
        yield Score(f"ten guests: memory after {hands} hands", found[name], "MiB")


def host(hand):
    """In the app, which is the shared table. The guests are in a process of their own."""
    yield from hand.set_up(decks=2, players=GUESTS, **{"cards-each": 7})
    for command in ("shuffle-and-deal", "play-together"):
        yield from hand.command(command)
        yield from hand.at_rest()
    hosting = hand.window.services.autosave.controller("together")
    hosting.table.free(0)
    command = [sys.executable, "-m", "tests.benchmarks.together", hosting.reception.url]
    guests = subprocess.Popen([*command, str(os.getpid())], stdout=subprocess.PIPE)
    hand.longest_stall = 0
    yield lambda: len(hosting.table.seating.seated) == GUESTS
    yield from hand.at_rest()
    yield from hand.command("go-on")
    yield lambda: guests.poll() is not None
    return json.loads(guests.stdout.read()) | {"stall": hand.longest_stall}


def play(url, process):
    """Each hand has draws and discards, and ends when all have agreed to deal again."""
    from cardtable.resources import RESOURCES

    page = sum(file.stat().st_size for file in (RESOURCES / "guest").iterdir())
    page += (RESOURCES / "app-icon.svg").stat().st_size
    guests = [Guest(url, ratio=3).sit(f"Guest {seat}", seat) for seat in range(GUESTS)]
    for guest in guests:
        guest.wait_for(lambda guest=guest: guest.hand)
    found = {"visit": page + max(guest.bytes for guest in guests)}
    times, memory = [], []
    for _ in range(HANDS):
        for _ in range(TAPS_A_HAND // 2):
            guest = next(each for each in guests if "draw" in each.rail)
            times.append(time_a_press(guests, guest, "draw"))
            own = [sprite for sprite in guest.hand if sprite["card"] == "face"]
            guest.act("tap", key=max(own, key=lambda sprite: sprite["centre"][1])["key"])
            times.append(time_a_press(guests, guest, "discard"))
        guests[0].press("next-round")
        for guest in guests[1:-1]:
            guest.wait_for(lambda guest=guest: "agree" in guest.rail)
            guest.press("agree")
        time_a_press(guests, guests[-1], "agree")
        memory.append(status(Path("/proc", process), "VmRSS") / 1024)
    for name, hands in (("early", 50), ("middle", 100), ("late", HANDS)):
        found[name] = median(memory[hands - 10 : hands])
    return found | {"median": median(times), "centile": quantiles(times, n=20)[-1]}


def time_a_press(guests, presser, name):
    """Return the milliseconds until the last guest has the screen that follows it."""
    time.sleep(0.1)  # no hand is quicker, and no guest may send faster
    for guest in guests:
        guest.read()
    turns, start = [guest.latest["turn"] for guest in guests], time.perf_counter()
    presser.send("press", name=name, turn=presser.latest["turn"])
    for guest, turn in zip(guests, turns, strict=True):
        while guest.latest["turn"] == turn:
            guest.note(guest.socket.recv(timeout=30))
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(play(*sys.argv[1:])), flush=True)
        os._exit(0)
    perform(host)
