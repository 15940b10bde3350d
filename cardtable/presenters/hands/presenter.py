"""Playing any game of hands: choosing a level, bids, the hint, the review and the next hand."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import HandReview
from cardtable.engine.hands.game import Hint, T
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason
from cardtable.engine.review import Mistake
from cardtable.engine.scoring import Practice
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.saves.games import SaveNotation
from cardtable.presenters.card_choice import CardChoice
from cardtable.presenters.flourish import flourish
from cardtable.presenters.hands.describing import DescribingPresenter
from cardtable.presenters.hands.reviewing import review_buttons, review_status
from cardtable.presenters.hands.stand_in import StandIn
from cardtable.presenters.presenter import NEW_GAMES, TODAYS_ENDINGS
from cardtable.presenters.screen import (
    PACE,
    SPEED,
    Button,
    Menu,
    Notes,
    Proof,
    Right,
    Sheet,
    timeline_of,
)
from cardtable.presenters.sharing import SharedGame
from cardtable.presenters.tableau import BANNER, Frame, Key, Layout, Tableau
from cardtable.presenters.tiles import Offer, TileLayout, fan_of
from cardtable.printing.document import Document, Section
from cardtable.wording.language import translate
from cardtable.wording.levels import fair_play_text, level_names
from cardtable.wording.refusals import explain, reason_text
from cardtable.wording.together import seat_label


class HouseRule(NamedTuple):
    """A field of a game's options, for its Setup dialog."""

    field: str
    caption: str
    choices: Mapping[Any, str] | None = None  # None for a tick box


