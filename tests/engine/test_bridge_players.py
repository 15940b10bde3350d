"""Fair card play at bridge: what it may see, its customs, its guesses, its hints and its claims."""

import random
from collections import Counter
from itertools import islice

import pytest

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import COMPASS, STRAINS, Contract, seat_after
from cardtable.engine.bridge.double_dummy import best_card, declarer_values
from cardtable.engine.bridge.players import trials
from cardtable.engine.bridge.players.customs import customs
from cardtable.engine.bridge.players.outlook import Outlook, height
from cardtable.engine.bridge.players.play import (
    Comparison,
    Hint,
    choose_card,
    hint,
    judge,
    sure_card,
)
from cardtable.engine.bridge.players.sampling import layouts
from cardtable.engine.bridge.players.seen import seen_in
from cardtable.engine.bridge.players.tactics import Tactic
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import DECK, KNOWN_CARDS, in_new_order
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance, Streams
from cardtable.wording.bridge_hints import hint_text
from tests.double_dummy import hands_of, needs_dds

CHANCE = Streams("test", "computer")
NO_TRUMPS, SPADES = Contract(3, "NT", "S"), Contract(4, "S", "S")
AUCTIONS = {NO_TRUMPS: "1NT Pass 3NT", SPADES: "1S Pass 3S Pass 4S"}


def seen_after(deal, contract, codes="", calls=None):
    """South deals and declares. A hand of `deal` that is "-" gets cards that are left over."""
    texts = deal.split()
    given = dict(zip(COMPASS, hands_of(deal.replace("-", "...")), strict=True))
    rest = iter(sorted(set(DECK).difference(*given.values())))
    hands = tuple(given[seat] or tuple(islice(rest, 13)) for seat in COMPASS)
    assert len(texts) == 4 and sorted(card for hand in hands for card in hand) == sorted(DECK)
    position = Position.opening(hands, contract)
    for code in codes.split():
        position = position.after(KNOWN_CARDS[code])
    calls = AUCTIONS.get(contract, "") if calls is None else calls
    return seen_in(position, "S", "None", [*calls.split(), *["Pass"] * 3] if calls else [])


def by_rule(*situation):
    found = hint(seen_after(*situation), CHANCE, Level.EASY)
    return found.card.code, found.tactic.name


def random_positions(dice):
    """Yield each position of a random board, played by rule of thumb with some wild cards."""
    pack = dice.sample(DECK, len(DECK))
    contract = Contract(dice.randint(1, 4), dice.choice(STRAINS), dice.choice(COMPASS))
    position = Position.opening(tuple(tuple(pack[seat::4]) for seat in range(4)), contract)
    while position.turn:
        yield position
        card = choose_card(seen_in(position, "N", "None"), CHANCE, Level.EASY)
        position = position.after(dice.choice(position.legal) if dice.random() < 0.2 else card)


def with_unseen_dealt_again(position, dice):
    outlook = Outlook(seen_in(position, "N", "None"))
    cards, hands = dice.sample(outlook.unseen, len(outlook.unseen)), list(position.hands)
    first, last = (outlook.voids[outlook.hidden[place]] for place in (0, -1))
    cards.sort(key=lambda card: (card.suit in first, card.suit not in last))
    for seat in outlook.hidden:
        count = len(position.hand(seat))
        hands[COMPASS.index(seat)], cards = tuple(cards[:count]), cards[count:]
    return position._replace(hands=tuple(hands))


@pytest.fixture
def _less_effort(monkeypatch):
    monkeypatch.setitem(
        trials.EFFORTS, Level.HARD, trials.Effort(50_000, 1_200_000, 20, 20, 2_000_000)
    )


