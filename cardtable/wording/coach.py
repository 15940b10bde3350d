"""The coach's reasons, and the words of the chart."""

from cardtable.engine.blackjack.coach import (
    Judgement,
    next_card_chances,
    share_of_tens,
    standing_chances,
)
from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.index_plays import IndexPlay
from cardtable.engine.blackjack.method import Method, Ramp
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.strategy import choose, current_cell
from cardtable.engine.blackjack.table import Table
from cardtable.engine.cards import DECK
from cardtable.wording.blackjack import chips_text, move_text
from cardtable.wording.cards import deck_count
from cardtable.wording.hands import labelled, signed
from cardtable.wording.language import translate


def value_text(value: float) -> str:
    return signed(value, 3)


def count_text(count: Count) -> str:
    sentence = translate("Coach", "Running {running} · True {true} · {decks:.1f} decks")
    return sentence.format(
        running=signed(count.running), true=signed(count.true, 1), decks=count.decks
    )


def tray_text(discards: int, decks: int) -> str:
    """Return what a glance at the tray gives, for a screen reader."""
    share = round(discards / (decks * len(DECK)) * 20) / 20
    sentence = translate("Coach", "Discards: about {share:.0%} of {decks}")
    return sentence.format(share=share, decks=deck_count(decks))


def index_text(play: IndexPlay) -> str:
    sentence = translate("Coach", "{above} at {index} or more, and {below} under that")
    above, below = move_text(play.at_or_above), move_text(play.below)
    return sentence.format(above=above, index=signed(play.at), below=below)


def index_line_text(play: IndexPlay) -> str:
    """Name the hand and its index, briefly enough for a printed column."""
    sentence = translate("Coach", "{above} from {index}, else {below}")
    above, below = move_text(play.at_or_above), move_text(play.below)
    rule = sentence.format(above=above, index=signed(play.at), below=below)
    return labelled(cell_text(play.cell), rule)


def insurance_index_text(index: int) -> str:
    return translate("Coach", "Insure at {index} or more").format(index=signed(index))


def method_text(table: Table, method: Method) -> str:
    """Say what the chart or a counter does, in terms that a person can copy."""
    move, is_insurance = move_text(method.move(table), table), table.phase is Phase.INSURANCE
    true = signed(Count.of(table.shoe).floored)
    if method.indices is None and is_insurance:
        return translate("Coach", "{move}: the chart never insures.").format(move=move)
    if method.indices and is_insurance:
        rule = insurance_index_text(method.indices.insurance)
    elif play := method.index_play(table):
        rule = f"{cell_text(current_cell(table))} · {index_text(play)}"
    else:
        sentence = translate("Coach", "{move}: the chart's play for this hand. {hand}.")
        return sentence.format(move=move, hand=cell_text(current_cell(table)))
    sentence = translate("Coach", "{move}: the true count is {true}. {rule}.")
    return sentence.format(move=move, true=true, rule=rule)


def ramp_text(table: Table, ramp: Ramp) -> str:
    true = Count.for_a_bet(table).floored
    sentence = translate("Coach", "The true count is {true}, so your ramp bets {chips}.")
    return sentence.format(true=signed(true), chips=chips_text(ramp.bet(table, true)))


def reason(table: Table, verdict: Judgement, chart: Chart | None) -> str:
    """Say in a sentence why the best move is best, and whether the chart would have said so."""
    why = why_text(table, verdict, verdict.best)
    can_compare = len(verdict.values) > 1 and (chart is not None or verdict.dealer is None)
    usual = choose(Strategy.BASIC, table, chart) if can_compare else verdict.best
    if usual is verdict.best:
        return translate("Coach", "{why}.").format(why=why)
    overturned = translate("Coach", "{why}; the cards left overturn the chart, which says {move}.")
    return overturned.format(why=why, move=move_text(usual, table))


