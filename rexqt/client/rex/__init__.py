"""Imperium Rex in the game window."""
