"""Teaching a newcomer: the tutorials, and hints in a real game."""
