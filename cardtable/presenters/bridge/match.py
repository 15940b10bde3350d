"""A bridge match on the screen: its length, the result at both tables, and the review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardtable.art.labels import Tone
from cardtable.art.result_card import ResultCard, Row
from cardtable.controllers.bridge_match import MatchController
from cardtable.controllers.game import Guest
from cardtable.engine.bridge.contract import TRICKS
from cardtable.engine.bridge_match.review import BoardReview, OtherCall
from cardtable.engine.bridge_match.table import LENGTHS, Compared, MatchTable, Outcome
from cardtable.engine.cards import Card
from cardtable.engine.hands import events as e
from cardtable.engine.review import Mistake
from cardtable.formats.saves.bridge_match import NOTATION
from cardtable.presenters.bridge.auction_layout import AuctionLayout
from cardtable.presenters.bridge.layout import value_marks
from cardtable.presenters.bridge.playing import PlayingPresenter
from cardtable.presenters.bridge.score_card import board_document, match_document, score_sheet
from cardtable.presenters.hands.presenter import HouseRule, shared_game
from cardtable.presenters.screen import Button, Menu, Notes, Proof, Right
from cardtable.presenters.tableau import Frame, Layout
from cardtable.presenters.trick_layout import TrickLayout
from cardtable.printing.document import Document
from cardtable.wording import bridge_hints
from cardtable.wording import bridge_match as words
from cardtable.wording.bidding import miss_text
from cardtable.wording.bridge import call_text, contract_text
from cardtable.wording.bridge_play import outcome_text, side_name, trick_number
from cardtable.wording.hands import compass_names, labelled, signed
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text
from cardtable.wording.solver import unavailable_text


class MatchPresenter(PlayingPresenter):
    controller: MatchController
    controller_type = MatchController
    level_pictures = "2C 5D", "9H JH KH", "AS KS* QS"

    def __init__(self, controller: MatchController, guest: Guest | None = None) -> None:
        super().__init__(controller, guest)
        controller.other_table_moved.connect(self.show_analysis)

    @staticmethod
    def title() -> str:
        return translate("BridgePlay", "Bridge")

    def level_details(self) -> tuple[str, str]:
        return (
            translate("BridgeMatch", "Works out where the cards are likely to lie."),
            translate("BridgeMatch", "Thinks longest, and still sees only its hand and dummy."),
        )

    def house_rules(self) -> Sequence[HouseRule]:
        lengths = {boards: words.length_text(boards) for boards in LENGTHS}
        perfect = translate(
            "BridgeMatch", "Perfect defence: your opponents see all the cards when they defend"
        )
        return [
            HouseRule("boards", translate("BridgeMatch", "Length"), lengths),
            HouseRule("perfect_defence", perfect),
        ]

    def game_layout(self, table: MatchTable, event: e.Event | None) -> TrickLayout:
        layout = super().game_layout(table, event)
        assert isinstance(layout, AuctionLayout)
        if self._values and not layout.marks and table.turn is not None:
            return replace(layout, marks=value_marks(self._values, table.point(table.turn)))
        if not (layout.result or (table.awaits_other_table and not (event or layout.caption))):
            return layout
        layout = replace(layout, result=self.result_card(table), auction=None)
        if self.controller.today:  # whose comparison needs the room
            return layout
        dealt = replace(table, hands=table.deal.hands)
        return replace(layout, dealt=[self.seat_on_felt(dealt, seat) for seat in table.clockwise])

    def play_frames(self, event: e.Event, table: MatchTable, layout: Layout) -> list[Frame]:
        if isinstance(event, Compared):  # as the score will be, which comes with it
            scored = self.game.score(table)
            return [Frame(self.game_layout(self.game.evolve(table, scored), scored))]
        return super().play_frames(event, table, layout)

    def event_frames(self, event: e.Event, table: MatchTable, layout: Layout) -> list[Frame]:
        frames = super().event_frames(event, table, layout)
        if table.awaits_other_table and self.controller.view_of(self).awaits_other_table:
            frames.append(Frame(self.game_layout(table, None)))
        return frames

    def went_well(self, table: MatchTable) -> bool:
        figures = table.totals if table.winners else table.scores[-1]
        return table.viewer is not None and figures[table.viewer] > 0

    # The sentences.

    def status(self) -> str:
        table = self.shown
        if self.controller.lack and not table.is_hand_over:
            return unavailable_text(self.controller.lack)
        if self._values and not self.mistake and (turn := self.on_screen.turn) is not None:
            sentence = translate(
                "BridgeMatch", "The numbers are the tricks that {side} take if all play perfectly."
            )
            return sentence.format(side=side_name(self.on_screen.point(turn)))
        if self._is_elsewhere:
            return translate(
                "BridgeMatch", "The other table, where a computer held your cards. Step through it."
            )
        if table.awaits_other_table and not (self.review or self.is_behind):
            sentence = translate(
                "BridgeMatch", "Waiting for the other table, which is at trick {number}…"
            )
            return sentence.format(number=min(self.controller.tricks_there + 1, TRICKS))
        return super().status()

    def advice(self, table: MatchTable) -> str:
        if table.is_hand_over and not self.review:
            return translate("BridgeMatch", "Click a row of the score sheet to review that board.")
        if table.contract or self.review:
            return ""
        if not table.level:
            return translate(
                "BridgeMatch", "New to bridge? Help › How to Play Bridge explains it all."
            )
        return translate(
            "BridgeMatch",
            "Everyone bids Standard American. At another table a computer holds your cards: "
            "score more than it does.",
        )

    def result_card(self, table: MatchTable) -> ResultCard:
        """Return the result of a board that is played out, though the other table may not be."""
        result, sign = table.result, words.sign_of(table)

        def cells(outcome: Outcome) -> tuple[str, str]:
            return contract_text(outcome.contract, outcome.tricks), signed(outcome.score * sign)

        there = (
            cells(result.there)
            if result.there
            else (translate("BridgeMatch", "Still playing…"), "")
        )
        rows = (
            Row((translate("BridgeMatch", "This table"), *cells(result.here)), is_own=True),
            Row((translate("BridgeMatch", "Other table"), *there)),
        )
        headings = (
            "",
            translate("BridgePlay", "Contract"),
            side_name(table.point(table.viewer or 0)),
        )
        tone = Tone.ACTIVE if table.is_hand_over and self.went_well(table) else Tone.PLAIN
        return ResultCard(self.result_title(table), self.result_detail(table), headings, rows, tone)

    def result_title(self, table: MatchTable) -> str:
        if not table.is_hand_over:
            contract, tricks, *_ = table.outcome
            return outcome_text(contract, tricks) if contract.level else contract_text(contract)
        if table.winners and table.board_count > 1:
            return words.verdict_text(table)
        return words.swing_text(table, table.result)

    def result_detail(self, table: MatchTable) -> str:
        if table.board_count == 1 or not table.is_hand_over:
            return words.board_text(table)
        if table.winners:
            return labelled(words.board_text(table), words.swing_text(table, table.result))
        return words.standing_text(table)

    def result_line(self, table: MatchTable) -> str:
        outcome = table.outcome
        contract = contract_text(outcome.contract, outcome.tricks)
        return dotted(contract, super().result_line(table))

    def mistake_texts(self, mistake: Mistake[MatchTable, e.Cards]) -> tuple[str, str]:
        table, reason = mistake.table, mistake.reason
        if isinstance(reason, OtherCall):
            made, better = call_text(reason.made), call_text(reason.better)
            link = translate("BridgeMatch", "Bidding: {better} rather than {played}")
            sentence = translate(
                "BridgeMatch", "Your call was {made}, and the computer’s is {call}"
            )
            call = dotted(better, self.meaning(table, len(table.bids), reason.better))
            lines = [sentence.format(made=made, call=call)]
            if reason.misses:
                lines.append(miss_text(reason.made, reason.misses))
            return link.format(played=made, better=better), "\n".join(lines)
        link = translate("BridgeMatch", "Trick {number}: {better} rather than {played}")
        sentence = translate(
            "BridgeMatch", "You played {played}, and {better} was better. {reason}"
        )
        cards = {
            "played": self.cards_text(mistake.played),
            "better": self.cards_text(mistake.better),
        }
        return (
            link.format(number=trick_number(len(table.plays)), **cards),
            sentence.format(reason=bridge_hints.reason_text(reason), **cards).strip(),
        )

    def notes(self) -> Notes:
        notes, review = super().notes(), self.review
        if not (isinstance(review, BoardReview) and notes.timeline):
            return notes._replace(sheet=score_sheet(self.shown)) if notes.sheet else notes
        result, timeline = self.last_position.result, notes.timeline
        outcome = result.there if review.is_elsewhere and result.there else result.here
        if review.is_elsewhere:
            timeline = timeline._replace(verdict=contract_text(outcome.contract, outcome.tricks))
            notes = notes._replace(title=translate("BridgeMatch", "Other table"))
        solved = words.solved_text(review.makeable, outcome.contract) if review.makeable else ""
        note = "\n\n".join(filter(None, [notes.note, solved]))
        return notes._replace(note=note, timeline=timeline, has_log=False)

    def document(self) -> Document:
        """Return the hands in sight, or between boards the record of the match so far."""
        if self.shown.is_hand_over and not self.review:
            return match_document(self.shown, self.title())
        return super().document()

    def dealt_document(self, table: MatchTable) -> Document:
        return board_document(table, self.title())

    def proof(self) -> Proof:
        how = translate(
            "BridgeMatch",
            "The cards come from a seed that is fixed before the deal. Its SHA-256 fingerprint "
            "shows from the start, and the seed when the board is over. In Deal, the Bridge preset "
            "then gives the same hands from it, as board 1.",
        )
        proof = super().proof()._replace(explanation=how)
        if self.shown.options.perfect_defence:
            remark = translate(
                "BridgeMatch",
                "You chose perfect defence: your opponents see all the cards when they defend.",
            )
            return proof._replace(remark=remark)
        return proof

    # The buttons.

    def buttons(self) -> list[Button]:
        chosen = self.controller.first_length or self.shown.options.boards
        lengths = [
            Button(
                f"boards-{boards}",
                words.length_text(boards),
                partial(self._choose_length, boards),
                needs=Right.RUN_THE_TABLE,
                is_checked=boards == chosen,
            )
            for boards in LENGTHS
        ]
        text = translate("BridgeMatch", "Next Trick")
        later = Button("later-trick", text, self._go_to_the_next_trick, repeats=True)
        buttons = [*super().buttons(), *lengths, later, self._other_table_button()]
        buttons += self._study_buttons()
        following = translate("BridgeMatch", "Next Board")
        short = self.new_game_text() if self.shown.winners else following
        return [
            replace(button, text=following, short=short) if button.name == "go-on" else button
            for button in buttons
        ]

    def rail(self) -> Sequence[str]:
        rail = list(super().rail())
        if not self.shown.level:
            return [*(f"boards-{boards}" for boards in LENGTHS), *rail]
        if self.review:
            leaps = ["later-trick"] if self._is_elsewhere or self.display.has_desk else []
            if not self._is_elsewhere:
                leaps.append("next-mistake")
            return [*rail[:2], *leaps, "other-table", rail[-1]]
        if self.shown.is_hand_over:
            return [rail[0], "other-table", *rail[1:]]
        if self.shown.is_bidding and not self.display.is_auto_playing:
            return ["hint", "make-call", "auction", "auto-play"]  # as in the play, so none moves
        return rail

    def gold(self) -> str:
        if self.shown.is_bidding and not (self.review or self.display.is_auto_playing):
            return "" if self.chosen_call is None else "make-call"
        return super().gold()

    def menus(self) -> list[Menu]:
        [(title, usual, *_)], calls = super().menus(), [b.name for b in self.bid_buttons()]
        entries = [entry for entry in usual if entry not in (*calls, "claim-some")]
        entries.insert(entries.index("claim") + 1, "claim-some")
        entries.insert(entries.index("auction"), Menu(translate("BridgeMatch", "&Call"), calls))
        entries.insert(entries.index("review") + 1, "other-table")
        return [Menu(title, [*entries, "", "system-card", "play-lesson"])]

    def toolbar(self) -> Sequence[str | Menu]:
        return [*super().toolbar(), "play-lesson"]

    def new_game_text(self) -> str:
        return translate("BridgeMatch", "New Match")

    # What comes from the viewer.

    def start(self, action: e.Action, seed: str | None = None, chosen: bool = False) -> None:
        if self.controller.lack:
            self.display.say(unavailable_text(self.controller.lack))
            return
        super().start(action, seed, chosen)

    def open_review(self, number: int) -> None:
        super().open_review(number)
        self._go_to_the_contract()

    def look_at(self, place: int) -> None:
        super().look_at(place)
        if isinstance(self.review, BoardReview):
            self.controller.solve(self.review, self.place)

    def withdraw(self) -> None:
        self.controller.other_table_moved.disconnect(self.show_analysis)
        super().withdraw()

    @property
    def _values(self) -> dict[Card, int]:
        """In a review, what each legal card leads to, once that is known."""
        review = self.review
        return review.values.get(self.place, {}) if isinstance(review, BoardReview) else {}

    def _study_buttons(self) -> list[Button]:
        def show_card() -> None:
            from cardtable.printing.system_card import system_card_document  # loads the printing

            self.display.preview(system_card_document())

        return [
            Button(
                "system-card",
                translate("Lesson", "&System Card…"),
                show_card,
                needs=Right.USE_THE_DESK,
            ),
            Button(
                "play-lesson",
                translate("Lesson", "Lessons"),
                partial(self.display.go_to, "bridge-lesson"),
                needs=Right.RUN_THE_TABLE,
                tip=translate("Lesson", "Practise a convention, or play your teacher’s boards"),
            ),
        ]

    def _other_table_button(self) -> Button:
        end = self.last_position
        is_over = end.is_hand_over and end.compared and not self.is_behind
        return Button(
            "other-table",
            translate("BridgeMatch", "Other Ta&ble"),
            self._switch_tables,
            "" if is_over else reason_text(e.HandReason.HAND_IS_NOT_OVER),
            keys="O",
            tip=translate("BridgeMatch", "Step through what the computer did with your cards"),
            is_checked=self._is_elsewhere,
        )

    def _switch_tables(self) -> None:
        number = self.last_position.number
        if self._is_elsewhere:
            self.open_review(number)
        else:
            self.show_review(self.controller.review_there(number, self.shown.viewer))
            self._go_to_the_contract()

    def _go_to_the_contract(self) -> None:
        if self.review:
            calls = sum(1 for play in self.review.plays if not play.cards)
            self.look_at(min(calls, len(self.review.plays) - 1))

    def _go_to_the_next_trick(self) -> None:
        """Go on to where the next trick lies complete."""
        places = list(enumerate(self.review.positions if self.review else ()))[self.place + 1 :]
        ends = (place for place, table in places if table.plays and not table.trick.cards)
        self.look_at(next(ends, self.place + 1))

    def _choose_length(self, boards: int) -> None:
        self.controller.first_length = boards
        self.display.refresh_later()


def _seat_names(controller: MatchController) -> list[str]:
    table = controller.game.bare
    return [compass_names()[table.point(seat)] for seat in table.seats]


SHARED = shared_game(NOTATION, MatchPresenter)._replace(seat_names=_seat_names)
