"""Such a game's view: choosing a level, the hint, the review, and what follows a hand."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QToolButton

from cardtable.engine.game import Action, Event
from cardtable.engine.levels import Level
from cardtable.engine.opponents import Cost, Table
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Practice
from cardtable.engine.shuffle import fresh_seed
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Key, Tableau
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.game.card_choice import CardChoice
from cardtable.ui.activities.game.panel import GamePanel
from cardtable.ui.activities.game.tiles import Offer, TileLayout
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.opponents.controller import OpponentsController
from cardtable.ui.activities.opponents.deal_check import DealCheckDialog
from cardtable.ui.activities.opponents.model import OpponentsModel
from cardtable.ui.activities.opponents.panel import ScorePanel, Sheet
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.actions import Entry
from cardtable.ui.widgets.controls import menu_button, row, tool_button
from cardtable.wording.hands import NamedHand, seed_text
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.refusals import explain

_REVIEWING = ("earlier-play", "later-play", "same-deal", "leave-review")
_AFTERWARDS = ("review", "same-deal", "print-hands", "go-on")


class OpponentsView(GameView[Action, Event, Table]):
    """A subclass adds its own actions, and then calls `build`."""

    controller: OpponentsController[Table, Action, Event]
    model: OpponentsModel[Event, Table]
    panel: GamePanel

    def __init__(
        self, controller: OpponentsController[Table, Action, Event], settings: Settings
    ) -> None:
        super().__init__(controller, settings)
        self.choice = CardChoice()
        self._pointed: int | None = None  # a tile
        self._scores = ScorePanel()
        self._buttons: dict[str, QToolButton] = {}
        self._add_actions()
        self.panel = GamePanel([self._scores], self.model.log, self.action_set["copy-log"])
        self._scores.place_chosen.connect(controller.look_at)
        self._scores.row_chosen.connect(self.review_row)
        self.model.about_to_change.connect(self.choice.choose)
        self.model.advice_changed.connect(self.show_advice)
        self.felt.mouse.clicked.connect(self._clicked)
        self.felt.pointed.connect(self._point)

    def title(self) -> str:
        raise NotImplementedError

    def level_offers(self) -> Sequence[Offer]:
        """Return a tile for each level."""
        raise NotImplementedError

    def game_layout(self, table: Table, event: Event | None) -> Callable[[Size], Tableau]:
        raise NotImplementedError

    def click(self, key: Key | None) -> None:
        """Answer a click on the felt while a game is on it."""
        raise NotImplementedError

    def play_buttons(self) -> Sequence[str]:
        """Return the names of the buttons to show in play, and last the gold one or nothing."""
        raise NotImplementedError

    def play_status(self) -> str:
        raise NotImplementedError

    def sheet(self) -> Sheet:
        raise NotImplementedError

    def note(self) -> str:
        """Return the hint's reason, or else a line on how to play."""
        raise NotImplementedError

    def mistake_texts(self, table: Table, play: Event, cost: Cost) -> tuple[str, str]:
        """Return a costly play in a few words, and in a sentence."""
        raise NotImplementedError

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        raise NotImplementedError

    def go_on(self) -> None:
        """Deal the next hand, or start another game."""
        raise NotImplementedError

    def review_row(self, row: int) -> None:
        """Answer a click on the score sheet."""

    def build(self, buttons: Sequence[str], entries: Sequence[Entry], tools: Sequence[str]) -> None:
        """Make the rail, the menus and the toolbar, with the game's own actions among them."""
        actions = self.action_set
        levels = [
            actions.add(f"level-{level}", name, partial(self._begin, level))
            for level, name in level_names().items()
        ]
        level_menu = actions.menu(translate("Opponents", "New Game &at Level"), levels)
        level_menu.setObjectName("levels")
        shared = (
            "press-gold",
            "hint",
            "review",
            "same-deal",
            "print-hands",
            "verify-deal",
            "copy-log",
        )
        self.menus = [
            actions.menu(
                translate("Game", "&Game"),
                [
                    level_menu,
                    *self.game_menu_head(),
                    *entries,
                    None,
                    *map(actions.__getitem__, shared),
                ],
            )
        ]
        self._level = menu_button("levels", translate("Opponents", "Level"), level_menu)
        worded = (tool_button(actions[name], text=True) for name in ("new-game", *tools))
        self.tools.setLayout(row(*worded, self._level))
        order = ("begin", *_REVIEWING[:2], *_AFTERWARDS[:3], *buttons, "leave-review", "go-on")
        self._buttons = {name: self.add_button(actions[name]) for name in order}
        self.show_present()

    def play(self, action: Action) -> None:
        """Take the person's action, or else say which rule forbids it."""
        try:
            self.controller.play(action)
        except Refusal as refusal:
            self.redraw(220)
            self.say(explain(refusal))

    def redraw(self, flight: int = 110) -> None:
        if not self.model.is_behind:
            layout = self.table_layout(self.model.on_screen, None)
            self.felt.playback.play([Frame(layout, flight=flight)])
        self.say()

    def show_advice(self) -> None:
        self.redraw(160)

    def give_hint(self) -> None:
        self.controller.ask_for_hint()

    def waiting_reason(self) -> str:
        return "" if self.model.is_persons_turn else translate("Opponents", "Wait for your turn.")

    def table_layout(self, view: Table, event: Event | None) -> Callable[[Size], Tableau]:
        return self.game_layout(view, event) if view.level else self._tiles()

    def auto_play_disabled_reason(self) -> str:
        return translate("Opponents", "Your own hand is yours to play.")

    def update_controls(self) -> None:
        table, review, shown = self.model.shown, self.model.review, self._shown_buttons()
        for name, button in self._buttons.items():
            button.setVisible(name in shown)
            set_gold(button, name == shown[-1])
        stops = [(*review.stops[at], review.costs[at]) for at in review.mistakes] if review else []
        texts = [self.mistake_texts(at, play, cost) for at, play, cost in stops if play]
        note = self.note()
        if review and review.cost:
            note = texts[review.mistakes.index(review.place)][1]
        level = level_names()[table.level] if table.level else ""
        title = " · ".join(filter(None, [self.title(), level]))
        self._scores.show_game(title, self.sheet() if table.level and not review else None, note)
        self._scores.show_review(review, [short for short, _ in texts])
        self.panel.show_log(bool(table.level))

    def status(self) -> str:
        if not self.model.shown.level:
            return translate("Opponents", "Click a level to start a game.")
        if self.model.review:
            return translate("Opponents", "All the cards are open. Step through the plays.")
        if self.model.is_thinking:
            return translate("Coach", "Working it out…")
        return self.play_status()

    def print_disabled_reason(self) -> str:
        return "" if self.model.shown.level else translate("Opponents", "No game has begun.")

    def document(self) -> Document:
        self.stop_motion()
        hands = self.named_hands(self.model.on_screen, as_dealt=False)
        return Document(self.title(), self.tally(), lambda: [Section(hands)])

    def gold_action(self) -> str:
        return self._shown_buttons()[-1]

    def _shown_buttons(self) -> Sequence[str]:
        table = self.model.shown
        if self.model.review:
            return ("print-hands", *_REVIEWING)
        if not table.level:
            return ["begin"]
        return _AFTERWARDS if table.is_hand_over else self.play_buttons()

    def _add_actions(self) -> None:
        add, model, controller = self.action_set.add, self.model, self.controller
        not_over = translate("Opponents", "The hand is not over yet.")
        dealt = partial(add, disabled_reason=self.print_disabled_reason)

        def needs_end() -> str:
            return "" if model.shown.is_hand_over and not model.is_behind else not_over

        def step(by: int) -> None:
            controller.look_at(model.review.place + by if model.review else 0)

        add("begin", translate("Opponents", "Play an Easy Game"), partial(self._begin, Level.EASY))
        add("go-on", translate("Opponents", "Next Hand"), self.go_on, disabled_reason=needs_end)
        add(
            "press-gold",
            translate("Playing", "Press the Gold Button"),
            self._press_gold,
            keys="Space",
        )
        add(
            "hint",
            translate("Opponents", "&Hint"),
            self.give_hint,
            keys="H",
            disabled_reason=self.waiting_reason,
        )
        add(
            "review",
            translate("Opponents", "&Review"),
            lambda: controller.review(model.shown.number),
            keys="R",
            tip=translate("Opponents", "Replay the hand with all the cards open"),
            disabled_reason=needs_end,
        )
        add("earlier-play", translate("Opponents", "Back"), partial(step, -1))
        add("later-play", translate("Opponents", "Forward"), partial(step, 1))
        add("leave-review", translate("Opponents", "Done"), controller.catch_up)
        dealt(
            "same-deal",
            translate("Opponents", "Play It A&gain"),
            self._play_again,
            tip=translate("Opponents", "The same cards again, as practice"),
        )
        dealt("print-hands", translate("Opponents", "Print the Han&ds…"), self._print_hands)
        dealt(
            "verify-deal",
            translate("Opponents", "&Verify the Deal…"),
            lambda: DealCheckDialog(self, self._looked_at(), self.title()).open(),
        )

    def _looked_at(self) -> Table:
        review = self.model.review
        return review.stops[-1][0] if review else self.model.shown

    def _press_gold(self) -> None:
        if self.felt.playback.is_busy:
            self.felt.playback.finish()
        elif gold := self.gold_action():
            self.action_set[gold].trigger()

    def _tiles(self) -> TileLayout:
        return TileLayout(self.level_offers(), self._pointed)

    def _point(self, key: Key | None) -> None:
        number = key.number if key else None
        if not (self.model.shown.level or self.felt.playback.is_busy) and number != self._pointed:
            self._pointed = number
            self.redraw()

    def _begin(self, level: Level) -> None:
        self.start(self.controller.game_at(level), fresh_seed())

    def _clicked(self, key: Key | None) -> None:
        if self.model.review:
            self.controller.look_at(self.model.review.place + 1)
        elif self.model.shown.level:
            self.click(key)
        elif key is not None:
            self._begin(list(Level)[key.number])

    def _agrees_to_practise(self) -> bool:
        question = translate(
            "Opponents", "This game will then be practice, and will not count. Go on?"
        )
        return not self.controller.would_lose or confirm(self, question)

    def _play_again(self) -> None:
        self.stop_motion()
        action = self.controller.same_deal(self._looked_at().number)
        if self._agrees_to_practise():
            self.controller.play(action, practice=Practice.SEED)

    def _print_hands(self) -> None:
        self.stop_motion()
        if (shown := self._looked_at()).is_hand_over or self._agrees_to_practise():
            table = self.controller.as_dealt(shown.number)
            hands = self.named_hands(table, as_dealt=True)
            about = translate("Opponents", "The hands as dealt")
            document = Document(
                self.title(), about, lambda: [Section(hands)], seed_text(table.seed)
            )
            self.preview_requested.emit(document)
