"""The games, by the names that files and the command line use."""
