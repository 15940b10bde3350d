"""Presets: a pack, a setup and a game's customs, as a JSON file. See docs/reference/presets.md."""

import json
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from pathlib import Path
from typing import Any

from cardtable.engine.cards import KNOWN_CARDS, RANKS, SUITS, Card, in_new_order
from cardtable.engine.dealing.deal import Method, Setup
from cardtable.engine.dealing.plan import Customs, Names, Plan
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.dealing.sorting import ALL_RANKS, ALL_SUITS, SortBy, Sorting
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats import fields as f
from cardtable.formats.conditions import condition_texts, read_conditions
from cardtable.formats.safe_write import drafts_of
from cardtable.resources import RESOURCES, user_folder

_VERSION = 1
_LARGEST_FILE = 100_000
_LONGEST_LESSON_NAME = 60
_COPIES = f.number(0, 8)


def preset_paths() -> dict[str, Path]:
    """Return our presets and then the user's, by key. The user's replace ours of one name."""
    folders = (RESOURCES / "presets", user_folder() / "presets")
    return {
        path.stem.casefold(): path for folder in folders for path in sorted(folder.glob("*.json"))
    }


def load_preset(path: Path) -> Plan:
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE)
    except OSError:
        raise Refusal(Reason.BAD_PRESET, name=path.name, field="JSON") from None
    return _plan_in(content, path.name)


@lru_cache(maxsize=64)  # every reading of typed deals asks for all the presets
def _plan_in(content: bytes, name: str) -> Plan:
    try:
        data = json.loads(content)  # json finds the encoding, and skips a BOM
    except (ValueError, RecursionError):
        raise Refusal(Reason.BAD_PRESET, name=name, field="JSON") from None
    return read_plan(data, name)


def all_presets() -> tuple[dict[str, Plan], list[Refusal]]:
    """Return those that can be used, and why the others cannot."""
    plans, faults = {}, []
    for key, path in preset_paths().items():
        try:
            plans[key] = load_preset(path)
        except Refusal as refusal:
            faults.append(refusal)
    return plans, faults


def find_preset(name: str) -> Plan:
    """Return the preset with this key, or with this name in either language."""
    wanted = name.strip().casefold()
    if path := preset_paths().get(wanted):
        return load_preset(path)
    for plan in all_presets()[0].values():
        if wanted in [each.casefold() for each in plan.customs.name]:
            return plan
    raise Refusal(Reason.UNKNOWN_PRESET, name=name[:40])


def as_preset(plan: Plan) -> Plan:
    """Return the preset that has this recipe, with what a recipe leaves out; or else the plan."""
    return next((preset for preset in all_presets()[0].values() if preset == plan), plan)


def path_for(name: str) -> Path:
    """Return where the user's preset of this name is kept. The prefix keeps it apart from ours."""
    stem = "-".join(["my", *re.findall(r"\w+", name.casefold())])
    return user_folder() / "presets" / f"{stem}.json"


def save_preset(plan: Plan) -> Path:
    path = path_for(plan.customs.name.en)
    path.parent.mkdir(parents=True, exist_ok=True)
    data = plan_data(plan)
    if plan.customs.trumps:
        data["sort"]["trumps"] = " ".join(plan.customs.trumps)
    with drafts_of([path]) as [draft]:
        draft.write_text(json.dumps(data, ensure_ascii=False, indent=2) + "\n", "utf-8")
    return path


def plan_data(plan: Plan) -> dict[str, Any]:
    setup, customs, sorting = plan.setup, plan.customs, plan.customs.sorting
    seldom = {
        "dealer": customs.dealer,
        "rotate": plan.rotate,
        "lesson": any(plan.lesson) and plan.lesson._asdict(),
    }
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
    } | {key: value for key, value in seldom.items() if value}


