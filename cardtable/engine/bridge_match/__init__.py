"""Bridge as a game of hands: bidding, play, and a match against another table."""
