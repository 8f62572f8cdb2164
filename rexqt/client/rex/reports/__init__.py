"""The reports, the world views and the messages."""
