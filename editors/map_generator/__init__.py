"""The random map generator: settings on one side, and the map that they give on the other."""
