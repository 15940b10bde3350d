"""The play of a bridge board on the screen."""
