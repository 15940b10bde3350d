"""Guandan (掼蛋) on the screen."""
