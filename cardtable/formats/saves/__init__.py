"""Saves: the `.cardtable` file, described in docs/saves.md."""
