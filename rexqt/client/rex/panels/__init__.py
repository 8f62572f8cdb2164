"""Rex's docks and top bar. Each has a `refresh` that shows the post's view, or nothing if it has none."""
