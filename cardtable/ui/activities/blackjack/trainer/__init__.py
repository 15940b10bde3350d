"""The Trainer window: a page for each step of the counting course."""
