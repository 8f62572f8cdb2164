"""Standing orders, and the staff work that turns them into commands from a seat's view."""
