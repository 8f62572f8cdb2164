"""The terrain painter: from what a seat knows of the ground to pixels."""
