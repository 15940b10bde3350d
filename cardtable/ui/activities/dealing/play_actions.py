"""Play Out, which hands the deal on the table to a game, and the keeping of a play made there."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLocale, QObject

from cardtable.engine.bridge.auction import Call
from cardtable.engine.dealing.deal_editing import with_play
from cardtable.engine.dealing.record import COMPASS, is_full_bridge_deal
from cardtable.engine.dealing.secrecy import Breach
from cardtable.engine.dealing.suggesting import suggested_calls
from cardtable.engine.handover import MOST_CARDS, MOST_PLAYERS, DealToPlay, PlayToKeep
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.export_questions import lesson_from
from cardtable.ui.activities.dealing.preset_actions import PresetActions
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.messages import warn
from cardtable.wording.dealing import board_title
from cardtable.wording.language import LOCALES, spoken, translate


class PlayActions(QObject):
    def __init__(
        self, view: ActivityView, controller: DealingController, presets: PresetActions
    ) -> None:
        super().__init__(view)
        self._view, self._controller, self._model = view, controller, controller.model
        add = partial(view.action_set.add, disabled_reason=self._obstacle)
        self.play_out = add(
            "play-out",
            translate("Playing", "Play &Out"),
            lambda: self._hand_over(self._is_bridge()),
            keys="P",
            tip=translate("Playing", "Play this deal on the felt. It stays as it is here"),
        )
        self.freely = add(
            "play-freely",
            translate("Playing", "Play Out with No Ru&les"),
            partial(self._hand_over, False),
        )
        self.together = add(
            "play-together",
            translate("Together", "Play Toget&her"),
            self._share,
            icon="together",
            tip=translate("Together", "Deal this pack afresh, to hands on the players’ phones"),
        )
        self.as_lesson = view.action_set.add(
            "play-lesson",
            translate("Lesson", "Play as a Lesson"),
            self._teach,
            tip=translate("Lesson", "Bid and play the set as a pupil, who sees only one hand"),
            disabled_reason=self._needs_boards,
        )
        self._presets = presets
        self.game = view.action_set.add(
            "play-game",
            translate("Playing", "Play This &Game against the Computer"),
            lambda: view.handed_over.emit(view.games_by_preset[presets.current()][0], None),
            disabled_reason=self._no_game,
        )
        self.game.setIconText(translate("Playing", "Play against the Computer"))

    def _no_game(self) -> str:
        games = self._view.games_by_preset
        if self._presets.current() in games:
            return ""
        titles = QLocale(LOCALES[spoken()]).createSeparatedList(
            [title for _, title in games.values()]
        )
        sentence = translate("Playing", "The computer plays {games}. Choose one of those presets.")
        return sentence.format(games=titles)

    def keep(self, kept: PlayToKeep) -> None:
        if edit := with_play(self._model.desk, kept.record):
            remark = translate("Playing", "{board} now has this play, which PBN and LIN keep.")
            self._controller.edit(edit._replace(lost=()))
        else:
            remark = translate("Playing", "{board} is no longer in the set with these cards.")
        self._view.say(remark.format(board=board_title(kept.record)))

    def _needs_boards(self) -> str:
        only_bridge = translate("Editing", "That is for bridge boards. Choose the Bridge preset.")
        return self._obstacle() or (
            "" if self._model.desk.current.seats == COMPASS else only_bridge
        )

    def _teach(self) -> None:
        if lesson := lesson_from(self._view, self._controller):
            self._view.handed_over.emit("bridge-lesson", lesson)

    def _is_bridge(self) -> bool:
        record = self._model.desk.current
        return record.seats == COMPASS and is_full_bridge_deal(record)

    def _obstacle(self) -> str:
        desk = self._model.desk
        return "" if desk.is_dealt else translate("Dealing", "Deal the cards first.")

    def _hand_over(self, is_bridge: bool) -> None:
        if deal := self._deal_to_play(is_bridge):
            is_locked = self._model.desk.is_locked
            if not is_locked or self._controller.consents(Breach.TURNS_UP):
                self._view.play_out_requested.emit(self._with_contract(deal))

    def _with_contract(self, deal: DealToPlay) -> DealToPlay:
        """Have the computer bid a lesson's board that has no auction: par would miss its point."""
        record = deal.record
        is_lesson = deal.is_bridge and any(self._model.desk.plan_of(record).lesson)
        if not is_lesson or record.auction or record.contract:
            return deal
        auction = tuple(map(Call, suggested_calls(record)))
        return deal._replace(record=replace(record, auction=auction, suggested=True))

    def _share(self) -> None:
        if len(self._model.desk.hands) < 2:
            warn(self._view, translate("Together", "Playing together takes at least two hands."))
        elif deal := self._deal_to_play(self._is_bridge()):
            self._view.handed_over.emit("together", deal)

    def _deal_to_play(self, is_bridge: bool) -> DealToPlay | None:
        desk = self._model.desk
        record = desk.arranged(desk.index)
        if len(desk.hands) > MOST_PLAYERS or len(desk.faces) > MOST_CARDS:
            too_large = translate(
                "Playing",
                "This table is too large to play by hand. Play Out takes up to {players} players "
                "and {cards} cards.",
            )
            warn(self._view, too_large.format(players=MOST_PLAYERS, cards=MOST_CARDS))
            return None
        seats = range(len(record.hands))
        names = tuple(desk.name(seat) or "".join(record.players[seat : seat + 1]) for seat in seats)
        return DealToPlay(record, names, desk.sorting, desk.plan.customs, desk.turned, is_bridge)
