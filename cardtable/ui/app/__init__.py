"""Starting the program, and what it does about a fault or a second copy."""
