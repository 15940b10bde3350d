"""Dialogs that belong to no one activity."""
