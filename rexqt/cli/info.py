"""`rexqt info`: what a save or a map holds."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from rich.table import Column, Table

from rexqt.cli.drawing import print_table
from rexqt.cli.output import complain, plain, print_json
from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate
from rexqt.files import archives, saves
from rexqt.files.disk import reading
from rexqt.files.foreign import MAP_KINDS, import_map
from rexqt.files.kinds import Kind, kind_of, mistaken
from rexqt.files.names import find_game, find_map_kit


class _Description(NamedTuple):
    fields: dict[str, object]
    """For programs, and promised for good."""
    rows: list[tuple[Message, object]]
    """For people."""


def info(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved game or a map.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False,
) -> None:
    """Describe a saved game or a map."""
    with reading(path, archives.LARGEST) as file:
        kind = kind_of(file)
        if kind not in (Kind.SAVE, Kind.ZIP, *MAP_KINDS):
            raise mistaken(kind, translate("cli", "a saved game or a map"))
    fields, rows = _describe_save(path) if kind in (Kind.SAVE, Kind.ZIP) else _describe_map(path)
    if as_json:
        print_json(fields)
        return
    table = Table.grid(Column(style="bold"), Column(overflow="fold"), padding=(0, 2))
    for label, value in rows:
        table.add_row(str(label), plain(value))
    print_table(table)


def _describe_save(path: Path) -> _Description:
    match, summary = saves.read_save(path), saves.read_summary(path)
    state_hash = match.state_hash()
    seed = translate("cli", "secret until the game is over") if match.is_guarded else match.seed
    fields = {
        "kind": "game",
        "game": match.game.name,
        "format": summary.format,
        "turn": match.turn,
        "players": match.players,
        "to_move": match.to_act,
        "state_hash": state_hash,
        "edited": match.is_edited,
        "seconds_played": match.seconds_played,
    }
    rows = [
        (translate("cli", "Game"), match.game.title),
        (translate("cli", "Turn"), match.turn),
        (
            translate("cli", "Players"),
            ", ".join(f"{seat.name} ({seat.controller})" for seat in match.players),
        ),
        _standing(match),
        (translate("cli", "Playing time"), _clock(match.seconds_played)),
        (translate("cli", "Seed"), seed),
        (translate("cli", "Saved"), summary.saved_at.isoformat(" ", "minutes")),
        (translate("cli", "Format"), summary.format),
        (translate("cli", "State"), state_hash),
    ]
    if match.is_edited:
        rows.append((translate("cli", "Edited"), translate("cli", "yes, in the game editor")))
    return _Description(fields, rows)


def _clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def _standing(match: AnyMatch) -> tuple[Message, object]:
    if match.to_act is not None:
        return translate("cli", "To move"), match.players[match.to_act].name
    winner = match.outcome.winner if match.outcome else None
    name = translate("cli", "a draw") if winner is None else match.players[winner].name
    return translate("cli", "Winner"), name


def _describe_map(path: Path) -> _Description:
    from rexqt.worldgen.geography import count_landmasses

    world, notes = import_map(path)
    for note in notes:
        complain(note)
    kit, grid = find_map_kit(world.game), world.grid
    terrain = {name: world.terrain.count(index) for index, name in enumerate(kit.terrains)}
    cities = len(world.cities) + len(world.starts)
    is_land = [name not in (*kit.waters, *kit.ices) for name in kit.terrains]
    landmasses = count_landmasses(grid, [is_land[ground] for ground in world.terrain])
    fields = {
        "kind": "map",
        "grid": grid.kind,
        "width": grid.width,
        "height": grid.height,
        "terrain": terrain,
        "cities": cities,
        "landmasses": landmasses,
    }
    rows = [
        (translate("cli", "Map"), world.name),
        (translate("cli", "Game"), find_game(world.game).title),
        (translate("cli", "Grid"), f"{grid.width}x{grid.height} {grid.kind}"),
        (translate("cli", "Terrain"), ", ".join(f"{name} {tiles}" for name, tiles in terrain.items())),
        (translate("cli", "Landmasses"), landmasses),
        (translate("cli", "Cities"), cities),
        (translate("cli", "Starts"), len(world.starts)),
    ]
    return _Description(fields, rows)
