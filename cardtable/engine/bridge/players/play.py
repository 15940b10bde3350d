"""The computer's card, a hint, the cost of a card that was played, and claims.

Each is a pure function of what the player in turn has seen, and of a seeded chance. All but Easy
and claims need DDS and may take seconds, so they belong in a worker.
"""

from typing import TYPE_CHECKING, NamedTuple

from cardtable.engine.bridge.players.claims import winning_card
from cardtable.engine.bridge.players.customs import customs, natural_rivals
from cardtable.engine.bridge.players.declaring import opening_count
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.players.seen import Seen
from cardtable.engine.bridge.players.tactics import Custom, Tactic
from cardtable.engine.cards import Card
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Streams

if TYPE_CHECKING:
    from cardtable.engine.bridge.players.trials import Trials

_LEAST_COST = 0.3  # IMPs. Less is no mistake, and no reason


class Comparison(NamedTuple):
    """How a card and a rival did on the deals that were tried. Each pair has the card first."""

    rival: Card
    success: tuple[float, float]  # the share of deals on which the contract is made, or beaten
    tricks: tuple[float, float]  # of the player's side, on average


class Hint(NamedTuple):
    card: Card
    tactic: Tactic
    declares: bool
    comparison: Comparison | None = None  # None if no natural rival is clearly worse
    top_tricks: tuple[int, int] | None = None  # and declarer's target, at the first trick


class Judgement(NamedTuple):
    """A card that was played, judged by what its player could know."""

    better: Hint  # if there is a cost, its rival is the card played
    cost: float  # in IMPs, on average; 0 if it was no clear mistake


def legal_cards(seen: Seen) -> list[Card]:
    return Outlook(seen).legal


def sure_card(seen: Seen, spare: int = 0) -> Card | None:
    """Return a card that makes sure of all tricks but the last `spare`, however the cards lie."""
    return winning_card(Outlook(seen), spare)


def choose_card(seen: Seen, chance: Streams, level: Level = Level.HARD) -> Card:
    """Return the computer's card. Easy goes by rules of thumb alone."""
    return hint(seen, chance, level).card


def hint(seen: Seen, chance: Streams, level: Level = Level.HARD) -> Hint:
    """Return the computer's card, with a natural rival that is clearly worse."""
    outlook = Outlook(seen)
    found, tops = _chosen(outlook, chance, level), opening_count(outlook)
    return found if tops is None else found._replace(top_tricks=(tops, outlook.needed))


def _chosen(outlook: Outlook, chance: Streams, level: Level) -> Hint:
    options = customs(outlook)
    if plain := _without_trials(outlook, options):
        return plain
    if level is Level.EASY:
        return Hint(*next(iter(options)), outlook.declares)
    trials = _trials(outlook, options, chance, level)
    rivals = (card for card in natural_rivals(outlook, options, trials.best) if _cost(trials, card))
    return _explained(outlook, options, trials, next(rivals, None))


def judge(seen: Seen, card: Card, chance: Streams) -> Judgement:
    """Compare a legal card with the hint, on the same deals."""
    outlook = Outlook(seen)
    options, equals = customs(outlook), outlook.equals(card)
    plain = _without_trials(outlook, options)
    if plain and plain.card in equals:
        return Judgement(plain, 0)
    trials = _trials(outlook, options, chance, Level.HARD)
    tried = next(option.card for option in options if option.card in equals)
    trials.foresee(tried)
    cost = _cost(trials, tried)
    better = _explained(outlook, options, trials, tried if cost else None)
    comparison = better.comparison and better.comparison._replace(rival=card)
    return Judgement((plain or better)._replace(comparison=comparison), cost)


def _without_trials(outlook: Outlook, options: dict[Custom, float]) -> Hint | None:
    if len(options) == 1:
        [(card, _)] = options
        tactic = Tactic.ONLY_CARD if len(outlook.legal) == 1 else Tactic.EQUAL_CARDS
        return Hint(card, tactic, outlook.declares)
    sure = winning_card(outlook)
    return Hint(sure, Tactic.CLAIM, outlook.declares) if sure else None


def _trials(
    outlook: Outlook, options: dict[Custom, float], chance: Streams, level: Level
) -> "Trials":
    from cardtable.engine.bridge.players.trials import Trials

    reluctance = {custom.card: imps for custom, imps in options.items()}
    return Trials(outlook, reluctance, chance.numbered(len(outlook.seen.played)), level)


def _cost(trials: "Trials", card: Card) -> float:
    gap = trials.gap(card)
    return gap.mean if gap.is_clear and gap.mean >= _LEAST_COST else 0


def _explained(
    outlook: Outlook, options: dict[Custom, float], trials: "Trials", rival: Card | None
) -> Hint:
    card, tactic = next(option for option in options if option.card == trials.best)
    if rival is None:
        return Hint(card, tactic, outlook.declares)
    own, rivals = trials.outcomes(rival)
    comparison = Comparison(rival, (own.success, rivals.success), (own.tricks, rivals.tricks))
    return Hint(card, tactic, outlook.declares, comparison)
