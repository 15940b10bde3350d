"""What one viewer is asked and told about the other people at a shared table."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.controllers.game import Guest
from cardtable.engine.seating import Person
from cardtable.host.table import SharedTable, Wish
from cardtable.presenters.screen import Button, Menu, Screen
from cardtable.presenters.sharing import AnyPresenter
from cardtable.wording import together as words
from cardtable.wording.language import translate

_ANSWERS = "admit", "turn-away"  # on the toolbar, where they take no button from under the pointer


def presenter_for(
    table: SharedTable, person: Person, show_seats: Callable[[], None] | None = None
) -> AnyPresenter:
    """Return a person's view of the game. Only the host can be shown the seats."""
    presenter = table.game.presenter(table.controller, Guest(person.seat))
    presenter.company = Company(table, person, lambda: presenter.is_behind, show_seats)
    return presenter


def is_due(table: SharedTable, person: Person) -> bool:
    """Whether the table is waiting for this person's move or answer."""
    if table.is_a_question:
        return person in table.awaited
    return person.seat in table.controller.to_act


class Company:
    def __init__(
        self,
        table: SharedTable,
        person: Person,
        is_behind: Callable[[], bool],
        show_seats: Callable[[], None] | None,
    ) -> None:
        self._is_behind = is_behind
        self._table, self._person, self._show_seats = table, person, show_seats
        self._is_host = person is table.seating.host

    def buttons(self) -> list[Button]:
        buttons = [self._next_round_button(), *self._consent_buttons()]
        if self._table.game.has_computers and (self._is_host or not self._table.seating.host):
            buttons.append(self._stand_in_button())
        if self._show_seats:
            seats = translate("Together", "&Seats")
            buttons += [Button("seats", seats, self._show_seats, icon="together")]
            buttons += knock_buttons(self._table)
        return buttons

    def menu(self) -> Menu:
        entries = ["seats", "admit", "turn-away", "stand-in", "", "next-round", "ask-undo"]
        return Menu(translate("Together", "T&ogether"), [*entries, "agree", "refuse"])

    def tools(self) -> Sequence[str]:
        return ["seats", *_ANSWERS] if self._show_seats else []

    def ask_to_undo(self) -> None:
        if self._table.controller.can_undo:
            self._table.propose(Wish.UNDO, self._person)

    def dressed(self, screen: Screen) -> Screen:
        screen, knocking = self._with_news(screen), self._table.seating.knocking
        if self._is_host and knocking:
            return screen._replace(status=words.in_a_row(words.knock_text(knocking), screen.status))
        return screen._replace(tools=[tool for tool in screen.tools if tool not in _ANSWERS])

    def _with_news(self, screen: Screen) -> Screen:
        table, seating = self._table, self._table.seating
        if self._person.seat is None and not table.game.has_rules:
            screen = screen._replace(rail=["next-round"])
        if table.chosen_seed:
            screen = screen._replace(heading=translate("Together", "Seed chosen by the host"))
        if table.proposal and table.is_a_question:
            return self._asking(screen)
        if self._is_behind():  # what follows would tell of cards that have yet to turn
            return screen
        if table.controller.is_round_over and table.game.has_rules:
            if screen.gold not in screen.rail:  # or the viewer is busy with a review
                screen = screen._replace(rail=[*screen.rail, "next-round"], gold="next-round")
            if table.proposal and self._person not in table.awaited:
                screen = screen._replace(status=self._waiting_text())
            return screen
        to_act = table.controller.to_act
        may_move = self._person.seat in to_act
        if missed := self._missed():
            status = words.missing_text(missed.name)
            if may_move:
                status = words.in_a_row(screen.status, status)
            if may_move and table.game.has_rules:
                return screen._replace(status=status)
            rail = ["stand-in"] if "stand-in" in screen.buttons else screen.rail
            return screen._replace(status=status, rail=rail)
        if not may_move and len(to_act) > 1:  # as in the pass of Hearts
            people = [person for seat, person in seating.playing.items() if seat in to_act]
            screen = screen._replace(status=words.waiting_text(people)) if people else screen
        if seating.missing:
            names = words.names_text(seating.missing)
            return screen._replace(tally=translate("Together", "Not connected: {0}").format(names))
        return screen

    def _asking(self, screen: Screen) -> Screen:
        proposal, mover = self._table.proposal, self._table.last_mover
        assert proposal
        if self._person not in self._table.awaited:
            can_act = [name for name in ("refuse", "stand-in") if self._is_open(screen, name)]
            return screen._replace(status=self._waiting_text(), rail=can_act, gold="")
        question = translate("Together", "{name} asks to end this round and deal again.")
        if proposal.wish is Wish.UNDO:
            question = translate("Together", "{name} asks to take back the last move.")
            if mover is self._person:
                question = translate("Together", "{name} asks to take back your last move.")
            elif mover and mover is not proposal.proposer:
                question = translate("Together", "{name} asks to take back {mover}’s last move.")
        name = words.shown_name(proposal.proposer.name)
        status = question.format(name=name, mover=mover and words.shown_name(mover.name))
        return screen._replace(status=status, rail=["refuse", "agree"], gold="")

    def _is_open(self, screen: Screen, name: str) -> bool:
        return name in screen.buttons and not screen.buttons[name].reason

    def _waiting_text(self) -> str:
        return words.waiting_text(self._table.awaited)

    def _missed(self) -> Person | None:
        """Return someone who is not connected, and whose move or consent is needed."""
        table = self._table
        for person in table.seating.missing:
            if person.seat in table.controller.to_act or person in table.awaited:
                return person
        return None

    def _next_round_button(self) -> Button:
        table = self._table
        text, reason = translate("Opponents", "Next Hand"), ""
        if not table.game.has_rules:
            text = translate("Together", "New &Deal")
        elif not table.controller.is_round_over:
            reason = translate("Opponents", "The hand is not over yet.")
        proposal = table.proposal
        if proposal and proposal.wish is Wish.NEXT_ROUND and self._person in proposal.agreed:
            reason = self._waiting_text()
        press = partial(table.propose, Wish.NEXT_ROUND, self._person)
        if self._person.seat is None and table.controller.is_round_over:
            return Button("next-round", text, table.deal_next)  # all are looking at this screen
        return Button("next-round", text, press, reason)

    def _consent_buttons(self) -> list[Button]:
        table, person, proposal = self._table, self._person, self._table.proposal
        nothing = translate("Together", "Nobody is asking for anything.")
        is_own = proposal is not None and proposal.proposer is person
        is_asked = table.is_a_question and person in table.awaited
        no_undo = translate("Window", "There is nothing to undo.")
        return [
            Button(
                "ask-undo",
                translate("Together", "Ask to &Undo"),
                self.ask_to_undo,
                "" if table.controller.can_undo else no_undo,
            ),
            Button(
                "agree",
                translate("Together", "&Agree"),
                partial(table.propose, proposal.wish if proposal else Wish.UNDO, person),
                "" if is_asked else nothing,
            ),
            Button(
                "refuse",
                translate("Together", "Never Mind") if is_own else translate("Together", "&Refuse"),
                partial(table.refuse, person),
                "" if is_asked or (is_own and table.is_a_question) else nothing,
            ),
        ]

    def _stand_in_button(self) -> Button:
        table = self._table
        missed = self._missed() or next(iter(table.seating.missing), None)
        if missed is None:
            text = translate("Together", "Let the Computer Play for Someone")
            return Button("stand-in", text, bool, translate("Together", "Everyone is connected."))
        text = translate("Together", "Let the Computer Play for {name}")
        name = missed.name.replace("&", "&&")
        return Button("stand-in", text.format(name=name), partial(table.stand_in_for, missed))


def knock_buttons(table: SharedTable) -> list[Button]:
    """Return the host's answers to the first person who is waiting to be admitted."""
    guest = next(iter(table.seating.knocking), None)
    reason = "" if guest else translate("Together", "Nobody is waiting to join.")

    def answer(admits: bool) -> None:
        if guest:
            table.answer_knock(guest, admits)

    admit, turn_away = knock_texts().values()
    if guest:
        admit = translate("Together", "Ad&mit {name}").format(name=guest.name.replace("&", "&&"))
    return [
        Button("admit", admit, partial(answer, True), reason),
        Button("turn-away", turn_away, partial(answer, False), reason),
    ]


def knock_texts() -> dict[str, str]:
    return {
        "admit": translate("Together", "Ad&mit"),
        "turn-away": translate("Together", "&Turn Away"),
    }
