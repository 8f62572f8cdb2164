"""The Status report: the empire in figures."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QTimer

from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import economy, production
from rexqt.games.rex.state import Flow, Good
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.cells import Cell
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence, worded

_CLOCK_TICK = 20_000
"""Milliseconds. The playing time is shown to the minute."""

_LEDGER_GOODS: tuple[Good, ...] = ("credits", *RESOURCES, "fuel")
_FLOWS: dict[Flow, tuple[Message, Message]] = {
    "opening": (translate("rex", "Opening"), translate("rex", "What you began with")),
    "tax": (translate("rex", "Tax"), translate("rex", "From your cities’ tech levels")),
    "collected": (translate("rex", "Collected"), translate("rex", "From deposits, for a fee")),
    "built": (translate("rex", "Built"), translate("rex", "Spent on jobs; new depots bring fuel")),
    "research": (translate("rex", "Research"), translate("rex", "Failed attempts too")),
    "traded": (translate("rex", "Traded"), translate("rex", "Bought and sold on the market")),
    "plundered": (translate("rex", "Plundered"), translate("rex", "Found in captured cities")),
    "burnt": (translate("rex", "Burnt"), translate("rex", "By units on the move")),
    "destroyed": (translate("rex", "Destroyed"), translate("rex", "Lost with whatever held it")),
    "edited": (translate("rex", "Edited"), translate("rex", "Given or taken in the game editor")),
}

_OVERVIEW_COLUMNS = (translate("rex", "Figure"), translate("rex", "Count"), translate("rex", "Note"))
_TYPE_COLUMNS = (
    translate("rex", "Type"),
    translate("rex", "In service"),
    translate("rex", "Damaged"),
    translate("rex", "On order"),
    translate("rex", "Built in all"),
    translate("rex", "Figures"),
)
_STANDING_COLUMNS = (
    translate("rex", "Side"),
    translate("rex", "Cities known"),
    translate("rex", "Units known"),
    translate("rex", "Standing"),
)
_LEDGER_COLUMNS = (
    translate("rex", "Entry"),
    translate("rex", "MC"),
    translate("rex", "Grain"),
    translate("rex", "Mineral"),
    translate("rex", "Oil"),
    translate("rex", "Fuel"),
    translate("rex", "Note"),
)


class StatusReport(Listing[Post]):
    name, title, key = "status", translate("rex", "Status"), "F3"

    def __init__(self, post: Post) -> None:
        super().__init__(
            post,
            Table(translate("rex", "Overview"), _OVERVIEW_COLUMNS, _overview),
            Table(translate("rex", "Types"), _TYPE_COLUMNS, _types),
            Table(translate("rex", "Standings"), _STANDING_COLUMNS, _standings),
            Table(translate("rex", "Ledger"), _LEDGER_COLUMNS, _ledger),
        )

    def furnish(self) -> None:
        super().furnish()
        clock = QTimer(self)
        clock.timeout.connect(self.refresh)
        clock.start(_CLOCK_TICK)

    def sum_up(self, view: View) -> Message:
        hours, minutes = divmod(int(self.post.desk.seat.count_time()) // 60, 60)
        text = translate("rex", "Turn {turn}, after {hours} h {minutes:02} min of play")
        return text.format(turn=view.public.turn, hours=hours, minutes=minutes)


def _overview(view: View) -> Iterator[Row]:
    side, record = view.side, view.side.record

    def row(name: Message, count: int, note: Message | None = None, tone: str | None = None) -> Row:
        return Row(Lead(name.source), (say(name), count, say(note) if note else ""), tone=tone)

    count, most = production.object_count(view), production.most_objects(view)
    ceiling = translate("rex", "Cities, units and satellites. Building stops at {most}.").format(most=most)
    yield row(translate("rex", "Objects"), count, ceiling, "warning" if count >= most else None)
    world = translate("rex", "The world has {count}.").format(count=view.public.city_count)
    yield row(translate("rex", "Cities"), len(side.cities), world)
    built = view.rules.units_among(record.built)
    in_all = translate("rex", "You have built {count}.").format(count=built)
    yield row(translate("rex", "Units"), len(side.units) + len(side.satellites), in_all)
    yield row(translate("rex", "Enemy units destroyed"), record.units_destroyed)
    yield row(translate("rex", "Units lost"), record.units_lost)
    yield row(translate("rex", "Cities taken"), record.cities_taken)
    yield row(translate("rex", "Cities lost"), record.cities_lost)
    yield row(translate("rex", "Deposits collected this round"), len(side.harvest))


def _types(view: View) -> Iterator[Row]:
    """A row leads to the oldest of its type."""
    side, colours = view.side, livery(view, view.side.seat)
    pieces = [*side.cities.values(), *side.units.values(), *side.satellites.values()]
    oldest = {piece.kind: piece for piece in reversed(pieces)}
    serving = Counter(piece.kind for piece in pieces)
    serving[view.rules.roles["guard"]] = sum(map(view.guards, side.cities.values()))
    damaged = Counter(unit.kind for unit in side.units.values() if unit.hits < view.spec(unit).hits)
    ordered = Counter(ln.job.kind for city in side.cities.values() for ln in city.lines.values() if ln.job)
    for kind, spec in view.rules.objects.items():
        counts = serving[kind], damaged[kind], ordered[kind], side.record.built.get(kind, 0)
        if any(counts):
            piece = oldest.get(kind)
            figures = say(phrases.figures(spec)) if spec.role in ("unit", "guard") else ""
            yield Row(
                Lead(kind, piece.id, piece.tile) if piece else Lead(kind),
                (worded(spec.name), *counts, figures),
                counter_icon(spec.picture, colours),
                None if serving[kind] else "muted",
            )


def _standings(view: View) -> Iterator[Row]:
    """A row leads to a side's headquarters, or to any city of its that is known."""
    side = view.side
    for seat, standing in enumerate(view.public.standings):
        if seat == side.seat:
            lead, cities, units = Lead(seat, side.headquarters), len(side.cities), len(side.units)
        else:
            seen = {tile: sighting for tile, sighting in side.sightings.items() if sighting.owner == seat}
            towns = [tile for tile, sighting in seen.items() if sighting.is_city]
            towns.sort(key=lambda tile: view.spec(side.sightings[tile]).role != "headquarters")
            lead, cities, units = Lead(seat, tile=next(iter(towns), None)), len(towns), len(seen) - len(towns)
        yield Row(
            lead,
            (sentence(phrases.side_name(view, seat)), cities, units, say(_standing(view, seat))),
            counter_icon("army", standing.livery),
            "muted" if standing.is_out else "warning" if standing.turns_dominant else None,
        )


def _standing(view: View, seat: int) -> Message:
    standing, outcome = view.public.standings[seat], view.public.outcome
    if outcome and outcome.winner == seat:
        return translate("rex", "Has won")
    if standing.is_out:
        return translate("rex", "Out of the game")
    if standing.turns_dominant:
        left = view.rules.victory.turns_running - standing.turns_dominant
        return translate("rex", "Holds most of the world, and wins in %n turns", None, left)
    return translate("rex", "You") if seat == view.side.seat else translate("rex", "In the game")


def _ledger(view: View) -> Iterator[Row]:
    def cells(name: Message, amounts: dict[Good, int], note: Message) -> list[Cell]:
        return [say(name), *(amounts.get(good, 0) for good in _LEDGER_GOODS), say(note)]

    for flow, (name, note) in _FLOWS.items():
        if any((amounts := view.side.record.ledger.get(flow, {})).values()):
            yield Row(Lead(flow), cells(name, amounts, note))
    everywhere = translate("rex", "In every stock, hold and tank")
    held = cells(translate("rex", "Held now"), economy.holdings(view.side), everywhere)
    yield Row(Lead("held"), held, tone="good")
