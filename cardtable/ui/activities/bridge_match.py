"""What the bridge match offers to the window, with its guide and statistics."""

from collections.abc import Sequence
from itertools import accumulate

from cardtable.engine.bridge_match.table import Options
from cardtable.engine.hands.scoring import ONE_HAND
from cardtable.engine.scoring import Result
from cardtable.formats.saves.bridge_match import NOTATION
from cardtable.presenters.bridge.match import MatchPresenter
from cardtable.ui.activities.hands import plugins
from cardtable.ui.activities.statistics import GameStatistics, by_level
from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.ui.widgets.plots import Series
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names


def guide(options: Options) -> list[Topic]:
    return [*_play_topics(), *_bidding_topics(), *_scoring_topics()]


def _play_topics() -> list[Topic]:
    return [
        Topic(
            translate("BridgeGuide", "Win tricks with your partner"),
            translate(
                "BridgeGuide",
                "You are South, and North is your partner. Everyone has 13 cards. One player leads "
                "a card, and the others play one each, clockwise: that is a trick. You must play "
                "the suit that was led if you can. The highest card of that suit wins, aces high, "
                "and its owner leads to the next trick.",
            ),
            [Example("4D JD KD* AS", translate("BridgeGuide", "The highest diamond wins"))],
        ),
        Topic(
            translate("BridgeGuide", "Trumps"),
            translate(
                "BridgeGuide",
                "One suit may be trumps. If you have no card of the suit that was led, you may "
                "play any card, and a trump beats all the other suits. In no trumps (NT), no suit "
                "has that power.",
            ),
            [Example("AD KD 2S* 5D", translate("BridgeGuide", "Spades are trumps: the two wins"))],
        ),
    ]


def _bidding_topics() -> list[Topic]:
    return [
        Topic(
            translate("BridgeGuide", "Bid for the contract"),
            translate(
                "BridgeGuide",
                "Before the play, each in turn bids or passes. A bid names the trumps, and "
                "promises that your side will take six tricks and that many more: 1♥ is seven "
                "tricks with hearts as trumps, and 3NT is nine with none. Each bid must be higher "
                "than the last: a larger number, or the same number and later in the order ♣ ♦ ♥ ♠ "
                "NT. After three passes, the last bid is the contract. You may also double (X) the "
                "opponents’ bid, which raises the stakes, and they may redouble (XX).",
            ),
        ),
        Topic(
            translate("BridgeGuide", "Count your points"),
            translate(
                "BridgeGuide",
                "Points tell how strong a hand is. The pack has 40, and yours are shown under your "
                "cards. Open the bidding with about 12 or more. With 15 to 17 and a balanced hand "
                "(no suit shorter than two cards, and at most one that short), open 1NT. Otherwise "
                "open 1♥ or 1♠ if you have five of that suit, and if not, your longer of ♣ and ♦. "
                "If partner opens one of a suit, answer with 6 or more. Look for a suit in which "
                "you have eight cards together.",
            ),
            [
                Example("AS", translate("BridgeGuide", "4 points")),
                Example("KH", translate("BridgeGuide", "3 points")),
                Example("QC", translate("BridgeGuide", "2 points")),
                Example("JD", translate("BridgeMatch", "1 point")),
            ],
        ),
        Topic(
            translate("BridgeGuide", "Every call tells partner something"),
            translate(
                "BridgeGuide",
                "All four of you bid by one system, Standard American, and you need not learn it "
                "first. Point at any call, in the bidding box or in the auction, to read what it "
                "means. A blue dot marks a call that does not mean the suit it names. Hint gives "
                "the computer’s call or card, and says why.",
            ),
        ),
        Topic(
            translate("BridgeGuide", "Declarer and dummy"),
            translate(
                "BridgeGuide",
                "Of the side that wins the auction, whoever first named its suit is declarer. The "
                "player on declarer’s left leads. Then declarer’s partner, the dummy, lays their "
                "cards face up, and declarer plays both hands, each in its turn. When your side "
                "has the contract, you always play it. As a start: draw the opponents’ trumps, "
                "then take your high cards. In defence, lead the top of touching high cards, or a "
                "low card from a long suit.",
            ),
            [
                Example("KH* QH JH 4H", translate("BridgeGuide", "Lead the king")),
                Example("KC 9C 7C 4C* 2C", translate("BridgeGuide", "Lead the fourth highest")),
            ],
        ),
    ]


def _scoring_topics() -> list[Topic]:
    return [
        Topic(
            translate("BridgeGuide", "Games and slams"),
            translate(
                "BridgeGuide",
                "A contract that is made scores 20 for each trick after the sixth in ♣ or ♦, and "
                "30 in ♥, ♠ or NT, with 10 more for NT, and a bonus of 50. If you bid and make a "
                "game (3NT, 4♥, 4♠, 5♣ or 5♦, or higher), the bonus is 300 instead. That takes "
                "about 25 points between you. A slam, bid at six or seven, adds 500 or 1,000. Each "
                "trick that you fall short gives the opponents 50. A side whose names are red in "
                "the auction is vulnerable: its game bonus is 500, its slams add 750 or 1,500, and "
                "each trick short costs 100.",
            ),
        ),
        Topic(
            translate("BridgeGuide", "Good cards are no advantage"),
            translate(
                "BridgeGuide",
                "Each deal, called a board, is also played at another table, where a computer "
                "holds your cards. Only the difference between your score and its score counts, in "
                "International Match Points (IMPs): 20 is 1 IMP, 100 is 3, 250 is 6 and 500 is 11. "
                "Win more IMPs than you lose, and you win the match. After a board, Review shows "
                "what you could have done better, and Other Table what the computer did.",
            ),
        ),
    ]


def statistics(results: Sequence[Result]) -> GameStatistics:
    """Return the page of whole matches, or that of single boards."""
    if not results[0].level.startswith(ONE_HAND):
        return by_level(results)._replace(played_caption=translate("BridgeMatch", "Matches"))
    swings = [result.figures[0] for result in results]
    mean, best = translate("BridgeMatch", "IMPs a board"), translate("BridgeMatch", "Best board")
    return GameStatistics(
        translate("BridgeMatch", "Boards played"),
        {"mean": (mean, signed(sum(swings) / len(swings), 1)), "best": (best, signed(max(swings)))},
        translate("Bridge", "Board {number}"),
        [
            Series(
                translate("BridgeMatch", "IMPs so far"), [*accumulate(swings, initial=0)], "accent"
            )
        ],
        translate("Statistics", "Won, by level"),
        {f"{ONE_HAND}{level}": name for level, name in level_names().items()},
    )


PLUGIN, TODAY = plugins(NOTATION, MatchPresenter, guide, statistics)
