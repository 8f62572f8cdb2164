"""The player that acts on whims. It tries every command but resigning, and so finds faults in the rules."""

from rexqt.games.rex.ai.random.rounds import Memory, play

__all__ = ["Memory", "play"]
