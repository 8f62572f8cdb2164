"""The game editor: a saved game, seen as any side and changed through its edit kit."""
