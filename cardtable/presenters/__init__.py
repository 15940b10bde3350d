"""What each viewer of a game sees and can do, with no widget."""
