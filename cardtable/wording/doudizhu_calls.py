"""The calls of 斗地主 and its stake, in words."""

from cardtable.engine.doudizhu.auction import Question
from cardtable.engine.doudizhu.game import Table
from cardtable.engine.doudizhu.plays import Kind, kind_of
from cardtable.wording.language import translate


def answer_text(question: Question, bid: int) -> str:
    if question is Question.POINTS or bid > 1:
        if bid:
            return translate("Opponents", "Bid {bid}").format(bid=bid)
        return translate("Opponents", "No Bid")
    no, yes = {
        Question.CALL: (translate("Opponents", "No Bid"), translate("Doudizhu", "Be Landlord")),
        Question.ROB: (translate("Doudizhu", "No Rob"), translate("Doudizhu", "Rob")),
        Question.DOUBLE: (translate("Doudizhu", "No Double"), translate("Doudizhu", "Double")),
        Question.SHOW: (translate("Doudizhu", "Keep Hidden"), translate("Doudizhu", "Show Hand")),
    }[question]
    return yes if bid else no


def question_text(question: Question) -> str:
    return {
        Question.POINTS: translate("Doudizhu", "Bid to be the landlord, or pass."),
        Question.CALL: translate("Doudizhu", "Will you be the landlord?"),
        Question.ROB: translate("Doudizhu", "Rob the landlord’s place? That doubles the stake."),
        Question.DOUBLE: translate("Doudizhu", "Double what you will win or lose?"),
        Question.SHOW: translate(
            "Doudizhu", "Play with your cards face up? That doubles the stake."
        ),
    }[question]


def spring_name(by_the_landlord: bool) -> str:
    if by_the_landlord:
        return translate("Doudizhu", "Spring")
    return translate("Doudizhu", "Anti-spring")


def stake_text(table: Table) -> str:
    """Return the stake and what multiplies it, for the viewer. A landlord may have two figures."""
    peasants = [seat for seat in table.clockwise if seat != table.leader]
    if table.viewer in peasants:
        peasants = [table.seat]
    times = dict.fromkeys(str(table.at_stake(seat) // table.stake) for seat in peasants)
    text = translate("Doudizhu", "Stake {stake} × {multiplier}")
    return text.format(stake=table.stake, multiplier=" / ".join(times))


def doublings(table: Table) -> list[str]:
    """Return each thing that has multiplied the viewer's stake, with its factor."""
    accepted, kinds = table.auction.accepted, list(map(kind_of, table.ranks_played))
    doubled = accepted(Question.DOUBLE)
    counts = {
        translate("Doudizhu", "Robbed"): len(accepted(Question.ROB)),
        translate("Doudizhu", "Landlord’s double"): doubled.count(table.leader or 0),
    }
    peasants = [seat for seat in doubled if seat != table.leader]
    if table.viewer in peasants or (peasants and table.viewer in (None, table.leader)):
        counts[translate("Doudizhu", "Peasant’s double")] = 1
    counts[translate("Doudizhu", "Open hand")] = len(accepted(Question.SHOW))
    counts[translate("Doudizhu", "Bomb")] = kinds.count(Kind.BOMB)
    counts[translate("Doudizhu", "Rocket")] = kinds.count(Kind.ROCKET)
    if table.settled and table.settled.is_spring:
        counts[spring_name(table.leader in table.winners)] = 1
    return [f"{name}\N{NO-BREAK SPACE}×{1 << count}" for name, count in counts.items() if count]
