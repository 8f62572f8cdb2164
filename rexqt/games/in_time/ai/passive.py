"""The player that takes the default opening army, deployments and retreats, and only returns fire."""

from rexqt.core.book import NoPlans
from rexqt.games.in_time import musters
from rexqt.games.in_time.ai import tactics
from rexqt.games.in_time.commands import Command, EndPhase, EndStep
from rexqt.games.in_time.view import View


def play(view: View, memory: NoPlans) -> Command:
    if view.battle:
        return EndStep() if view.battle.stage == "advance" else tactics.command(view)
    return (musters.next_purchase(view) if view.public.is_mustering else None) or EndPhase()
