"""A second set of books, kept from prices, events and steps without a look at how the rules keep theirs."""

from collections import Counter

from msgspec import msgpack

from rexqt.core.events import RoundBegan
from rexqt.games.rex import events
from rexqt.games.rex.commands import CancelJob, Produce, Unpack
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import RESOURCES, YIELDS, Surface
from rexqt.games.rex.rules import economy
from rexqt.games.rex.state import State
from rexqt.staff.orders import March

RULES = {"objects.guard.attack_range": 1}
"""No city takes another as a round ends, so that no stock is both traded and lost in one command."""


class Accountant:
    def __init__(self, match):
        self.match, self.rules = match, match.rules
        self.entries = Counter()
        """How often each flow of each good has come up."""

    def do(self, command):
        """Carry out a command, and check that it made, moved and lost exactly what it should have."""
        self.before = msgpack.decode(msgpack.encode(self.match.state), type=State)
        self.after = self.match.state
        assert REX.check(self.match.view(self.match.to_act), command) is None
        witnessed = REX.apply(self.rules, self.after, command)
        for old, new in zip(self.before.sides[:-1], self.after.sides, strict=False):
            told = [event for seat, event in witnessed if seat == old.seat]
            due, gains = Counter(), Counter()
            own_command = command if old.seat == self.before.public.acting else None
            for flow, good, amount in self._flows(old, new, own_command, told):
                due[flow, good] += amount
                gains[good] += amount
            assert _change(_ledger(old), _ledger(new)) == _change({}, due), command
            assert _change(economy.holdings(old), economy.holdings(new)) == _change({}, gains), command
            self.entries.update(_change({}, due).keys())

    def _flows(self, old, new, command, told):
        burnt = self._burnt(old, told)
        yield "burnt", "fuel", -burnt.total()
        yield from self._income(new, told)
        yield from self._building(old, new, command, told)
        yield from self._dealing(old, told)
        yield from self._losses(old, new, command, told, burnt)

    def _burnt(self, old, told):
        """By unit: one for each step, for a depot set down, and for a turn spent idling over water."""
        burnt, orders = Counter(), {id: unit.order for id, unit in old.units.items()}
        for event in told:
            if isinstance(event, events.Moved):
                unit = old.units[event.unit.id]
                is_paying = self.rules.objects[unit.kind].speed or not event.is_inside
                burnt[unit.id] += bool(is_paying and unit.fuel)
            elif isinstance(event, events.Interrupted) and event.unit.id in orders:
                orders[event.unit.id] = None
            elif isinstance(event, events.Lost):
                orders.pop(event.unit.id, None)
            elif isinstance(event, RoundBegan):
                was = REX.view(self.rules, self.before, old.seat)
                escorts = [
                    id for id in orders if was.goal(old.units[id]) and not was.is_under_way(old.units[id])
                ]
                idle = [id for id, order in orders.items() if id in escorts or not isinstance(order, March)]
                for unit in (old.units[id] for id in idle):
                    is_over_water = unit.inside is None and self.before.terrain[unit.tile] == Surface.WATER
                    burnt[unit.id] += bool(
                        is_over_water and self.rules.objects[unit.kind].crashes_when_dry and unit.fuel
                    )
        return burnt

    def _income(self, new, told):
        if any(isinstance(event, RoundBegan) for event in told):
            levels = [line.level for city in new.cities.values() for line in city.lines.values()]
            yield "tax", "credits", 3 * sum(levels)
            for tile, base in new.harvest.items():
                assert self.after.public.grid.distance(tile, new.piece(base).tile) <= 3
                yield "collected", YIELDS[self.after.features[tile]], 1
                yield "collected", "credits", -1

    def _building(self, old, new, command, told):
        was_paid, is_paid = _paid_jobs(old), _paid_jobs(new)
        for *_, kind in is_paid - was_paid:
            cost = self.rules.objects[kind].cost
            yield "built", "credits", -cost.credits
            yield from (("built", name, -amount) for name, amount in cost.resources.items())
        for city, _, kind in was_paid - is_paid if isinstance(command, Produce | CancelJob) else ():
            spec = self.rules.objects[kind]
            served = old.cities[city].lines[spec.tech].job.progress if kind == "guard" else 0
            for name, price in spec.cost.resources.items():
                amount = price * (spec.build_turns - served) // spec.build_turns
                yield "built", name, min(amount, self._room(old, old.cities[city], name))
        for event in told:
            if isinstance(event, events.Built) and event.kind == "fuel_depot":
                yield "built", "fuel", 450
            elif isinstance(event, events.Researched):
                yield "research", "credits", -self.rules.research.price[event.level - 2]

    def _dealing(self, old, told):
        for event in told:
            if isinstance(event, events.Traded):
                stock = self.before.public.market.packs[event.resource]
                values = [
                    1 + (50 - n) // 3 for n in range(stock, stock - event.packs, -1 if event.packs > 0 else 1)
                ]
                credits = (
                    -sum((value * 120 + 99) // 100 for value in values) if event.packs > 0 else sum(values)
                )
                yield "traded", "credits", credits
                yield "traded", event.resource, 5 * event.packs
            elif isinstance(event, events.Captured) and event.loser != old.seat:
                loser = self.before.sides[event.loser]
                stock = loser.piece(loser.board[event.city.tile]).stock
                for name in RESOURCES:
                    amount = 5 if loser.is_neutral else stock.get(name, 0)
                    yield "plundered", name, min(amount, self._room(old, None, name))

    def _losses(self, old, new, command, told, burnt):
        gone = [piece for id, piece in (old.units | old.cities).items() if id not in new.units | new.cities]
        for piece in () if isinstance(command, Unpack) else gone:
            yield from (("destroyed", name, -amount) for name, amount in piece.stock.items())
        fuel = {piece.id: piece.fuel - burnt[piece.id] for piece in gone if piece.id in old.units}
        lost_depots = {piece.tile for piece in gone if piece.kind == "fuel_depot" and piece.fuel}
        for event in told:
            if isinstance(event, events.Refuelled) and event.unit.id in fuel:
                was_at = old.units[event.unit.id].tile
                fuel[event.unit.id] += 0 if was_at in lost_depots else event.amount
        yield "destroyed", "fuel", -sum(fuel.values())

    def _room(self, side, city, name):
        """In a city's stock, or for None in that of a new one."""
        if self.rules.options.pooled:
            return max(0, self.rules.cities.pool_limit - side.stock[name])
        return max(0, self.rules.cities.city_limit - (city.stock[name] if city else 0))


def ledger_totals(side):
    totals = Counter()
    for (_, good), amount in _ledger(side).items():
        totals[good] += amount
    return totals


def _paid_jobs(side):
    jobs = [(city.id, line.job) for city in side.cities.values() for line in city.lines.values()]
    return {(city, job.ticket, job.kind) for city, job in jobs if job and job.is_paid}


def _ledger(side):
    return {(flow, good): n for flow, goods in side.record.ledger.items() for good, n in goods.items()}


def _change(old, new):
    return {key: gain for key in {*old, *new} if (gain := new.get(key, 0) - old.get(key, 0))}
