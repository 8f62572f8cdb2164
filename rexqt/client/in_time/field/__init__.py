"""The tactical field, on which a battle is fought."""
