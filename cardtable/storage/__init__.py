"""What the app keeps between runs: games, results and backups."""
