"""What can be done at the table, a folder each."""
