"""Where the cards of Hearts lie, and how each event moves and sounds."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from cardtable.art.labels import Tone
from cardtable.engine.cards import Card
from cardtable.engine.hearts import events as e
from cardtable.engine.hearts.rules import hearts_broken
from cardtable.engine.hearts.state import SEATS, Table
from cardtable.engine.opponents import PERSON, faces
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.presenters.flourish import flourish
from cardtable.presenters.tableau import Frame, Key, Tableau
from cardtable.ui.activities.game.card_choice import raised
from cardtable.ui.activities.game.trick_layout import Label, Seat, TrickLayout, card_of
from cardtable.wording import hearts as words
from cardtable.wording.language import translate


@dataclass(frozen=True)
class TableLayout:
    table: Table
    event: e.Event | None = None  # that has just happened
    chosen: Collection[Card] = ()
    lit: Collection[Card] = ()
    marks: Mapping[Card, Label] = field(default_factory=dict)
    is_review: bool = False
    shows_last_trick: bool = False

    def __call__(self, size: Size) -> Tableau:
        tableau = self._tricks()(size)
        sprites = [raised(s) if card_of(s.key) in self.chosen else s for s in tableau.sprites]
        return replace(tableau, sprites=sprites)

    def _tricks(self) -> TrickLayout:
        table, names, points = self.table, words.player_names(), self.table.points
        seats = [
            Seat(
                names[seat],
                words.points_text(points[seat]),
                faces(hand) or len(hand),
                seat == table.turn,
            )
            for seat, hand in zip(SEATS, table.hands, strict=True)
        ]
        in_turn = table.turn == PERSON and not self.is_review
        legal = table.position(PERSON).legal() if in_turn else ()
        taker = self.event.seat if isinstance(self.event, e.TrickTaken) else None
        # What was passed to the person stays marked until they have played.
        is_fresh = not self.is_review and all(seat != PERSON for seat, _ in table.plays)
        passed = Label("+", translate("Hearts", "passed to you"), Tone.ACTIVE)
        return TrickLayout(
            seats,
            table.last_trick if self.shows_last_trick else table.trick,
            usable=legal,
            dimmed=set(faces(table.hands[PERSON]) * in_turn).difference(legal),
            lit=self.lit,
            marks=dict.fromkeys(table.received(PERSON) * is_fresh, passed) | dict(self.marks),
            swept_to=taker,
            caption=translate("Hearts", "Last trick") * self.shows_last_trick,
            left=[
                Label(words.hand_title(table.number)),
                *[Label(words.pass_text(table.direction))] * table.is_passing,
            ],
            right=[Label(translate("Hearts", "♥ broken"))] * _are_broken(table),
            banner=self._banner(),
        )

    def _banner(self) -> Label | None:
        if not self.table.is_hand_over or self.shows_last_trick:
            return None
        return Label(
            *words.result_texts(self.table), Tone.ACTIVE if _is_good(self.table) else Tone.PLAIN
        )


def _are_broken(table: Table) -> bool:
    return hearts_broken(table.cards_played) and not table.is_hand_over


def _is_good(table: Table) -> bool:
    if table.winners:
        return PERSON in table.winners
    return table.scores[-1][PERSON] == min(table.scores[-1])


def frames_of(moment: Moment[e.Event, Table]) -> list[Frame]:
    event, table = moment
    layout = TableLayout(table, event)
    match event:
        case e.Started():
            return [Frame(lambda _: Tableau([]), flight=120)]
        case e.Dealt():
            return [Frame(layout, stagger=450, hold=200)]
        case e.Exchanged():
            return [Frame(layout, flight=300, hold=900 * (table.turn != PERSON))]
        case e.Passed(seat):
            return [Frame(layout, flight=220 if seat == PERSON else 60)]
        case e.Played():
            return [Frame(layout, hold={None: 750, PERSON: 0}.get(table.turn, 200))]
        case e.Scored() if PERSON in table.winners:
            return [Frame(layout), *flourish(layout, Key("banner"), 70, flight=800)]
    return [Frame(layout, flight=280)]


def sound_of(moment: Moment[e.Event, Table]) -> str:
    event, table = moment
    if isinstance(event, e.Scored):
        return "win" if _is_good(table) else "loss" if table.winners else "push"
    return (
        "shuffle"
        if isinstance(event, e.Dealt)
        else "card" * isinstance(event, e.Played | e.Exchanged)
    )
