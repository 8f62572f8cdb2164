"""The top bar and the docks."""
