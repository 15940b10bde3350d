"""Dealing: a setup and a seed give deals, and a desk arranges one for viewing."""
