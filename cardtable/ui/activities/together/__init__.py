"""Play Together in the window: choosing a game, the seats, and the host's own view of it."""
