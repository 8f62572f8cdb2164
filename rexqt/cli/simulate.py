"""`rexqt simulate`: computer players left to themselves."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer
from rich import box
from rich.table import Column, Table

from rexqt.cli import setups
from rexqt.cli.output import complain, plain, print_json, print_table, progress
from rexqt.core.game import HUMAN, Player
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import check_writable
from rexqt.files.saves import read_save, write_save
from rexqt.lab.headless import play, standing_in
from rexqt.lab.series import Plan, Result, play_series
from rexqt.worldgen.limits import check_range

USUAL_BOT = "normal"
USUAL_TURNS = 1000
"""Some games never end, so a run that names no last turn plays this many."""
_MOST = 1_000_000


def simulate(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=setups.GAME_HELP)] = None,
    players: setups.Players = None,
    seed: setups.Seed = None,
    map_file: setups.MapFile = None,
    size: setups.Size = None,
    preset: setups.Preset = None,
    rules: setups.RulesFile = None,
    settings: setups.Settings = None,
    resume: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", readable=False, help="Play on from a save; normal stands in for people."
        ),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games; their seeds count up.")] = 1,
    turns: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"Stop after turn N. Without it, play up to {USUAL_TURNS}."),
    ] = None,
    jobs: Annotated[int, typer.Option(metavar="N", help="How many games to play at once.")] = 1,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help="Save the game where it stops.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Let computer players play, with no window. Without --players, the usual seats are all normal."""
    chosen = (seed, map_file, size, preset, rules, settings)
    if resume is not None and (games != 1 or any(value is not None for value in (game, players, *chosen))):
        raise typer.BadParameter("a saved game takes no GAME, --games or setup", param_hint="--resume")
    if save is not None and games > 1:
        raise typer.BadParameter("it holds one game, so leave out --games", param_hint="--save")
    check_range("--games", games, 1, _MOST)
    check_range("--jobs", jobs, 1, _MOST)
    check_range("--turns", turns or 0, 0, _MOST)
    if save is not None:
        check_writable(save)

    if resume is not None:
        match = read_save(resume)
        seats, results = match.players, [_play_one(match, (), turns, save)]
    elif game is not None:
        plan = setups.make_plan(game, players, *chosen, stand_in=USUAL_BOT)
        seats, results = plan.setup.players, _play_new(plan, games, turns, jobs, save)
    else:
        raise typer.BadParameter("name a game, such as rex, or give --resume", param_hint="GAME")

    for warning in dict.fromkeys(warning for result in results for warning in result.warnings):
        complain(warning)
    if as_json:
        print_json({"games": [result.report for result in results]})
    else:
        print_table(_table(results, seats))


def _play_new(plan: Plan, games: int, turns: int | None, jobs: int, save: Path | None) -> list[Result]:
    if any(player.controller == HUMAN for player in plan.setup.players):
        line = translate("cli", "A human cannot play in a simulation. Choose from: {bots}; or use rexqt new.")
        raise BadInput(line.format(bots=", ".join(plan.game.bots)))
    if games == 1:
        return [_play_one(*plan.start(), turns, save)]
    results = []
    with progress(translate("cli", "Games"), games) as advance:
        for result in play_series(plan, games, USUAL_TURNS if turns is None else turns, jobs):
            results.append(result)
            advance()
    return results


def _play_one(match: AnyMatch, warnings: tuple[Message, ...], turns: int | None, save: Path | None) -> Result:
    finished = match.turn - 1
    last_turn = finished + USUAL_TURNS if turns is None else turns
    with ExitStack() as stack:
        if match.inboxes and not match.outcome and finished < last_turn:
            stack.enter_context(standing_in(match, USUAL_BOT))
            note = translate("cli", "The {bot} computer player stood in for the people in this game.")
            warnings += (note.format(bot=USUAL_BOT),)
        advance = stack.enter_context(progress(translate("cli", "Turns"), last_turn - finished))
        report = play(match, last_turn, advance)
    if save is not None:
        write_save(match, save)
    return Result(report, match.outcome, warnings)


def _table(results: list[Result], seats: Sequence[Player]) -> Table:
    table = Table(
        Column(str(translate("cli", "Seed")), justify="right", overflow="fold"),
        Column(str(translate("cli", "Turns")), justify="right"),
        Column(str(translate("cli", "Winner"))),
        Column(str(translate("cli", "Built")), justify="right"),
        Column(str(translate("cli", "Refused")), justify="right"),
        Column(str(translate("cli", "ms a turn")), justify="right"),
        Column(str(translate("cli", "State"))),
        box=box.SIMPLE_HEAD,
        show_edge=False,
    )
    for result in results:
        report = result.report
        pace = f"{fmean(turn.cpu_ms for turn in report.history):.1f}" if report.history else ""
        winner, built = _winner(result, seats), sum(report.built.values())
        cells = (report.seed, report.turns, winner, built, report.refused, pace, report.state_hash[:8])
        table.add_row(*map(plain, cells))
    return table


def _winner(result: Result, seats: Sequence[Player]) -> object:
    match result.report.winner:
        case int(seat):
            return f"{seats[seat].name} ({seats[seat].controller})"
        case None:
            return translate("cli", "a draw") if result.outcome else translate("cli", "none yet")
        case _:
            return translate("cli", "neutral")
