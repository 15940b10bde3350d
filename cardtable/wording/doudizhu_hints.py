"""The hints of 斗地主 in words."""

from cardtable.engine.doudizhu.auction import Question
from cardtable.engine.doudizhu.players.bidding import BidHint
from cardtable.engine.doudizhu.players.hints import Hint, HintReason
from cardtable.engine.doudizhu.plays import ROCKET, shape_of
from cardtable.wording.doudizhu_calls import answer_text
from cardtable.wording.doudizhu_plays import kind_name, play_text
from cardtable.wording.hands import labelled, signed
from cardtable.wording.language import translate
from cardtable.wording.shares import share_text

_SPELT_OUT = 5  # cards; a longer play is named by its kind and its ends


def hint_text(hint: Hint | BidHint) -> str:
    return _bid_text(hint) if isinstance(hint, BidHint) else _play_text(hint)


def _bid_text(hint: BidHint) -> str:
    if hint.question in (Question.DOUBLE, Question.SHOW):
        if hint.question is Question.SHOW:
            chance = translate("Doudizhu", "face up, you win {wins} of deals.")
        else:
            chance = translate("Doudizhu", "you win {wins} of deals.")
    else:
        chance = translate("Doudizhu", "as the landlord you win {wins} of deals.")
    text = translate("Doudizhu", "{chance} Expect {points} points, and {others} with “{other}”.")
    return labelled(
        answer_text(hint.question, hint.bid),
        text.format(
            chance=chance.format(wins=share_text(hint.wins)),
            points=signed(hint.points, 1),
            others=signed(hint.other_points, 1),
            other=answer_text(hint.question, hint.other),
        ),
    )


def _play_text(hint: Hint) -> str:
    best, other = hint.best, hint.other
    details = {
        "other": _short(other.play),
        "cards": _short(hint.cards),
        "count": len(hint.play),
        "wins": share_text(best.wins),
        "other_wins": share_text(other.wins),
        "losses": share_text(1 - other.wins),
        "score": signed(best.score * hint.at_stake, 1),
        "other_score": signed(other.score * hint.at_stake, 1),
        "stands": share_text(best.stands),
        "wins_at_once": share_text(best.wins_at_once),
        "loses_at_once": share_text(best.loses_at_once),
        "other_loses_at_once": share_text(other.loses_at_once),
        "solved": share_text(best.solved or 0),
        "other_solved": share_text(other.solved or 0),
    }
    if other.play:
        details["instead"] = translate("Doudizhu", "with {other}").format(**details)
    else:
        details["instead"] = translate("Doudizhu", "by passing")
    text = _whole_reasons().get(hint.reason)
    if text is None:
        details["reason"] = _reasons_to_win_more()[hint.reason].format(**details)
        text = translate(
            "Doudizhu", "{reason} You win {wins} of deals, and {other_wins} {instead}."
        )
        if hint.is_close:
            text = translate("Doudizhu", "{reason} You would do about as well {instead}.")
    return labelled(_short(hint.play), text.format(**details))


def _whole_reasons() -> dict[HintReason, str]:
    return {
        HintReason.CANNOT_BEAT: translate("Doudizhu", "nothing in your hand beats it."),
        HintReason.GOES_OUT: translate("Doudizhu", "it empties your hand."),
        HintReason.SURE_WIN: translate(
            "Doudizhu",
            "a sure win. You can keep the lead until you are out.",
        ),
        HintReason.SURE_DOUBLING: translate("Doudizhu", "a sure win, and your bomb doubles it."),
        HintReason.DOUBLES: translate(
            "Doudizhu",
            "it doubles a deal that you win {wins} of the time. Expect {score} points, and "
            "{other_score} {instead}.",
        ),
        HintReason.SPARES_DOUBLING: translate(
            "Doudizhu", "bombing would double a deal that you lose {losses} of the time."
        ),
        HintReason.STOPS_SPRING: translate(
            "Doudizhu", "it stops a spring. Expect {score} points, and {other_score} {instead}."
        ),
        HintReason.SPLITS_BOMB: translate(
            "Doudizhu",
            "it breaks up your bomb, and still scores more. Expect {score} points, and "
            "{other_score} {instead}.",
        ),
        HintReason.SCORES_MORE: translate(
            "Doudizhu",
            "the doublings that may follow favour it. Expect {score} points, and "
            "{other_score} {instead}.",
        ),
        HintReason.SOLVED: translate(
            "Doudizhu",
            "against perfect play you win {solved} of the possible deals, and {other_solved} "
            "{instead}.",
        ),
        HintReason.HOPELESS: translate("Doudizhu", "the deal looks lost, whatever you play."),
        HintReason.EQUAL: translate(
            "Doudizhu", "nothing to choose. You win {wins} of deals, and {other_wins} {instead}."
        ),
        HintReason.STOPS_GOING_OUT: translate(
            "Doudizhu",
            "the other side goes out at once in {loses_at_once} of deals, but in "
            "{other_loses_at_once} {instead}.",
        ),
    }


def _reasons_to_win_more() -> dict[HintReason, str]:
    return {
        HintReason.FEEDS_PARTNER: translate(
            "Doudizhu", "your partner goes out next in {wins_at_once} of deals."
        ),
        HintReason.PARTNER_IS_AHEAD: translate("Doudizhu", "let your partner’s play stand."),
        HintReason.SAVES_BOMB: translate("Doudizhu", "your bomb is needed later."),
        HintReason.KEEPS_WHOLE: translate("Doudizhu", "it keeps {cards} together."),
        HintReason.HOLDS_LEAD: translate("Doudizhu", "it holds the lead {stands} of the time."),
        HintReason.ONE_PLAY_LEFT: translate("Doudizhu", "the rest of your hand is one play."),
        HintReason.FEWER_PLAYS: translate("Doudizhu", "it leaves you fewer plays to make."),
        HintReason.DENIES_LEAD: translate("Doudizhu", "a pass gives the other side the lead."),
        HintReason.SHEDS: translate("Doudizhu", "it sheds cards that you can spare."),
        HintReason.FORCES: translate("Doudizhu", "the other side must pay more to beat it."),
        HintReason.REGAINS_LEAD: translate("Doudizhu", "{cards} may win the lead back."),
        HintReason.MORE_CARDS: translate("Doudizhu", "it sheds {count} cards at once."),
        HintReason.NEEDED_LATER: translate("Doudizhu", "keep {cards} for later."),
    }


def _short(cards: str) -> str:
    shape = shape_of(cards)
    if cards == ROCKET:
        return kind_name(cards)
    if shape is None or len(cards) <= _SPELT_OUT:
        return play_text(cards)
    ends = dict.fromkeys(play_text(rank) for rank in (shape.ranks[0], shape.ranks[-1]))
    return f"{kind_name(cards)} {'–'.join(ends)}"
