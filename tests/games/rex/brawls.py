"""A small war with every type on the field from the start, played with every command at random."""

from random import Random

import pytest

from rexqt.core.dice import Cup, Dice
from rexqt.games.rex import commands, lines
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.ground import RESOURCES, Feature
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import engineering, odds, routes
from rexqt.games.rex.schedules import Call, Consignment, Pause, Run, Schedule, Waypoint
from rexqt.games.rex.specs import TECHS
from rexqt.staff.charters import Charter, Posting
from rexqt.staff.groups import SetGroup
from rexqt.staff.missions import whims
from rexqt.staff.orders import Follow, GoTo, KeepSchedule, Standby, Trace, Wait
from tests.games.rex.scenes import Scene

STUBBORN = {"quick_victory": False, "objects.guard.hits": 30, "research.wait": [1] * 4}
BATTLEFIELD = """
    .W0 *O0 ^   .K0 .g  .   .N0 .   .W1 .m  .K1
    .#R0 .# .#  .V0 .J0 .Q0 .   .M1 .#  .#R1 .V1
    .C0 .A0 *T0 .g  .An .Cn ~Yn .I1 .#  .J1 .o
    .D0 .L0 .P0 ^=  .S1 .Tn ~Un .#  .Z1 *O1 ,
    ~H0 ~G0 ~S0 ~o  ~X1 .C1 ~E1 .c  .L1 .   .C1
    ~U0 ~F0 ~E0 ~B1 ~D1 ,A1 .M0 ~Z0 .Cn .I0 .
"""
GARRISON = (
    "fuel_depot",
    "army",
    "terra_porter",
    "spy_satellite",
    "anti_sat_builder",
    "hydro_settler_unit",
    "bomb",
)


def battlefield(rules=None, **options):
    scene = Scene(BATTLEFIELD, ("human", "human"), "human", STUBBORN | (rules or {}), **options)
    for seat, city, bomber in ((0, scene.at(0, 2), scene.at(7, 5)), (1, scene.at(5, 4), scene.at(8, 3))):
        for kind in GARRISON:
            scene.add(city, kind)
        spec = scene.view.spec(bomber)
        for _ in range(3 * (3 * scene.rules.objects["bomb"].weight <= spec.capacity)):
            scene.add(bomber, "bomb")
        scene.orbit(3, 3, (seat, 1), seat)
        scene.plant(Feature.MINE, 5 + 2 * seat, 0, seat)
        scene.plant(Feature.DETECTOR, 2 + 8 * seat, 5 * seat, seat)
    train, stops = (
        scene.at(0, 1),
        (Call(scene.at(0, 2).id, dict.fromkeys(RESOURCES, 2)), Call(scene.at(3, 1).id)),
    )
    if scene.view.spec(train).runs_on_rail:
        scene.side.schedules[1], train.run, train.order = Schedule("Loop", stops), Run(1), KeepSchedule()
    scene.add(scene.at(10, 4), "city_devastator")
    for side in scene.state.sides:  # Edited rules may bar a type from where it is drawn.
        for unit in [side.piece(id) for id in side.board.values() if id in side.units]:
            if not scene.match.view(side.seat).may_enter(unit.kind, unit.tile):
                scene.play().destroy(unit, "disbanded")
    scene.restart_journal()
    return scene


def brawl(scene, seed, tries, do=None):
    """Play every seat, marches and previews included. `do` carries out a command, by default with audit."""
    luck, do = Random(seed), do or scene.do
    for _ in range(tries):
        if scene.match.outcome:
            break
        view = scene.match.view(scene.match.to_act)
        command = any_command(view, luck)
        if scene.refusal(command):
            continue
        if isinstance(command, commands.Attack):
            enemy = view.side.sightings[command.target]
            chances = odds.attack_odds(view, view.side.piece(command.piece), enemy, command.target)
            assert sum(chances.damage_chances) == pytest.approx(1)
        if isinstance(command, commands.Step):
            routes.plan_journey(view, view.side.units[command.unit], [command.to])
        while command:
            do(command)
            command = next_march_command(scene.match.view(scene.state.public.acting))


def any_command(view, luck):
    """A command that is well formed, and fairly often allowed."""
    units = list(view.side.units.values())
    unit = luck.choice(units) if units else None
    if unit is None or luck.random() < 0.3:
        return luck.choice(_affairs(view, luck))
    trade = _trade_of(view, unit, luck)
    return luck.choice(trade if trade and luck.random() < 0.6 else _manoeuvres(view, unit, luck))


