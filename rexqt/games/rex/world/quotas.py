"""How many cities and deposits a map should get."""

from dataclasses import dataclass
from itertools import pairwise

from rexqt.core.text import BadInput, Message, translate
from rexqt.games.rex.tables import WorldTable
from rexqt.worldgen.geography import SiteKind

MOST_OF_A_KIND = 2000
"""Of inland, coastal or island cities, on any map."""

_TITLES = {
    "inland_cities": translate("world", "Inland cities"),
    "coastal_cities": translate("world", "Coastal cities"),
    "island_cities": translate("world", "Island cities"),
    "each_deposit": translate("world", "Deposits of each kind"),
}


@dataclass(frozen=True)
class Demand:
    key: str
    """In the rules' `world` table."""
    count: int
    is_typed: bool
    """A count that the user typed is met exactly or refused. One scaled from the quotas may give way."""

    def settle_for(self, fitted: int) -> list[Message]:
        """The warning, if any, for having placed only so many. Raises `BadInput` if that will not do."""
        if fitted >= self.count:
            return []
        if self.is_typed:
            refusal = translate("world", "world.{key} is {count}, but only {fitted} fit on this map.")
            raise BadInput(refusal.format(key=self.key, count=self.count, fitted=fitted))
        warning = translate("world", "{things}: only {fitted} of {count} fit on this map.")
        return [warning.format(things=_TITLES[self.key], count=self.count, fitted=fitted)]


def city_demands(table: WorldTable, area: int) -> dict[SiteKind, Demand]:
    demands = {kind: _demand(table, f"{kind.value}_cities", area) for kind in SiteKind}
    for demand in demands.values():
        if demand.is_typed and demand.count > MOST_OF_A_KIND:
            refusal = translate("world", "world.{key} is {count}, but may be {most} at most.")
            raise BadInput(refusal.format(key=demand.key, count=demand.count, most=MOST_OF_A_KIND))
    return demands


def deposit_demand(table: WorldTable, area: int) -> Demand:
    """Of each resource, besides those of the starts."""
    return _demand(table, "each_deposit", area)


def _demand(table: WorldTable, key: str, area: int) -> Demand:
    if (typed := getattr(table, key)) is not None:
        return Demand(key, typed, is_typed=True)
    quotas = sorted((quota.area, getattr(quota, key)) for quota in table.quotas)
    return Demand(key, _scaled(quotas, area), is_typed=False)


def _scaled(quotas: list[tuple[int, int]], area: int) -> int:
    """Between two areas a count runs straight from one to the other; beyond them it keeps its density."""
    for (smaller, few), (larger, many) in pairwise([(0, 0), *quotas]):
        if area <= larger:
            return round(few + (many - few) * (area - smaller) / (larger - smaller))
    largest, most = quotas[-1]
    return round(most * area / largest)
