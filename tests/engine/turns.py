"""Playing a session for whoever is to act."""


def play(session, action, seed=None):
    """Take an action, and return its moments as an onlooker sees them."""
    is_a_move = isinstance(action, session.game.moves)
    session.play(action, session.to_act[0] if is_a_move and session.to_act else None, seed=seed)
    return [session.game.seen_by(moment, None) for moment in session.history.current.moments]


def turn_view(session):
    """Return the table as the seat that is to act sees it."""
    return session.game.view(session.state, session.to_act[0])


def ask(session, adviser):
    return session.question(session.to_act[0], adviser)()
