"""Presets: a pack, a setup and a game's customs, as a JSON file. See docs/presets.md."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from cardtable.engine.cards import KNOWN_CARDS, RANKS, SUITS, Card, in_new_order
from cardtable.engine.dealing.deal import Method, Setup
from cardtable.engine.dealing.plan import Customs, Names, Plan
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.dealing.sorting import ALL_RANKS, ALL_SUITS, SortBy, Sorting
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.conditions import condition_texts, read_conditions
from cardtable.formats.safe_write import drafts_of
from cardtable.resources import RESOURCES, user_folder

T = TypeVar("T")

_VERSION = 1
_LARGEST_FILE = 100_000
_MOST_COPIES = 8


def preset_paths() -> dict[str, Path]:
    """Ours, then the user's, by key. A user's file of the same name takes the place of ours."""
    folders = (RESOURCES / "presets", user_folder() / "presets")
    return {
        path.stem.casefold(): path for folder in folders for path in sorted(folder.glob("*.json"))
    }


def load_preset(path: Path) -> Plan:
    try:
        with path.open("rb") as file:
            data = json.loads(file.read(_LARGEST_FILE))  # json finds the encoding, and skips a BOM
    except (OSError, ValueError, RecursionError):
        raise Refusal(Reason.BAD_PRESET, name=path.name, field="JSON") from None
    return read_plan(data, path.name)


def all_presets() -> tuple[dict[str, Plan], list[Refusal]]:
    """Those that can be used, and why the others cannot."""
    plans, faults = {}, []
    for key, path in preset_paths().items():
        try:
            plans[key] = load_preset(path)
        except Refusal as refusal:
            faults.append(refusal)
    return plans, faults


def find_preset(name: str) -> Plan:
    """By its key, or by its name in either language."""
    wanted = name.strip().casefold()
    if path := preset_paths().get(wanted):
        return load_preset(path)
    for plan in all_presets()[0].values():
        if wanted in [each.casefold() for each in plan.customs.name]:
            return plan
    raise Refusal(Reason.UNKNOWN_PRESET, name=name[:40])


def path_for(name: str) -> Path:
    """Where the user's preset of this name is kept. The prefix keeps it apart from ours."""
    stem = "-".join(["my", *re.findall(r"\w+", name.casefold())])
    return user_folder() / "presets" / f"{stem}.json"


def save_preset(plan: Plan) -> Path:
    path = path_for(plan.customs.name.en)
    path.parent.mkdir(parents=True, exist_ok=True)
    with drafts_of([path]) as [draft]:
        draft.write_text(json.dumps(plan_data(plan), ensure_ascii=False, indent=2) + "\n", "utf-8")
    return path


def plan_data(plan: Plan) -> dict[str, Any]:
    setup, customs, sorting = plan.setup, plan.customs, plan.customs.sorting
    return {
        "format": _VERSION,
        "name": customs.name._asdict(),
        "pack": _pack_data(setup.deck),
        "decks": setup.decks,
        "jokers": setup.jokers,
        "players": setup.players,
        "cards": setup.cards_each,
        "method": setup.method.value,
        "cut": setup.cut,
        "sort": {
            "by": sorting.by.value,
            "descending": sorting.descending,
            "ranks": " ".join(sorting.ranks),
            "suits": " ".join(sorting.suits),
        },
        "rest": customs.rest_name._asdict(),
        "boards": customs.boards,
        "require": condition_texts(plan.demands, plan.seats) if plan.demands else [],
    } | ({"dealer": customs.dealer} if customs.dealer else {})


def read_plan(data: Any, name: str) -> Plan:
    def read(field: str, reader: Callable[[Any], T], usual: Any = None) -> T:
        try:
            return reader(data.get(field, usual))
        except (AttributeError, KeyError, TypeError, ValueError, Refusal):
            raise Refusal(Reason.BAD_PRESET, name=name, field=field) from None

    read("format", [_VERSION].index, _VERSION)
    setup = read("pack", lambda pack: Setup(players=1, deck=_deck(pack)), {})
    for field, attribute, usual in (
        ("decks", "decks", 1),
        ("jokers", "jokers", 0),
        ("players", "players", 4),
        ("cards", "cards_each", None),
        ("cut", "cut", None),
    ):
        setup = read(field, partial(_with_number, setup, attribute), usual)
    setup = replace(setup, method=read("method", Method, "round"))
    customs = Customs(
        read("name", _names, Path(name).stem),
        read("sort", _sorting, {}),
        read("rest", _names, ""),
        read("boards", _flag, False),
        read("dealer", _dealer),
    )
    plan = Plan(setup, customs)
    return read("require", lambda texts: plan.requiring(read_conditions(texts, plan.seats)), [])


def _with_number(setup: Setup, attribute: str, value: Any) -> Setup:
    may_be = {"cards_each": (None,), "cut": (None, "random")}.get(attribute, ())
    if type(value) is not int and value not in may_be:
        raise TypeError
    return replace(setup, **{attribute: value})


def _flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


def _dealer(value: Any) -> str | None:
    return None if value is None else COMPASS[COMPASS.index(value.strip().upper())]


def _names(value: Any) -> Names:
    """One name serves both languages."""
    en, zh = (
        (value, value) if isinstance(value, str) else (value.get("en", ""), value.get("zh", ""))
    )
    return Names((en or zh).strip(), (zh or en).strip())


def _words(text: str, allowed: Collection[str]) -> tuple[str, ...]:
    words = tuple("T" if word == "10" else word for word in text.upper().replace(",", " ").split())
    if not set(words) <= set(allowed):
        raise ValueError
    return words


def _sorting(data: Mapping[str, Any]) -> Sorting:
    usual = Sorting().switched(SortBy(data.get("by", "suit")))
    ranks, suits = (
        _words(data.get("ranks", ""), ALL_RANKS),
        _words(data.get("suits", ""), ALL_SUITS),
    )
    return Sorting(usual.by, _flag(data.get("descending", usual.descending)), ranks, suits)


def _deck(data: Mapping[str, Any]) -> tuple[Card, ...]:
    ranks = _words(data.get("ranks", " ".join(RANKS)), ALL_RANKS)
    suits = _words(data.get("suits", " ".join(SUITS)), ALL_SUITS)
    exceptions = data.get("except", {})
    cards = [KNOWN_CARDS[code] for code in _words(data.get("extras", ""), KNOWN_CARDS)]
    if not set(exceptions) <= {*ranks, *(rank + suit for rank in ranks for suit in suits)}:
        raise KeyError
    for rank, suit in product(set(ranks), set(suits)):
        copies = exceptions.get(rank + suit, exceptions.get(rank, data.get("copies", 1)))
        if copies not in range(_MOST_COPIES + 1):
            raise ValueError
        cards += [KNOWN_CARDS[rank + suit]] * copies
    return in_new_order(cards)


def _pack_data(deck: tuple[Card, ...]) -> dict[str, Any]:
    counts = Counter(card for card in deck if card.suit)
    ranks, suits = (
        dict.fromkeys(card.rank for card in counts),
        dict.fromkeys(card.suit for card in counts),
    )
    copies = max(counts.values(), default=1)
    fewer = {rank + suit: counts[Card(rank, suit)] for suit in suits for rank in ranks}
    return {
        "suits": " ".join(suits),
        "ranks": " ".join(ranks),
        "copies": copies,
        "except": {code: count for code, count in fewer.items() if count != copies},
        "extras": " ".join(card.code for card in deck if not card.suit),
    }