def why_text(table: Table, verdict: Judgement, best: Move) -> str:
    """Give the reason for a move, with no full stop."""
    values = verdict.values
    if verdict.dealer is None:
        if best is Move.INSURE:
            sentence = translate(
                "Coach",
                "{move}: {tens:.1%} of the unseen cards are tens, and anything over a third makes "
                "it pay",
            )
        elif Move.INSURE in values:
            sentence = translate(
                "Coach",
                "{move}: {tens:.1%} of the unseen cards are tens, and insuring pays only above a "
                "third",
            )
        else:
            sentence = translate("Coach", "{move}: you have too few chips to insure")
        return sentence.format(move=move_text(best, table), tens=share_of_tens(table.shoe.unseen))
    wins, loses = standing_chances(table.hand.total, verdict.dealer)
    busts, makes = next_card_chances(table)
    others = [value for move, value in values.items() if move is not best]
    match best:
        case Move.STAND if table.hand.total == 21:
            sentence = translate("Coach", "Stand: a hand at 21 takes no more cards")
        case Move.STAND if table.hand.total < 17 and busts:
            sentence = translate(
                "Coach",
                "Stand: the dealer busts {dealer_busts:.0%} of the time, and {busts:.0%} of cards "
                "would bust you",
            )
        case Move.STAND:
            sentence = translate(
                "Coach",
                "Stand: your {total} wins {wins:.0%} of the time and loses {loses:.0%}, and "
                "drawing does worse",
            )
        case Move.HIT if not busts:
            sentence = translate(
                "Coach", "Hit: no card can bust you, and standing wins only {wins:.0%} of the time"
            )
        case Move.HIT:
            sentence = translate(
                "Coach",
                "Hit: a card busts you {busts:.0%} of the time, but standing loses {loses:.0%}",
            )
        case Move.DOUBLE:
            sentence = translate(
                "Coach",
                "Double: {makes:.0%} of cards give you 17 or better and the dealer busts "
                "{dealer_busts:.0%} of the time, which is worth a second bet",
            )
        case Move.SPLIT:
            sentence = translate(
                "Coach",
                "Split: two hands are worth {gain:.2f} of a bet more than this one, however you "
                "play it",
            )
        case _:
            sentence = translate(
                "Coach",
                "Surrender: playing on loses {loss:.0%} of the bet on average, which is more than "
                "giving up does",
            )
    return sentence.format(
        total=table.hand.total,
        wins=wins,
        loses=loses,
        busts=busts,
        makes=makes,
        dealer_busts=verdict.dealer.bust,
        gain=values[best] - max(others, default=0),
        loss=-max(others, default=0),
    )


def kind_names() -> dict[Kind, str]:
    return {
        Kind.HARD: translate("Coach", "Hard"),
        Kind.SOFT: translate("Coach", "Soft"),
        Kind.PAIR: translate("Coach", "Pairs"),
    }


def points_text(value: int) -> str:
    return "A" if value == 1 else str(value)


def cell_text(cell: Cell) -> str:
    sentence = {
        Kind.HARD: translate("Coach", "Hard {number} against {up}"),
        Kind.SOFT: translate("Coach", "Soft {number} against {up}"),
        Kind.PAIR: translate("Coach", "{number},{number} against {up}"),
    }[cell.kind]
    return sentence.format(number=points_text(cell.number), up=points_text(cell.up))


def move_letter(move: Move) -> str:
    return {
        Move.HIT: translate("Chart", "H"),
        Move.STAND: translate("Chart", "S"),
        Move.DOUBLE: translate("Chart", "D"),
        Move.SPLIT: translate("Chart", "P"),
        Move.SURRENDER: translate("Chart", "R"),
    }[move]


def chart_title() -> str:
    return translate("Chart", "Basic strategy")


def working_text(is_failing: bool) -> str:
    if is_failing:
        return translate("Coach", "The analysis cannot run just now. Trying again…")
    return translate("Coach", "Working it out…")


def dealer_heading() -> str:
    return translate("Coach", "The dealer ends on")


def dealer_outcome_names() -> list[str]:
    """Return a name for each of `DealerChances`, in its order."""
    return [*map(str, range(17, 22)), translate("Coach", "BJ"), translate("Coach", "Bust")]
