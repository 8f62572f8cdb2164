"""`rexqt replay`: watch a saved game again, check its log, or make a time-lapse of it."""

from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli.output import complain, say
from rexqt.cli.window import check_display, load_qt, start_qt_unseen
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, translate
from rexqt.files.disk import blaming
from rexqt.files.saves import read_save
from rexqt.lab.replay import find_divergence
from rexqt.lab.timeline import Timeline
from rexqt.worldgen.limits import check_range


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved game.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Check that the log leads to the saved state.")
    ] = False,
    picture: Annotated[
        Path | None,
        typer.Option("--time-lapse", metavar="OUT", readable=False, help="Write an animated .gif or .webp."),
    ] = None,
    side: Annotated[
        int | None, typer.Option("--side", metavar="N", help="Show in it only what that side knew, from 1.")
    ] = None,
) -> None:
    """Play a saved game again from its opening. With no option, it opens in a window."""
    if side is not None and picture is None:
        raise typer.BadParameter("It goes with --time-lapse.", param_hint="--side")
    match = read_save(path)
    if verify:
        _verify(match, path)
    if picture:
        _film(match, path, picture, side)
    if not (verify or picture):
        check_display()
        load_qt()

        from rexqt.client.app import run_replay

        raise typer.Exit(run_replay(path))


def _verify(match: AnyMatch, path: Path) -> None:
    with blaming(path):
        if divergence := find_divergence(match):
            raise BadInput(divergence)
    line = translate("cli", "The log leads to the saved game. Commands: {commands}. State: {state}")
    say(line.format(commands=match.journal.length, state=match.state_hash()))


def _film(match: AnyMatch, path: Path, picture: Path, side: int | None) -> None:
    with blaming(path):
        timeline = Timeline(match)
        if side is not None:
            check_range("--side", side, 1, len(match.players))
            if side - 1 not in timeline.seats:
                raise BadInput(translate("cli", "Until the game is over, only your own side can be shown."))
    start_qt_unseen()

    from rexqt.client.replay.lapse import TimeLapse

    lapse = TimeLapse(timeline, list(timeline.seats) if side is None else [side - 1], picture)
    for _ in lapse.film():
        pass
    lapse.write()
    if timeline.fault:
        complain(timeline.fault)
    line = translate("cli", "Saved a time-lapse as {file}. Frames: {frames}.")
    say(line.format(file=picture, frames=len(lapse.frames)))
