"""The Damage report: the blows of the last rounds, and what is damaged now."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.kit.news import dated
from rexqt.client.kit.places import coordinates
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.panels.parts import emblem
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex import events
from rexqt.games.rex.events import Fate, Look, RexEvent
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import WORKS
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence

_BLOW_COLUMNS = (
    translate("rex", "What"),
    translate("rex", "Turn"),
    translate("rex", "Place"),
    translate("rex", "Cause"),
    translate("rex", "Damage"),
    translate("rex", "Result"),
)
_WOUND_COLUMNS = (
    translate("rex", "What"),
    translate("rex", "Hits"),
    translate("rex", "When whole"),
    translate("rex", "Place"),
    translate("rex", "Repair", "a column"),
)
_DESTROYED = translate("rex", "Destroyed")
_CAUSES: dict[Fate, Message] = {
    "crashed": translate("rex", "Out of fuel over water"),
    "with_carrier": translate("rex", "Its porter was lost"),
    "with_city": translate("rex", "Its city was lost"),
    "with_settlement": translate("rex", "Its settlement was lost"),
}
"""The losses that no shot or mine reports."""


class _Blow(NamedTuple):
    victim: Look
    cause: Message
    damage: int = 0
    loss: Message | None = _DESTROYED
    """None if the victim outlived it."""


class DamageReport(Listing[Post]):
    name, title, key, picture = "damage", translate("rex", "Damage"), "Shift+F4", "repair"

    def __init__(self, post: Post) -> None:
        super().__init__(
            post,
            Table(
                translate("rex", "Hits and losses"),
                _BLOW_COLUMNS,
                lambda view: reversed(list(_blows(view, post.desk.seat.news))),
                translate("rex", "Nothing of yours has been hit or lost lately."),
            ),
            Table(
                translate("rex", "Damaged now"),
                _WOUND_COLUMNS,
                _wounds,
                translate("rex", "All your units and guards are whole."),
            ),
        )


def _blows(view: View, news: Sequence[RexEvent]) -> Iterator[Row]:
    for number, turn, event in dated(news, view.side.round):
        if isinstance(event, events.FeatureLost):
            what, place = sentence(WORKS[event.feature]), coordinates(view.grid, event.tile)
            cells = (what, turn, place, "", "", say(_DESTROYED))
            yield Row(Lead(number, tile=event.tile), cells, icon(event.feature.name.lower()), "danger")
        elif blow := _blow(view, event):
            victim, cause, damage, loss = blow
            result = loss or translate("rex", "%n hits left", None, victim.hits - damage)
            what, place = sentence(phrases.who(view, victim)), coordinates(view.grid, victim.tile)
            yield Row(
                Lead(number, victim.id, victim.tile),
                (what, turn, place, sentence(cause), damage or "", say(result)),
                counter_icon(view.rules.objects[victim.kind].picture, livery(view, view.side.seat)),
                "danger" if loss else None,
            )


def _blow(view: View, event: RexEvent) -> _Blow | None:
    seat = view.side.seat
    match event:
        case events.Attacked(attacker, target, _, damage) if damage and target.owner == seat:
            cause = phrases.who(view, attacker) if attacker else translate("rex", "Something unseen")
            is_unit = view.rules.objects[target.kind].role == "unit"
            loss = _DESTROYED if is_unit else translate("rex", "Last guard killed")
            return _Blow(target, cause, damage, loss if damage >= target.hits else None)
        case events.MineHit(unit, damage) if damage:
            return _Blow(
                unit, translate("rex", "A mine"), damage, _DESTROYED if damage >= unit.hits else None
            )
        case events.Lost(unit, fate) if fate in _CAUSES:
            return _Blow(unit, _CAUSES[fate])
        case events.Captured(city, loser) if loser == seat:
            return _Blow(city, phrases.side_name(view, city.owner), loss=translate("rex", "Captured"))
        case events.SatelliteDowned(_, satellite) if satellite.owner == seat:
            return _Blow(satellite, translate("rex", "A missile"))
        case events.Devastated(Look() as city) if city.owner == seat:
            return _Blow(city, translate("rex", "Your own order"))
    return None


def _wounds(view: View) -> Iterator[Row]:
    pieces: list[Unit | City] = [*view.side.cities.values(), *view.side.units.values()]
    for piece in pieces:
        whole = (
            view.guards(piece) * view.rules.guard.hits if isinstance(piece, City) else view.spec(piece).hits
        )
        if piece.hits < whole:
            cure = say(_cure(view, piece))
            cells = (say(view.title(piece)), piece.hits, whole, coordinates(view.grid, piece.tile), cure)
            is_grave = 2 * piece.hits <= whole
            yield Row(Lead(None, piece.id), cells, emblem(view, piece), "warning" if is_grave else None)


def _cure(view: View, piece: Unit | City) -> Message:
    if isinstance(piece, City):
        return translate("rex", "A guard is wounded, or still in training")
    shelter, rate = view.shelter(piece), view.rules.cities.repair
    if isinstance(shelter, City) and rate:
        turns = -((piece.hits - view.spec(piece).hits) // rate)
        return translate("rex", "In {city}: whole in %n turns", None, turns).format(city=view.title(shelter))
    return translate("rex", "Needs a city or a repair unit")
