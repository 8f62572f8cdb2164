"""`rexqt map`: the commands that make and convert maps."""

from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli import setups
from rexqt.cli.converting import convert, export, render
from rexqt.cli.output import complain, say
from rexqt.core.start import random_seed
from rexqt.core.text import translate
from rexqt.core.worldmap import Recipe
from rexqt.files.disk import check_writable
from rexqt.files.names import find_game, find_map_kit
from rexqt.files.rules import load_rules
from rexqt.lab.plans import LARGEST_SEED
from rexqt.worldgen.limits import check_range

maps = typer.Typer(help="Generate, convert and draw maps.", no_args_is_help=True)


@maps.command()
def generate(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", readable=False, help="A .rexmap, .map, .tmx, .png or .bmp."
        ),
    ],
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="Whose map it is.")] = "rex",
    size: setups.Size = None,
    seed: setups.Seed = None,
    preset: setups.Preset = None,
    land: Annotated[
        int | None, setups.setup_option("--land", "PERCENT", "The preset's own share if left out.")
    ] = None,
    seats: Annotated[int, setups.setup_option("--seats", "N", "How many starts it has.")] = 2,
    cities: Annotated[
        int | None,
        setups.setup_option("--cities", "N", "In all, with the starts. To suit the size if left out."),
    ] = None,
) -> None:
    """Generate a map with fair starts, its cities, and its deposits or roads."""
    seed = random_seed() if seed is None else seed
    kit, rules = find_map_kit(game), load_rules(find_game(game))
    width, height = kit.usual_size if size is None else setups.sides(size)
    preset = next(iter(kit.presets)) if preset is None else preset
    recipe = Recipe(seed, width, height, preset, land=land, seats=seats, cities=cities)
    check_range("--seed", seed, 0, LARGEST_SEED)
    check_writable(output)
    world, warnings = kit.build(rules, recipe, lambda done, stage: None)
    losses = export(world, output)
    for warning in (*warnings, *(problem.text for problem in kit.problems(rules, world)), *losses):
        complain(warning)
    line = translate("cli", "Saved a map from seed {seed}, with fairness {score:.2f}, as {file}")
    say(line.format(seed=seed, score=kit.fairness(rules, world).score, file=output))


maps.command()(convert)
maps.command()(render)
