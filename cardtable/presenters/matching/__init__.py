"""The matching game on the screen."""
