"""`rexqt simulate`: computer players left to themselves."""

import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli import scores, setups
from rexqt.cli.drawing import print_table, progress
from rexqt.cli.output import complain, print_json
from rexqt.core.game import HUMAN, USUAL_BOT
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import check_writable
from rexqt.files.saves import read_unguarded, write_save
from rexqt.lab import entrants
from rexqt.lab.headless import USUAL_TURNS, play, standing_in
from rexqt.lab.series import Plan, Result, play_series
from rexqt.worldgen.limits import check_range

_MOST = 1_000_000
_MOST_WARNINGS = 20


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
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move every player on by a seat after each game.")
    ] = False,
    bots: setups.Bots = None,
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

    if resume is None and game is None:
        raise typer.BadParameter("name a game, such as rex, or give --resume", param_hint="GAME")

    with redirect_stdout(sys.stderr):  # What a bot prints is no part of the results.
        if resume is not None:
            match = read_unguarded(resume)
            entrants.admit(match, bots or ())
            seats, results = match.players, [_play_one(match, (), turns, save)]
        else:
            plan = setups.make_plan(game or "", players, *chosen, stand_in=USUAL_BOT)
            _check_no_people(plan)
            seats = plan.setup.players
            if games == 1:
                results = [_play_one(*plan.start_with_bots(), turns, save)]
            else:
                results = _play_many(plan, games, USUAL_TURNS if turns is None else turns, jobs, rotate)

    warnings = dict.fromkeys(warning for result in results for warning in result.warnings)
    for warning in list(warnings)[:_MOST_WARNINGS]:
        complain(warning)
    if as_json:
        print_json({"games": [result.report for result in results]})
        return
    print_table(scores.games(results, seats))
    if len(results) > 1:
        print()
        print_table(scores.win_rates(results, seats))


def _check_no_people(plan: Plan) -> None:
    if any(player.controller == HUMAN for player in plan.setup.players):
        line = translate("cli", "A human cannot play in a simulation. Choose from: {bots}; or use rexqt new.")
        raise BadInput(line.format(bots=", ".join(plan.game.bots)))


def _play_many(plan: Plan, games: int, last_turn: int, jobs: int, rotates: bool) -> list[Result]:
    results = []
    with progress(translate("cli", "Games"), games) as advance:
        for result in play_series(plan, games, last_turn, jobs, rotates=rotates):
            results.append(result)
            advance()
    return results


def _play_one(match: AnyMatch, warnings: tuple[Message, ...], turns: int | None, save: Path | None) -> Result:
    finished = match.turn - 1
    last_turn = finished + USUAL_TURNS if turns is None else turns
    if not match.outcome and finished < last_turn:
        entrants.check_all_present(match)
    with ExitStack() as stack:
        if match.inboxes and not match.outcome and finished < last_turn:
            stack.enter_context(standing_in(match, USUAL_BOT))
            note = translate("cli", "The {bot} computer player stood in for the people in this game.")
            warnings += (note.format(bot=USUAL_BOT),)
        advance = stack.enter_context(progress(translate("cli", "Turns"), last_turn - finished))
        report = play(match, last_turn, advance)
    if save is not None:
        write_save(match, save)
    return Result(report, match.outcome, warnings + entrants.remarks(match))
