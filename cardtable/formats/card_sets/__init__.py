"""Other people's card sets: where they are installed, and which file or element is which card."""
