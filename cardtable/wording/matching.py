"""The matching game in words."""

from functools import cache

from cardtable.engine.matching.levels import Hint
from cardtable.engine.matching.refusals import MatchingReason
from cardtable.engine.matching.rules import Level, Players, Rules
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played, Table
from cardtable.engine.matching.story import Story
from cardtable.engine.steps import Moment
from cardtable.wording.cards import card_count, in_symbols, seat_name
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


def level_names() -> dict[Level, str]:
    return {
        Level.EASY: translate("Matching", "Easy"),
        Level.MEDIUM: translate("Matching", "Medium"),
        Level.HARD: translate("Matching", "Hard"),
    }


def player_name(players: Players, seat: int) -> str:
    if players.count(None) != 1:
        return seat_name(seat)
    return translate("Matching", "Computer") if players[seat] else translate("Matching", "You")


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
    parts = [mode_name(rules.is_classic)]
    if not rules.is_classic:
        parts += [
            labelled(player_name(players, seat), level_names()[level])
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
            return line.format(
                number=number, name=player_name(table.players, seat), card=in_symbols(card)
            )
        case Captured(_, cards):
            line = translate("Matching", "    captures {count}: {cards}")
            return line.format(count=len(cards), cards=" ".join(map(in_symbols, cards)))
        case Dealt(first=first):
            return translate("Matching", "First to play: {name}").format(
                name=player_name(table.players, first)
            )
        case Ended(None):
            return labelled(result_title(table), repetition_text(table.rules))
        case Ended(int(winner)):
            return translate("Matching", "Winner: {name}").format(
                name=player_name(table.players, winner)
            )
    return ""


def gist(moment: Moment[Event, Table]) -> Moment[Event, Table]:
    """It has the same text, but a long game's plays all share one table."""
    event, table = moment
    return Moment(event, _seated(table.players)) if isinstance(event, Played | Captured) else moment


@cache
def _seated(players: Players) -> Table:
    return Table(players=players)


def result_title(table: Table) -> str:
    if table.winner is None:
        return translate("Matching", "A draw")
    if table.players.count(None) != 1:
        return translate("Matching", "{name} wins").format(name=seat_name(table.winner))
    return (
        translate("Matching", "The computer wins")
        if table.players[table.winner]
        else translate("Matching", "You win!")
    )


def repetition_text(rules: Rules) -> str:
    if rules.is_classic:
        return translate("Matching", "This position has come up before, so play would never end.")
    return translate("Matching", "This position has come up three times.")


def story_lines(story: Story, players: Players) -> list[str]:
    lines = [translate("Matching", "Lead changes: {count}").format(count=story.lead_changes)]
    if story.largest:
        largest = translate("Matching", "Largest capture: {cards} ({name}, play {number})")
        name = player_name(players, story.largest.seat)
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
    elif hint.gain >= 50:  # only a win or a loss is worth that much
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
