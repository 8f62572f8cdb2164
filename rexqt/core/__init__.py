"""The model that all games share. It opens no files and knows no game by name."""
