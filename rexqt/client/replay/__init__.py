"""Going over a game again: its timeline, charts and time-lapse."""
