"""Index plays and betting plans in words."""

from math import isfinite, sqrt

from cardtable.engine.blackjack.betting import LIKELY, BettingVerdict, CountingReason, Outlook
from cardtable.engine.blackjack.index_plays import IndexPlay
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import cell_text
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_SESSION = 100  # rounds
_SHOWN_COUNTS = range(-4, 7)


def insurance_index_text(index: int) -> str:
    sentence = translate("Counting", "Insure at a true count of {index} or more")
    return sentence.format(index=signed(index))


def index_play_text(play: IndexPlay) -> str:
    sentence = translate("Counting", "{cell}: {above} at {index} or more, otherwise {below}")
    return sentence.format(
        cell=cell_text(play.cell),
        above=move_text(play.at_or_above),
        index=signed(play.at),
        below=move_text(play.below),
    )


def plan_text(depth: int, ramp: tuple[float, ...], with_indices: bool) -> str:
    sentence = (
        translate("Counting", "Cut card at {depth}% · Ramp {ramp} · Chart with Hi-Lo indices")
        if with_indices
        else translate("Counting", "Cut card at {depth}% · Ramp {ramp} · Chart only")
    )
    return sentence.format(depth=depth, ramp=", ".join(f"{bet:g}" for bet in ramp))


def plan_result_text(outlook: Outlook) -> str:
    """Say whether the plan wins or loses, or that the rounds so far cannot tell."""
    win, margin = _SESSION * outlook.win_per_round, _SESSION * outlook.margin
    if not (isfinite(margin) and margin):
        return translate("Counting", "Too few rounds to tell whether this plan wins or loses.")
    if outlook.verdict is BettingVerdict.TOO_FEW_ROUNDS:
        sentence = translate(
            "Counting",
            "Too few rounds to tell whether this plan wins or loses: so far {signed} units per 100 "
            "rounds, give or take {margin:.2f}.",
        )
    elif outlook.verdict is BettingVerdict.LOSES:
        sentence = translate(
            "Counting",
            "This plan loses {units:.2f} units per 100 rounds, give or take {margin:.2f}.",
        )
    else:
        sentence = translate(
            "Counting",
            "This plan wins {units:.2f} units per 100 rounds, give or take {margin:.2f}.",
        )
    return sentence.format(signed=signed(win, 2), units=abs(win), margin=margin)


def luck_text(outlook: Outlook) -> str:
    """Say how far apart the results of 100 rounds can lie."""
    mean, deviation = _SESSION * outlook.win_per_round, sqrt(_SESSION) * outlook.sd_per_round
    sentence = translate(
        "Counting", "About 19 times in 20, 100 rounds end between {low} and {high} units."
    )
    return sentence.format(
        low=signed(mean - LIKELY * deviation, 1), high=signed(mean + LIKELY * deviation, 1)
    )


def ruin_text(outlook: Outlook, bankroll: float) -> str:
    if outlook.verdict is BettingVerdict.TOO_FEW_ROUNDS:
        return translate("Counting", "The risk of ruin is unknown until more rounds are played.")
    if outlook.verdict is BettingVerdict.LOSES:
        return translate("Counting", "Risk of ruin 100%: at this rate, any bankroll runs out.")
    sentence = translate("Counting", "Risk of ruin {risk:.1%} with a bankroll of {bankroll} units.")
    return sentence.format(risk=outlook.risk_of_ruin, bankroll=f"{bankroll:,.12g}")


def plan_figures_text(outlook: Outlook) -> str:
    sentence = translate(
        "Counting",
        "Rounds {rounds:,} · Average bet {bet:.2f} · Standard deviation {deviation:.2f} a round",
    )
    return sentence.format(
        rounds=outlook.rounds, bet=outlook.average_bet, deviation=outlook.sd_per_round
    )


def true_count_lines(outlook: Outlook) -> list[str]:
    """Describe each true count's rounds. The rare counts at either end share a line."""
    low, high = _SHOWN_COUNTS[0], _SHOWN_COUNTS[-1]
    names = {
        low: translate("Counting", "{count} or less"),
        high: translate("Counting", "{count} or more"),
    }
    sentence = translate(
        "Counting", "True count {count}: {share:.1%} of rounds, advantage {value}%"
    )
    lines = []
    for count, share, value in outlook.pooled(low, high):
        name = names.get(count, "{count}").format(count=signed(count))
        lines.append(sentence.format(count=name, share=share, value=signed(100 * value, 2)))
    return lines


@reason_text.register
def _refusal_text(reason: CountingReason) -> str:
    return {
        CountingReason.RAMP_EMPTY: translate(
            "Refusals", "The ramp is empty. Write its bets in units, such as 1,2,4,8,12."
        ),
        CountingReason.RAMP_TOO_LONG: translate(
            "Refusals", "The ramp has {steps} bets, but may have {most} at most."
        ),
        CountingReason.RAMP_STEP_MISSING: translate(
            "Refusals", "The ramp has a comma with no bet before it."
        ),
        CountingReason.RAMP_NOT_A_NUMBER: translate(
            "Refusals", "“{text}” in the ramp is not a number. Write bets such as 1,2,4,8,12."
        ),
        CountingReason.RAMP_NEGATIVE: translate(
            "Refusals", "The ramp cannot have a negative bet, such as {text}."
        ),
        CountingReason.RAMP_ZERO: translate(
            "Refusals", "The ramp cannot have a bet of zero, because the player plays every round."
        ),
        CountingReason.RAMP_STEP_OUT_OF_RANGE: translate(
            "Refusals", "Each bet of the ramp must be from {low} to {high:,} units, not {text}."
        ),
        CountingReason.BAD_BANKROLL: translate(
            "Refusals",
            "The bankroll must be a number of units from {low} to {high:,}, not “{text}”.",
        ),
    }[reason]
