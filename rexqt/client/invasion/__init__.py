"""Invasion Force in the window."""
