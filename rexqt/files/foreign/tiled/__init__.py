"""The maps of the Tiled editor: TMX and JSON in, TMX out."""
