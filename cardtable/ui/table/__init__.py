"""The felt, its motion and its rail. It knows no game."""
