"""A climbing game whose long hand is held in columns, which the player may regroup."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from cardtable.controllers.arrangement import Arrangement
from cardtable.engine.cards import Card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import T
from cardtable.presenters.hands.card_keys import CardKeys, Numbered
from cardtable.presenters.hands.climbing import ClimbingPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Key
from cardtable.wording.language import translate


class ColumnsPresenter(ClimbingPresenter[T]):
    # What a game does in its own way.

    def column_of(self, table: T, card: Card) -> object:
        """Return what cards that are in no group have in common if they share a column."""
        return card.rank

    def pile_order(self, table: T, cards: e.Cards, is_group: bool) -> Any:
        """Return what piles are sorted by, from the left."""
        raise NotImplementedError

    def as_a_group(self, table: T, cards: e.Cards) -> e.Cards:
        """Return cards in the order in which they are held together, from the top."""
        return table.as_laid(cards)

    def planned_groups(self, table: T) -> Iterable[e.Cards]:
        """Return the plays into which the computer would divide the viewer's hand."""
        raise NotImplementedError

    # What all of them share.

    def arrangement(self, table: T) -> Arrangement:
        kept = self.controller.arrangements.get(table.viewer)
        return kept if kept and kept.deal == table.fingerprint else Arrangement(table.fingerprint)

    def card_keys(self, table: T) -> CardKeys:
        return CardKeys(table, () if self.review else self.arrangement(table).spent)

    def piles(self, table: T) -> list[Numbered]:
        """Return the viewer's groups and other columns, from the left."""
        groups, columns = self._groups(table), dict[object, Numbered]()
        for number, card in self._held(table).items():
            if not any(number in group for group in groups):
                columns.setdefault(self.column_of(table, card), {})[number] = card
        return sorted(
            [*groups, *columns.values()],
            key=lambda pile: self.pile_order(table, tuple(pile.values()), pile in groups),
        )

    def tokens(self, cards: e.Cards) -> list[int]:
        """Return the copies that are chosen already, or a whole group, or those in no group."""
        table, groups = self.shown, self._groups(self.shown)
        spared = {number for group in groups for number in group}
        whole = next((group for group in groups if sorted(group.values()) == sorted(cards)), None)
        if whole and sorted(cards) != sorted(self.chosen):
            return list(whole)
        if Counter(cards) <= Counter(self.chosen):
            spared = set(self._held(table)) - self.choice.tokens
        return self.card_keys(table).find(table.seat, cards, last_resort=spared)

    def play(self, action: e.Action) -> None:
        if isinstance(action, e.Play) and action.cards:
            self._note_which_copies(self.choice.tokens)
        super().play(action)

    def tap_in_play(self, key: Key | None) -> None:
        """A click takes a whole group, and a second click only that card of it."""
        groups, chosen = self._groups(self.shown), self.choice.tokens
        group = next((group for group in groups if key and key.number in group), None)
        if key and group and chosen == set(group):
            self.choice.choose([key.number])
        elif group and self._is_wanted_whole(group):
            self.choice.choose(group)
        else:
            super().tap_in_play(key)
        self.redraw(70)

    def swept_cards(self, first: Key, last: Key) -> Sequence[int]:
        """Return the cards in the box of which these two are opposite corners."""
        sprites = self.resting_layout()(self.display.felt_size).sprites
        centres = {each.key: each.centre for each in sprites if each.is_in_a_column}
        if first not in centres or last not in centres:
            return ()
        (left, right), (top, bottom) = map(sorted, zip(centres[first], centres[last], strict=True))
        return [
            key.number
            for key, (x, y) in centres.items()
            if left <= x <= right and top - 1 <= y <= bottom + 1
        ]

    def play_buttons(self) -> list[Button]:
        table = self.shown
        has_hand = table.deals and table.viewer is not None and table.hands[table.viewer]
        can_arrange = has_hand and not (self.review or table.is_hand_over)
        no_hand = "" if can_arrange else translate("Climbing", "You have no cards to arrange.")
        too_few = translate("Climbing", "Click the cards that belong together first.")
        is_planned = self.arrangement(table).is_planned
        *earlier, last_round, counter = super().play_buttons()
        return [
            *earlier,
            Button(
                "group-cards",
                translate("Climbing", "Set Apart as a Group"),
                self._group,
                no_hand or ("" if len(self.choice.tokens) > 1 else too_few),
                short=translate("Climbing", "Ungroup")
                if can_arrange and self._is_a_group_chosen
                else translate("Climbing", "Group"),
                keys="G",
                tip=translate("Climbing", "Keep the chosen cards together, or part them again"),
            ),
            Button(
                "arrange-hand",
                translate("Climbing", "Arrange the Whole Hand"),
                self._arrange,
                no_hand,
                short=translate("Climbing", "By Rank")
                if is_planned
                else translate("Climbing", "Arrange"),
                keys="S",
                tip=translate("Climbing", "Divide the hand into plays, or go back to ranks"),
            ),
            replace(last_round, icon="eye"),
            counter,
        ]

    def play_rail(self) -> tuple[Sequence[str], str]:
        rail = "pass-turn", "hint", "play-cards", "group-cards", "arrange-hand"
        return rail, super().play_rail()[1]

    def _held(self, table: T) -> Numbered:
        return {} if table.viewer is None else self.card_keys(table).held[table.viewer]

    def _groups(self, table: T) -> list[Numbered]:
        """Return what is left of each group, if that is more than one card."""
        groups = self.arrangement(table).groups
        held = dict(self._held(table)) if groups else {}
        left = [
            {number: held.pop(number) for number in group if number in held} for group in groups
        ]
        return [group for group in left if len(group) > 1]

    @property
    def _is_a_group_chosen(self) -> bool:
        return any(self.choice.tokens == set(group) for group in self._groups(self.shown))

    def _is_wanted_whole(self, group: Numbered) -> bool:
        cards = tuple(group.values())
        if self.is_own_turn and (self.shown.to_beat or self.shown.is_bidding):
            return not self.obstacle(e.Play(cards)) and not self.choice.tokens & set(group)
        if self._is_a_group_chosen:  # as a pair is added to a trio
            return bool(self.obstacle(e.Play(self.chosen + cards)))
        return not self.choice

    def _group(self) -> None:
        table, chosen = self.shown, self.choice.tokens
        groups = [tuple(n for n in group if n not in chosen) for group in self._arrangement.groups]
        if not self._is_a_group_chosen:
            others = set(self._held(table)) - chosen
            cards = self.as_a_group(table, self.chosen)
            groups.append(tuple(self.card_keys(table).find(table.seat, cards, others)))
        self._rearrange(replace(self._arrangement, groups=tuple(filter(None, groups))))

    def _arrange(self) -> None:
        table, groups, taken = self.shown, list[tuple[int, ...]](), set[int]()
        plays = () if self._arrangement.is_planned else self.planned_groups(table)
        for cards in plays:
            numbers = self.card_keys(table).find(table.seat, self.as_a_group(table, cards), taken)
            groups.append(tuple(numbers))
            taken.update(numbers)
        self._rearrange(replace(self._arrangement, groups=tuple(groups), is_planned=bool(groups)))

    @property
    def _arrangement(self) -> Arrangement:
        return self.arrangement(self.shown)

    def _rearrange(self, arrangement: Arrangement) -> None:
        self.display.finish_frames()
        self.controller.arrange(self.shown.seat, arrangement)
        self.forget()
        self.redraw(220)

    def _note_which_copies(self, played: Collection[int]) -> None:
        """Make sure that of two copies it is the chosen one that leaves the hand."""
        held, spent = self._held(self.shown), set(self._arrangement.spent)
        for number in played:
            if kept := {n for n in held if held[n] == held.get(number) and n not in played}:
                spent = spent - kept | {number}
        if spent != set(self._arrangement.spent):
            self.controller.arrangements[self.shown.viewer] = replace(
                self._arrangement, spent=tuple(sorted(spent))
            )
