"""Drawing other people's card sets and preparing photos, in a process apart from the window."""
