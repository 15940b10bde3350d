"""Sound. Only `speaker` is loaded with the window; the rest waits for the first sound."""