@needs_dds
def test_the_card_is_the_same_however_the_unseen_cards_lie():
    dice, moved = random.Random(1), 0
    for position in random_positions(dice):
        twin = with_unseen_dealt_again(position, dice)
        moved += list(map(set, twin.hands)) != list(map(set, position.hands))
        seen, other = (seen_in(each, "N", "NS") for each in (position, twin))
        assert seen == other and (seen.dummy is None) == (not position.played)
        level = Level.MEDIUM if len(position.played) > 11 else Level.EASY
        assert hint(seen, CHANCE, level) == hint(other, CHANCE, level)
    assert moved > 35


@needs_dds
def test_the_work_of_a_search_does_not_depend_on_the_one_before():
    position = list(random_positions(random.Random(2)))[12]
    trick, counts = position.trick, []
    for _ in range(2):
        solver.forget()
        counts.append(solver.search(position.hands, trick.trumps, trick.leader).nodes)
    assert counts[0] == counts[1] > solver.search(position.hands, trick.trumps, trick.leader).nodes


def test_sampled_deals_have_the_unseen_cards_in_hands_that_can_hold_them():
    for position in islice(random_positions(random.Random(3)), 0, 48, 7):
        outlook = Outlook(seen_in(position, "E", "None"))
        for hands in islice(layouts(outlook, Chance("test", "deals")), 20):
            assert in_new_order(sum(hands, ())) == in_new_order(sum(position.hands, ()))
            for seat, hand in zip(COMPASS, hands, strict=True):
                assert len(hand) == len(position.hand(seat))
                assert not outlook.voids[seat] & {card.suit for card in hand}
                assert seat in outlook.hidden or set(hand) == set(position.hand(seat))


@pytest.mark.parametrize(
    ("west", "contract", "lead"),
    [
        ("KJ742.Q83.T62.95", NO_TRUMPS, ("4S", "FOURTH_BEST")),
        ("QJT62.K83.762.95", NO_TRUMPS, ("QS", "SEQUENCE")),
        ("KQ742.J83.762.95", NO_TRUMPS, ("4S", "FOURTH_BEST")),
        ("83.KJT62.762.Q95", NO_TRUMPS, ("JH", "INNER_SEQUENCE")),
        ("83.KQ62.J762.Q95", SPADES, ("KH", "SEQUENCE")),
        ("83.J762.AK62.Q95", SPADES, ("AD", "SEQUENCE")),
        ("832.Q762.J8762.5", SPADES, ("5C", "SINGLETON")),
        ("Q3.A762.A8762.85", SPADES, ("8C", "DOUBLETON")),
    ],
)
def test_the_opening_lead_is_the_standard_one(west, contract, lead):
    assert by_rule(f"- - - {west}", contract) == lead


def test_partners_suit_is_led():
    seen = "- - - KJ742.Q83.T62.95", NO_TRUMPS, "", "1C Pass 1D 1H 1NT Pass 3NT"
    assert by_rule(*seen) == ("3H", "PARTNERS_SUIT")


@pytest.mark.parametrize(
    ("hearts", "codes", "card"),
    [
        ("Q82.J9", "AH 4H", ("8H", "ENCOURAGE")),
        ("982.QJ", "AH 4H", ("2H", "DISCOURAGE")),
        ("QJ2.98", "3H 4H", ("JH", "THIRD_HIGH")),
    ],
)
def test_third_hand_signals_on_an_honour_and_plays_high_on_a_small_card(hearts, codes, card):
    east, south = hearts.split(".")
    deal = f"KJ32.654.AQ3.K32 65.{east}.9762.9854 AQT98.{south}.KJ4.AQJ 74.AKT73.T85.T76"
    assert by_rule(deal, SPADES, codes) == card


def test_third_hand_keeps_the_ace_that_sits_over_dummys_king():
    deal = "KJ32.K63.AQ3.K32 65.AJ2.9762.9854 AQT98.95.KJ4.AQJ 74.QT874.T85.T76"
    assert by_rule(deal, SPADES, "7H 3H") == ("JH", "KEEP_HIGHER")


