"""掼蛋: a climbing game for two partnerships, with two decks and wild cards."""
