"""The free table on the screen."""
