"""Random edits of sets of every pack. Whatever results must open from each place that holds it."""

import random
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import pytest

from cardtable.engine.bridge.auction import Call, legal_calls
from cardtable.engine.cards import DECK
from cardtable.engine.dealing import deal_editing, set_editing
from cardtable.engine.dealing.deal import Method, Setup
from cardtable.engine.dealing.desk import Occasion, QuickSetup
from cardtable.engine.dealing.draft import Draft, entered_record
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import COMPASS, fits_bridge, is_full_bridge_deal
from cardtable.engine.dealing.sorting import SortBy
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import Chance, fingerprint
from cardtable.formats.deals import read_deals, write_deals
from cardtable.formats.headings import plan_of, with_order_marked
from cardtable.formats.lessons import all_lessons, lesson_plan
from cardtable.formats.presets import all_presets, find_preset
from cardtable.formats.saves.desks import read_desks
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.ui.activities.dealing import controller as controller_module
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.import_export import records_to_write
from cardtable.ui.settings import Settings
from cardtable.wording.hands import Notation

FIXTURES = Path(__file__).parents[1] / "formats" / "fixtures"
PLANS = {
    **all_presets()[0],
    "two-decks": Plan(Setup(decks=2)),
    "jokers": Plan(Setup(jokers=4)),
    "one-card-twice": Plan(Setup(deck=(DECK[0], *DECK))),
    "two-cards": Plan(Setup(decks=2, deck=DECK[:2])),
    "stayman": lesson_plan(all_lessons()["stayman"], find_preset("bridge")),
}
FILES = [
    (FIXTURES / "lessons" / "lesson.pbn").read_bytes(),
    (FIXTURES / "lessons" / "ordered.pbn").read_bytes(),
    (FIXTURES / "exports-2" / "two-packs.json").read_bytes(),
    b'[Board "0"]\n[Deal "N:AQ.2.. - 2.A.2. 4.K.3."]',
    b"Deal,Ann,Bo\n999999999,AS AS RJ,2C 3C 4C\n",
]
NAMES = [[], list("NESW"), ["North", "East", "South", "West"], ["=1+1", "王小明"], ["", "", "S"]]


class Teacher:
    """Does what the window's actions do, in any order."""

    def __init__(self, controller, dice):
        self.controller, self.dice = controller, dice

    @property
    def desk(self):
        return self.controller.model.desk

    def seed(self):
        return fingerprint(str(self.dice.random()))

    def file(self):
        return at_once(read_deals(self.dice.choice(FILES)))

    def edit_at_random(self):
        edits = [getattr(self, name) for name in dir(self) if name.startswith("_edit_")]
        others = [getattr(self, name) for name in dir(self) if name.startswith("_other_")]
        is_edit = self.desk.is_dealt and self.dice.random() < 0.85
        step = self.dice.choice(edits if is_edit else others)
        try:
            result = step()
        except Refusal:  # the engine's own, which the window shows
            result = None
        if isinstance(result, deal_editing.Edit):
            self.controller.edit(result)
        elif result:
            self.controller.change(result)
        while self.controller.search._steps:
            self.controller.search.run_slice()
        return step.__name__

    def _edit_add_file(self):
        read = self.file()
        return set_editing.added(self.desk, read.records, read.heading.to_order)

    def _edit_add_random(self):
        return at_once(set_editing.extended(self.desk, 1, self.seed()))

    def _edit_deal_again(self):
        return at_once(set_editing.dealt_again(self.desk, self.seed()))

    def _draft(self):
        draft = Draft.for_deal(self.desk).cleared()
        for card in self.dice.sample(draft.pack, min(len(draft.pack), 3)):
            draft = draft.toggled(self.dice.randrange(len(draft.hands)), card)
        return draft.dealt_out(Chance(self.seed(), "deal")) if self.dice.random() < 0.7 else draft

    def _edit_enter(self):
        if (draft := self._draft()).pack and any(draft.hands):
            return set_editing.added(self.desk, [entered_record(self.desk, draft)])
        return None

    def _edit_cards(self):
        if (draft := self._draft()).pack and any(draft.hands):
            return deal_editing.with_cards(self.desk, draft.hands, draft.rest)
        return None

    def _edit_swap(self):
        return deal_editing.swapped(self.desk, *self.dice.sample(range(len(self.desk.faces)), 2))

    def _edit_give(self):
        taker = self.dice.choice([None, *range(len(self.desk.hands))])
        return deal_editing.given(self.desk, self.dice.randrange(len(self.desk.faces)), taker)

    def _edit_rotate(self):
        return deal_editing.turned(self.desk, self.dice.choice([1, -1]))

    def _edit_note(self):
        return deal_editing.annotated(
            self.desk, note=self.dice.choice(["", "}Lead ♠K|", "出A\n\n2"])
        )

    def _edit_auction(self):
        if self.desk.current.seats != COMPASS:
            return None
        calls = []
        while (legal := legal_calls(calls)) and self.dice.random() < 0.9:
            calls.append(Call(self.dice.choice([*sorted(legal)[:3], "Pass"])))
        change = self.dice.choice(
            [{"auction": tuple(calls)}, {"dealer": "W"}, {"vulnerable": "All"}]
        )
        return deal_editing.annotated(self.desk, **change)

    def _edit_duplicate(self):
        return set_editing.duplicated(self.desk)

    def _edit_delete(self):
        return self.desk.count > 1 and set_editing.without(self.desk, {self.desk.index})

    def _edit_reorder(self):
        return set_editing.reordered(self.desk, self.dice.randrange(self.desk.count))

    def _edit_renumber(self):
        first, follows = self.dice.choice([1, 2, 10_000]), self.dice.random() < 0.5
        return at_once(set_editing.renumbered(self.desk, first, follows))

    def _edit_count(self):
        self.controller.resize(self.dice.randint(1, 4))

    def _edit_browse(self):
        self.controller.browse(self.dice.randrange(self.desk.count))

    def _edit_names(self):
        named = replace(self.desk, names=()).named(self.dice.choice(NAMES))
        return replace(named, occasion=Occasion("Club", "Leeds", "2027-01-05"))

    def _edit_look(self):
        desk = self.desk
        return self.dice.choice(
            [
                desk.turned_over(self.dice.randrange(len(desk.hands))),
                desk.all_turned(False),
                desk.with_rest_spread(not desk.rest_spread),
                desk.sorted(desk.sorting.switched(self.dice.choice(list(SortBy)))),
            ]
        )

    def _edit_undo(self):
        self.dice.choice([self.controller.undo, self.controller.redo])()

    def _other_open(self):
        read = self.file()
        plan = plan_of(read.heading, read.records[0])
        return self.desk.reading(
            with_order_marked(read.heading, plan), read.records, plan, self.seed()
        )

    def _other_set_up(self):
        choices = {"decks": [1, 2], "players": [1, 4, 5], "jokers": [0, 3], "method": list(Method)}
        choices |= {"cards_each": [None, 2], "cut": [None, "random", 3]}
        name = self.dice.choice(sorted(choices))
        self.controller.set_up(**{name: self.dice.choice(choices[name])})

    def _other_seal(self):
        return self.desk.dealt_sealed(self.desk.plan, 2, self.seed())

    def _other_step(self):
        desk = self.desk
        steps = [desk.dealt_from(self.seed()), desk.quick(QuickSetup.THREE_OF_FIVE, self.seed())]
        steps += [desk.dealt(), desk.shuffled(self.seed()), desk.new_pack()]
        if desk.plan.has_boards and not (desk.opened or desk.revised):
            steps.append(desk.with_dealer("S"))
        return self.dice.choice(steps)


