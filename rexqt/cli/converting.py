"""`rexqt map convert` and `rexqt map render`: any map that we can read, as another file."""

from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli import setups
from rexqt.cli.output import complain, say
from rexqt.cli.window import start_qt_unseen
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files import foreign
from rexqt.files.disk import blaming, check_writable, write_whole

_In = Annotated[
    Path,
    typer.Argument(
        metavar="IN", readable=False, help="A .rexmap, .MAP, Tiled map, picture, height map or bundled map."
    ),
]
_Game = Annotated[
    str,
    typer.Option("--game", metavar="GAME", help="Whose it is, for a bundled map or a file that names none."),
]


def convert(
    source: _In,
    target: Annotated[
        Path, typer.Argument(metavar="OUT", readable=False, help="A .rexmap, .map, .tmx, .png or .bmp.")
    ],
    size: Annotated[
        str | None,
        typer.Option(metavar="WxH", help="The tiles to make of a picture; one a pixel if left out."),
    ] = None,
    game: _Game = foreign.USUAL_GAME,
) -> None:
    """Write a map in the format that OUT's extension names."""
    world, notes = foreign.find_any_map(game, source, None if size is None else setups.sides(size))
    _report(world, target, notes + export(world, target))


def export(world: WorldMap, target: Path) -> tuple[Message, ...]:
    """In the format that its extension names. Gives a warning if that leaves anything out."""
    losses = foreign.export_losses(world, target)
    foreign.export_map(world, target)
    return (foreign.warning(target, losses),) if losses else ()


def render(
    source: _In,
    target: Annotated[Path, typer.Argument(metavar="OUT.png", readable=False, help="The picture to write.")],
    game: _Game = foreign.USUAL_GAME,
) -> None:
    """Paint a map as the game does, with its cities and starts. It needs no display."""
    world, notes = foreign.find_any_map(game, source)
    form = target.suffix.lower().removeprefix(".")
    if form not in ("png", "bmp"):
        with blaming(target):
            raise BadInput(translate("cli", "The name of the picture must end in .png or .bmp."))
    check_writable(target)
    start_qt_unseen()

    from rexqt.ui.poster import poster_file

    write_whole(target, poster_file(world, form))
    _report(world, target, notes)


def _report(world: WorldMap, target: Path, notes: tuple[Message, ...]) -> None:
    """Warnings wait until now, so that a failure is the only line."""
    for note in notes:
        complain(note)
    line = translate("cli", "Saved a map of {width}x{height} tiles as {file}")
    say(line.format(width=world.grid.width, height=world.grid.height, file=target))
