"""The free table on one screen, which its players take turns to look at."""

from functools import partial

from cardtable.controllers.shared_free_table import SharedFreeTableController
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import TableReason
from cardtable.engine.free_table.game import would_lose_scores
from cardtable.engine.free_table.table import Place, Table, Zone
from cardtable.engine.handover import DealToPlay
from cardtable.engine.shuffle import fresh_seed
from cardtable.presenters.free_table.guest import GuestPresenter
from cardtable.presenters.free_table.handling import MIDDLE, CardHandler
from cardtable.presenters.free_table.layout import TableLayout
from cardtable.presenters.screen import Button, Menu, Right, plain_text
from cardtable.presenters.sharing import SharedGame
from cardtable.presenters.tableau import Key
from cardtable.wording.free_table import game_name, not_ready_text, player_name, table_title
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class FreeTablePresenter(CardHandler):
    def table_layout(self, table: Table) -> TableLayout:
        return TableLayout(table, self._is_waiting(table), self.choice.tokens)

    def buttons(self) -> list[Button]:
        moves = [*self._tidying_buttons(self._not_ready()), *self._move_buttons()]
        return [*super().buttons(), *self._table_buttons(), *moves]

    def menus(self) -> list[Menu]:
        table = ["back-to-deal", "new-deal", "seeded-game", "", "hide-hands", "ready", "go-on", ""]
        table += ["sort-suit", "sort-rank", "", "clear-scores", "", "copy-log"]
        return [Menu(translate("Dealing", "&Table"), table), self._move_menu()]

    def toolbar(self) -> list[str | Menu]:
        more = ["sort-suit", "sort-rank", "", "turn-card", "play-face-down", "take-trick"]
        more += ["take-kitty", "take-discards", "reshuffle", "lay-out-tricks"]
        return [
            "back-to-deal",
            "new-deal",
            "hide-hands",
            Menu("", more, "moves", translate("Editing", "More")),
        ]

    def rail(self) -> list[str]:
        return ["ready", *super().rail()] if self.shown.is_private else super().rail()

    def gold(self) -> str:
        return "ready" if self._not_ready() else super().gold()

    def question_before_leaving(self) -> str:
        is_unfinished = self.shown.is_under_way and not self.shown.out
        return translate("Playing", "This round is not over. Deal again?") if is_unfinished else ""

    def undo(self) -> None:
        if not self.controller.would_show_hands(-1) or self.agrees_to_show_hands():
            super().undo()

    def redo(self) -> None:
        if not self.controller.would_show_hands(1) or self.agrees_to_show_hands():
            super().redo()

    def receive(self, handed: object) -> None:
        assert isinstance(handed, DealToPlay)
        table = self.shown
        if not self.controller.is_in_play(handed) and self._agrees_to_replace(handed):
            self.controller.begin(handed)
            if table.is_private and not handed.turned:
                self._deals_secretly()

    def leave(self) -> None:
        """Whoever comes back to the table may be somebody else."""
        if self.controller.ready is not None:
            self._turn_own_hand()

    def play(self, action: e.Action) -> None:
        own_hand = Place(Zone.HAND, self.shown.turn)
        if self._not_ready() and isinstance(action, e.Moved) and action.target == own_hand:
            self._put_back(translate("Playing", "Click Ready before you take a card."))
        else:
            super().play(action)

    def miss(self, key: Key) -> None:
        if key.kind == "card" and (place := self.shown.place_of(key.number)).zone is Zone.HAND:
            ready = translate("Playing", "Click Ready to see this hand.")
            is_next = place.seat == self.shown.turn
            self.display.say(ready if is_next else reason_text(TableReason.ANOTHERS_HAND))

    @property
    def _seat(self) -> int:
        return self.shown.turn

    def _is_waiting(self, table: Table) -> bool:
        """Whether the hand in turn is covered."""
        return table.is_private and self.controller.ready is None

    def _not_ready(self) -> str:
        return not_ready_text(self.shown) if self._is_waiting(self.shown) else ""

    def _tap_player_in_turn(self) -> None:
        if self._not_ready():
            self.press("ready")

    def _next_step(self, table: Table) -> str:
        if self._source == MIDDLE:
            sentence = translate("Playing", "Click the name of whoever takes the trick.")
        elif self.choice:
            sentence = translate("Playing", "Click where they go: the middle, a pile or a name.")
        elif self._not_ready():
            return self._not_ready()
        elif table.last is None and not (table.is_private or table.awaits_upcard):
            sentence = translate(
                "Playing", "{name} to play: click or drag cards. Hide Hands starts a secret game."
            )
        elif table.awaits_upcard:
            sentence = translate(
                "Playing", "{name} to play. If the game has an upcard, click the discards first."
            )
        else:
            sentence = translate(
                "Playing", "{name} to play. Click cards to choose them, or drag them."
            )
        return sentence.format(name=player_name(table, table.turn))

    def _table_buttons(self) -> list[Button]:
        table, hosts = self.shown, partial(Button, needs=Right.RUN_THE_TABLE)
        back = translate("Playing", "&Back to the Deal")
        hide, show = translate("Playing", "&Hide Hands"), translate("Playing", "Show All &Hands")
        ready, cover = translate("Playing", "&Ready"), translate("Playing", "Cove&r Hand")
        return [
            hosts(
                "back-to-deal",
                back,
                partial(self.display.go_to, "deal"),
                short=f"‹ {plain_text(back)}",
            ),
            hosts(
                "new-deal",
                translate("Playing", "&New Deal"),
                self.start_another,
                keys="Ctrl+N",
                icon="new",
                tip=translate("Playing", "Shuffle and deal again, keeping the scores"),
            ),
            hosts(
                "seeded-game", translate("Game", "New Game from a S&eed…"), self.start_from_a_seed
            ),
            hosts(
                "hide-hands",
                show if table.is_private else hide,
                self._switch_privacy,
                keys="Shift+H",
                icon="eye",
                tip=translate("Playing", "Show each hand only in its own turn, or all at once"),
            ),
            hosts(
                "ready",
                ready if self.controller.ready is None else cover,
                self._turn_own_hand,
                "" if table.is_private else translate("Playing", "All the hands are open."),
                tip=translate("Playing", "Show the hand of the player in turn, or cover it again"),
            ),
        ]

    def _go_on(self) -> None:
        # A second press, meant for the card just played, must not show the next player's hand.
        if not (self._not_ready() and self.display.is_busy):
            super()._go_on()

    def _switch_privacy(self) -> None:
        self.display.stop_motion()
        if self.shown.is_private:
            if self.agrees_to_show_hands():
                self.play(e.PrivacySet(False))
        elif self.shown.last or not self._deals_secretly():
            self.play(e.PrivacySet(True))

    def _deals_secretly(self) -> bool:
        """Offer new hands in place of those that all have seen, and return whether it was taken."""
        question = translate("Playing", "These hands have been on show. Deal secret ones instead?")
        answers = (
            translate("Playing", "Deal Secret Hands"),
            translate("Playing", "Keep These Hands"),
        )
        if is_wanted := self.display.confirm(question, answers, harmless=True):
            self.controller.play(e.NewDeal(is_secret=True), seed=fresh_seed())
        return is_wanted

    def _agrees_to_replace(self, deal: DealToPlay) -> bool:
        """Ask if the deal would end a round in progress or empty the score pad."""
        if self.shown.is_under_way:
            question = translate("Playing", "A round of {game} is still being played.")
        elif would_lose_scores(self.shown, deal):
            question = translate("Playing", "Another game will clear the score pad of {game}.")
        else:
            return True
        game = table_title(self.shown)
        go_on = translate("Playing", "Go On with {game}").format(game=game.replace("&", "&&"))
        answers = translate("Playing", "Play the New Deal"), go_on
        return self.display.confirm(question.format(game=game), answers)

    def _turn_own_hand(self) -> None:
        self.display.finish_frames()
        self.controller.set_ready(self.controller.ready is None)
        self.shown = self.controller.view_of(self)
        self.choice.choose()
        self.redraw(200)
        if self.controller.ready is not None:
            size = self.display.felt_size
            area = self.table_layout(self.shown).arrangement(size).seats[self.shown.turn].area
            self.display.scroll_to(area.centre.y - size.height / 2)


def _seat_names(controller: SharedFreeTableController) -> list[str]:
    table = controller.dealt_table
    return [player_name(table, seat) for seat in range(len(table.hands))]


SHARED = SharedGame(
    lambda: translate("Playing", "Free Table"),
    SharedFreeTableController,
    GuestPresenter,
    _seat_names,
    has_computers=False,
    has_rules=False,
    own_title=lambda controller: game_name(controller.dealt_table),
)
