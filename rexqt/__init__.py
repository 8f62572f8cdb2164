"""rexqt: turn-based wargames of the 1990s, rebuilt for the desktop.

There is no public Python API yet. Every module below this one is internal and may change.
"""

__all__: list[str] = []
