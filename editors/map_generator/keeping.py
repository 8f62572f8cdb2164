"""Where a generated map goes: into a file, the map editor, or a game."""

from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from platformdirs import user_data_path

from editors.map_generator.preview import usual_rules
from rexqt.client.new_game import default_name
from rexqt.core.game import HUMAN, PASSIVE, Player, Setup
from rexqt.core.start import start_match
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import Recipe, WorldMap
from rexqt.files import maps, saves
from rexqt.files.disk import make_folder
from rexqt.files.names import find_game

_RIVAL = "normal"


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
        path = _numbered(folder, world, number, maps.SUFFIX)
        if not lexists(path):
            maps.write_map(world, path)
            break
        with suppress(BadInput):
            if maps.read_map(path) == world:
                break
    return path


def save_new_game(world: WorldMap) -> Path:
    """A person in the first seat, and computer players in the rest."""
    game, recipe = find_game(world.game), recipe_of(world)
    rival = _RIVAL if _RIVAL in game.bots else PASSIVE
    players = tuple(Player(default_name(seat), rival if seat else HUMAN) for seat in range(recipe.seats))
    match, _ = start_match(game, usual_rules(game.name), Setup(players, recipe.seed), world)
    folder = user_data_path("rexqt", appauthor=False) / "games"
    make_folder(folder)
    # An earlier one may have been played on and saved since.
    paths = (_numbered(folder, world, number, saves.SUFFIX) for number in count(1))
    path = next(path for path in paths if not lexists(path))
    saves.write_save(match, path)
    return path


def _numbered(folder: Path, world: WorldMap, number: int, suffix: str) -> Path:
    return folder / (suggested_name(world) + (f" ({number})" if number > 1 else "") + suffix)
