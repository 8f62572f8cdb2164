"""The supply overlay: who collects which deposit, what each base holds, and what production waits for."""

from collections.abc import Iterator, Mapping

from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics import WORKS_MENU, stocks
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import RESOURCES, YIELDS, Resource
from rexqt.games.rex.rules import economy, production
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line, Tag
from rexqt.ui.words import say, worded

_KEY = translate(
    "rex", "Arrows lead from deposits to the bases that collect them. Amber is what a job lacks."
)


class Supply(Department):
    is_shown = False

    def actions(self) -> Iterator[Action]:
        yield Action(
            "supply",
            translate("rex", "Supply overlay"),
            self._toggle,
            "O",
            "supply",
            WORKS_MENU,
            self.post.check_view,
            checked=lambda: self.is_shown,
            tip=_KEY,
        )

    def refresh(self) -> None:
        self.is_shown = self.is_shown and self.post.has_view
        canvas = self.post.desk.canvas
        if canvas.grid is None:
            return
        view = self.post.view if self.is_shown else None
        lines, deposits = _collection(view) if view else ([], {})
        canvas.set_lines("supply", lines)
        canvas.set_tags("deposits", deposits)
        canvas.set_tags("stocks", _stocks(view) if view else {})
        canvas.set_tags("wants", _wants(view) if view else {})

    def _toggle(self) -> None:
        self.is_shown = not self.is_shown
        self.refresh()
        if self.is_shown:
            self.post.tell(_KEY, None)


def _collection(view: View) -> tuple[list[Line], dict[Tile, Tag]]:
    """A line for each deposit that a base reaches, and a tag on each that yields nothing."""
    side, collectors = view.side, economy.deposits_in_range(view)
    resting = {
        tile: base
        for base in view.bases()
        if isinstance(base, Unit) and base.is_suspended
        for tile in stocks.deposits_round(view, base.tile)
    }
    lines, tags = [], {}
    for tile in view.tiles_with(*YIELDS):
        base = side.piece(collectors[tile]) if tile in collectors else resting.get(tile)
        if base is None:
            tags[tile] = _word(translate("rex", "uncollected"), "muted")
            continue
        if tile not in collectors:
            tags[tile] = _word(translate("rex", "suspended"), "warning")
        elif tile in side.contested:
            tags[tile] = _word(translate("rex", "contested"), "danger")
        elif not economy.room(view, base, YIELDS[side.features[tile]]):
            tags[tile] = _word(translate("rex", "base full"), "warning")
        if tile != base.tile:
            tone = tags[tile].tone if tile in tags else "good"
            lines.append(Line((tile, base.tile), tone, dashed=tile in tags, arrow=tile not in tags))
    return lines, tags


def _stocks(view: View) -> dict[Tile, Tag]:
    """Where resources are pooled, what each base adds to the pool."""
    if view.hauls:
        return {base.tile: Tag([(key, str(base.stock[key])) for key in RESOURCES]) for base in view.bases()}
    by_base = stocks.yields(view)
    return {view.side.piece(id).tile: Tag(_parts(amounts, "+")) for id, amounts in by_base.items()}


def _wants(view: View) -> dict[Tile, Tag]:
    parts: dict[Tile, list[tuple[str, str]]] = {}
    for city, job in production.waiting_jobs(view.side):
        parts.setdefault(city.tile, []).extend(_lack(view, city, job.kind))
    return {tile: Tag(wanted, "warning") for tile, wanted in parts.items()}


def _lack(view: View, city: City, kind: str) -> Iterator[tuple[str, str]]:
    spec = view.rules.objects[kind]
    yield "", worded(spec.name)
    if lack := economy.shortfall(view, city, spec.cost):
        yield from _parts(lack.resources, "\N{MINUS SIGN}")
        if lack.credits:
            yield "credits", f"\N{MINUS SIGN}{lack.credits}"


def _parts(amounts: Mapping[Resource, int], sign: str) -> list[tuple[str, str]]:
    return [(resource, f"{sign}{amounts[resource]}") for resource in RESOURCES if amounts[resource]]


def _word(word: Message, tone: str) -> Tag:
    return Tag([("", say(word))], tone)