def test_the_first_hint_counts_declarers_top_tricks():
    deal = "K32.54.QJT98.A32 JT98.T62.A76.T98 AQ4.A73.K54.KQ54 765.KQJ98.32.J76"
    text = hint_text(hint(seen_after(deal, NO_TRUMPS, "KH"), CHANCE, Level.EASY))
    assert text.startswith("Count first. Top tricks: 7; needed: 9. Play ♥4.")


def test_a_defender_gives_count_in_declarers_suit():
    deal = "KJ32.654.AQ3.K32 65.Q82.9762.9854 AQT98.J9.KJ4.AQJ 74.AKT73.T85.T76"
    assert by_rule(deal, SPADES, "4S 2S 5S 8S KD") == ("5D", "ODD_COUNT")
    assert by_rule(deal, SPADES, "4S 2S 5S 8S KD 5D 3D") == ("7D", "EVEN_COUNT")


def share_with(seen, seat, is_so):
    deals = islice(layouts(Outlook(seen), Chance("test", "deals")), 200)
    return sum(is_so({card.code for card in hands[COMPASS.index(seat)]}) for hands in deals) / 200


def test_partners_signal_lead_and_calls_are_read():
    deal = "KJ32.654.AQ3.K32 65.Q82.9762.9854 AQT98.J9.KJ4.AQJ 74.AKT73.T85.T76"

    def wants_more(hand):
        return "QH" in hand or sum(code[1] == "H" for code in hand) == 1

    high, low = (seen_after(deal, SPADES, f"AH 4H {code} 9H") for code in ("8H", "2H"))
    assert share_with(high, "E", wants_more) > share_with(low, "E", wants_more) + 0.25
    after_the_ace = seen_after(deal, SPADES, "AH 4H")
    assert share_with(after_the_ace, "W", lambda hand: "KH" in hand) > 0.75
    assert share_with(after_the_ace, "S", lambda hand: sum(c[1] == "S" for c in hand) > 4) > 0.9


def test_a_claim_is_never_wrong_and_can_be_played_to_the_end():
    dice, lengths = random.Random(4), Counter()
    for _ in range(10):
        for position in islice(random_positions(dice), 20, 48):
            if sure_card(seen_in(position, "N", "None")) is None:
                continue
            lengths[13 - len(position.tricks)] += 1
            side, first = position.declares(position.turn), len(position.tricks)
            claimer = seen_in(position, "N", "None").seat
            twin = with_unseen_dealt_again(position, dice)
            while twin.turn:
                seen = seen_in(twin, "N", "None")
                twin = twin.after(
                    sure_card(seen) if seen.seat == claimer else dice.choice(twin.legal)
                )
            assert all(twin.declares(trick.winner) == side for trick in twin.tricks[first:])
    assert lengths.total() > 15 and max(lengths) > 4


@pytest.mark.parametrize(
    ("north", "south", "is_sure"),
    [
        ("AKQ2.AKQ.432.432", "JT9.432.AKQ5.AKQ", True),
        ("AKQ2.AKQ.432.432", "543.432.AKQ5.AKQ", False),  # a suit must break
        ("AKQ2.AKQ.432.432", "543.432.AKQJ.AKQ", True),
        ("AQJT.AKQ.432.432", "543.432.AKQJ.AKQ", False),  # a finesse
        ("AKQJT.432.32.432", ".AKQ5.AKQ54.AKQ5", False),  # no entry
    ],
)
def test_a_claim_needs_no_break_no_finesse_and_an_entry(north, south, is_sure):
    seen = seen_after(f"{north} - {south} -", Contract(7, "NT", "S"), "JC")
    assert (sure_card(seen) is not None) == is_sure


