"""Tables of Guandan with chosen cards, and its crowded moments as layouts for any felt."""

from collections import Counter
from dataclasses import replace

from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.guandan.events import Dealt
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.table import Rules, Table
from cardtable.engine.hands import events as e
from cardtable.engine.history import History
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance
from cardtable.engine.steps import Recorder
from cardtable.formats.saves.guandan import NOTATION
from cardtable.presenters.guandan.presenter import GuandanPresenter
from cardtable.presenters.tableau import Key
from cardtable.wording.language import spoken
from tests.engine.guandan_tables import cards, move_of
from tests.presenters.person import Person
from tests.presenters.stages import HINTS, NAMES

EVERY_RANK = "RJ BJ 5H 5H 5S AS KS KD QS JS JC TS TD 9S 9C 8S 8D 8C 8C 8H 8H 7D 6C 4C 3D 2S 2C"


def filled(*hands):
    """Return four hands of 27 that begin with these cards."""
    hands = [cards(hand) for hand in (*hands, "", "", "")[:4]]
    rest = Counter(Table.SETUP.pack()) - Counter(sum(hands, ()))
    rest = list(Chance("rest", "cards").shuffled(list(rest.elements())))
    return tuple((*hand, *(rest.pop() for _ in range(27 - len(hand)))) for hand in hands)


def sat_at(hands, rank="5", leader=0, viewer=0, to_ace=False):
    """Return a guest at a table of four people who hold these cards."""
    controller = HandsController(NOTATION, people=range(4))
    recorder = Recorder(GUANDAN, GUANDAN.bare)
    recorder.add(e.Started(Level.EASY, Rules(to_ace)), Dealt(1, "seed", hands, (), leader, rank))
    controller._session.history = History(recorder.step("tribute"))
    return Person(GuandanPresenter(controller, Guest(viewer)), language=spoken())


def play(person, *plays):
    """Have the seats in turn play these cards; "" is a pass."""
    for text in plays:
        person.controller.play(move_of(text), person.controller.to_act[0])


def play_on(person, until):
    """Make the first legal play for every seat, until the viewer's table is as wanted."""
    controller = person.controller
    while not until(person.presenter.shown):
        seat = controller.to_act[0]
        moves = GUANDAN.legal(GUANDAN.view(controller._session.state, seat), seat)
        is_passing = seat % 2 and e.Play() in moves
        controller.play(e.Play() if is_passing else max(moves, key=lambda m: len(m.cards)), seat)


def click(person, text):
    """Click a card that is not chosen yet, for each of these faces."""
    for card in cards(text):
        chosen = person.presenter.choice.tokens
        free = [s for s in person.usable_cards() if s.key.number not in chosen]
        person.tap(next(sprite for sprite in free if sprite.look.face == card))


def guandan(viewer=0):
    others = "3S 3S 3H 3H 3C 3C 3D", "4S 4S 4H 4H 4D 4D 4C", "7S 7S 7H 7H 7C 7C 7D"
    own = EVERY_RANK.replace("3D", "6D").replace("4C", "6S").replace("7D", "6H")
    person, hint = sat_at(filled(EVERY_RANK), viewer=viewer), HINTS[spoken()]
    yield "every rank", person.screen.felt
    if viewer is not None:
        click(person, "5H 5H TS JS QS")
        yield "chosen", replace(person.screen.felt, note=hint)
        person.press("play-cards")
        yield "readings", person.screen.felt
        person.presenter.tap(Key("reading", 1))
        yield "wild cards", person.screen.felt
        person = sat_at(filled(EVERY_RANK))
        person.press("arrange-hand")
        yield "arranged", person.screen.felt
    person = sat_at(filled(own, *others), leader=1, viewer=viewer, to_ace=True)
    person.controller.share(range(4), NAMES)
    play(person, *others)
    yield "bombs", replace(person.screen.felt, note="" if viewer is None else hint)
    play(person, "", "")
    person.presenter.looks_back = True
    yield "last round", person.screen.felt
    person.presenter.looks_back = False
    play_on(person, lambda table: table.out)
    yield "one out", person.screen.felt
    play_on(person, lambda table: table.is_hand_over)
    yield "result", person.screen.felt
    person.presenter.open_review(1)
    person.presenter.look_at(3)
    yield "review", replace(person.screen.felt, note=hint)
    person.controller.play(e.NextHand())
    play_on(person, lambda table: table.to_return == (0,) or not table.is_bidding)
    assert person.presenter.shown.tributes
    yield "tribute", person.screen.felt
