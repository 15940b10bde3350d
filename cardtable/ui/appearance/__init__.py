"""Choosing the cards, the back and the felt."""
