"""What players call the things that the rules know by number or key."""

from rexqt.core.text import Message, translate
from rexqt.games.in_time.ground import FieldTerrain, Terrain
from rexqt.games.in_time.specs import Category, Era

ERA_NAMES: dict[Era, Message] = {
    "ancient": translate("in-time", "Ancient"),
    "gunpowder": translate("in-time", "Gunpowder"),
    "world_war": translate("in-time", "World war"),
    "modern": translate("in-time", "Modern"),
    "alien": translate("in-time", "Alien future"),
}

CATEGORY_NAMES: dict[Category, Message] = {
    "light": translate("in-time", "light"),
    "heavy": translate("in-time", "heavy"),
    "fast": translate("in-time", "fast"),
}

TERRAIN_NAMES: dict[Terrain, Message] = {
    "plains": translate("in-time", "plains"),
    "hills": translate("in-time", "hills"),
    "forest": translate("in-time", "forest"),
    "river": translate("in-time", "river"),
    "mountains": translate("in-time", "mountains"),
    "water": translate("in-time", "water"),
}

FIELD_NAMES: dict[FieldTerrain, Message] = {
    "open": translate("in-time", "open ground"),
    "woods": translate("in-time", "woods"),
    "hill": translate("in-time", "hill"),
    "buildings": translate("in-time", "buildings"),
    "stream": translate("in-time", "stream"),
    "rock": translate("in-time", "rock"),
}
