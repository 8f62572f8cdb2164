"""What players call the things that the rules know by number or key."""

from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import Feature, Resource, Surface
from rexqt.games.rex.specs import Tech

SURFACES: dict[int, Message] = {
    Surface.LAND: translate("rex", "land"),
    Surface.WATER: translate("rex", "water"),
    Surface.MOUNTAINS: translate("rex", "mountains"),
    Surface.SWAMP: translate("rex", "swamp"),
    Surface.JUNGLE: translate("rex", "jungle"),
}

GOODS: dict[Resource, Message] = {
    "grain": translate("rex", "grain"),
    "mineral": translate("rex", "mineral"),
    "oil": translate("rex", "oil"),
}

TECHNOLOGIES: dict[Tech, Message] = {
    "terra": translate("rex", "Terra"),
    "aero": translate("rex", "Aero"),
    "hydro": translate("rex", "Hydro"),
}

WORKS: dict[int, Message] = {
    Feature.ROAD: translate("rex", "road"),
    Feature.RAIL: translate("rex", "rail"),
    Feature.CANAL: translate("rex", "canal"),
    Feature.MINE: translate("rex", "mine"),
    Feature.DETECTOR: translate("rex", "detector"),
}
