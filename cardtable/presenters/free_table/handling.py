"""What clicks, drags and buttons do at a free table: choose cards, and send them somewhere."""

from dataclasses import replace
from functools import partial

from cardtable.art.appearance import current_appearance
from cardtable.controllers.free_table import FreeTableController
from cardtable.controllers.game import Guest
from cardtable.engine.dealing.sorting import SortBy
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.table import Place, Table, Tokens, Zone
from cardtable.engine.game import Moment
from cardtable.layout.geometry import Point
from cardtable.presenters.card_choice import CardChoice
from cardtable.presenters.free_table.layout import TableLayout, gathered
from cardtable.presenters.log import LogModel
from cardtable.presenters.presenter import Presenter
from cardtable.presenters.screen import Button, Menu, Right
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.printing.document import Document
from cardtable.printing.free_table import table_document
from cardtable.wording.free_table import deal_title, moment_text, player_name, table_title
from cardtable.wording.language import translate

_LONGEST_LOG = 2000
MIDDLE = Place(Zone.MIDDLE)


class CardHandler(Presenter[e.Action, e.Event, Table]):
    """What is the same whether the players share one screen or each have their own."""

    controller: FreeTableController

    def __init__(self, controller: FreeTableController, guest: Guest | None = None) -> None:
        self.choice = CardChoice()
        self._aim: object = None  # of the drag that is going on
        log = LogModel(moment_text, e.Dealt, (e.Dealt, e.Peeked, e.Scored), longest=_LONGEST_LOG)
        super().__init__(controller, guest, log)

    def table_layout(self, table: Table) -> TableLayout:
        raise NotImplementedError

    def layout(self, table: Table, event: e.Event | None) -> Layout:
        return self.table_layout(table)

    def frames(self, moment: Moment[e.Event, Table]) -> list[Frame]:
        event, table = moment
        layout = self.layout(table, event)
        if isinstance(event, e.Dealt):
            pack = replace(self.table_layout(table), table=gathered(table), chosen=frozenset())
            return [Frame(pack, flight=200), Frame(layout, stagger=500)]
        is_handing_on = isinstance(event, e.Turn | e.Passed) and table.is_private
        return [Frame(layout, hold=400 if is_handing_on and not self.guest else 0)]

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        if isinstance(moment.event, e.Dealt | e.Reshuffled):
            return "shuffle"
        return "card" if isinstance(moment.event, e.Moved | e.Flipped) else ""

    def buttons(self) -> list[Button]:
        table = self.shown
        return [
            *super().buttons(),
            Button("go-on", translate("Game", "Go On"), self._go_on, keys="Space"),
            Button(
                "clear-scores",
                translate("Playing", "&Clear the Score Pad"),
                partial(self.play, e.ScoresCleared()),
                "" if any(map(any, table.scores)) else translate("Playing", "Nobody has scored."),
                Right.RUN_THE_TABLE,
                short=translate("Editing", "Clear"),
            ),
        ]

    def rail(self) -> list[str]:
        table = self.shown
        if table.has_stock and not table.has_kitty:
            return ["draw", "play-cards", "lay-down", "discard", "pass-turn"]
        kitty = ["take-kitty"] if table.has_kitty else []
        return [*kitty, "play-cards", "lay-down", "take-trick", "pass-turn"]

    def gold(self) -> str:
        if self._source == MIDDLE:
            return "take-trick"
        return "discard" if self.shown.discards and not self.shown.middle else "play-cards"

    def status(self) -> str:
        table = self.shown
        if not table.hands:
            return self.not_begun()
        if not table.out:
            return self._next_step(table)
        sentence = translate("Playing", "{name} is out. {next}")
        return sentence.format(name=player_name(table, table.out[-1]), next=self._next_step(table))

    def tally(self) -> str:
        return table_title(self.shown)

    def not_begun(self) -> str:
        return (
            ""
            if self.shown.hands
            else translate("Playing", "Go back to the deal and click Play Out.")
        )

    def document(self) -> Document:
        return table_document(self.controller.public_table)

    def score_sheet(self) -> tuple[list[str], list[tuple[str, ...]], str]:
        """Return the headings, the rows and the note of the table of scores."""
        table = self.shown
        names = (player_name(table, seat) for seat in range(len(table.hands)))
        rows = [(deal_title(n), *map(str, row)) for n, row in enumerate(table.scores, 1)]
        rows.append((translate("Playing", "Total"), *map(str, table.totals)))
        note = translate("Playing", "These are the points typed into the score pad.")
        return [table_title(table), *names], rows, note

    def forget(self) -> None:
        self.choice.choose()

    def tap(self, key: Key | None) -> None:
        if key is None:
            self._put_back()
            return
        table, token = self.shown, key.number if key.kind == "card" else None
        place = Place(Zone(key.kind), key.number) if token is None else table.place_of(token)
        is_other_hand = place.zone is Zone.HAND and token is not None
        if self.choice and not is_other_hand and (place != self._source or token is None):
            self._send_or_put_back(place, token if place.zone is Zone.FRONT else None)
        elif place.zone is Zone.DISCARDS and table.awaits_upcard:
            self._turn_up()
        elif place.zone in (Zone.STOCK, Zone.DISCARDS):
            self._take(place.zone, 1)
        elif place == MIDDLE:
            self.choice.toggle(table.at(place), table.at(place))
            self.redraw(90)
        elif token is not None:
            self.choice.toggle([token], table.at(place))
            self.redraw(90)
        elif place.seat != table.turn:
            self.play(e.Turn(place.seat))
        else:
            self._tap_player_in_turn()

    def nudge(self, key: Key, neighbour: Key) -> None:
        if (place := self.shown.place_of(key.number)).zone is Zone.HAND:
            self._arrange(place.seat, (key.number,), self.shown.at(place).index(neighbour.number))

    def drag(self, key: Key, pointer: Point) -> None:
        self._pick_up(key)
        layout = self.table_layout(self.shown)
        aim = layout.target_at(self.display.felt_size, pointer)
        if self._aim != [aim]:
            self._aim = [aim]
            self.display.adjust(Frame(replace(layout, target=aim and aim[0]), flight=90))

    def drop(self, key: Key, centre: Point, pointer: Point) -> None:
        layout, size = self.table_layout(self.shown), self.display.felt_size
        aim, source, self._aim = layout.target_at(size, pointer), self._source, None
        if aim and aim[0] == source and source.zone is Zone.HAND:
            fan, middle = layout.arrangement(size).seats[source.seat].hand
            index = fan.place_at(middle, centre, current_appearance().fans_leftward)
            self._arrange(source.seat, self._chosen, fan.count if index is None else index)
        elif aim:
            self._send_or_put_back(*aim)
        else:
            self._put_back(
                translate("Playing", "Drop cards in the middle, on a pile or on a player.")
            )

    @property
    def _seat(self) -> int:
        """The player for whom the viewer draws, and takes tricks."""
        raise NotImplementedError

    def _not_ready(self) -> str:
        """Return why the viewer may not move for the player in turn, or nothing if they may."""
        raise NotImplementedError

    def _next_step(self, table: Table) -> str:
        raise NotImplementedError

    def _may_not_take_trick(self) -> str:
        return self._not_ready()

    def _tap_player_in_turn(self) -> None: ...

    def _go_on(self) -> None:
        self.press(self.gold())

    @property
    def _source(self) -> Place | None:
        """Where the chosen cards are."""
        return self.shown.place_of(min(self.choice.tokens)) if self.choice else None

    @property
    def _chosen(self) -> Tokens:
        return self.choice.in_order(self.shown.at(source)) if (source := self._source) else ()

    def _tidying_buttons(self, not_ready: str) -> list[Button]:
        table = self.shown
        by_suit, by_rank = (
            partial(self.play, e.Sorted(replace(table.sorting, by=by)))
            for by in (SortBy.SUIT, SortBy.RANK)
        )
        return [
            Button(
                "sort-suit", translate("Playing", "Sort by &Suit"), by_suit, not_ready, keys="1"
            ),
            Button(
                "sort-rank", translate("Playing", "Sort by Ran&k"), by_rank, not_ready, keys="2"
            ),
            Button(
                "reshuffle",
                translate("Playing", "&Shuffle the Discards into the Stock"),
                partial(self.play, e.Reshuffle()),
                "" if table.discards else translate("Playing", "There are no discards."),
            ),
            Button(
                "lay-out-tricks",
                translate("Playing", "Lay Out the Tricks"),
                partial(self.play, e.TricksLaidOut()),
                "" if table.tricks else translate("Playing", "No trick has been taken."),
            ),
        ]

    def _move_buttons(self) -> list[Button]:
        table, source, not_ready = self.shown, self._source, self._not_ready()
        no_choice = "" if self.choice else translate("Playing", "Click the cards first.")
        no_stock = not_ready if table.stock else translate("Playing", "The stock is empty.")
        no_discards = (
            not_ready if table.discards else translate("Playing", "There are no discards.")
        )
        no_middle = translate("Playing", "No cards have been played to the middle.")
        owner = source.seat if source and source.zone in (Zone.HAND, Zone.FRONT) else self._seat
        trick = e.Moved(table.at(MIDDLE), Place(Zone.TRICKS, self._seat))

        def sending(
            name: str, text: str, target: Place, keys: str = "", down: bool = False
        ) -> Button:
            return Button(name, text, partial(self._send, target, None, down), no_choice, keys=keys)

        def taking(name: str, text: str, zone: Zone, count: int | None, keys: str = "") -> Button:
            reason = no_stock if zone is Zone.STOCK else no_discards
            return Button(name, text, partial(self._take, zone, count), reason, keys=keys)

        return [
            sending("play-cards", translate("Playing", "&Play"), MIDDLE, "P"),
            sending("play-face-down", translate("Playing", "Play &Face Down"), MIDDLE, down=True),
            sending("lay-down", translate("Playing", "&Lay Down"), Place(Zone.FRONT, owner), "L"),
            sending("discard", translate("Playing", "Dis&card"), Place(Zone.DISCARDS), "X"),
            taking("draw", translate("Playing", "&Draw"), Zone.STOCK, 1, "D"),
            taking("take-kitty", translate("Playing", "Take &Kitty"), Zone.STOCK, None),
            taking("take-discard", translate("Playing", "Take the Top Discard"), Zone.DISCARDS, 1),
            taking(
                "take-discards", translate("Playing", "Take All the Discards"), Zone.DISCARDS, None
            ),
            Button(
                "turn-card",
                translate("Playing", "T&urn a Card"),
                partial(self.play, e.Flipped(self._chosen)) if self.choice else self._turn_up,
                "" if table.stock else no_choice,
                keys="U",
                tip=translate(
                    "Playing", "Turn the chosen cards over, or else the top of the stock"
                ),
            ),
            Button(
                "take-trick",
                translate("Playing", "Take &Trick"),
                partial(self.play, trick),
                self._may_not_take_trick() if table.middle else no_middle,
                keys="T",
                tip=translate("Playing", "To give it to another player, drag it to their name"),
            ),
            Button(
                "pass-turn",
                translate("Playing", "P&ass"),
                partial(self.play, e.Passed(table.turn)),
                not_ready,
                keys="N",
                tip=translate("Playing", "End the turn without playing"),
            ),
        ]

    def _move_menu(self) -> Menu:
        moves = ["play-cards", "play-face-down", "lay-down", "discard", "turn-card", ""]
        moves += ["take-trick", "draw", "take-kitty", "take-discard", "take-discards"]
        moves += ["reshuffle", "lay-out-tricks", "", "pass-turn"]
        return Menu(translate("Playing", "&Move"), moves)

    def _pick_up(self, key: Key) -> None:
        if key.number not in self.choice.tokens:
            place = self.shown.place_of(key.number)
            self.choice.choose(self.shown.at(place) if place == MIDDLE else [key.number])

    def _put_back(self, remark: str = "") -> None:
        self.choice.choose()
        self.redraw(90)
        self.display.say(remark)

    def _send(self, target: Place, beside: int | None, is_face_down: bool = False) -> None:
        """Move the chosen cards. The whole middle, given to a player, is a trick."""
        if self._source == MIDDLE and target.zone is Zone.HAND:
            target = Place(Zone.TRICKS, target.seat)
        self.play(e.Moved(self._chosen, target, beside, is_face_down))

    def _send_or_put_back(self, place: Place, beside: int | None) -> None:
        if place == self._source and place.zone is not Zone.FRONT:
            self._put_back()
        else:
            self._send(place, beside)

    def _take(self, zone: Zone, count: int | None) -> None:
        """Give the player the top of a pile, or all of it."""
        self.play(e.Moved(self.shown.at(Place(zone))[:count], Place(Zone.HAND, self._seat)))

    def _turn_up(self) -> None:
        self.play(e.Moved(self.shown.stock[:1], Place(Zone.DISCARDS)))

    def _arrange(self, seat: int, tokens: Tokens, index: int) -> None:
        hand = self.shown.hands[seat]
        others = [token for token in hand if token not in tokens]
        arranged = (*others[:index], *tokens, *others[index:])
        if arranged == hand:
            self._put_back()
        else:
            self.play(e.Arranged(seat, arranged))