def read_plan(data: Any, name: str) -> Plan:
    def read(key: str, field: f.Field, default: object = None) -> Any:
        try:
            return f.member(data, key, field, default)
        except Refusal:
            raise Refusal(Reason.BAD_PRESET, name=name, field=key) from None

    read("format", f.one_of(_VERSION), _VERSION)
    setup: Setup = read("pack", f.Field(lambda pack: Setup(players=1, deck=_deck(pack))), {})
    # One at a time, so that a number which does not fit those before it is the one named.
    for key, attribute, field, default in (
        ("decks", "decks", f.COUNT, 1),
        ("jokers", "jokers", f.COUNT, 0),
        ("players", "players", f.COUNT, 4),
        ("cards", "cards_each", f.optional(f.COUNT), None),
        ("cut", "cut", f.optional(f.by_type({int: f.COUNT, str: f.one_of("random")})), None),
        ("method", "method", f.named(Method), "round"),
    ):
        setup = read(key, field.then(partial(_with, setup, attribute)), default)
    seat = f.TEXT.then(lambda text: f.one_of(*COMPASS).read(text.strip().upper()))
    customs = Customs(
        read("name", f.Field(_names), Path(name).stem),
        read("sort", f.Field(_sorting), {}),
        read("rest", f.Field(_names), ""),
        read("boards", f.FLAG, False),
        read("dealer", f.optional(seat)),
        read("sort", f.Field(lambda sort: _words(sort, "trumps", ALL_RANKS)), {}),
    )
    plan = Plan(setup, customs, lesson=read("lesson", f.Field(_lesson_names), ""))
    demands = f.several(f.TEXT, _LARGEST_FILE).then(
        lambda texts: read_conditions(texts, plan.seats)
    )
    required: Plan = read("require", demands.then(plan.requiring), [])
    turned: Plan = read("rotate", f.FLAG.then(required.rotating), False)
    return turned


def _with(setup: Setup, attribute: str, value: Any) -> Setup:
    return replace(setup, **{attribute: value})


def _names(value: Any) -> Names:
    """Read a name in each language, or one that serves both."""
    names = {"en": value} if isinstance(value, str) else value
    en, zh = (f.member(names, key, f.optional(f.TEXT), None) or "" for key in Names._fields)
    return Names((en or zh).strip(), (zh or en).strip())


def _lesson_names(value: Any) -> Names:
    """Read a lesson's names, kept short and on one line since they head every page."""
    return Names(*(" ".join(name.split())[:_LONGEST_LESSON_NAME] for name in _names(value)))


def _words(data: object, key: str, allowed: Collection[str], default: str = "") -> tuple[str, ...]:
    typed = f.member(data, key, f.TEXT, default).upper().replace(",", " ").split()
    words = tuple("T" if word == "10" else word for word in typed)
    f.check(set(words) <= set(allowed))
    return words


def _sorting(data: object) -> Sorting:
    usual = Sorting().switched(f.member(data, "by", f.named(SortBy), "suit"))
    descending = f.member(data, "descending", f.FLAG, usual.descending)
    ranks, suits = _words(data, "ranks", ALL_RANKS), _words(data, "suits", ALL_SUITS)
    return Sorting(usual.by, descending, ranks, suits)


def _deck(data: object) -> tuple[Card, ...]:
    ranks = _words(data, "ranks", ALL_RANKS, " ".join(RANKS))
    suits = _words(data, "suits", ALL_SUITS, " ".join(SUITS))
    cards = [KNOWN_CARDS[code] for code in _words(data, "extras", KNOWN_CARDS)]
    exceptions = f.member(data, "except", f.OBJECT, {})
    f.check(set(exceptions) <= {*ranks, *(rank + suit for rank in ranks for suit in suits)})
    usual = f.member(data, "copies", _COPIES, 1)
    for rank, suit in product(set(ranks), set(suits)):
        copies = _COPIES.read(exceptions.get(rank + suit, exceptions.get(rank, usual)))
        cards += [f.CARD.read(rank + suit)] * copies
    return in_new_order(cards)


def _pack_data(deck: tuple[Card, ...]) -> dict[str, Any]:
    counts = Counter(card for card in deck if card.suit)
    ranks = dict.fromkeys(card.rank for card in counts)
    suits = dict.fromkeys(card.suit for card in counts)
    copies = max(counts.values(), default=1)
    fewer = {rank + suit: counts[Card(rank, suit)] for suit in suits for rank in ranks}
    return {
        "suits": " ".join(suits),
        "ranks": " ".join(ranks),
        "copies": copies,
        "except": {code: count for code, count in fewer.items() if count != copies},
        "extras": " ".join(card.code for card in deck if not card.suit),
    }
