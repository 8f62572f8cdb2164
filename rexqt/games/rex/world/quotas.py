"""How many cities and deposits a map should get."""

from dataclasses import dataclass, replace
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

    def halved(self) -> "Demand":
        """For one half of a mirrored map."""
        return replace(self, count=-(-self.count // 2))

    def settle_for(self, fitted: int) -> list[Message]:
        """The warning, if any, for having placed only so many. Raises `BadInput` if that will not do."""
        if fitted >= self.count:
            return []
        if self.is_typed:
            refusal = translate("world", "world.{key} is {count}, but only {fitted} fit on this map.")
            raise BadInput(refusal.format(key=self.key, count=self.count, fitted=fitted))
        warning = translate("world", "{things}: only {fitted} of {count} fit on this map.")
        return [warning.format(things=_TITLES[self.key], count=self.count, fitted=fitted)]


@dataclass(frozen=True)
class CityDemand:
    kinds: dict[SiteKind, Demand]
    """Empty if the map has cities of its own."""
    total: int | None = None
    """If given, it is met exactly or refused, and one kind makes up for another that does not fit."""

    @classmethod
    def of_total(cls, table: WorldTable, area: int, total: int) -> "CityDemand":
        """The kinds keep the proportions that the rules give them."""
        usual = city_demands(table, area)
        whole = sum(demand.count for demand in usual.values()) or 1
        kinds = {kind: Demand(d.key, round(d.count * total / whole), False) for kind, d in usual.items()}
        return cls(kinds, total)

    def halved(self) -> "CityDemand":
        kinds = {kind: demand.halved() for kind, demand in self.kinds.items()}
        return CityDemand(kinds, self.total and self.total // 2)

    def missing(self, founded: dict[SiteKind, int]) -> int:
        if self.total is not None:
            return self.total - sum(founded.values())
        return sum(max(0, demand.count - founded[kind]) for kind, demand in self.kinds.items())

    def settle_for(self, founded: dict[SiteKind, int], seats: int) -> list[Message]:
        if self.total is None:
            return [line for kind, demand in self.kinds.items() for line in demand.settle_for(founded[kind])]
        if missing := self.missing(founded):
            refusal = translate(
                "world",
                "Only {fitted} of {count} cities fit. Ask for fewer cities, more land or a larger map.",
            )
            raise BadInput(refusal.format(fitted=self.total + seats - missing, count=self.total + seats))
        return []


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
