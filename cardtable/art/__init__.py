"""Pictures: cards, the felt, chips and labels."""