def as_seen(desk):
    """Two cards with one face may swap tokens."""
    held = [[desk.faces[token] for token in hand] for hand in (*desk.hands, desk.rest)]
    return replace(desk, faces=(), as_dealt=(), hands=(), rest=()), held


def cards_of(record):
    return Counter(tuple(sorted(hand)) for hand in record.hands if hand)


def check_exports(model):
    whole = model.shown_set().whole()
    for shown in (whole, model.shown_set().without_turned_hands()):
        records = list(records_to_write(shown))
        holds = {"json": None, "csv": None, "pbn": fits_bridge, "lin": is_full_bridge_deal}
        files = {kind: list(filter(test, records)) for kind, test in holds.items()}
        for kind, fitting in files.items():
            if any(map(cards_of, fitting)):
                check_opens("".join(write_deals(kind, shown.heading, fitting)), fitting)
    records = list(records_to_write(whole))
    if all(map(cards_of, records)):
        check_opens("".join(replace(whole, records=lambda: records).text(Notation.SUITS)), records)


@lru_cache(maxsize=32)  # most edits leave some of the exports as they were
def read_back(text):
    return at_once(read_deals(text))


def check_opens(text, records):
    read = read_back(text)
    assert not read.faults, text
    kept = [cards_of(record) for record in read.records if cards_of(record)]
    assert kept == [cards_of(record) for record in records if cards_of(record)], text


@pytest.mark.slow
@pytest.mark.parametrize("pack", PLANS)
def test_whatever_is_held_opens_from_the_state_a_save_and_every_export(
    qapp, store, monkeypatch, pack, rounds=1
):
    for round_ in range(rounds):
        teacher = Teacher(DealingController(Settings(store)), random.Random(f"{pack} {round_}"))
        controller, done = teacher.controller, []
        monkeypatch.setattr(controller_module, "fresh_seed", teacher.seed)
        controller.consents = lambda _: True
        controller.change(teacher.desk.planned(PLANS[pack], "first"))
        for _ in range(30):
            while controller.search._steps:
                controller.search.run_slice()
            done.append(teacher.edit_at_random())
            if teacher.desk.is_dealt:
                check_exports(controller.model)
        held = list(map(as_seen, controller._history.entries))
        state, save = (
            at_once(read_desks(read_save(write_save("deal", members))))
            for members in (controller.state_to_json(), controller.to_json())
        )
        assert list(map(as_seen, state.entries)) == held, done
        first = state.cursor - save.cursor
        assert list(map(as_seen, save.entries)) == held[first:][: len(save.entries)], done
        for save in controller.replaced_work:
            assert as_seen(at_once(read_desks(read_save(save))).current)
