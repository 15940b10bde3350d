"""The computer's card play, from its own hand and dummy alone."""
