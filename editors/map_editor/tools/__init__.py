"""The tools. Each only turns gestures into changes, and says what a gesture would cover."""
