"""Playing the app's sounds."""
