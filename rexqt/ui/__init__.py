"""The Qt kit that the games and editors share. It knows no particular game."""
