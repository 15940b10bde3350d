"""The matching game against the computer."""
