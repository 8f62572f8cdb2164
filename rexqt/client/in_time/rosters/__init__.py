"""Choosing the pieces of a unit."""
