"""The docks and the top bar."""
