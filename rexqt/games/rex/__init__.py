"""Imperium Rex, after the game of 1995 by Glenn Robins and Jens Winslow."""