class HandsPresenter(DescribingPresenter[T]):
    controller: HandsController[T]
    controller_type: type[HandsController[Any]] = HandsController
    level_pictures = "2S", "9S JS", "AS KS*"  # the cards on each level's tile

    def __init__(self, controller: HandsController[T], guest: Guest | None = None) -> None:
        self.choice = CardChoice()
        self.pack = controller.game.bare.SETUP.pack()  # a face-up card's key is its place here
        self.hint: Hint | None = None
        self.review: HandReview[T] | None = None
        self.place = 0  # in the review
        self.looks_back = False  # at the last trick or round
        self.broken_rule = ""  # which lies on the felt until the viewer tries something else
        self._is_thinking = False  # of a hint
        self._stand_in = StandIn(
            self, controller, lambda: self.is_own_turn, self._agrees_to_practise
        )
        self._pointed: int | None = None  # a tile
        super().__init__(controller, guest)

    # What a family or a game does in its own way.

    def game_layout(self, table: T, event: e.Event | None) -> Layout:
        raise NotImplementedError

    def tap_in_play(self, key: Key | None) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        """Return the status while the viewer is to play."""
        raise NotImplementedError

    def play_buttons(self) -> list[Button]:
        """Return the game's own buttons, in the order of its menu."""
        return []

    def play_rail(self) -> tuple[Sequence[str], str]:
        """Return the buttons on the rail while cards are played, and the gold one."""
        raise NotImplementedError

    def house_rules(self) -> Sequence[HouseRule]:
        return ()

    def difficulty_text(self) -> str:
        """Return what Easy, Medium and Hard are a choice of."""
        return translate("Opponents", "Level")

    def level_details(self) -> tuple[str, str]:
        """Return what the tiles say of Medium and of Hard."""
        return "", ""

    def bids_on_the_rail(self) -> Sequence[int]:
        return self.game.legal_bids(self.game.bare)

    def bid_prompt(self) -> str:
        return translate("Opponents", "Your bid.")

    def new_game_text(self) -> str:
        """Return what the gold button says at the end of a game."""
        return translate("Opponents", "New Game")

    def frames(self, moment: Moment[e.Event, T]) -> list[Frame]:
        event, table = moment
        if isinstance(event, e.Started):
            return [Frame(lambda _: Tableau([]), flight=120)]
        layout = self.layout(table, event)
        if isinstance(event, e.Scored) and table.viewer in table.winners:
            return [Frame(layout), *flourish(layout, BANNER, 70, flight=800)]
        frames = self._stand_in.paced(table, self.play_frames(event, table, layout))
        return [*frames, *self.event_frames(event, table, layout)]

    def event_frames(self, event: e.Event, table: T, layout: Layout) -> list[Frame]:
        """Return the frames that follow an event if it deserves a sign, as a bomb does."""
        return []

    def play_frames(self, event: e.Event, table: T, layout: Layout) -> list[Frame]:
        raise NotImplementedError

    # What all of them share.

    @property
    def on_screen(self) -> T:
        return self.review.positions[self.place] if self.review else self.shown

    @property
    def is_own_turn(self) -> bool:
        return self.shown.viewer in self.shown.to_act and not (self.is_behind or self.review)

    @property
    def is_at_todays_end(self) -> bool:
        return super().is_at_todays_end and not self.review

    @property
    def chosen(self) -> e.Cards:
        return tuple(self.pack[token] for token in sorted(self.choice.tokens))

    @property
    def hinted_move(self) -> e.Move | None:
        return self.hint.move if self.hint else None

    @property
    def reviewed_play(self) -> e.Cards:
        """In a review, the cards that were played from the position on the felt."""
        plays = self.review.plays[self.place :] if self.review else ()
        return plays[0].cards if plays else ()

    @property
    def mistake(self) -> Mistake[T, e.Cards] | None:
        return self.review.mistake_at(self.place) if self.review else None

    @property
    def last_position(self) -> T:
        return self.review.positions[-1] if self.review else self.shown

    def felt_note(self, table: T) -> str:
        """Return the hint, or what went wrong at this place of a review, or a newcomer's advice."""
        if self.review:
            return self.mistake_texts(self.mistake)[1] if self.mistake else ""
        if self.hint:
            return self.hint_text(self.hint)
        is_first_choice = table.leader is None and table.number == 1 and not any(table.totals)
        return self.advice(table) if is_first_choice and table.viewer in table.to_act else ""

    def obstacle(self, move: e.Move) -> str:
        """Return why the viewer cannot make a move now, or nothing."""
        if not self.is_own_turn:
            return reason_text(Reason.NOT_YOUR_TURN)
        refusal = self.game.refusal_of(self.shown, self.shown.viewer, move)
        return explain(refusal) if refusal else ""

    def tokens(self, cards: e.Cards) -> list[int]:
        """Return the cards' places in the pack. Each copy of a card has its own."""
        tokens: list[int] = []
        for card in cards:
            tokens.append(next(t for t, c in enumerate(self.pack) if c == card and t not in tokens))
        return tokens

    def choose(self, cards: e.Cards) -> None:
        self.choice.choose(self.tokens(cards))

    def layout(self, table: T, event: e.Event | None) -> Layout:
        if table.deals:
            return self.game_layout(table if event else self.on_screen, event)
        easy = translate("Opponents", "Plays simply. Good for learning the game.")
        details, pictures = (easy, *self.level_details()), map(fan_of, self.level_pictures)
        return TileLayout(
            list(map(Offer, level_names().values(), details, pictures)), self._pointed
        )

    def buttons(self) -> list[Button]:
        return [
            *super().buttons(),
            *self.new_game_buttons(),
            *self._starting_buttons(),
            *self.bid_buttons(),
            *self.play_buttons(),
            *self._stand_in.buttons(),
            *review_buttons(self.review, self.place, self.look_at, self._leave_review),
            *self._ending_buttons(),
            Button(
                "press-gold",
                translate("Game", "Go On"),
                self._press_gold,
                keys="Space",
            ),
            Button(
                "hint",
                translate("Opponents", "&Hint"),
                self.give_hint,
                "" if self.is_own_turn else reason_text(Reason.NOT_YOUR_TURN),
                Right.ASK_FOR_HINTS,
                keys="H",
            ),
        ]

    def bid_buttons(self) -> list[Button]:
        return [
            Button(
                f"bid-{bid}",
                self.bid_text(bid),
                partial(self.play, e.Bid(bid)),
                self.obstacle(e.Bid(bid)),
                keys=str(bid) if bid < 10 else "",
            )
            for bid in self.game.legal_bids(self.game.bare)
        ]

    def look_back_button(self, text: str, reason: str) -> Button:
        def switch() -> None:
            self.looks_back = not self.looks_back
            self.redraw(160)

        return Button(
            "last-trick",
            text,
            switch,
            reason,
            keys="L",
            is_checked=self.looks_back,
            finishes_frames=True,
        )

    def menus(self) -> list[Menu]:
        own = [button.name for button in (*self.bid_buttons(), *self.play_buttons())]
        entries: list[str | Menu] = [self._level_menu(), *NEW_GAMES, "setup", *own, ""]
        entries += ["press-gold", "hint", "claim", "auto-play", "review", "next-mistake"]
        entries += ["print-hands", "same-deal", "verify-deal", "copy-log", *TODAYS_ENDINGS]
        return [Menu(translate("Game", "&Game"), entries)]

    def toolbar(self) -> Sequence[str | Menu]:
        own = [button.name for button in self.play_buttons() if button.icon]
        return ["new-game", *(["setup"] if self.house_rules() else []), *own, self._level_menu()]

    def rail(self) -> Sequence[str]:
        return self._rail()[0]

    def gold(self) -> str:
        return "today-results" if self.is_at_todays_end else self._rail()[1]

    def status(self) -> str:
        table = self.shown
        if not table.level:
            return translate("Opponents", "Click a level to start a game.")
        if self.review:
            return review_status(self.review, self.place)
        if self._is_thinking:
            return translate("Coach", "Working it out…")
        if table.is_hand_over:
            return self.result_line(table)
        if table.awaited is None:
            return ""
        if table.awaited != table.viewer:
            waiting = translate("Opponents", "{name} is playing.")
            return waiting.format(name=self.name(table, table.awaited))
        if status := self._stand_in.status():
            return status
        if self._stand_in.can_claim and not self.choice:
            claim = translate("Opponents", "{certainty} Click Claim, or play on.")
            return claim.format(certainty=self.certainty(table))
        return self.bid_prompt() if self.game.awaits_bids(table) else self.prompt()

    def notes(self) -> Notes:
        table, review = self.shown, self.review
        note = self.hint_text(self.hint) if self.hint else self.advice(table)
        if not table.level:
            return Notes(self.title(), note, has_log=False)
        title = f"{self.title()} · {level_names()[table.level]}"
        if review:
            heading = translate("Opponents", "Your costliest plays, estimated")
            links = [(each.place, self.mistake_texts(each)[0]) for each in review.mistakes]
            timeline = timeline_of(self.place, len(review.plays), heading, links, review.pending)
            note = self.mistake_texts(self.mistake)[1] if self.mistake else note
            return Notes(title, note, None, timeline)
        rows = [(self.row_title(n), row) for n, row in enumerate(table.scores, 1) if row]
        rows.append((translate("Opponents", "Total"), tuple(table.totals)))
        seated = [(name, [row[s] for s in table.clockwise]) for name, row in rows]
        names = [self.players.name(table, seat, is_short=True) for seat in table.clockwise]
        return Notes(title, note, Sheet(names, seated))

    def not_begun(self) -> str:
        return "" if self.shown.level else translate("Opponents", "No game has begun.")

    def document(self) -> Document:
        hands = self.named_hands(self.on_screen, as_dealt=False)
        return Document(self.title(), self.tally(), lambda: [Section(hands)])

    def proof(self) -> Proof:
        table = self.last_position
        how = translate(
            "Opponents",
            "The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint "
            "shows from the start, and the seed when the hand is over. In Deal, the {preset} "
            "preset then gives the same hands from it, and hand {number} is at the bottom here.",
        ).format(preset=self.title(), number=table.clockwise[0] + 1)
        return Proof(how, table.fingerprint, table.seed, fair_play_text())

    def forget(self) -> None:
        self.choice.choose()
        self.looks_back, self.broken_rule = False, ""

    def name_rule(self, rule: str) -> None:
        if self.display.has_desk:  # a phone's status line is next to its cards already
            self.broken_rule = rule
        super().name_rule(rule)

    def press(self, name: str) -> None:
        self.broken_rule = ""
        super().press(name)

    def tap(self, key: Key | None) -> None:
        self.broken_rule = ""
        if self.review:
            self.look_at(self.place + 1)
        elif self.shown.level:
            self.looks_back = False
            self.tap_in_play(key)
        elif key is not None:
            self._begin(list(Level)[key.number])

    def auto_play_once(self) -> None:
        self._stand_in.auto_play_once()

    def auto_play_pause(self) -> int:
        return 0 if self.shown.is_hand_over else 350

    def point(self, key: Key | None) -> None:
        number = key.number if key else None
        if not (self.shown.level or self.display.is_busy) and number != self._pointed:
            self._pointed = number
            self.redraw()

    def look_at(self, place: int) -> None:
        if self.review and place in range(len(self.review.positions)):
            self.place = place
            self.redraw(160)

    def open_review(self, number: int) -> None:
        self.show_review(self.controller.review(number, self.shown.viewer))

    def show_review(self, review: HandReview[T] | None) -> None:
        self.display.finish_frames()
        self.forget()
        self._drop_advice()
        self.review, self.place = review, 0
        self.redraw(160)

    def review_row(self, row: int) -> None:
        """Review the hand in a row of the score sheet."""
        numbers = [number for number, scores in enumerate(self.shown.scores, 1) if scores]
        if row < len(numbers):
            self.open_review(numbers[row])

    def give_hint(self) -> None:
        if not self._is_thinking:
            self.controller.ask_for_hint(self.shown.seat, self.show_hint)
            self._is_thinking = True  # only now, since in a lesson the asking changes the table

    def show_hint(self, hint: Hint) -> None:
        self.hint, self._is_thinking, self.looks_back = hint, False, False
        self.display.say()
        self.redraw(160)

    def show_analysis(self) -> None:
        self.redraw(160)

    def show_step(self, moments: list[Moment[e.Event, T]]) -> None:
        self._drop_advice()
        super().show_step(moments)

    def show_table(self, table: T, past: Iterable[Moment[e.Event, T]], backwards: bool) -> None:
        self._drop_advice()
        super().show_table(table, past, backwards)

    def _rail(self) -> tuple[Sequence[str], str]:
        if self.review:
            stepping = "earlier-play", "later-play", "next-mistake"
            return (*stepping, "same-deal", "leave-review"), "leave-review"
        if not self.shown.level:
            return ["begin"], "begin"
        if self.shown.is_hand_over:
            return ("review", "print-hands", "same-deal", "go-on"), "go-on"
        if self.display.is_auto_playing:
            return (SPEED, PACE, "auto-play"), "auto-play"
        if self.game.awaits_bids(self.shown):
            move = self.hinted_move
            gold = f"bid-{move.bid}" if isinstance(move, e.Bid) else ""
            return [*(f"bid-{bid}" for bid in self.bids_on_the_rail()), "hint", "auto-play"], gold
        rail, gold = self.play_rail()
        if self._stand_in.can_claim:  # in the place of Hint, so that no button moves
            rail = ["claim" if name == "hint" else name for name in rail]
            gold = gold if self.choice else "claim"
        return [*rail, "auto-play"], gold

    def _level_menu(self) -> Menu:
        title, short = translate("Opponents", "New Game &at Level"), self.difficulty_text()
        return Menu(title, [f"level-{level}" for level in Level], "levels", short)

    def _starting_buttons(self) -> list[Button]:
        button = partial(Button, needs=Right.RUN_THE_TABLE)
        easy = translate("Opponents", "Play an Easy Game")
        buttons = [button("begin", easy, partial(self._begin, Level.EASY))]
        for level, name in level_names().items():
            buttons.append(button(f"level-{level}", name, partial(self._begin, level)))
        if self.house_rules():
            buttons.append(self.setup_button())
        return buttons

    def _ending_buttons(self) -> list[Button]:
        table, not_begun = self.shown, self.not_begun()
        is_over = table.is_hand_over and not self.is_behind
        not_over = "" if is_over else reason_text(e.HandReason.HAND_IS_NOT_OVER)
        next_hand = translate("Opponents", "Next Hand")
        return [
            Button(
                "go-on",
                next_hand,
                self._go_on,
                not_over,
                Right.RUN_THE_TABLE,
                short=self.new_game_text() if table.winners else next_hand,
            ),
            Button(
                "review",
                translate("Opponents", "&Review"),
                partial(self.open_review, table.number),
                not_over,
                keys="R",
                tip=translate("Opponents", "Replay the hand with all the cards open"),
            ),
            Button(
                "same-deal",
                translate("Opponents", "Play It A&gain"),
                self._play_again,
                not_begun,
                Right.RUN_THE_TABLE,
                tip=translate("Opponents", "The same cards again, as practice"),
                stops_motion=True,
            ),
            Button(
                "print-hands",
                translate("Opponents", "Print the Han&ds…"),
                self._print_hands,
                not_begun,
                Right.SEE_HIDDEN_CARDS,
                stops_motion=True,
            ),
            self.verify_button(not_begun),
        ]

    def _drop_advice(self) -> None:
        if self.review:
            self.controller.worker.cancel(self.review)
        self.hint, self.review, self.looks_back = None, None, False
        self._is_thinking = self._stand_in.is_thinking = False

    def _leave_review(self) -> None:
        self._drop_advice()
        self.redraw(220)

    def _press_gold(self) -> None:
        if self.display.is_busy:
            self.display.finish_frames()
        else:
            self.press(self.gold())

    def _begin(self, level: Level) -> None:
        self.start(self.controller.new_game(level), fresh_seed())

    def _go_on(self) -> None:
        action = self.controller.go_on()
        if isinstance(action, e.Started):
            self.start(action, fresh_seed())
        else:
            self.play(action)

    def _agrees_to_practise(self, question: str = "") -> bool:
        question = question or translate(
            "Opponents", "This game will then be practice, and will not count. Go on?"
        )
        return not self.controller.would_lose or self.display.confirm(question)

    def _play_again(self) -> None:
        if self._agrees_to_practise():
            self.controller.play(e.PlayAgain(self.last_position.number), practice=Practice.SEED)

    def _print_hands(self) -> None:
        if (shown := self.last_position).is_hand_over or self._agrees_to_practise():
            table = self.controller.as_dealt(shown.number, shown.viewer)
            self.display.preview(self.dealt_document(table))


def shared_game(
    notation: SaveNotation[T, e.Action, e.Event, T], presenter: type[HandsPresenter[T]]
) -> SharedGame:
    def seat_names(controller: HandsController[T]) -> list[str]:
        return list(map(seat_label, controller.game.bare.seats))

    controller = partial(presenter.controller_type, notation)
    return SharedGame(presenter.title, controller, presenter, seat_names)
