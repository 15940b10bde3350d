"""Blackjack against a dealer."""
