"""The active unit's card, or what is known of a hex that is being inspected."""

from collections.abc import Iterator

from PySide6.QtWidgets import QHBoxLayout, QWidget

from rexqt.client.invasion import phrases, reach
from rexqt.client.invasion.board import CITY_PICTURE, livery
from rexqt.client.invasion.panels.movement_bar import MovementBar
from rexqt.client.invasion.panels.parts import emblem, roster, unit_row
from rexqt.client.invasion.post import Post, companions, units_at
from rexqt.client.kit.cards import Gauge, Heading, OrderGrid, Sheet, show_text
from rexqt.client.kit.duties import orders_on_card
from rexqt.client.kit.places import place
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, term, translate, verbatim
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.games.invasion.world.facts import facts
from rexqt.ui.art import counter_icon
from rexqt.ui.words import plain_label, say, wrapping_label


class UnitCard(Sheet):
    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.heading, self.status, self.about = Heading(), wrapping_label(), wrapping_label("muted")
        self.movement, self._points, self._moves = MovementBar(), plain_label(role="muted"), QWidget()
        self.gauges = [Gauge() for _ in range(4)]
        self._orders = OrderGrid(post.desk.actions)
        self.buttons = self._orders.buttons
        self.company = roster(post)
        moves, gauges = QHBoxLayout(self._moves), QHBoxLayout()
        moves.setContentsMargins(0, 0, 0, 0)
        moves.addWidget(self.movement, 1)
        moves.addWidget(self._points)
        for gauge in self.gauges:
            gauges.addWidget(gauge)
        self.column.addWidget(self.heading)
        self.column.addWidget(self._moves)
        self.column.addLayout(gauges)
        self.column.addWidget(self.status)
        self.column.addLayout(self._orders)
        self.column.addWidget(self.company, 100)
        self.column.addWidget(self.about)
        self.column.addStretch(1)

    def refresh(self) -> None:
        post, tile = self._post, self._post.focus if self._post.has_view else None
        unit = post.unit if post.surveyed is None else None
        company = [] if tile is None else [other for other in units_at(post.view, tile) if other is not unit]
        self.company.set_rows(unit_row(post.view, other) for other in company)
        self.company.setVisible(bool(company))
        self._moves.setVisible(unit is not None and not post.view.spec(unit).is_base)
        if unit:
            self._show_unit(post.view, unit)
            return
        self._points.clear()
        takes = ["operation"] if tile is not None and tile in post.view.side.towns else []
        self._orders.offer(takes + (["move_to", "cycle", "look"] if post.surveyed is not None else []))
        for gauge in self.gauges:
            gauge.hide()
        if tile is None:
            self.heading.show_piece(None, None, None)
            self._show_lines(
                None, translate("invasion", "The unit that awaits your orders will be shown here.")
            )
        else:
            self._show_hex(post.view, tile)

    def _show_unit(self, view: View, unit: Unit) -> None:
        spec, carrier, open_hex = view.spec(unit), view.carrier(unit), view.rules.movement.open_hex
        if carrier:
            where = translate("invasion", "Aboard {ship}").format(ship=view.title(carrier))
        elif city := view.side.cities.get(unit.tile):
            where = translate("invasion", "In {city}").format(city=city.name)
        else:
            where = listed([phrases.ground(view, unit.tile), place(view.grid, unit.tile)])
        self.heading.show_piece(emblem(view, unit), view.title(unit), where)
        self.movement.show_moves(unit.moves / open_hex, spec.speed)
        points = translate("invasion", "{left} of {full} movement points")
        self._points.setText(say(points.format(left=unit.moves, full=view.allowance(unit))))
        hits, fuel, slots, mines = self.gauges
        hits.show_level(translate("invasion", "Hits {left}/{full}"), unit.hits, spec.hits)
        fuel.show_level(translate("invasion", "Fuel {left}/{full}"), unit.fuel, spec.range)
        room = view.capacity(unit)
        slots.show_level(translate("invasion", "Cargo {left}/{full}"), room - view.free_slots(unit), room)
        mines.show_level(translate("invasion", "Mines {left}/{full}"), unit.mines, view.rules.mines_of(spec))
        self._show_lines(listed(_status(view, unit)), term(spec.description))
        self._orders.offer(list(_orders_for(view, unit)))

    def _show_hex(self, view: View, tile: Tile) -> None:
        side, terrain = view.side, view.side.terrain[tile]
        ground, spot = phrases.ground(view, tile), place(view.grid, tile)
        status = None
        if town := side.towns.get(tile):
            name, status = phrases.town(view, town)
            self.heading.show_piece(
                counter_icon(CITY_PICTURE, livery(view, town.owner)), name, listed([ground, spot])
            )
        elif seen := side.sightings.get(tile):
            name, status = phrases.sighting(view, tile)
            self.heading.show_piece(emblem(view, seen), name, listed([ground, spot]))
        else:
            self.heading.show_piece(None, ground, spot)
        lines = [] if terrain == UNKNOWN else facts(view.rules, TERRAIN_NAMES[terrain])
        self._show_lines(status, verbatim("\n".join(map(say, lines))) if lines else None)

    def _show_lines(self, status: Message | None, about: Message | None) -> None:
        show_text(self.status, status)
        show_text(self.about, about)


def _status(view: View, unit: Unit) -> Iterator[Message]:
    yield phrases.doing(view, unit)
    if unit.is_fortified:
        yield translate("invasion", "defence +{bonus}").format(bonus=view.rules.combat.fortified)
    if view.allowance(unit) < view.spec(unit).speed * view.rules.movement.open_hex:
        yield translate("invasion", "slowed by damage")
    if reach.is_stranded(view, unit):
        yield translate("invasion", "past its point of no return")
    elif view.is_aloft(unit):
        yield translate("invasion", "{fuel} fuel to spare").format(fuel=reach.spare_fuel(view, unit))


def _orders_for(view: View, unit: Unit) -> Iterator[str]:
    """Those that its type can ever be given in this game, the most used first; then those for its stack."""
    spec, rules = view.spec(unit), view.rules
    is_cargo = any(unit.kind in other.carries for other in rules.units.values() if other.available)
    if not spec.is_base:
        yield from ("advisor", "move_to", "explore", "skip", "wait", "sentry", "clear", "go_home", "patrol")
        yield from ("waypoints", "survey_area", "escort", *orders_on_card(unit))
    suits = {
        "refit": not spec.is_base and (spec.flies or unit.hits < spec.hits),
        "load": not spec.is_base and (is_cargo or bool(spec.carries)),
        "unload": bool(spec.carries),
        "fortify": spec.fortifies and rules.options.fortification,
        "lay_mine": rules.mines_of(spec) > 0,
        "clear_mine": rules.mines_of(spec) > 0,
        "airbase": spec.becomes is not None and rules.units[spec.becomes].available,
    }
    yield from (id for id, is_suited in suits.items() if is_suited)
    yield from ("cycle", "rename")
    if companions(view, unit) and not spec.is_base:
        yield from ("move_all", "explore_all", "sentry_all")
