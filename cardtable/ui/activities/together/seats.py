"""The host's page of an open table: its code, its seats, and who is asking to join."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QInputDialog

from cardtable.art.labels import Tone
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import clean_seed
from cardtable.host.address import is_loopback, own_addresses
from cardtable.host.company import knock_buttons, knock_texts
from cardtable.host.hosting import HostController
from cardtable.presenters.tableau import Frame, Key
from cardtable.ui.activities.together.layouts import Place, SeatsLayout
from cardtable.ui.activities.together.view import HostView, attempt
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.controls import menu_button, row, tool_button
from cardtable.wording import together as words
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.refusals import reason_text


class SeatsView(HostView):
    def __init__(self, controller: HostController, settings: Settings) -> None:
        super().__init__(controller, settings)
        assert controller.table and controller.reception
        self._table, self._reception = controller.table, controller.reception
        self._seating = self._table.seating
        self._has_levels = self._table.game.has_computers
        add, title = self.action_set.add, translate("Together", "T&ogether")
        close = add("close-table", translate("Together", "Close the Table"), self.close_table)
        another = add(
            "another-game",
            translate("Together", "Another &Game"),
            partial(controller.choose_another_game, True),
        )
        answers = [
            add(name, text, partial(self._answer, place), disabled_reason=self._no_knock)
            for place, (name, text) in enumerate(knock_texts().items())
        ]
        go_on, copy = self._go_on_action(), self._copy_action()
        level_title = translate("Opponents", "Level")
        levels = self.action_set.menu(level_title, self._level_actions())
        options = self._option_actions()
        settings_menus = [levels] if self._has_levels else []
        entries = [go_on, *answers, None, copy, *settings_menus, *options, None, another, close]
        self.menus = [self.action_set.menu(title, entries)]
        level_button = menu_button("levels", level_title, levels)
        more = menu_button(
            "options", translate("Editing", "More"), self.action_set.menu("", options)
        )
        self.tools.setLayout(row(tool_button(copy, text=True), level_button, more, None))
        level_button.setVisible(self._has_levels)
        self._ending_buttons = [self.add_button(action) for action in (close, another)]
        self._answer_buttons = [self.add_button(action) for action in reversed(answers)]
        self.add_button(go_on, "primary")
        self.felt.mouse.clicked.connect(self._clicked)
        controller.changed.connect(self._show_seats)
        controller.announced.connect(self.say)
        self._show_seats()

    def status(self) -> str:
        if self._seating.knocking:
            return words.knock_text(self._seating.knocking)
        if self._seating.has_started:
            return translate("Together", "Click a guest’s seat to free it for someone else.")
        if obstacle := self._obstacle():
            return obstacle
        if self._table.game.has_computers and len(self._seating.seated) < self._seating.size:
            return translate("Together", "Start when all are here. The computer takes empty seats.")
        return translate("Together", "Everyone is here. Click Start.")

    def update_controls(self) -> None:
        for button in self._answer_buttons:
            button.setVisible(bool(self._seating.knocking))
        for button in self._ending_buttons:
            button.setVisible(not self._seating.knocking)

    def _go_on_action(self) -> QAction:
        add = partial(self.action_set.add, "go-on", keys="Space")
        if self._seating.has_started:
            text = translate("Matching", "Back to the Game")
            return add(text, partial(self.controller.show_seats, False))
        text = translate("Together", "&Start")
        return add(text, self.controller.start, disabled_reason=self._obstacle)

    def _copy_action(self) -> QAction:
        text = translate("Together", "&Copy the Link")
        return self.action_set.add(
            "copy-link", text, lambda: self.copy(self._reception.url), icon="copy"
        )

    def _level_actions(self) -> list[QAction]:
        def choose(level: Level) -> None:
            self._table.level = level
            self._table.deal()

        return self.action_set.choices(
            "level", level_names(), lambda: self._table.level, choose, lambda _: self._has_begun()
        )

    def _option_actions(self) -> list[QAction]:
        def move_to(address: str) -> None:
            attempt(self, partial(self.controller.reopen, address))

        add = partial(self.action_set.add, disabled_reason=self._has_begun)
        addresses = {address: address for address in own_addresses()}
        return [
            add("own-name", translate("Together", "My &Name…"), self._ask_for_name),
            add("seed", translate("Together", "Choose the S&eed…"), self._ask_for_seed),
            *self.action_set.choices("address", addresses, lambda: self._table.address, move_to),
        ]

    def _obstacle(self) -> str:
        reason = self._seating.obstacle_to_start(self._table.game.has_computers)
        return reason_text(reason) if reason else ""

    def _has_begun(self) -> str:
        return translate("Together", "The game has begun.") if self._seating.has_started else ""

    def _no_knock(self) -> str:
        return knock_buttons(self._table)[0].reason

    def _answer(self, place: int) -> None:
        knock_buttons(self._table)[place].press()

    def _ask_for_name(self) -> None:
        assert self._seating.host
        title, prompt = words.together_title(), translate("Together", "Your name")
        name = words.shown_name(self._seating.host.name)
        name, accepted = QInputDialog.getText(self, title, prompt, text=name)
        if accepted:
            attempt(self, partial(self.controller.rename, name))

    def _ask_for_seed(self) -> None:
        if seed := self.ask_for_seed():
            self._table.chosen_seed = clean_seed(seed)
            self._table.deal()

    def _show_seats(self) -> None:
        table = self._table
        if self.controller.reception is not self._reception:  # another view is on its way
            return
        level = level_names()[table.level] if self._has_levels else ""
        places = [self._place(seat, label) for seat, label in enumerate(table.seat_names)]
        link, address = self._reception.url, self._reception.short_address
        layout = SeatsLayout(table.title, level, link, address, places, self._note())
        self.felt.playback.play([Frame(layout, flight=0)])
        self.refresh_later()

    def _note(self) -> str:
        if self._seating.knocking:
            return words.knock_text(self._seating.knocking)
        if self._seating.unseated:
            return words.unseated_text(self._seating.unseated)
        if self._table.chosen_seed:
            return words.chosen_seed_text()
        how = translate("Together", "Scan with a phone on the same Wi-Fi.")
        if is_loopback(self._table.address):
            how = words.no_network_text()
        if self.controller.has_waited_in_vain:
            return f"{words.nobody_text()} {how}"
        return how if self._seating.has_started else f"{how} {words.trust_text()}"

    def _place(self, seat: int, label: str) -> Place:
        seating, person = self._seating, self._seating.seated.get(seat)
        if person is None:
            is_computers = seating.has_started and self._table.game.has_computers
            name = words.empty_seat_text(is_computers)
            action = "" if seating.has_started else translate("Together", "Sit Here")
            return Place(label, name, action, Tone.PLAIN, is_empty=True)
        if person is seating.host:
            action = "" if seating.has_started else translate("Together", "Stand Up")
            label = f"{label} · " + translate("Together", "this window")
            return Place(label, words.shown_name(person.name), action, Tone.ACTIVE, is_empty=False)
        if not person.is_here:
            label = f"{label} · " + translate("Together", "not connected")
        tone = Tone.PLAIN if person.is_here else Tone.BAD
        return Place(label, person.name, translate("Together", "Free Seat"), tone, is_empty=False)

    def _clicked(self, key: Key | None) -> None:
        if key is None:
            return
        self.say()
        person, host = self._seating.seated.get(key.number), self._seating.host
        assert host
        if person is None:
            attempt(self, partial(self._table.sit, host, key.number))
        elif person is host:
            self._table.free(key.number)
        else:
            question = translate("Together", "Free {name}’s seat? Everyone will be told.")
            is_agreed = confirm(self, question.format(name=person.name))
            if is_agreed and person.seat is not None:  # who may have moved meanwhile
                self._table.free(person.seat)
