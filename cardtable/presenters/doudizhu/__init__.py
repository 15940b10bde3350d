"""Dou Dizhu (斗地主) on the screen."""
