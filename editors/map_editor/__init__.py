"""The map editor.

A tool turns gestures into changes, the document makes them commands on its undo stack, and the views follow
the document. `cells`, `symmetry`, `draft`, `edits`, `clips` and `resizing` hold the model, and need no Qt.
"""
