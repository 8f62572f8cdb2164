"""What the games' fronts are built from. It knows no game."""
