"""The part of a game's `Forces` that every view answers in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from math import ceil
from typing import Any, Generic, TypeVar, cast

from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message
from rexqt.staff.missions.forces import LATELY, Objective
from rexqt.staff.missions.plans import Mission

ViewT = TypeVar("ViewT")
UnitT = TypeVar("UnitT")


class ViewedForces(ABC, Generic[ViewT, UnitT]):
    objectives: Mapping[Tile, Objective]

    def __init__(self, view: ViewT) -> None:
        self.view, self._view = view, cast(Any, view)
        self.grid: Grid = self._view.grid
        self.turn: int = self._view.public.turn
        self.units: Mapping[PieceId, UnitT] = self._view.side.units
        self.missions: Mapping[int, Mission] = self._view.side.missions

    @abstractmethod
    def age(self, tile: Tile) -> int:
        """The turns since the sighting there."""

    def enemies(self) -> set[Tile]:
        return self._enemies

    def sightings(self) -> set[Tile]:
        return self._sightings

    def title(self, unit: UnitT) -> Message:
        title: Message = self._view.title(unit)
        return title

    def carrier(self, unit: UnitT) -> UnitT | None:
        carrier: UnitT | None = self._view.carrier(unit)
        return carrier

    def health(self, unit: Any) -> float:
        return float(unit.hits / self._view.spec(unit).hits)

    def turns_to_mend(self, unit: Any) -> int:
        damage: int = self._view.spec(unit).hits - unit.hits
        repair: int = self._view.rules.cities.repair
        return ceil(damage / max(1, repair))

    @cached_property
    def _enemies(self) -> set[Tile]:
        return set(filter(self._view.enemy_at, self._view.side.sightings)) - self.objectives.keys()

    @cached_property
    def _sightings(self) -> set[Tile]:
        return {tile for tile in self._view.side.sightings if self.age(tile) <= LATELY} | self._enemies
