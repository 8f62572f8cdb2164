"""The launcher and the game window, with one folder of panels for each game."""
