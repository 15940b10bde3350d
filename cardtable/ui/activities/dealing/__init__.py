"""Shuffling, dealing and sorting hands."""
