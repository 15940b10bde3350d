"""The crowded moments of Hearts, bridge and Dou Dizhu, as layouts for a felt of any size."""

from dataclasses import replace

from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.cards import KNOWN_CARDS
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.formats.saves.doudizhu import NOTATION as DOUDIZHU
from cardtable.formats.saves.hearts import NOTATION as HEARTS
from cardtable.presenters.bridge.layout import in_order
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from cardtable.presenters.hearts import HeartsPresenter
from cardtable.presenters.trick_layout import Label, Seat, TrickLayout
from cardtable.wording.hands import compass_names
from cardtable.wording.language import spoken, translate
from tests.presenters.person import Person

NAMES = {0: "Ann", 1: "♛ Maximiliana W.", 2: "欧阳小明和他的十六个字那么长的名"}
HINTS = {
    "en": "Play the queen of spades now: the king has been led, nobody after you can take the "
    "trick, and she would cost you thirteen points.",
    "zh": "现在打出黑桃王后：国王已经领出，你后面没有人能赢这一墩，"
    "而她留在手里会让你得十三分，所以趁现在把她送出去。",
}
BRIDGE_HANDS = "AK4.AK2.AQJ5.654", "J987653.Q87.8.KQ", "Q.6543.K76432.J3", "T2.JT9.T9.AT9872"


def seated(notation, presenter, seed, viewer=0):
    """Return a guest at a table where the computer plays for the other people."""
    controller = HandsController(notation)
    person = Person(presenter(controller, Guest(viewer)))
    controller.play(controller.new_game(Level.EASY), seed=seed)
    controller.share([0], NAMES)
    return person


def move(person, which=0):
    """Make one of the legal moves of seat 0, whoever is looking."""
    controller = person.controller
    player = Person(type(person.presenter)(controller, Guest(0))).presenter
    table = controller.view_of(player)
    controller.play_for(player, controller.game.legal(table, 0)[which])
    controller.dismiss(player)


def ending(person, place):
    """Play the hand out, and yield its result and then this place of its review."""
    presenter = person.presenter
    while not presenter.shown.is_hand_over:
        move(person)
    yield "result", person.screen.felt
    presenter.open_review(1)
    presenter.look_at(place)
    yield "review", replace(person.screen.felt, note=HINTS[spoken()])


def hearts(viewer=0):
    person, hint = seated(HEARTS, HeartsPresenter, "family", viewer), HINTS[spoken()]
    presenter = person.presenter
    own = presenter.shown.held(0)
    yield "pass", replace(person.screen.felt, chosen=own[1::4][:2] + own[-2:-1])
    move(person)
    yield "hint", replace(person.screen.felt, note=hint)
    for _ in range(4):
        move(person)
    presenter.looks_back = True
    yield "last trick", person.screen.felt
    presenter.looks_back = False
    yield from ending(person, 4)


def bridge():
    """Dummy at each place in turn. From the top it is played by the viewer."""
    hands = [
        in_order(
            (
                KNOWN_CARDS[rank + suit]
                for suit, ranks in zip("SHDC", hand.split("."), strict=True)
                for rank in ranks
            ),
            None,
        )
        for hand in BRIDGE_HANDS
    ]
    names = [compass_names()[point] for point in "SWNE"]
    details = translate("BridgePlay", "You"), NAMES[2], NAMES[1], "Computer"
    corners = {
        "left": [Label("3NT", names[0]), Label("Both vulnerable")],
        "right": [Label("N–S", "10 of 12"), Label("E–W", "0")],
    }

    def layout(shown, **more):
        seats = [
            Seat(names[place], details[place], hand if place in shown else len(hand))
            for place, hand in enumerate(hands)
        ]
        return TrickLayout(seats, **corners, **more)

    trick = list(enumerate(hand[0] for hand in hands))  # and still full hands, the worst case
    for dummy in (1, 2, 3):
        usable = hands[0] + hands[2] if dummy == 2 else hands[0]
        yield f"dummy at {dummy}", layout((0, dummy), trick=trick, usable=usable)
    yield "end", layout(range(4), banner=Label("Down 2", "East–West score 200"))


def doudizhu(viewer=0):
    person = seated(DOUDIZHU, DoudizhuPresenter, "card table", viewer)
    presenter, hint = person.presenter, HINTS[spoken()]
    yield "bidding", person.screen.felt
    move(person, -1)
    felt, table = person.screen.felt, presenter.shown
    own, hands = list(felt.keys.held[0]), person.controller._session.state.hands
    yield "twenty", replace(felt, chosen=own[3:5] + own[11:16], note=hint)
    straight = [rank + suit for suit in "SHD" for rank in "AKQJT9876543"]
    cards = [KNOWN_CARDS[code] for code in straight]
    plays = [e.Played(seat, tuple(cards[12 * seat :][:12])) for seat in table.seats]
    left = tuple(hand[12:] for hand in table.hands)
    long = replace(table, hands=(*left[:2], left[2][:2]), plays=tuple(plays), turn=None)
    yield "long plays", replace(felt, table=long)
    plane = [KNOWN_CARDS[rank + suit] for rank in "9876" for suit in "SHD"]
    plane += [KNOWN_CARDS[rank + "C"] for rank in "A543"]
    plays = [e.Played(0, hands[0][:1]), e.Played(1, tuple(plane)), e.Played(2, ())]
    past = replace(long, hands=(table.hands[0][1:], *long.hands[1:]), plays=tuple(plays))
    yield "last round", replace(felt, table=past, said={2: "Pass"}, unseen=(), is_past=True)
    shown = replace(table, hands=(table.hands[0][:17], hands[0], table.hands[2]))
    yield "open landlord", replace(felt, table=shown, said={1: "Pass", 2: "Pass"}, note=hint)
    yield from ending(person, 3)
