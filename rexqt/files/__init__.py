"""Saves, maps and rule tables on disk."""
