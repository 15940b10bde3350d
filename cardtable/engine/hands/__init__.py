"""What games of hidden hands share, and their two families: trick-taking and climbing."""
