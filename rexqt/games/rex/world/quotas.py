"""How many cities and deposits a map should get."""

from typing import NamedTuple

import numpy as np

from rexqt.core.text import BadInput, Message, translate
from rexqt.games.rex.tables import WorldTable
from rexqt.worldgen.geography import SiteKind


class Demand(NamedTuple):
    setting: str
    count: int
    is_typed: bool
    """A count that the user typed is met exactly or refused. One scaled from the quotas may give way."""

    def settle_for(self, fitted: int) -> list[Message]:
        """The warning, if any, for having placed only so many. Raises `BadInput` if that will not do."""
        if fitted >= self.count:
            return []
        if self.is_typed:
            refusal = translate("world", "{setting} is {count}, but this map has room for only {fitted}.")
            raise BadInput(refusal.format(setting=self.setting, count=self.count, fitted=fitted))
        warning = translate("world", "The map has room for only {fitted} of the {count} in {setting}.")
        return [warning.format(setting=self.setting, count=self.count, fitted=fitted)]


def city_demands(table: WorldTable, area: int) -> dict[SiteKind, Demand]:
    return {kind: _demand(table, f"{kind.value}_cities", area) for kind in SiteKind}


def deposit_demand(table: WorldTable, area: int) -> Demand:
    """Of each resource, besides those of the starts."""
    return _demand(table, "each_deposit", area)


def _demand(table: WorldTable, key: str, area: int) -> Demand:
    """Between two quotas a count runs straight from one to the other; beyond them it keeps its density."""
    if (typed := getattr(table, key)) is not None:
        return Demand(f"world.{key}", typed, is_typed=True)
    areas, counts = zip(*sorted((quota.area, getattr(quota, key)) for quota in table.quotas), strict=True)
    nearest = min(max(area, areas[0]), areas[-1])
    count = float(np.interp(nearest, np.array(areas, float), counts)) * (area / nearest)
    return Demand(f"world.{key}", round(count), is_typed=False)
