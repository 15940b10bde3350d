"""A pupil's bridge lesson."""
