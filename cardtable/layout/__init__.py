"""Where things go, as plain geometry, for the felt and for paper."""
