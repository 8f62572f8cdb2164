"""Seeded ground, what a flood fill learns of it, and where things go on it. It knows no game."""
