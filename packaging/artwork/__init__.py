"""Draws the playing cards and the application icon as SVG."""
