"""The presenter of any game of hands, and those of its two families."""
