"""The house rules and the computer players in words."""

from cardtable.engine.blackjack.rules import Doubling, Rules, Strategy
from cardtable.wording.cards import deck_count
from cardtable.wording.language import translate


def payout_text(rules: Rules) -> str:
    win, bet = rules.payout.split(":")
    return translate("Rules", "Blackjack pays {win} to {bet}").format(win=win, bet=bet)


def house_rules_lines(rules: Rules) -> tuple[str, str]:
    """Return how the dealer plays, and what the player may do."""
    dealer = [
        deck_count(rules.decks),
        translate("Rules", "Dealer hits soft 17")
        if rules.hits_soft_17
        else translate("Rules", "Dealer stands on all 17s"),
        translate("Rules", "Dealer peeks")
        if rules.hole_card
        else translate("Rules", "No hole card"),
        translate("Rules", "Insurance 2 to 1"),
    ]
    if rules.doubling is Doubling.ANY:
        player = [translate("Rules", "Double any two")]
    else:
        player = [
            translate("Rules", "Double {totals}").format(totals=rules.doubling.replace("-", "–"))
        ]
    if rules.max_hands == 1:
        player.append(translate("Rules", "No splits"))
    else:
        if rules.double_after_split:
            player[0] = translate("Rules", "{double}, also after a split").format(double=player[0])
        else:
            player[0] = translate("Rules", "{double}, not after a split").format(double=player[0])
        again = rules.resplit_aces and rules.max_hands > 2
        split = (
            translate("Rules", "Split to {hands}, aces too")
            if again
            else translate("Rules", "Split to {hands}")
        )
        player.append(split.format(hands=rules.max_hands))
    if rules.surrender:
        player.append(translate("Rules", "Surrender"))
    return " · ".join(dealer), " · ".join(player)


def house_rules_text(rules: Rules) -> str:
    return " · ".join([payout_text(rules), *house_rules_lines(rules)])


def table_names() -> dict[str, str]:
    return {
        "standard": translate("Rules", "Standard"),
        "strip": translate("Rules", "Las Vegas Strip"),
        "downtown": translate("Rules", "Downtown Double Deck"),
        "atlantic-city": translate("Rules", "Atlantic City"),
        "europe": translate("Rules", "European"),
        "single-deck": translate("Rules", "Single Deck, 6 to 5"),
    }


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.BASIC: translate("Rules", "Basic strategy"),
        Strategy.STAND_17: translate("Rules", "Stands on 17"),
        Strategy.MIMIC: translate("Rules", "Mimics the dealer"),
    }


def edge_text(player_value: float) -> str:
    house = player_value <= 0
    sentence = (
        translate("Rules", "House edge {edge}")
        if house
        else translate("Rules", "Player's edge {edge}")
    )
    return sentence.format(edge=f"{abs(player_value):.3%}")
