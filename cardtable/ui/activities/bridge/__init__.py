"""Playing out a bridge board by the rules, against the computer or among people."""
