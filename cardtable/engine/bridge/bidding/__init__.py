"""The computer's bidding, in Standard American Yellow Card: see docs/reference/bidding.md."""
