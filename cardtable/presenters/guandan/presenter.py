"""Levels, wild cards, the tribute and the order out, as a player of Guandan sees them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from cardtable.art.announcements import EventSign
from cardtable.art.result_card import ResultCard, Row
from cardtable.art.seat import SeatPlate
from cardtable.controllers.hands import HandsController
from cardtable.engine.cards import RED_JOKER, Card
from cardtable.engine.game import Moment
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Laid, Paid, Received, Resisted, Returned
from cardtable.engine.guandan.players import reason_for
from cardtable.engine.guandan.table import Rules, Table
from cardtable.engine.hands import events as e
from cardtable.engine.hands.table import faces
from cardtable.engine.levels import Level
from cardtable.engine.review import Mistake
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.saves.guandan import NOTATION
from cardtable.presenters.announcements import event_frames
from cardtable.presenters.guandan.choosing import ChoosingPresenter
from cardtable.presenters.guandan.layout import TableLayout
from cardtable.presenters.hands.climbing_layout import Unseen, unseen_ranks
from cardtable.presenters.hands.presenter import HouseRule, shared_game
from cardtable.presenters.screen import Button, Notes, Right, Sheet
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.tiles import TileLayout, fan_of
from cardtable.printing.document import Document
from cardtable.wording import guandan as words
from cardtable.wording.cards import in_symbols
from cardtable.wording.guandan_hints import hint_text
from cardtable.wording.guandan_plays import kind_name, rank_name, shape_text
from cardtable.wording.hands import NamedHand, labelled, signed
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.opponents import hand_title
from cardtable.wording.spoken import listed

_MOST_COUNTED = 10  # a hand shows its count only at so many cards or fewer
_TILES = list(product((Rules(), Rules(to_ace=True)), Level))


class GuandanPresenter(ChoosingPresenter):
    level_pictures = "3C 3S", "9S 9H* 9D", "AS AH* AC AD"

    @staticmethod
    def title() -> str:
        return translate("Guandan", "Guandan")

    # Starting a game.

    def house_rules(self) -> Sequence[HouseRule]:
        return [HouseRule("to_ace", translate("Guandan", "Game"), _game_lengths())]

    def layout(self, table: Table, event: e.Event | None) -> Layout:
        """Before the first game each difficulty has two tiles: one deal, and the whole game."""
        layout = super().layout(table, event)
        if not isinstance(layout, TileLayout):
            return layout
        one_deal, whole_game = _game_lengths().values()
        offers = [offer._replace(detail=one_deal) for offer in layout.offers]
        for offer, suit in zip(layout.offers, "CDS", strict=True):
            picture = fan_of(" ".join(rank + suit for rank in "258JA"))
            offers.append(offer._replace(detail=whole_game, picture=picture))
        return replace(layout, offers=offers)

    def tap(self, key: Key | None) -> None:
        if key and not self.shown.level:
            rules, level = _TILES[key.number]
            self.start(e.Started(level, rules), fresh_seed())
        else:
            super().tap(key)

    def new_game_text(self) -> str:
        if self.shown.options.to_ace:
            return super().new_game_text()
        return translate("Opponents", "Next Hand")

    def difficulty_text(self) -> str:
        return translate("Guandan", "Difficulty")

    def advice(self, table: Table) -> str:
        return words.ranking_text(table) if table.deals else self._aim_text(table)

    def _aim_text(self, table: Table) -> str:
        aim = translate(
            "Guandan", "The player opposite is your partner. Whoever is out first wins for both."
        )
        level = translate("Guandan", "{aim} In this hand {rank}s beat aces, and {wild} is wild.")
        if not table.deals or table.rank == plays.LEVELS[-1]:
            return aim
        return level.format(aim=aim, rank=rank_name(table.rank), wild=in_symbols(table.wild))

    # Paper.

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        """Level cards follow the jokers. A hidden hand is left out, since its count is secret."""
        hands = []
        for hand in super().named_hands(table, as_dealt):
            if not hand.is_face_down:
                cards = sorted(faces(hand.cards), key=lambda c: -plays.height(c, table.rank))
                hands.append(replace(hand, cards=tuple(cards), is_pile=True))
        return hands

    def dealt_document(self, table: Table) -> Document:
        document = super().dealt_document(table)
        return replace(
            document, subtitle=" · ".join([document.subtitle, *words.level_texts(table)])
        )

    def play_buttons(self) -> list[Button]:
        text, show = translate("Guandan", "How to Play"), partial(self.display.open_dialog, "guide")
        return [
            *super().play_buttons(),
            Button("how-to-play", text, show, needs=Right.USE_THE_DESK),
        ]

    def rail(self) -> Sequence[str]:
        """A game to the ace has no Play It Again here, since a stray click would undo a result."""
        rail, table = super().rail(), self.shown
        if not table.level:
            return ["how-to-play", *rail]
        is_guarded = table.options.to_ace and not self.review
        return [name for name in rail if not (is_guarded and name == "same-deal")]

    # The seats.

    def seat_names(self) -> Sequence[str]:
        """The next to play sits on the right."""
        bottom, top = translate("Guandan", "Bottom"), translate("Guandan", "Top")
        return bottom, translate("Guandan", "Right"), top, translate("Guandan", "Left")

    def seat_detail(self, table: Table, seat: int) -> str:
        if (place := words.place_name(table, seat)) or table.viewer in (None, seat):
            return place
        if seat == table.partner(table.seat):
            return translate("Guandan", "Partner")
        if seat == table.after(table.seat):
            return translate("Guandan", "After you")
        return translate("Guandan", "Before you")

    def seat_plate(self, table: Table, seat: int) -> SeatPlate:
        count, has_level = len(table.hands[seat]), table.options.to_ace
        plate = super().seat_plate(table, seat)
        level = words.level_text(table.side_levels[seat % 2]) if has_level else ""
        return replace(
            plate,
            total=plate.total if seat in self.controller.absent else level,
            count=count if 0 < count <= _MOST_COUNTED else None,
            is_crowned=bool(table.plays) and table.out[:1] == (seat,),
        )

    def tally(self) -> str:
        return " · ".join(words.level_texts(self.on_screen)) if self.on_screen.deals else ""

    def notes(self) -> Notes:
        """The score sheet has a column for each side, and ends with their levels."""
        notes, table = super().notes(), self.shown
        if notes.sheet is None or not table.options.to_ace:
            return notes._replace(sheet=None)
        sides = table.clockwise[:2]
        rows: list[tuple[str, Sequence[int | str]]] = [
            (title, [signed(int(gain)) if gain else "" for gain in gains[:2]])
            for title, gains in notes.sheet.rows[:-1]
        ]
        levels = [rank_name(table.side_levels[seat % 2]) for seat in sides]
        rows.append((translate("Guandan", "Level"), levels))
        return notes._replace(sheet=Sheet([self._side_name(table, seat) for seat in sides], rows))

    # The felt.

    def bare_layout(self, table: Table, event: e.Event | None) -> TableLayout:
        layout = TableLayout(
            table,
            self.plates(table),
            self.said(table),
            partial(words.play_text, table=table),
            spent=() if self.review else self.arrangement(table).spent,
            piles=self.piles(table),
            readings=() if event else self.offered_readings(table),
            given=self._tributes_on_the_felt(table),
        )
        if table.plays or table.viewer is None:
            return layout
        received = [t.card for t in table.tributes if t.taker == table.viewer and t.card]
        received += [t.returned for t in table.tributes if t.payer == table.viewer and t.returned]
        return replace(layout, lit=layout.keys.find(table.seat, received))

    def unseen(self, table: Table) -> list[Unseen]:
        """The wild cards are counted apart, after the jokers."""
        cards = table.unseen()
        wild = Unseen(
            translate("Marks", "♥"), words.card_label(table.wild, table), cards[table.wild]
        )
        counts = Counter(card.rank[0] for card in cards.elements() if card != table.wild)
        names = {rank: rank_name(rank) for rank in reversed(plays.rank_order(table.rank))}
        ranks = unseen_ranks(names, counts, plays.JOKERS)
        return [*ranks[:2], wild, *ranks[2:]]

    def felt_note(self, table: Table) -> str:
        if self.hint or self.review or table.viewer not in table.to_act:
            return super().felt_note(table)
        if table.is_bidding:
            return self.tribute_prompt(table)
        is_first_turn = all(play.seat != table.viewer for play in table.plays)
        is_new = table.number == 1 and not self.controller.scorer.results
        return self._aim_text(table) if is_first_turn and is_new and not self.choice else ""

    # Advice.

    def certainty(self, table: Table) -> str:
        return translate("Guandan", "You are sure to go out.")

    def explain_hint(self, reason: Any, names: Sequence[str]) -> str:
        return hint_text(reason)

    def mistake_texts(self, mistake: Mistake[Table, e.Cards]) -> tuple[str, str]:
        def name(cards: e.Cards) -> str:
            readings = self.game.readings(mistake.table, cards) if cards else []
            return shape_text(readings[0].shape if readings else None)

        assert self.review
        played = self.review.plays[mistake.place]
        details = {
            "play": shape_text(played.shape if isinstance(played, Laid) else None),
            "better": name(mistake.better),
            "levels": f"{mistake.cost:.1f}",
        }
        short = translate("Guandan", "About {levels} levels: {play}")
        full = translate(
            "Guandan",
            "You chose {play}. From what you could see, Hard chooses {better}, and expects to "
            "do about {levels} levels better.",
        )
        reason = hint_text(reason_for(mistake.table, mistake.better))
        return short.format(**details), f"{full.format(**details)} {reason}"

    # What happens.

    def play_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        if isinstance(event, Paid | Received | Returned):
            return [Frame(layout, flight=350, hold=self.pause(table) * 3 // 2)]
        if self.event_frames(event, table, layout):  # whose sign follows at once
            return [Frame(layout, hold=150)]
        return super().play_frames(event, table, layout)

    def event_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        frames = []
        if isinstance(event, Resisted):
            sign = EventSign(
                "shield", translate("Guandan", "No tribute"), self._resisters_text(table)
            )
            frames += event_frames(layout, sign, "flourish")
        if isinstance(event, Laid) and event.shape.power:
            emblem = "rocket" if event.shape.kind is plays.Kind.JOKERS else "bomb"
            sign = EventSign(emblem, kind_name(event.shape), self.name(table, event.seat))
            frames += event_frames(layout, sign, "bomb", is_brief=event.shape.power <= 5)
        if isinstance(event, Laid) and table.out == (event.seat,):
            title = words.place_name(table, event.seat)
            sign = EventSign("medal", title, self.name(table, event.seat))
            frames += event_frames(layout, sign, "flourish")
        if isinstance(event, e.Played) and table.is_partners_lead:
            sign = EventSign(
                "wind", translate("Guandan", "Partner’s lead"), self._partners_lead_text(table)
            )
            frames += event_frames(layout, sign, "flourish")
        return frames

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        return "card" if isinstance(moment.event, Paid | Returned) else super().sound(moment)

    def describe(self, moment: Moment[e.Event, Table]) -> str:
        event, table = moment
        match event:
            case e.Dealt(number):
                return f"{hand_title(number)} · {words.level_texts(table)[0]}"
            case Resisted():
                return labelled(translate("Guandan", "No tribute"), self._resisters_text(table))
            case Paid(seat, card):
                paid = translate("Guandan", "Paid {card}").format(card=words.card_text(card))
                return labelled(self.name(table, seat), paid)
            case Returned(seat, card):
                payer = next(each.payer for each in table.tributes if each.taker == seat)
                text = translate("Guandan", "Returned {card} to {name}")
                text = text.format(card=words.card_text(card), name=self.recipient(table, payer))
                return labelled(self.name(table, seat), text)
            case e.Played(seat):
                parts = [labelled(self.name(table, seat), words.play_text(event, table))]
                if event.cards:
                    parts.append(words.place_name(table, seat))
                if table.is_partners_lead:
                    parts.append(self._partners_lead_text(table))
                return dotted(*parts)
        return super().describe(moment)

    def result_title(self, table: Table) -> str:
        side = self._side_name(table, table.hand_winners[0])
        if table.winners and table.options.to_ace:
            if table.viewer in table.winners:
                return translate("Guandan", "You win the game!")
            return translate("Guandan", "{side} win the game").format(side=side)
        if table.viewer in table.hand_winners:
            return translate("Guandan", "You win the hand!")
        return translate("Guandan", "{side} win the hand").format(side=side)

    def result_detail(self, table: Table) -> str:
        return words.gain_text(table)

    def result_line(self, table: Table) -> str:
        title = self.result_title(table).rstrip("!！")
        return labelled(title, self.result_detail(table))

    def result_card(self, table: Table) -> ResultCard:
        """The seats stand in the order in which they went out."""
        rows, columns = [], 4 if table.options.to_ace else 3
        for seat in dict.fromkeys([*table.out, *table.clockwise]):
            plate, gain = self.seat_plate(table, seat), table.scores[-1][seat]
            level = rank_name(table.side_levels[seat % 2])
            cells = plate.text, words.place_name(table, seat), signed(gain), level
            rows.append(Row(cells[:columns], plate.figure, seat == table.viewer))
        headings = "", "", translate("Guandan", "Levels up"), translate("Guandan", "Level")
        return replace(super().result_card(table), headings=headings[:columns], rows=tuple(rows))

    def _side_name(self, table: Table, seat: int) -> str:
        if table.viewer is None:
            first, second = (self.players.name(table, s, is_short=True) for s in table.side(seat))
            return translate("Guandan", "{first} and {second}").format(first=first, second=second)
        is_own = table.viewer in table.side(seat)
        return translate("Guandan", "We") if is_own else translate("Guandan", "They")

    def _tributes_on_the_felt(self, table: Table) -> dict[int, tuple[Card, list[str]]]:
        """Return the tribute that lies before each seat until the first play, with its captions."""
        if table.plays:
            return {}

        def naming(caption: str, seat: int) -> list[str]:
            names = [self.recipient(table, seat)]
            if seat != table.viewer:
                names.append(self.players.name(table, seat, is_short=True))
            return [caption.format(name=name) for name in names]

        given = dict.fromkeys(table.resisters, (RED_JOKER, [translate("Guandan", "No tribute")]))
        for payer, card, taker, returned in table.tributes:
            if card:
                to = translate("Guandan", "Tribute to {name}")
                named = [] if taker is None else naming(to, taker)
                given[payer] = card, [*named, translate("Guandan", "Tribute")]
            if returned and taker is not None:
                named = naming(translate("Guandan", "Return to {name}"), payer)
                given[taker] = returned, [*named, translate("Guandan", "Returned")]
        return given

    def _resisters_text(self, table: Table) -> str:
        names = listed(self.name(table, seat) for seat in dict.fromkeys(table.resisters))
        return translate("Guandan", "Both big jokers: {names}").format(names=names)

    def _partners_lead_text(self, table: Table) -> str:
        sentence = translate("Guandan", "The lead passes to {name}")
        return sentence.format(name=self.recipient(table, table.turn or 0))


def _game_lengths() -> dict[bool, str]:
    return {
        False: translate("Guandan", "A single hand"),
        True: translate("Guandan", "The game to the ace"),
    }


class _SharedController(HandsController[Table]):
    """Starts a game to the ace, which is what Play Together always plays."""

    def new_game(self, level: Level | None = None) -> e.Action:
        started = super().new_game(level)
        assert isinstance(started, e.Started)
        return replace(started, options=Rules(to_ace=True))


SHARED = shared_game(NOTATION, GuandanPresenter)._replace(
    controller=partial(_SharedController, NOTATION)
)
