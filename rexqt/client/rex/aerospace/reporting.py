"""Bombing and satellites, in the log and as animation."""

from collections.abc import Iterator

from rexqt.client.notes import Note
from rexqt.client.rex.phrases import intruder, who
from rexqt.core.text import translate
from rexqt.games.rex import events
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.view import View
from rexqt.ui.canvas import Burst, Ping, Shot, Step


def describe(view: View, event: RexEvent) -> Note | None:
    match event:
        case events.Launched(satellite):
            text = translate("rex", "{unit} is in orbit. It flies and scans as each turn begins.")
            return Note(text.format(unit=who(view, satellite)), satellite.tile, "good", is_headline=True)
        case events.SatelliteSeen(seen):
            text = translate("rex", "Overhead: {enemy}.")
            return Note(text.format(enemy=intruder(view, seen)), seen.tile, "warning")
        case events.SatelliteDowned(defence, satellite) if defence:
            text = translate("rex", "{unit} brought down {enemy}.")
            text = text.format(unit=who(view, defence), enemy=who(view, satellite))
            return Note(text, satellite.tile, "good")
        case events.SatelliteDowned(_, satellite):
            text = translate("rex", "{unit} has been shot down.")
            return Note(text.format(unit=who(view, satellite)), satellite.tile, "danger", is_headline=True)
    return None


def animate(event: RexEvent) -> Iterator[Step]:
    match event:
        case events.Attacked(_, target, _, damage, is_bombing=True) if damage < target.hits:
            yield Burst(target.tile)  # What is destroyed bursts in any case.
        case events.Launched(satellite) | events.SatelliteSeen(satellite):
            yield Ping(satellite.tile)
        case events.SatelliteDowned(defence, downed):
            yield from (Shot(defence.tile if defence else None, downed.tile, 1, 1), Burst(downed.tile))
