"""Three standalone programs over the game model and the Qt kit. They know no game by name."""
