"""The tables that `rexqt simulate` prints."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from rich import box
from rich.table import Column, Table

from rexqt.cli.output import plain
from rexqt.core.game import Player
from rexqt.core.text import translate
from rexqt.lab import rates
from rexqt.lab.series import Result


def games(results: list[Result], seats: Sequence[Player]) -> Table:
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


def win_rates(results: list[Result], seats: Sequence[Player]) -> Table:
    """A row for each player, and for each other way in which a game ended."""
    spread = translate("cli", "{percent}% interval").format(percent=round(rates.CONFIDENCE * 100))
    table = Table(
        Column(str(translate("cli", "Winner"))),
        Column(str(translate("cli", "Games")), justify="right"),
        Column(str(translate("cli", "Win rate")), justify="right"),
        Column(str(spread), justify="right"),
        box=box.SIMPLE_HEAD,
        show_edge=False,
    )
    wins = Counter({_title(player): 0 for player in seats})
    wins.update(str(_winner(result, seats)) for result in results)
    for who, count in wins.items():
        low, high = rates.interval(count, len(results))
        table.add_row(*map(plain, (who, count, f"{count / len(results):.0%}", f"{low:.0%} - {high:.0%}")))
    return table


def _title(player: Player) -> str:
    return f"{player.name} ({player.controller})"


def _winner(result: Result, seats: Sequence[Player]) -> object:
    match result.report.winner:
        case int(seat):
            return _title(seats[seat])
        case None:
            return translate("cli", "a draw") if result.outcome else translate("cli", "none yet")
        case _:
            return translate("cli", "neutral")
