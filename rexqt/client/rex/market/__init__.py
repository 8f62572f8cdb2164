"""The world market in the window."""