@needs_dds
@pytest.mark.usefixtures("_less_effort")
class TestPositions:
    # Eleven top tricks. A finesse in spades, either way, gives a twelfth even if it loses, so long
    # as hearts are stopped. A solver, which never misses the queen, sees no need for a stopper.
    GUESS = "K432.54.A32.KQ32 Q87.762.JT98.T98 AJT9.AK3.KQ4.AJ5 65.QJT98.765.764"
    SLAM, CALLS = Contract(6, "NT", "S"), "2C Pass 2D Pass 2NT Pass 6NT"

    def test_a_stopper_is_not_cashed_as_if_the_guess_would_be_right(self):
        seen = seen_after(self.GUESS, self.SLAM, "QH 4H 2H AH", self.CALLS)
        better, cost = judge(seen, KNOWN_CARDS["KH"], CHANCE)
        sure, guessed = better.comparison.success
        assert cost > 2 and sure == 1 and guessed < 0.85

    def test_a_two_way_finesse_is_taken_while_it_is_safe_to_lose(self):
        position = Position.opening(hands_of(self.GUESS), self.SLAM)
        position = position.after(KNOWN_CARDS["QH"])
        while position.turn and KNOWN_CARDS["QS"] not in position.played:
            seen = seen_in(position, "S", "None", [*self.CALLS.split(), *["Pass"] * 3])
            is_ours = position.declares(position.turn)
            position = position.after(choose_card(seen, CHANCE) if is_ours else best_card(position))
        assert min(declarer_values(position).values()) >= 12

    def test_trumps_are_drawn_while_a_guess_waits_in_a_side_suit(self):
        deal = "KJ32.A54.KT3.432 65.Q872.Q762.985 AQT98.K3.AJ9.T76 74.JT96.854.AKQJ"
        found = hint(seen_after(deal, SPADES, "AC 2C 5C 6C KC 3C 8C 7C JH 4H 2H KH"), CHANCE)
        assert (found.card.suit, found.tactic) == ("S", Tactic.DRAW_TRUMPS)

    def test_nine_tricks_are_cashed_and_no_finesse_risks_them(self):
        deal = "AQJ.54.KQ32.J432 K876.762.T98.T98 543.A3.AJ54.AKQ5 T92.KQJT98.76.76"
        codes = "KH 4H 2H 3H QH 5H 6H AH 3S 2S"
        found = hint(seen_after(deal, NO_TRUMPS, codes, "1C 2H 3H Pass 3NT"), CHANCE)
        assert found.card.code == "AS"

    def test_a_long_suit_is_led_and_not_two_honours_in_declarers_suit(self):
        calls = "1D Pass 1S Pass 1NT Pass 3NT"
        seen = seen_after("- - - J9765.QT974.QJ.2", NO_TRUMPS, "", calls)
        assert choose_card(seen, CHANCE).code == "TH"

    def test_the_only_stopper_is_held_up(self):
        deal = "K32.54.QJT98.A32 JT98.T62.A76.T98 AQ4.A73.K54.KQ54 765.KQJ98.32.J76"
        found = hint(seen_after(deal, NO_TRUMPS, "KH 4H 2H 3H QH 5H 6H"), CHANCE)
        assert (found.card.code, found.tactic, found.comparison.rival.code) == (
            "7H",
            Tactic.DUCK,
            "AH",
        )
        assert hint_text(found).startswith("Play ♥7. Hold up") and "be made on" in hint_text(found)

    def test_an_honour_that_a_solver_gives_up_for_lost_is_kept(self):
        deal = "KJ32.654.AQJ.K32 65.Q82.9762.9854 AQT98.J9.T84.AQJ 74.AKT73.K53.T76"
        codes = "AH 4H 8H 9H KH 5H 2H JH 3H 6H QH 8S AS 4S 2S 5S QS 7S 3S 6S 4D"
        assert choose_card(seen_after(deal, SPADES, codes), CHANCE).code == "3D"

    def test_the_setting_trick_is_taken_and_missing_it_has_a_cost(self):
        deal = "KJ32.654.AKQJ.K3 65.Q82.9762.9854 AQT98.JT9.T84.QJ 74.AK73.53.AT762"
        seen = seen_after(deal, SPADES, "AH 4H 8H 9H KH 5H 2H TH 3H 6H QH JH 4C JC")
        found = hint(seen, CHANCE)
        assert found.card.code == "AC" and "be set on 100%" in hint_text(found)
        assert judge(seen, found.card, CHANCE).cost == 0
        assert judge(seen, KNOWN_CARDS["2C"], CHANCE).cost > 5


