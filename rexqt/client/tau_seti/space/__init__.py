"""The view of space. It paints a `Plot`, and knows nothing of the rules."""
