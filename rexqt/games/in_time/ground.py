"""The kinds of ground, on the strategic map and on a field. A map layer holds their indices."""

from typing import Literal, get_args

Terrain = Literal["plains", "hills", "forest", "river", "mountains", "water"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
PLAINS, HILLS, FOREST, RIVER, MOUNTAINS, WATER = range(len(TERRAINS))

ROAD = "road"

FieldTerrain = Literal["open", "woods", "hill", "buildings", "stream", "rock"]
FIELD_TERRAINS: tuple[FieldTerrain, ...] = get_args(FieldTerrain)
OPEN, WOODS, HILL, BUILDINGS, STREAM, ROCK = range(len(FIELD_TERRAINS))
