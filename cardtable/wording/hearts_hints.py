"""The hints and the review of Hearts, in words."""

from collections.abc import Sequence

from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.game import Table
from cardtable.engine.hearts.players.hints import Hint, Motive, Tactic
from cardtable.engine.review import Mistake
from cardtable.wording.cards import in_symbols, suit_name
from cardtable.wording.language import translate
from cardtable.wording.shares import share_text

_IN_POINTS = Motive.CLOSE, Motive.POINTS, Motive.LOAD_LEADER, Motive.SPARE_LAST


def hint_text(hint: Hint, names: Sequence[str]) -> str:
    """Return a hint in a sentence or two, given the name of each seat."""
    motive, figures, seat = hint.reason
    reason = _motive_text(motive)
    sentence = translate("Hearts", "{advice}: {reason}")
    if hint.threat:
        sentence = translate(
            "Hearts", "{threat} has all {points} points so far. {advice}: {reason}"
        )
        if motive is Motive.STOP_MOON:
            reason = translate(
                "Hearts", "a moon in {figure} of deals, against {other} with {rival}."
            )
    figure, other = (
        _points(each) if motive in _IN_POINTS else share_text(each) for each in figures
    )
    verb = (
        translate("Hearts", "Pass {cards}")
        if len(hint.cards) > 1
        else translate("Hearts", "Play {cards}")
    )
    advice = _tactic_text(hint.tactic).format(
        choice=verb.format(cards=_cards(hint.cards)),
        card=in_symbols(hint.subject),
        suit=suit_name(hint.subject.suit).lower() if hint.subject else "",
    )
    return sentence.format(
        threat=names[hint.threat.seat] if hint.threat else "",
        points=hint.threat.points if hint.threat else 0,
        advice=advice,
        reason=reason.format(name=names[seat], figure=figure, other=other, rival=_rival(hint)),
    )


def mistake_texts(mistake: Mistake[Table, Cards], shooter: str) -> tuple[str, str]:
    """Return a costly pass or play in a few words, and in full. `shooter` is a name, if any."""
    if mistake.table.is_passing:
        turn, deed = translate("Hearts", "The pass"), translate("Hearts", "You passed {cards}")
    else:
        turn = translate("Hearts", "Trick {trick}").format(trick=len(mistake.table.takers) + 1)
        deed = translate("Hearts", "You played {cards}")
    if mistake.blame:
        short = translate("Hearts", "{turn}: {cards} let the moon through")
        full = translate(
            "Hearts",
            "{deed}, which let {name} shoot the moon. Hard chooses {better}, and as the cards lay "
            "that cuts the chance of a moon by {blame}.",
        )
    else:
        short = translate("Hearts", "{turn}: {cards}, about {points}")
        full = translate(
            "Hearts",
            "{deed}. From what you could see, Hard chooses {better}, which is better by about "
            "{points} points.",
        )
    details = {
        "turn": turn,
        "cards": _cards(mistake.played),
        "deed": deed.format(cards=_cards(mistake.played)),
        "better": _cards(mistake.better),
        "points": _points(mistake.cost),
        "blame": share_text(mistake.blame),
        "name": shooter,
    }
    return short.format(**details), full.format(**details)


def _cards(cards: Cards) -> str:
    return " ".join(map(in_symbols, cards))


def _points(points: float) -> str:
    return f"{points:z.1f}".replace("-", "−")


def _rival(hint: Hint) -> str:
    """Return the other choice; if it is a pass that differs by one card, just that change."""
    gone = tuple(card for card in hint.cards if card not in hint.rival)
    if len(hint.cards) == 1 or len(gone) != 1:
        return _cards(hint.rival)
    kept = tuple(card for card in hint.rival if card not in hint.cards)
    return translate("Hearts", "{card} in place of {other}").format(
        card=_cards(kept), other=_cards(gone)
    )


def _tactic_text(tactic: Tactic) -> str:
    return {
        Tactic.NONE: "{choice}",
        Tactic.KEEP_STOPPER: translate("Hearts", "{choice} to keep a stopper"),
        Tactic.TAKE_POINTS: translate("Hearts", "{choice} to take this trick"),
        Tactic.KEEP_SPADE: translate("Hearts", "{choice}, as {card} can wait"),
        Tactic.KEEP_GUARDED: translate("Hearts", "{choice}, as {card} is well guarded"),
        Tactic.GIVE_QUEEN: translate("Hearts", "{choice} to be rid of her"),
        Tactic.SHED_SPADE: translate("Hearts", "{choice} to lose a high spade"),
        Tactic.DRAW_QUEEN: translate("Hearts", "{choice} to draw the queen"),
        Tactic.DUCK: translate("Hearts", "{choice} to stay under"),
        Tactic.EMPTY_SUIT: translate("Hearts", "{choice} to run out of {suit}"),
        Tactic.LOSE_LEAD: translate("Hearts", "{choice} to lose the lead"),
        Tactic.SHED_HIGH: translate("Hearts", "{choice} to shed high cards"),
        Tactic.KEEP_LOW: translate("Hearts", "{choice} to save a lower card"),
    }[tactic]


def _motive_text(motive: Motive) -> str:
    return {
        Motive.ONLY_CARD: translate("Hearts", "it is the only card that you may play."),
        Motive.NO_POINTS_LEFT: translate("Hearts", "no points are left, so any card will do."),
        Motive.SAME_CARDS: translate("Hearts", "the cards that you may play all come to the same."),
        Motive.EQUAL: translate("Hearts", "{rival} gives you the same score, so either will do."),
        Motive.CLOSE: translate(
            "Hearts", "{rival} is about as good; expect {figure} points, against {other}."
        ),
        Motive.TOSS_UP: translate("Hearts", "it is a toss-up with {rival}."),
        Motive.NEVER_WORSE: translate(
            "Hearts", "however the cards lie, it is never worse than {rival}, and can be better."
        ),
        Motive.STOP_MOON: translate(
            "Hearts", "{name} shoots the moon in {figure} of deals, against {other} with {rival}."
        ),
        Motive.SHOOT_MOON: translate(
            "Hearts", "you shoot the moon in {figure} of deals, against {other} with {rival}."
        ),
        Motive.WIN_GAME: translate(
            "Hearts", "you win the game now in {figure} of deals, against {other} with {rival}."
        ),
        Motive.STAY_IN_GAME: translate(
            "Hearts", "you lose the game now in {figure} of deals, against {other} with {rival}."
        ),
        Motive.QUEEN: translate(
            "Hearts", "you take ♠Q in {figure} of deals, against {other} with {rival}."
        ),
        Motive.JACK: translate(
            "Hearts", "you win ♦J in {figure} of deals, against {other} with {rival}."
        ),
        Motive.POINTS: translate("Hearts", "expect {figure} points, against {other} with {rival}."),
        Motive.LOAD_LEADER: translate(
            "Hearts",
            "{name}, your chief rival, takes {figure} points, against {other} with {rival}.",
        ),
        Motive.SPARE_LAST: translate(
            "Hearts",
            "{name}, who is no rival, takes {figure} points, against {other} with {rival}.",
        ),
    }[motive]
