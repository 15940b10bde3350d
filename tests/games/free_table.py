from contextlib import suppress
from dataclasses import replace

from cardtable.controllers.free_table import FreeTableController
from cardtable.engine.dealing.plan import sorted_record
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import TableReason
from cardtable.engine.free_table.game import FREE_TABLE
from cardtable.engine.free_table.table import Place, Zone
from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.presets import all_presets
from cardtable.presenters.free_table.guest import GuestPresenter
from cardtable.presenters.free_table.presenter import FreeTablePresenter
from tests.games import Kit, latest, permutation

PRESETS = all_presets()[0]


def deal_of(preset, turned=()):
    plan = PRESETS[preset]
    record = sorted_record(plan.record("family", 1), plan.customs.sorting)
    names = ("Ann", *[""] * (len(record.hands) - 1))
    return DealToPlay(record, names, plan.customs.sorting, plan.customs, frozenset(turned))


def begun(preset, turned=()):
    session = Session(FREE_TABLE, "seed")
    session.begin(e.Begin(deal_of(preset, turned)))
    return session


def random_action(table, dice):
    """Anything that can be asked for. Some of it is refused."""
    seat, places = dice.randrange(len(table.hands)), table.places()
    held = dice.choice([table.hands[table.turn], *filter(None, map(table.at, places))])
    tokens = held[: dice.choice([1, 1, 2, 5, 99])]
    others = [
        *(e.Flipped(tokens), e.Reshuffle(), e.Turn(seat), e.Passed(table.turn), e.TricksLaidOut()),
        *(e.Arranged(seat, table.hands[seat][::-1]), e.Sorted(Sorting(SortBy.RANK))),
        *(e.PrivacySet(dice.random() < 0.7), e.Scored(seat, dice.randrange(-9, 99))),
        e.Moved(tokens, Place(Zone.FRONT, seat), dice.randrange(len(table.faces))),
    ]
    if dice.random() < 0.02:
        return e.NewDeal()
    move = e.Moved(tokens, dice.choice(places), is_face_down=dice.random() < 0.1)
    return move if dice.random() < 0.7 else dice.choice(others)


class FreeTableKit(Kit):
    """Two people play gin rummy with their hands hidden."""

    seats, refusals, presenter = range(2), list(TableReason), GuestPresenter
    like = deal_of("gin-rummy")

    def sit_down(self, dice):
        presenter = FreeTablePresenter(FreeTableController())
        presenter.controller.begin(deal_of("gin-rummy", turned=[0]))
        return presenter

    def random_action(self, table, dice):
        action = random_action(table, dice)
        return e.Passed(table.turn) if isinstance(action, e.PrivacySet) else action

    def take_a_turn(self, controller, dice):
        while True:
            with suppress(Refusal):
                return super().take_a_turn(controller, dice)

    def illegal_action(self, table):
        return e.Moved((), Place(Zone.MIDDLE))

    def starts_a_game(self, action):
        return isinstance(action, e.NewDeal)

    def pack(self, state):
        return PRESETS["gin-rummy"].setup.pack()

    def cards(self, state):
        table = state.table
        return [state.faces[token] for place in table.places() for token in table.at(place)]

    def twin(self, moments, seat, dice):
        """The cards of the last shuffle that this seat has not seen since are shuffled."""
        events, start = (
            [moment.event for moment in moments],
            latest(moments, e.Dealt | e.Reshuffled),
        )
        first = moments[start].view
        is_deal = isinstance(events[start], e.Dealt)
        tokens = range(len(first.faces)) if is_deal else first.table.stock
        seen = set()
        for table in (moment.view.table for moment in moments[start:]):
            for place in table.places():
                is_own = place == Place(Zone.HAND, seat)
                seen.update(t for t in table.at(place) if is_own or table.is_face_up(t, place.zone))
        other = permutation([token for token in tokens if token not in seen], dice)
        events[start] = replace(events[start], cards=tuple(first.faces[other(t)] for t in tokens))
        return events


KIT = FreeTableKit()
