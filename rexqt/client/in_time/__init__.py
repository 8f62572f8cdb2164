"""Battles in Time in the window."""
