"""What the felt of any climbing game shows: each seat's last play, and the card counter."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple

from cardtable.art.counter import CardCounter
from cardtable.art.labels import Plate, Tone
from cardtable.art.result_card import ResultCard
from cardtable.art.seat import SeatPlate
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingTable, T
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.announcements import spoken_groups
from cardtable.presenters.hands.card_keys import CardKeys
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.wording.cards import card_count
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import in_words, listed


class Unseen(NamedTuple):
    """How many cards of a rank the other players may still hold."""

    sign: str
    name: str
    number: int


def unseen_ranks(
    names: Mapping[str, str], counts: Mapping[str, int], jokers: Sequence[str]
) -> list[Unseen]:
    """Return a column of the counter for each named rank. `jokers` are the small and the big."""
    signs = dict(zip(jokers, translate("Climbing", "☆ ★").split(), strict=True))
    return [Unseen(signs.get(rank, name), name, counts[rank]) for rank, name in names.items()]


def latest_plays(table: ClimbingTable) -> dict[int, int]:
    """Return, by seat, the index in the table's plays of the play or pass that is on the felt.

    It is cleared when the turn comes to that seat again or goes by it, and by a new lead.
    """
    latest, count = dict[int, int](), len(table.seats)
    later, distance = table.turn, 0
    for place, play in reversed(list(enumerate(table.plays))):
        if later is not None:
            distance += (later - play.seat) % count or count
        if distance >= count:
            break
        latest[play.seat], later = place, play.seat
        if play.cards and not replace(table, plays=table.plays[:place]).to_beat:
            break
    return latest


@dataclass(frozen=True)
class ClimbingLayout(Generic[T]):
    """All that a climbing game's felt shows at one moment. Each game's subclass places it."""

    table: T
    plates: Sequence[SeatPlate]  # by seat
    said: Mapping[int, str]  # each seat's last call or pass, if it is to be shown
    play_name: Callable[[e.Played], str] = field(compare=False)
    note: str = ""
    result: ResultCard | None = None
    unseen: Sequence[Unseen] = ()  # from the highest rank, if the counter is shown
    chosen: Collection[int] = ()  # the numbers of these cards' keys
    lit: Collection[int] = ()
    spent: Collection[int] = ()  # of two copies of a card, the one that the viewer played first
    is_review: bool = False
    is_past: bool = False  # the plays are those of the last round

    def __call__(self, size: Size) -> Tableau:
        raise NotImplementedError

    @cached_property
    def keys(self) -> CardKeys:
        return CardKeys(self.table, self.spent)

    @property
    def is_all_open(self) -> bool:
        return self.is_review or self.result is not None

    @cached_property
    def _latest_plays(self) -> dict[int, int]:
        return latest_plays(self.table)

    def play_before(self, seat: int) -> int | None:
        """Return the index in the table's plays of the cards that lie before a seat, if any do."""
        place, plays = self._latest_plays.get(seat), self.table.plays
        if place is None or not plays[place].cards or (self.result and place < len(plays) - 1):
            return None
        return place

    def is_beaten(self, place: int) -> bool:
        return any(play.cards for play in self.table.plays[place + 1 :])

    def said_sprites(self, seat: int, height: int, centre: Point) -> Iterator[Sprite]:
        if seat in self.said and seat != self.table.turn and not self.result:
            yield Sprite(Key("latest", seat), Plate(self.said[seat], round(height * 1.3)), centre)

    def counter_sprite(self, centre: Point, size: Size) -> Sprite:
        counts = tuple((rank.sign, rank.number) for rank in self.unseen)
        tip = translate("Climbing", "What the others may still hold. Gold is enough for a bomb")
        return Sprite(Key("counter"), CardCounter(counts, *map(round, size)), centre, tip=tip)

    def past_sprite(self, centre: Point, height: int) -> Sprite:
        caption = Plate(translate("Climbing", "Last round"), height, tone=Tone.ACTIVE)
        return Sprite(Key("caption"), caption, centre)

    def own_groups(self) -> Iterator[Group]:
        """Yield what only this game has for the keyboard and a screen reader."""
        yield from ()

    def reading_order(self, seat: int) -> Sequence[int]:
        return list(self.keys.held[seat])

    def groups(self) -> Iterator[Group]:
        table = self.table
        yield from spoken_groups(self.result, self.note)
        unseen = listed(f"{rank.name} × {rank.number}" for rank in self.unseen if rank.number)
        yield Group(Key("counter"), name=labelled(translate("Climbing", "Not yet seen"), unseen))
        yield from self.own_groups()
        for seat in reversed(table.clockwise):
            plate, place = self.plates[seat], self.play_before(seat)
            latest = (
                self.said.get(seat, "") if place is None else self.play_name(table.plays[place])
            )
            yield Group(Key("latest", seat), name=in_words(labelled(plate.text, latest)))
            turn = translate("Tricks", "to play") if seat in table.to_act else ""
            count = "" if plate.count is None else card_count(plate.count)
            name = listed([plate.text, plate.detail, count, plate.total, turn])
            cards = [Key("card", number) for number in self.reading_order(seat)]
            yield Group(Key("plate", seat), cards, name)
