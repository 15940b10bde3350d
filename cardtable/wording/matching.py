"""The matching game in words."""

from functools import lru_cache

from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.engine.matching.game import MatchingReason
from cardtable.engine.matching.players import Hint
from cardtable.engine.matching.rules import Players, Rules
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played, Table
from cardtable.engine.matching.story import Story
from cardtable.engine.review import Mistake
from cardtable.wording.cards import card_count, in_symbols, seat_name
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.refusals import reason_text

_DECISIVE = 50  # cards: only a win or a loss is worth that much


def player_name(table: Table, seat: int) -> str:
    if seat == table.viewer:
        return translate("Matching", "You")
    if table.players == (None, None) or (table.is_shared and not table.players[seat]):
        return (table.names[seat] if seat < len(table.names) else "") or unnamed_person(seat)
    if None not in table.players:
        return seat_name(seat)
    return (
        translate("Matching", "Computer") if table.players[seat] else translate("Matching", "You")
    )


def unnamed_person(seat: int) -> str:
    return translate("Matching", "Player {number}").format(number=seat + 1)


def quick_rule_text() -> str:
    return translate("Matching", "Each card is played once, and the larger pile of captures wins.")


def how_to_play_text(rules: Rules) -> str:
    if rules.is_classic:
        play = translate("Matching", "Play your front card.")
    else:
        play = translate("Matching", "Play any of your three cards.")
    capture = translate(
        "Matching", "If its rank is in the row, you capture both cards and all between."
    )
    end = (
        quick_rule_text()
        if rules.quick
        else translate("Matching", "Whoever runs out of cards loses.")
    )
    return translate("Matching", "{play} {capture} {end}").format(
        play=play, capture=capture, end=end
    )


def house_rules() -> dict[str, tuple[str, str]]:
    """For each field of `Rules`, its name and what it means."""
    return {
        "again": (
            translate("Matching", "Extra turn"),
            translate("Matching", "A capture earns another turn."),
        ),
        "jokers": (
            translate("Matching", "Jokers"),
            translate("Matching", "Two jokers join the pack, and match each other."),
        ),
        "jack_sweeps": (
            translate("Matching", "Jacks sweep"),
            translate("Matching", "A jack takes the whole row."),
        ),
        "short": (
            translate("Matching", "Short pack"),
            translate("Matching", "Nines to aces only, for a much shorter game."),
        ),
    }


def mode_name(is_classic: bool) -> str:
    return translate("Matching", "Classic") if is_classic else translate("Matching", "Choice")


def setup_text(rules: Rules, players: Players) -> str:
    mode = mode_name(rules.is_classic)
    parts = [translate("Matching", "Quick {game}").format(game=mode) if rules.quick else mode]
    if not rules.is_classic:
        parts += [
            labelled(player_name(Table(players=players), seat), level_names()[level])
            for seat, level in enumerate(players)
            if level
        ]
    return " · ".join(
        [*parts, *(name for field, (name, _) in house_rules().items() if getattr(rules, field))]
    )


def moment_text(moment: Moment[Event, Table]) -> str:
    """A line of the log; empty for bookkeeping that needs none."""
    event, table = moment
    match event:
        case Played(number, seat, _, card):
            line = translate("Matching", "{number}. {name}: {card}")
            return line.format(number=number, name=player_name(table, seat), card=in_symbols(card))
        case Captured(_, cards):
            line = translate("Matching", "    captures {count}: {cards}")
            return line.format(count=len(cards), cards=" ".join(map(in_symbols, cards)))
        case Dealt(first=first):
            return translate("Matching", "First to play: {name}").format(
                name=player_name(table, first)
            )
        case Ended(None):
            why = score_text(table) if table.rules.quick else repetition_text(table.rules)
            return labelled(result_title(table), why)
        case Ended(int(winner)):
            line = translate("Matching", "Winner: {name}").format(name=player_name(table, winner))
            return f"{line} · {score_text(table)}" if table.rules.quick else line
    return ""


def gist(moment: Moment[Event, Table]) -> Moment[Event, Table]:
    """It has the same text, but a long game's plays all share one table."""
    event, table = moment
    is_play = isinstance(event, Played | Captured)
    if not is_play:
        return moment
    return Moment(event, _seated(table.players, table.names, table.is_shared, table.viewer))


@lru_cache(maxsize=1)
def _seated(players: Players, names: tuple[str, ...], is_shared: bool, viewer: int | None) -> Table:
    return Table(players=players, names=names, is_shared=is_shared, viewer=viewer)


def score_text(table: Table) -> str:
    """The higher score first."""
    low, high = sorted(table.scores)
    return translate("Matching", "{high} to {low}").format(high=high, low=low)


def plays_left_text(count: int) -> str:
    if count == 1:
        return translate("Matching", "The last play")
    return translate("Matching", "{count} plays left").format(count=count)


