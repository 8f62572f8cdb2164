"""The six battles that a player wins in turn, and the screen from which they are fought."""
