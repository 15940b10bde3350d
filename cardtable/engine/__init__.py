"""The rules. No Qt, no files, no clock and no sentences."""
