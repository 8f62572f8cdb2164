"""Supply runs in the window: the two orders, and a plan in words."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rexqt.client.kit.agenda import MISSIONS
from rexqt.client.kit.missions import marks, words
from rexqt.client.kit.missions.drafts import Review
from rexqt.client.kit.missions.office import MissionOffice
from rexqt.core.grid import Tile
from rexqt.core.text import Message, listed, translate
from rexqt.games.rex import supplies, supply_plans
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.state import Unit
from rexqt.games.rex.supply_plans import Prospect
from rexqt.games.rex.words import GOODS
from rexqt.staff.missions.plans import Cargo, Supply, free_number
from rexqt.ui.actions import Action
from rexqt.ui.numbers import figure

_PROMPTS: dict[Cargo, Message] = {
    "fuel": translate("rex", "Point at the place to keep fuelled, and click or press Enter."),
    "goods": translate("rex", "Point at the city to keep supplied, and click or press Enter."),
}


def supply_actions(office: MissionOffice) -> Iterator[Action]:
    def action(id: str, cargo: Cargo, title: Message, key: str, picture: str, tip: Message) -> Action:
        run, refusal = partial(_aim, office, cargo), partial(_check, office, cargo)
        return Action(id, title, run, key, picture, MISSIONS, refusal, tip=tip)

    tip = translate("rex", "Point at any place, and porters or trains bring depots as they are needed")
    yield action("keep_fuelled", "fuel", translate("rex", "Keep a place fuelled…"), "Ctrl+H", "refuel", tip)
    tip = translate("rex", "Point at a city, and porters or trains bring resources as they are needed")
    title = translate("rex", "Keep a city supplied…")
    yield action("keep_supplied", "goods", title, "Ctrl+Shift+H", "supply", tip)


def _check(office: MissionOffice, cargo: Cargo) -> Message | None:
    post = office.post
    if refusal := post.desk.seat.check_turn() or supplies.check_cargo(post.view, cargo):
        return refusal
    if not supply_plans.haulers(post.view, cargo):
        return translate("rex", "You have no porter or train to carry it. Build one first.")
    return None


def _aim(office: MissionOffice, cargo: Cargo) -> None:
    def draw_up(tile: Tile) -> tuple[int, Supply] | Message:
        """If the place has such a run already, it is that one that is adjusted."""
        forces = Forces(office.post.view)
        for number, run in forces.missions.items():
            if isinstance(run, Supply) and (run.cargo, run.goal) == (cargo, tile):
                return number, run
        if refusal := supplies.check_goal(forces.view, cargo, tile):
            return refusal
        if proposal := supply_plans.propose(forces, cargo, tile):
            return free_number(forces.missions), proposal
        return translate("rex", "You have no other city or settlement to fetch it from.")

    office.aim(draw_up, _PROMPTS[cargo], office.post.tile)


class SupplyForces(Forces):
    """With what the Plan and Missions docks ask about a supply run."""

    def review_run(self, run: Supply) -> Review:
        ahead = supply_plans.prospect(self, run)
        drawn, lacks = marks.of_supply(run, self.routes(run), True), list(self._lacks(run, ahead))
        if not ahead.trips or ahead.hitches or not supplies.base_at(self.view, run.source):
            gist = translate("rex", "It cannot be done as it stands")
            return Review(gist, "danger", [], lacks, ahead.hitches, drawn, False)
        is_fuel, first = run.cargo == "fuel", min(ahead.trips.values(), key=lambda trip: trip.first)
        if ahead.made:
            gist = (
                translate("rex", "Up to {rate} fuel a turn")
                if is_fuel
                else translate("rex", "Up to {rate} resources a turn")
            )
        else:
            gist = (
                translate("rex", "Only {store} fuel to be had")
                if is_fuel
                else translate("rex", "Only {store} resources to be had")
            )
        gist = gist.format(
            store=ahead.in_store,
            rate=figure(ahead.rate, ".0f") if ahead.rate >= 10 else figure(ahead.rate, ".1f"),
        )
        text = translate("rex", "From {source}, %n turns there and back.", None, first.turns)
        remarks = [text.format(source=words.spot(self, run.source))]
        if ahead.in_store:
            remarks.append(
                translate("rex", "The first load can come on turn {turn}.").format(
                    turn=self.turn + first.first - 1
                )
            )
        if is_fuel and ahead.made:
            remarks.append(
                translate("rex", "The source builds depots, at your cost, when it has none to spare.")
            )
        if ahead.carried < ahead.made:
            remarks.append(translate("rex", "More carriers would bring more."))
        return Review(gist, "good" if ahead.made else "warning", remarks, lacks, {}, drawn, True)

    def routes(self, run: Supply) -> list[list[Tile]]:
        routes = {tuple(trip.route): trip.route for trip in supply_plans.prospect(self, run).trips.values()}
        return list(routes.values())

    def haulers(self, run: Supply) -> list[Unit]:
        units = supply_plans.haulers(self.view, run.cargo)
        return sorted(units, key=lambda unit: self.grid.distance(unit.tile, run.source))

    def with_source(self, run: Supply, tile: Tile) -> Supply | Message:
        moved = structs.replace(run, source=tile)
        refusal = supplies.check_source(self.view, run.goal, tile)
        return refusal or (moved if moved.units else supply_plans.with_carrier(self, moved))

    def with_next_level(self, run: Supply) -> Supply:
        levels = supply_plans.levels(self.view, run.cargo)
        return structs.replace(run, level=next((each for each in levels if each > run.level), levels[0]))

    def stock_at_goal(self, run: Supply) -> Message:
        if run.cargo == "fuel":
            text = translate("rex", "{fuel} fuel there; keeps {level}")
            return text.format(fuel=supplies.fuel_at(self.view, run.goal), level=run.level)
        city = supplies.base_at(self.view, run.goal)
        stock = ", ".join(str(city.stock[each] if city else 0) for each in RESOURCES)
        return translate("rex", "Has {stock}; keeps {level} of each").format(stock=stock, level=run.level)

    def _lacks(self, run: Supply, ahead: Prospect) -> Iterator[Message]:
        source, name = supplies.base_at(self.view, run.source), words.spot(self, run.source)
        if source is None:
            yield translate("rex", "Its source is lost. Choose another.")
            return
        if ahead.hitches:
            yield translate("rex", "Untick the carriers that cannot make the run, or choose another source.")
        elif not ahead.trips:
            yield translate("rex", "No idle porter or train can make the run. Tick one, or build one.")
        if run.cargo == "fuel" and not ahead.made:
            yield translate("rex", "{source} cannot build depots.").format(source=name)
        elif run.cargo == "fuel" and not ahead.in_store:
            yield translate("rex", "{source} has no depot to spare yet.").format(source=name)
        elif run.cargo == "goods":
            income = supplies.income(self.view, source)
            if missing := [GOODS[each] for each in RESOURCES if not income[each]]:
                yield translate("rex", "{source} does not collect {goods}.").format(
                    source=name, goods=listed(missing)
                )
