"""Invasion Force: an empire of cities on hexes, for two to eight players."""
