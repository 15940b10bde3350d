"""The one way to run slow work in another process."""