def _manoeuvres(view, unit, luck):
    near, tile = luck.choice(view.grid.within(unit.tile, 1)), luck.randrange(view.grid.area)
    other = luck.choice([*view.side.units, *view.side.cities])
    order = luck.choice([GoTo(tile), Follow(other), Follow(other), Standby(), Wait()])
    return [
        *[commands.Step(unit.id, near)] * 5,
        *[commands.Attack(unit.id, luck.choice(odds.targets_of(view, unit) or [tile]))] * 3,
        *[commands.GiveOrder(unit.id, order)] * 2,
        commands.Demolish(unit.id, near),
        commands.Refuel(unit.id, near),
        commands.Load(unit.id, luck.choice(view.at(unit.tile).holds or [other])),
        commands.Unload(unit.id),
        luck.choice([commands.PauseOrder(unit.id), commands.ResumeOrder(unit.id)]),
        _staff_work(view, unit, luck),
        commands.Disband(unit.id) if luck.random() < 0.1 else commands.Rename(unit.id, "Lucky"),
    ]


def _staff_work(view, unit, luck):
    """Seldom a mission, since proposing one is slow."""
    cup = Cup(Dice.from_seed(luck.randrange(1000), "brawl"))
    missions = whims.ideas(Forces(view), cup, unit) if luck.random() < 0.05 else []
    return missions[0] if missions else SetGroup(1, "Lucky", (unit.id,))


def _trade_of(view, unit, luck):
    """What its type alone can do."""
    spec, id, is_on = view.spec(unit), unit.id, luck.random() < 0.5
    near, other = luck.choice(view.grid.within(unit.tile, 1)), luck.choice([*view.side.units])
    line = engineering.is_constructor(spec) and lines.plan_line(
        view, unit, unit.tile, luck.randrange(view.grid.area)
    )
    source, goal = (luck.choice(view.bases() or [unit]) for _ in range(2))
    consignment = Consignment(luck.choice(source.holds or [other]), goal.id)
    patient = luck.choice(
        [each for each in view.side.units.values() if each.hits < view.spec(each).hits] or [unit]
    )
    by_ability = [
        (spec.founds, [commands.Found(id)]),
        (spec.shelters, [commands.Suspend(id, is_on)]),
        (spec.packs, [commands.Unpack(id)]),
        (spec.repairs, [commands.Mend(patient.id, id), commands.GiveOrder(patient.id, Follow(id))]),
        (spec.lays, [commands.Lay(id), commands.SetAutoLay(id, is_on)]),
        (line, [commands.GiveOrder(id, Trace(tuple(line or ())))]),
        (unit.holds, [commands.DropBomb(id, near), *map(commands.Unload, unit.holds)]),
        (spec.carries, [commands.Load(guest, id) for guest in view.at(unit.tile).holds]),
        (spec.devastates, [commands.Devastate(id)]),
        (spec.orbits, [commands.Launch(id, _heading(luck))]),
        (spec.downs_satellites, [commands.Intercept(id, seen.tile) for seen in view.side.overflights]),
        (spec.runs_on_rail, [commands.Assign(id, 1), commands.SetTracking(id, is_on)]),
        (unit.run, [*[commands.Consign(id, consignment)] * 3, commands.GiveOrder(id, KeepSchedule())]),
    ]
    return [command for is_able, offered in by_ability if is_able for command in offered]


def _affairs(view, luck):
    side, tech, resource = view.side, luck.choice(TECHS), luck.choice(RESOURCES)
    city, satellite = (luck.choice([*pieces] or [0]) for pieces in (side.cities, side.satellites))
    bases, tile = [base.id for base in view.bases()] or [0], luck.choice([*side.sightings] or [0])
    stops = [Call(base, {name: luck.randint(-20, 20) for name in RESOURCES}) for base in bases[:2]]
    stops += luck.choice([[], [Pause(2)], [Waypoint(side.features.find(Feature.RAIL))]])
    kind = luck.choice([*view.rules.objects])
    return [
        *[commands.Produce(city, kind, repeat=True)] * 2,
        *[commands.EndRound()] * 2,
        commands.Attack(city, tile),
        luck.choice([commands.CancelJob, commands.PutFirst, commands.Research])(city, tech),
        commands.ChooseHeadquarters(city),
        commands.Pack(luck.choice(bases), {resource: luck.randint(1, 5)}),
        commands.Scuttle(satellite) if luck.random() < 0.3 else commands.Steer(satellite, _heading(luck)),
        commands.SetSchedule(1, Schedule("Loop", tuple(stops)) if luck.random() < 0.9 else None),
        commands.Trade(resource, luck.randint(-4, 4)),
        luck.choice([commands.Send(luck.randrange(3), "Boo"), commands.Forget(tile)]),
        commands.SetAutoFire(city, luck.random() < 0.5),
        luck.choice(
            [
                commands.SetCharter(city, Charter((kind,), True, (Posting("go", tile=tile),), "balanced")),
                commands.SetUsualPolicy(luck.choice(["defend", None])),
            ]
        ),
    ]


def _heading(luck):
    return luck.randint(-1, 1), luck.randint(-1, 1)
