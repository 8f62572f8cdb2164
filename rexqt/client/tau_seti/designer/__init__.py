"""The ship designer."""
