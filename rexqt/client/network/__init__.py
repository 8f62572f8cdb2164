"""Hosting and joining from the launcher, and a window whose game is at a host."""
