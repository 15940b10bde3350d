"""A search that stalls, and goes on to the deals that it would have found anyway."""

import re

import pytest

from cardtable.engine.dealing.to_order import order

RARE = "NS:has=AS,KS,QS,JS,TS,9S,8S,7S,6S"
DEAL = ("deal", "--preset", "bridge", "--seed", "rare", "--count", 3, "--require", RARE)
# Made by running that command at commit 1477335, which is release 0.2.0.
RELEASED = [
    "N:AKJ9.8653.J.9642 .AK42.Q865.AKQT8 QT8763.T7.T2.J53 542.QJ9.AK9743.7",
    "N:AJ976.T96.K7.T75 5.AKJ732.9.AK964 KQT84..QJT542.QJ 32.Q854.A863.832",
    "N:KQT986.83.76.854 53.AKQ654.T43.K9 AJ742.92.J952.QJ .JT7.AKQ8.AT7632",
]


def deals_in(pbn):
    return re.findall(r'\[Deal "(.*)"\]', pbn)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(order, "_STALL_WEIGHT", 1)


@pytest.mark.parametrize("suffix", ["pbn", "pdf"])
def test_a_stalled_command_names_the_flag_and_writes_nothing(command, impatient, tmp_path, suffix):
    status, _, err = command(*DEAL, "-o", tmp_path / f"rare.{suffix}")
    assert (status, list(tmp_path.glob("*rare*"))) == (2, [])
    assert re.fullmatch(r"cardtable: No deal met .* in \d+ tries\..* --keep-searching\.\n", err)


def test_the_flag_goes_on_to_the_released_deals_past_any_bound(command, impatient, monkeypatch):
    monkeypatch.setattr(order, "MOST_TRIES", 10)
    status, out, err = command(*DEAL, "--format", "pbn", "--keep-searching")
    assert (status, deals_in(out), err) == (0, RELEASED, "")


def test_a_dearer_try_counts_for_more_and_the_count_is_always_the_same(command, monkeypatch):
    monkeypatch.setattr(order, "_STALL_WEIGHT", 100_000)

    def tries(*conditions):
        err = command(*DEAL[:5], *(f"--require={each}" for each in conditions))[2]
        return int(re.search(r"([\d,]+) tries", err)[1].replace(",", ""))

    cards = (RARE, "NS:has=AH,KH,QH,JH,TH,9H,8H,7H,6H")
    assert tries(*cards) == tries(*cards) < tries("N:spades=13", "S:hearts=13") / 20


def test_each_deal_has_the_whole_allowance(command, monkeypatch):
    monkeypatch.setattr(order, "_STALL_WEIGHT", 50_000)
    assert command(*DEAL[:5], "--count", 200, "--require", "NS:has=AS,KS,QS,JS")[0] == 0