def pile_name(table: Table, seat: int) -> str:
    return labelled(translate("Matching", "Captured"), player_name(table, seat))


def result_title(table: Table) -> str:
    if table.winner is None:
        return translate("Matching", "A draw")
    if table.winner == table.viewer:
        return translate("Matching", "You win!")
    if table.players.count(None) != 1 or (table.is_shared and not table.players[table.winner]):
        return translate("Matching", "{name} wins").format(name=player_name(table, table.winner))
    return (
        translate("Matching", "The computer wins")
        if table.players[table.winner]
        else translate("Matching", "You win!")
    )


def repetition_text(rules: Rules) -> str:
    if rules.is_classic:
        return translate("Matching", "This position has come up before, so play would never end.")
    return translate("Matching", "This position has come up three times.")


def story_lines(story: Story, table: Table) -> list[str]:
    lines = [translate("Matching", "Lead changes: {count}").format(count=story.lead_changes)]
    if table.rules.quick and table.is_over and table.row:
        left = translate("Matching", "Left in the row, for no one: {cards}")
        lines.append(left.format(cards=card_count(len(table.row))))
    if story.largest:
        largest = translate("Matching", "Largest capture: {cards} ({name}, play {number})")
        name = player_name(table, story.largest.seat)
        lines.insert(
            0,
            largest.format(
                cards=card_count(len(story.largest.cards)), name=name, number=story.largest_at
            ),
        )
    return lines


def hint_text(hint: Hint) -> str:
    if hint.rival is None:
        sentence = translate("Matching", "Play {card}: it is your last card.")
    elif hint.run > hint.rival_run:
        sentence = translate(
            "Matching", "Play {card}: it captures {run} cards, more than any other."
        )
    elif hint.gain >= _DECISIVE:
        sentence = translate(
            "Matching",
            "Play {card}: with {rival} the game could go against you within a few plays.",
        )
    elif hint.run < hint.rival_run:
        sentence = translate(
            "Matching",
            "Play {card}. The {rival} captures more now, but leaves you about {gain:.1f} cards "
            "worse "
            "off a few plays on.",
        )
    elif hint.gain >= 0.05:
        sentence = translate(
            "Matching",
            "Play {card}: a few plays on, it leaves you about {gain:.1f} cards better off than "
            "{rival}.",
        )
    else:
        sentence = translate(
            "Matching", "Play {card} or {rival}: a few plays on, they come to the same."
        )
    return sentence.format(
        card=in_symbols(hint.card), rival=in_symbols(hint.rival), run=hint.run, gain=hint.gain
    )


def mistake_title(mistake: Mistake[Table, int]) -> str:
    sentence = translate("Matching", "Play {number}: {better} was better")
    return sentence.format(number=mistake.table.plays + 1, **_cards_of(mistake))


def mistake_text(mistake: Mistake[Table, int]) -> str:
    table = mistake.table
    if mistake.cost >= _DECISIVE:
        sentence = translate(
            "Matching", "{name} played {played}. With {better} the game could have gone otherwise."
        )
    else:
        sentence = translate(
            "Matching", "{name} played {played}. {better} was better, by about {cost:.1f} cards."
        )
    taken, better = map(table.run_of, _cards(mistake))
    why = ""
    if better < taken:
        why = translate(
            "Matching", "It takes {better} now and not {taken}, but gains more on later plays."
        )
    elif better == taken:
        why = translate("Matching", "It captures no more now, but does better on later plays.")
    why = why.format(better=better, taken=taken)
    name = player_name(table, table.turn or 0)
    return f"{sentence.format(name=name, cost=mistake.cost, **_cards_of(mistake))} {why}".strip()


def _cards_of(mistake: Mistake[Table, int]) -> dict[str, str]:
    played, better = map(in_symbols, _cards(mistake))
    return {"played": played, "better": better}


def _cards(mistake: Mistake[Table, int]) -> tuple[Card, Card]:
    offer = mistake.table.offers[mistake.table.turn or 0]
    return offer[mistake.played], offer[mistake.better]


def tally_text(plays: int, captures: int) -> str:
    return translate("Matching", "Plays {plays} · Captures {captures}").format(
        plays=plays, captures=captures
    )


def row_name() -> str:
    return translate("Matching", "Row")


def play_label() -> str:
    return translate("Matching", "Play {number}")


def game_title() -> str:
    return translate("Matching", "The matching game")


@reason_text.register
def _refusal_text(reason: MatchingReason) -> str:
    return {
        MatchingReason.TWO_HANDS_NEEDED: translate(
            "Refusals", "The game needs two hands, each with at least one card."
        ),
        MatchingReason.GAME_OVER: translate("Refusals", "The game is over."),
    }[reason]
