"""A lesson on the pupil's screen: the choice of a seat, a call that strays, and the note."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardtable.art.labels import Tone
from cardtable.art.result_card import ResultCard, Row
from cardtable.controllers.bridge_lesson import LessonController
from cardtable.engine.bridge.auction import CALLS, PASS
from cardtable.engine.bridge_lesson.boards import MOST_BOARDS, Lesson, LessonReason, Role
from cardtable.engine.bridge_lesson.game import LessonTable, Opened, Slip, Strayed, as_lesson
from cardtable.engine.bridge_match.review import OtherCall
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.review import Mistake
from cardtable.formats.deals.contents import excerpt
from cardtable.presenters.bridge.auction_layout import Auction, ShownCall
from cardtable.presenters.bridge.lesson_results import (
    attempt_document,
    results_document,
    score_sheet,
)
from cardtable.presenters.bridge.match import MatchPresenter
from cardtable.presenters.hands.presenter import HouseRule
from cardtable.presenters.screen import Button, Menu, Notes
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.tiles import Offer, TileLayout, fan_of
from cardtable.printing.document import Document
from cardtable.wording import lesson as words
from cardtable.wording.auctions import standard_meaning
from cardtable.wording.bridge import call_text, contract_text, with_suit_symbols
from cardtable.wording.bridge_play import outcome_text
from cardtable.wording.hands import signed
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_SOURCES = "open-lesson", "ready-lesson"  # the buttons and dialogs that the first tiles stand for
_ROLES = Role.OPENER, Role.RESPONDER, Role.OVERCALLER
_SEATS = Role.NORTH, Role.EAST, Role.SOUTH, Role.WEST
# A match's buttons that have no place in a lesson, by the starts of their names.
_OF_A_MATCH = (
    *("begin", "boards-", "level-easy", "level-medium", "level-hard", "new-game", "seeded-game"),
    *("copy-game-seed", "verify-deal", "other-table", "play-lesson"),
)
_SLIP_ON_THE_FELT, _NOTE_ON_THE_FELT, _TITLE_ON_THE_FELT = 240, 150, 60  # characters


class LessonPresenter(MatchPresenter):
    controller: LessonController

    @staticmethod
    def title() -> str:
        return translate("Lesson", "Bridge Lesson")

    def house_rules(self) -> Sequence[HouseRule]:
        return ()

    @property
    def table(self) -> LessonTable:
        return as_lesson(self.shown)

    @property
    def lesson_title(self) -> str:
        return (
            excerpt(words.title_text(self.table.lesson.title), _TITLE_ON_THE_FELT) or self.title()
        )

    def afterword(self) -> list[tuple[str, str]]:
        """Return headed texts on the board that has ended or is in review: remarks and the note."""
        table = as_lesson(self.last_position)
        if not table.is_hand_over:
            return []
        attempt = table.attempts[-1]
        remarks = words.remarks(attempt)
        if (best := self.controller.best_tricks(attempt)) is not None:
            remarks.append(words.best_play_text(attempt.result.here.contract, best))
        parts = [(words.verdict_text(attempt), "\n\n".join(remarks))]
        if note := with_suit_symbols(attempt.board.note.strip()):
            parts.insert(0, (translate("Lesson", "Teacher’s note"), note))
        return parts

    # The felt.

    def layout(self, table: MatchTable, event: e.Event | None) -> Layout:
        if table.deals:
            return super().layout(table, event)
        lesson = as_lesson(table).lesson
        if not lesson.boards:
            return TileLayout(_source_offers(), self._pointed, None, self.title())
        count = translate("Lesson", "Boards: {count}").format(count=len(lesson.boards))
        heading = dotted(excerpt(words.title_text(lesson.title), _TITLE_ON_THE_FELT), count)
        offers = _role_offers() if table.options.has_overcalls else _role_offers()[:-1]
        return TileLayout(offers, self._pointed, None, heading)

    def frames(self, moment: Moment[e.Event, MatchTable]) -> list[Frame]:
        if isinstance(moment.event, Opened):
            return [Frame(self.layout(moment.view, None))]
        return super().frames(moment)

    def meaning(self, table: MatchTable, turn: int, call: str) -> str:
        """A call of the lesson's means what its teacher wrote, but only once it has been made."""
        lesson = as_lesson(table)
        taught = lesson.calls_as_taught
        if turn >= len(taught) or lesson.board.suggested:
            return super().meaning(table, turn, call)
        own = words.teachers_meaning(lesson.board, taught[turn])
        if own or call == PASS:
            return own or super().meaning(table, turn, call)
        return standard_meaning(taught[:turn], call)

    def auction(self, table: MatchTable) -> Auction:
        auction = super().auction(table)
        calls = list(auction.calls)
        for turn, call in enumerate(as_lesson(table).calls_as_taught):
            calls[turn] = calls[turn]._replace(is_alerted=call.alerted or calls[turn].is_alerted)
        return auction._replace(calls=calls)

    def bidding_box(self, table: MatchTable) -> list[ShownCall]:
        box, slip = super().bidding_box(table), as_lesson(table).open_slip
        return [call._replace(lit=call.code == slip.taught.code) for call in box] if slip else box

    def felt_note(self, table: MatchTable) -> str:
        slip = None if self.review else as_lesson(table).open_slip
        return self._slip_text(table, slip) if slip else super().felt_note(table)

    def result_card(self, table: MatchTable) -> ResultCard:
        lesson, (contract, tricks, score, *_) = as_lesson(table), table.outcome
        own = translate("Lesson", "Your table"), contract_text(contract, tricks), signed(score)
        rows = [Row(own, is_own=True)]
        if taught := lesson.board.contract_played:
            rows.append(Row((translate("Lesson", "The lesson"), contract_text(taught), "")))
        if (best := self.controller.best_tricks(lesson.attempt)) is not None:
            perfect = translate("Lesson", "Perfect play")
            rows.append(Row((perfect, contract_text(contract, best), "")))
        headings = "", translate("BridgePlay", "Contract"), translate("BridgePlay", "Score")
        tone = Tone.ACTIVE if self.went_well(table) else Tone.PLAIN
        note = excerpt(with_suit_symbols(lesson.board.note.strip()), _NOTE_ON_THE_FELT)
        detail = "\n".join(filter(None, [note, self.result_detail(table)]))
        return ResultCard(self.result_title(table), detail, headings, tuple(rows), tone)

    def went_well(self, table: MatchTable) -> bool:
        attempt = as_lesson(table).attempt
        return attempt.is_right if attempt.is_judged else attempt.result.here.score > 0

    # The sentences.

    def describe(self, moment: Moment[e.Event, MatchTable]) -> str:
        if isinstance(moment.event, Strayed):
            sentence = translate("Lesson", "You chose {call}, which leaves the lesson")
            return sentence.format(call=self.bid_text(moment.event.bid))
        return super().describe(moment)

    def status(self) -> str:
        table = self.table
        if self.controller.lack or self.review:
            return super().status()
        if not table.lesson.boards:
            return translate("Lesson", "Open your teacher’s file, or take a ready lesson.")
        if not table.level:
            return translate("Lesson", "Click your part in the bidding, or a seat for every board.")
        if slip := self._open_slip:
            sentence = translate(
                "Lesson", "Go on with the lesson’s {taught}, or keep {chosen} and bid on freely."
            )
            return sentence.format(
                taught=call_text(slip.taught.code), chosen=call_text(slip.chosen)
            )
        return super().status()

    def advice(self, table: MatchTable) -> str:
        if table.level:
            return super().advice(table) if table.is_hand_over else ""
        return translate(
            "Lesson",
            "You see only your own hand. If you leave the lesson’s auction, you are told why, and "
            "may go on either way. The teacher’s note follows each board. Nothing here counts in "
            "your match or its statistics.",
        )

    def hint_text(self, hint: Hint) -> str:
        if isinstance(hint.move, e.Play) and not hint.reason:
            sentence = translate("Lesson", "The lesson leads {card}.")
            return sentence.format(card=self.cards_text(hint.move.cards))
        table = self.table
        if isinstance(hint.move, e.Bid) and (taught := table.taught_call):
            slip = Slip(len(table.calls), taught.code, taught)
            return self._slip_text(table, slip).splitlines()[0]
        return super().hint_text(hint)

    def result_title(self, table: MatchTable) -> str:
        attempt = as_lesson(table).attempt
        contract, tricks, *_ = attempt.result.here
        if attempt.is_judged:
            return words.verdict_text(attempt)
        return outcome_text(contract, tricks) if contract.level else contract_text(contract)

    def result_detail(self, table: MatchTable) -> str:
        if not table.winners:
            return ""
        over = translate("Lesson", "The lesson is over")
        return dotted(over, words.summary_text(as_lesson(table).attempts))

    def mistake_texts(self, mistake: Mistake[MatchTable, e.Cards]) -> tuple[str, str]:
        link, text = super().mistake_texts(mistake)
        table, reason = as_lesson(mistake.table), mistake.reason
        if isinstance(reason, OtherCall) and (taught := table.taught_call):
            return link, self._slip_text(table, Slip(len(table.calls), reason.made, taught))
        return link, text

    def notes(self) -> Notes:
        notes = super().notes()._replace(title=self.lesson_title)
        if notes.sheet:
            notes = notes._replace(sheet=score_sheet(self.table) if self.table.results else None)
        return notes._replace(has_log=notes.has_log and not self.last_position.is_hand_over)

    def not_begun(self) -> str:
        return "" if self.shown.level else translate("Lesson", "No board has been dealt yet.")

    def document(self) -> Document:
        if self.shown.is_hand_over and not self.review:
            return results_document(self.table, self.lesson_title)
        return super().document()

    def dealt_document(self, table: MatchTable) -> Document:
        return attempt_document(as_lesson(table).attempts[-1], self.lesson_title)

    # The buttons.

    def buttons(self) -> list[Button]:
        usual = [button for button in super().buttons() if not button.name.startswith(_OF_A_MATCH)]
        return [*map(self._adapted, usual), *self._slip_buttons(), *self._lesson_buttons()]

    def menus(self) -> list[Menu]:
        """The lesson's entries take the place of those that start a match."""
        [(title, usual, *_)] = super().menus()
        seats = Menu(translate("Lesson", "Start &as"), list(map(_name_of, Role)))
        own = *_SOURCES, seats, "start-again", "lesson-note", "lesson-results", "leave-lesson"
        in_play = usual[usual.index("setup") + 1 :]
        return [Menu(title, [*own, "", "take-call", "keep-call", "skip-play", *in_play])]

    def toolbar(self) -> Sequence[str | Menu]:
        entries = [*_SOURCES, "start-again", "", "lesson-results", "system-card"]
        name = translate("Lesson", "Lessons")
        return [Menu(name, entries, "lesson-menu", name), "leave-lesson"]

    def rail(self) -> Sequence[str]:
        table = self.table
        if not table.level:
            return list(map(_name_of, _SEATS)) if table.lesson.boards else []
        if self._open_slip:
            return ["keep-call", "take-call"]
        if self.review or not table.is_hand_over:
            rail = [name for name in super().rail() if name != "other-table"]
            if table.is_bidding or self.display.is_auto_playing:
                return rail
            return ["skip-play" if name == "auto-play" else name for name in rail]
        note = ["lesson-note"] if len(table.board.note) > _NOTE_ON_THE_FELT else []
        if table.winners:
            return [*note, "review", "same-deal", "lesson-results"]
        return [*note, "review", "same-deal", "go-on"]

    def gold(self) -> str:
        if not self.shown.level:
            return ""
        if self._open_slip:
            return "take-call"
        return "lesson-results" if self.shown.winners and not self.review else super().gold()

    # What comes from the viewer.

    def tap(self, key: Key | None) -> None:
        if self.shown.level:
            super().tap(key)
        elif key and self.table.lesson.boards:
            self.press(_name_of(_ROLES[key.number]))
        elif key:
            self.press(_SOURCES[key.number])

    def receive(self, handed: object) -> None:
        """Take a lesson. If it is the one that is half done, that goes on."""
        assert isinstance(handed, Lesson)
        self.display.stop_motion()
        if self.controller.has(handed) and not self.shown.winners:
            return
        if self._agrees_to_leave():
            self.controller.open_lesson(handed)
            if len(handed.boards) == MOST_BOARDS:
                remark = translate("Lesson", "A lesson takes {count} boards at most.")
                self.display.say(remark.format(count=MOST_BOARDS))

    def show_results(self) -> None:
        if self.table.results:
            self.display.preview(results_document(self.table, self.lesson_title))
        else:
            self.display.say(_no_results_text())

    @property
    def _open_slip(self) -> Slip | None:
        return None if self.review or self.display.is_auto_playing else self.table.open_slip

    def _slip_text(self, table: MatchTable, slip: Slip) -> str:
        lines = words.slip_lines(as_lesson(table).board, table.deal, table.calls, slip)
        return "\n".join(excerpt(line, _SLIP_ON_THE_FELT) for line in lines)

    def _adapted(self, button: Button) -> Button:
        """Return a match's button as it is in a lesson."""
        if button.name == "go-on" and self.shown.winners:
            return replace(button, reason=translate("Lesson", "That was the last board."))
        if button.name == "print-hands" and not self.last_position.is_hand_over:
            return replace(button, reason=reason_text(e.HandReason.HAND_IS_NOT_OVER))
        if button.name == "same-deal" and self.last_position.number != self.shown.number:
            return replace(button, reason=translate("Lesson", "The lesson has gone on since."))
        return button

    def _slip_buttons(self) -> list[Button]:
        slip = self.table.open_slip
        reason = "" if slip else translate("Lesson", "You have not left the lesson’s auction.")
        keep = Button("keep-call", translate("Lesson", "Keep My Call"), bool, reason)
        take = Button("take-call", translate("Lesson", "Make the Lesson’s Call"), bool, reason)
        if slip is None:
            return [keep, take]
        choices = [
            (keep, slip.chosen, translate("Lesson", "Keep My {call}")),
            (take, slip.taught.code, translate("Lesson", "Go On with {call}")),
        ]
        return [
            replace(
                button,
                press=partial(self.play, e.Bid(CALLS.index(call))),
                short=short.format(call=call_text(call)),
            )
            for button, call, short in choices
        ]

    def _lesson_buttons(self) -> list[Button]:
        table, dialog = self.table, self.display.open_dialog
        no_lesson = "" if table.lesson.boards else reason_text(LessonReason.NO_LESSON)
        no_note = translate("Lesson", "A board’s note, if it has one, shows when it is over.")
        last = as_lesson(self.last_position)
        is_in_play = table.leader is not None and not (table.is_played_out or self.review)
        buttons = [
            Button(_name_of(role), name, partial(self._take_seat, role), no_lesson)
            for role, name in words.role_names().items()
        ]
        return [
            *buttons,
            Button(
                "open-lesson", translate("Lesson", "Open a &File…"), partial(dialog, "open-lesson")
            ),
            Button(
                "ready-lesson",
                translate("Lesson", "Read&y Lessons…"),
                partial(dialog, "ready-lesson"),
            ),
            Button(
                "start-again",
                translate("Lesson", "Start Agai&n"),
                self._start_again,
                self.not_begun(),
                keys="Ctrl+N; New",
                tip=translate("Lesson", "Go back to the first board, and choose a seat"),
            ),
            Button(
                "skip-play",
                translate("Lesson", "Skip the Play"),
                self._skip_the_play,
                "" if is_in_play else translate("BridgeMatch", "This is for during the play."),
                tip=translate("Lesson", "The computer plays this board at once, by rules of thumb"),
            ),
            Button(
                "lesson-note",
                translate("Lesson", "Read the No&te…"),
                partial(dialog, "lesson-note"),
                "" if last.is_hand_over and last.board.note else no_note,
            ),
            Button(
                "lesson-results",
                translate("Lesson", "Print th&e Results…"),
                self.show_results,
                "" if table.results else _no_results_text(),
            ),
            Button(
                "leave-lesson",
                translate("Lesson", "&Back to the Match"),
                partial(self.display.go_to, "bridge-match"),
                short=translate("Lesson", "Play a Match"),
                tip=translate("Lesson", "The lesson keeps its place"),
            ),
        ]

    def _take_seat(self, role: Role) -> None:
        self.display.stop_motion()
        if not self.controller.lack and self._agrees_to_leave():
            self.controller.take_seat(role)

    def _skip_the_play(self) -> None:
        self.display.stop_motion()
        if self.controller.to_act:
            title = translate("Coach", "Working it out…")
            self.display.run_with_progress(title, self.controller.skip_the_play())

    def _start_again(self) -> None:
        self.display.stop_motion()
        if self._agrees_to_leave():
            self.controller.start_again()

    def _agrees_to_leave(self) -> bool:
        question = translate("Lesson", "This lesson is not finished. Leave it, and start afresh?")
        return not self.controller.is_half_done or self.display.confirm(question)


def _name_of(role: Role) -> str:
    return f"seat-{role}"


def _no_results_text() -> str:
    return translate("Lesson", "There are results once a board has been played.")


def _source_offers() -> list[Offer]:
    return [
        Offer(
            translate("Lesson", "Open a File"),
            translate(
                "Lesson", "Your teacher’s boards, or any PBN or LIN. You see only your hand."
            ),
            fan_of("? ? AS"),
        ),
        Offer(
            translate("Lesson", "Ready Lessons"),
            translate("Lesson", "Stayman, transfers, overcalls and more, dealt afresh."),
            fan_of("2C 2D 2H"),
        ),
    ]


def _role_offers() -> list[Offer]:
    details = (
        translate("Lesson", "You make the first bid on every board."),
        translate("Lesson", "Your partner opens on every board, and you answer."),
        translate("Lesson", "An opponent opens on every board, and you may come in."),
    )
    pictures = map(fan_of, ("AS KH QD", "JS TH 2C", "KS QS JS"))
    return list(map(Offer, map(words.role_names().__getitem__, _ROLES), details, pictures))