@pytest.mark.parametrize(
    ("success", "tricks", "words"),
    [
        ((0.8, 0.5), (9.2, 9.4), "made on 80% of likely deals; after ♠2, on 50%."),
        ((1, 1), (10.5, 10.1), "0.4 more tricks than ♠2 on average."),
        ((1, 0.96), (9.0, 9.3), "made on 100% of likely deals; after ♠2, on 96%."),
        ((239 / 240, 1 / 240), (9.0, 8.0), "made on 99% of likely deals; after ♠2, on 1%."),
        ((0.9, 0.9), (9.0, 9.3), "no other card is clearly better."),
    ],
)
def test_a_hint_gives_only_a_figure_that_favours_its_card(success, tricks, words):
    comparison = Comparison(KNOWN_CARDS["2S"], success, tricks)
    assert hint_text(Hint(KNOWN_CARDS["AS"], Tactic.NONE, True, comparison)).endswith(words)


@pytest.mark.parametrize(
    ("diamonds", "west", "tactic"),
    [("AK94", "JT86", Tactic.CROSS), ("AKT4", "9J86", Tactic.LEAD_TOWARDS)],
)
def test_only_a_finesse_is_called_a_lead_towards_honours(diamonds, west, tactic):
    deal = f"K876.86542.Q5.52 - 53.KQ97.{diamonds}.QJ7 42.AJ.{west}.K9863"
    seen = seen_after(deal, Contract(2, "H", "S"), f"{west[0]}D QD 2D 4D")
    assert (KNOWN_CARDS["5D"], tactic) in customs(Outlook(seen))


def test_what_a_hint_says_of_a_card_is_so_in_the_real_deal():
    dice, told = random.Random(5), set()
    for position in (each for _ in range(12) for each in random_positions(dice)):
        seat, trumps, trick = position.turn, position.contract.trumps, position.trick
        for card, tactic in customs(Outlook(seen_in(position, "N", "None"))):
            own, left, partners, right = (
                sorted(height(c) for c in position.hand(seat_after(seat, n)) if c.suit == card.suit)
                for n in range(4)
            )
            after, rank = position.after(card), height(card)
            winner = (after.tricks[-1] if len(trick.cards) == 3 else after.trick).winner
            facts = {
                Tactic.CASH: rank > max(left + right, default=0),
                Tactic.DRAW_TRUMPS: card.suit == trumps and left + right,
                Tactic.LEAD_TO_RUFF: not partners,
                Tactic.GIVE_RUFF: not partners,
                Tactic.CROSS: max(partners, default=0) > max([rank, *left, *right]),
                Tactic.LEAD_TOWARDS: len(partners) > 1
                and any(max(rank, 9) < each < max(left + right, default=0) for each in partners),
                Tactic.SEQUENCE: rank == own[-1] and rank - 1 in own,
                Tactic.FOURTH_BEST: own[-4:-3] == [rank],
                Tactic.EVEN_COUNT: len(own) % 2 == 0 and rank > own[0],
                Tactic.ODD_COUNT: len(own) % 2 == 1 and rank == own[0],
                Tactic.RUFF: card.suit == trumps and winner == seat,
                Tactic.TAKE: winner == seat,
                Tactic.WIN: winner == seat,
                Tactic.CANNOT_WIN: winner != seat,
                Tactic.PARTNER_WINS: winner in (seat, seat_after(seat, 2)),
            }
            if tactic in facts:
                assert facts[tactic], (tactic, card, position)
                told.add(tactic)
    assert told == set(facts)
