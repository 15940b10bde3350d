"""Playing the app's sounds. The audio library is loaded with the first of them."""
