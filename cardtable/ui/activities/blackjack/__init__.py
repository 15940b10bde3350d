"""Blackjack against the computer dealer."""
