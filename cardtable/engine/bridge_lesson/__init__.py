"""A teacher's boards, bid and played by a pupil."""
