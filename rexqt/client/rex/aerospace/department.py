"""Orders for bombers, satellites and defences, the sky over the map, and their news."""

from collections.abc import Iterator
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.intents import Aim
from rexqt.client.notes import Note
from rexqt.client.rex.aerospace import bombing, orbits, reporting
from rexqt.client.rex.aerospace.panel import SatellitesPanel
from rexqt.client.rex.board import livery
from rexqt.client.rex.department import Department
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.client.rex.railway.department import RAIL_AND_AIR
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Intercept, Launch, Rename, Scuttle, Steer
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.rules import demolition, satellites
from rexqt.games.rex.state import Overflight, Satellite, Unit
from rexqt.games.rex.view import View
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Step
from rexqt.ui.counters import Counter
from rexqt.ui.words import say

_TURNS_TRACKED = 2


class Aerospace(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self.panel = SatellitesPanel(post)
        pointer.specialists.append(self._intent)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=RAIL_AND_AIR)
        yield entry(
            "drop_bomb",
            translate("rex", "Drop bomb"),
            self._drop_bomb,
            "Z",
            "bomb",
            refusal=self._check_drop_bomb,
            tip=translate("rex", "Drop a bomb on an enemy, or on road, rail or canal"),
            starts_group=True,
        )
        yield entry(
            "intercept",
            translate("rex", "Intercept"),
            self._intercept,
            "I",
            "attack",
            refusal=self._check_intercept,
            tip=translate("rex", "Bring down an enemy satellite"),
        )
        yield entry(
            "launch",
            translate("rex", "Launch/steer"),
            self._set_orbit,
            "Shift+L",
            "launch",
            refusal=self._check_set_orbit,
            tip=translate("rex", "Launch a satellite, or change the orbit of one"),
            starts_group=True,
        )
        yield entry(
            "rename_satellite",
            translate("rex", "Rename satellite"),
            self._rename,
            icon="rename",
            refusal=self._check_chosen,
        )
        yield entry(
            "scuttle",
            translate("rex", "Destroy satellite"),
            self._scuttle,
            icon="disband",
            refusal=self._check_chosen,
        )
        yield self.panel.action()

    def add_docks(self) -> None:
        self.panel.add_dock()

    def refresh(self) -> None:
        post = self.post
        self.panel.refresh()
        if post.has_view:
            self._draw_sky(post.view)
            self._draw_ranges(post.view, post.unit)

    def orders_for(self, unit: Unit) -> list[str]:
        view = self.post.view
        suits = {
            "drop_bomb": demolition.is_bomber(view, unit.kind),
            "launch": view.spec(unit).orbits,
            "intercept": view.spec(unit).downs_satellites,
        }
        return [id for id, is_suited in suits.items() if is_suited]

    def status_of(self, unit: Unit) -> Iterator[Message]:
        view, spec = self.post.view, self.post.view.spec(unit)
        if bombs := demolition.bombs_aboard(view, unit):
            yield translate("rex", "%n bombs aboard", None, len(bombs))
        elif demolition.is_bomber(view, unit.kind):
            yield translate("rex", "no bombs: move it to a tile beside a base that has some, and press Load")
        elif spec.explodes and not view.carrier(unit):
            yield translate("rex", "a bomber loads it from a neighbouring tile")
        elif spec.orbits:
            yield translate("rex", "click the way that it should fly")
        elif spec.downs_satellites:
            figures = view.figures(unit.kind, unit.tile)
            yield translate("rex", "%n missiles left", None, unit.charges)
            text = translate("rex", "sees satellites at range {sight} (yellow) and hits at {reach} (red)")
            yield text.format(sight=figures.scan_range, reach=figures.attack_range)

    def describe(self, event: RexEvent) -> Note | None:
        return reporting.describe(self.post.view, event)

    def animate(self, event: RexEvent) -> Iterator[Step]:
        return reporting.animate(event)

    def _draw_sky(self, view: View) -> None:
        canvas, own = self.post.desk.canvas, view.side.satellites.values()
        aloft: list[Satellite | Overflight] = [*own, *view.side.overflights]
        pictures = {each.tile: (view.rules.objects[each.kind].picture, each.owner) for each in aloft}
        canvas.set_overhead(
            {tile: Counter(picture, livery(view, owner)) for tile, (picture, owner) in pictures.items()}
        )
        tracks = (orbits.track(view, each, each.heading, _TURNS_TRACKED, "info") for each in own)
        canvas.set_lines("orbits", (line for track in tracks for line in track))

    def _draw_ranges(self, view: View, unit: Unit | None) -> None:
        canvas, sight, reach = self.post.desk.canvas, list[Tile](), list[Tile]()
        if unit and view.spec(unit).downs_satellites:
            figures = view.figures(unit.kind, unit.tile)
            sight = view.grid.within(unit.tile, figures.scan_range)
            reach = view.grid.within(unit.tile, figures.attack_range)
            canvas.set_targets(satellites.targets_of(view, unit) if unit.moves else ())
        elif unit and unit.inside is None and not self._check_drop_bomb():
            canvas.set_targets(set(bombing.enemies(view)).intersection(view.grid.neighbours(unit.tile)))
        canvas.set_area("sky watch", sight, "range")
        canvas.set_area("missiles", reach, "attack")

    def _intent(self, unit: Unit, tile: Tile) -> Intent | None:
        view, spec = self.post.view, self.post.view.spec(unit)
        if spec.orbits:
            return orbits.point(view, unit, tile)
        if spec.downs_satellites and any(seen.tile == tile for seen in view.side.overflights):
            return orbits.intercept(view, unit, tile)
        if view.enemy_at(tile) and demolition.is_bomber(view, unit.kind):
            return bombing.run(view, unit, tile)
        return None

    @property
    def _unit(self) -> Unit:
        assert self.post.unit
        return self.post.unit

    def _check_drop_bomb(self) -> Message | None:
        if refusal := self.post.check_unit():
            return refusal
        name = say(self.post.view.title(self._unit))
        if not demolition.bombs_aboard(self.post.view, self._unit):
            return translate("rex", "{who} has no bombs aboard.").format(who=name)
        if self._unit.moves == 0:
            return translate("rex", "{who} has no moves left this round.").format(who=name)
        return None

    def _drop_bomb(self) -> None:
        view, bomber = self.post.view, self._unit
        near = [
            tile for tile in bombing.enemies(view) if view.grid.distance(bomber.tile, tile) <= bomber.moves
        ]
        nearest = min(near, key=partial(view.grid.distance, bomber.tile), default=None)
        prompt = translate("rex", "Choose what to bomb: an enemy, or a tile of road, rail or canal.")
        self.pointer.take_aim(Aim(partial(bombing.run, view, bomber)), prompt, nearest)

    def _check_intercept(self) -> Message | None:
        if refusal := self.post.check_unit():
            return refusal
        view, unit = self.post.view, self._unit
        targets = satellites.targets_of(view, unit)
        if view.spec(unit).downs_satellites and not targets:
            return translate("rex", "No enemy satellite is within its range.")
        return self.post.check(Intercept(unit.id, targets[0] if targets else unit.tile))

    def _intercept(self) -> None:
        view, defence = self.post.view, self._unit
        aim = Aim(partial(orbits.intercept, view, defence))
        prompt = translate("rex", "Choose a satellite: click, or use the arrows and Enter.")
        self.pointer.take_aim(aim, prompt, satellites.targets_of(view, defence)[0])

    def _check_chosen(self) -> Message | None:
        if (refusal := self.post.desk.seat.check_turn()) or self.panel.chosen:
            return refusal
        if self.post.view.side.satellites:
            return translate("rex", "Choose one of your own in orbit in the Satellites panel first.")
        return translate("rex", "You have no satellite in orbit.")

    def _to_direct(self) -> Unit | Satellite | None:
        unit = self.post.unit
        return unit if unit and self.post.view.spec(unit).orbits else self.panel.chosen

    def _check_set_orbit(self) -> Message | None:
        if refusal := self.post.desk.seat.check_turn():
            return refusal
        satellite = self._to_direct()
        if isinstance(satellite, Satellite):
            another = next(heading for heading in orbits.HEADINGS if heading != satellite.heading)
            return self.post.check(Steer(satellite.id, another))
        return self.post.check(Launch(satellite.id, (0, 0))) if satellite else self._check_chosen()

    def _set_orbit(self) -> None:
        satellite = self._to_direct()
        assert satellite
        prompt = translate("rex", "Point the way for {unit}, or at its own tile to hold it there.")
        aim = Aim(partial(orbits.point, self.post.view, satellite))
        self.pointer.take_aim(aim, prompt.format(unit=self.post.view.title(satellite)), satellite.tile)

    def _rename(self) -> None:
        satellite = self.panel.chosen
        assert satellite
        if (name := prompts.ask_name(self.post.desk.window, satellite.name)) is not None:
            self.post.do(Rename(satellite.id, name))

    def _scuttle(self) -> None:
        satellite = self.panel.chosen
        assert satellite
        text = translate("rex", "{unit} was destroyed. Undo brings it back.")
        text = text.format(unit=self.post.view.title(satellite))
        self.post.do(Scuttle(satellite.id))
        self.post.tell(text, None)
