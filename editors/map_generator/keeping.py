"""Where a generated map goes: into a file, the map editor, or a game."""

from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from editors.map_generator.preview import usual_rules
from rexqt.client.playtests import against_computers, start_playtest
from rexqt.core.start import start_match, usual_setup
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import Recipe, WorldMap
from rexqt.files import maps
from rexqt.files.names import find_game


def recipe_of(world: WorldMap) -> Recipe:
    if world.recipe is None:
        raise BadInput(translate("map_generator", "This map was not generated, so it has no settings."))
    return world.recipe


def suggested_name(world: WorldMap) -> str:
    recipe = recipe_of(world)
    return f"{recipe.preset}-{recipe.width}x{recipe.height}-{recipe.seed}"


def save_in(folder: Path, world: WorldMap) -> Path:
    """Under a name from its recipe. A file that holds anything else is left alone."""
    for number in count(1):
        path = folder / (suggested_name(world) + (f" ({number})" if number > 1 else "") + maps.SUFFIX)
        if not lexists(path):
            maps.write_map(world, path)
            break
        with suppress(BadInput):
            if maps.read_map(path) == world:
                break
    return path


def play(world: WorldMap) -> None:
    game, recipe = find_game(world.game), recipe_of(world)
    setup = usual_setup(game, against_computers(game, recipe.seats), recipe.seed)
    match, _ = start_match(game, usual_rules(game.name), setup, world)
    start_playtest(match)
