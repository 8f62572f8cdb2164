"""Whims of production and research. It likes what is new to it, so it comes to try every type."""

from rexqt.core.dice import Cup
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import (
    CancelJob,
    Command,
    Govern,
    Produce,
    PutFirst,
    Research,
    SetCharter,
    SetUsualPolicy,
)
from rexqt.games.rex.rules import charters, fuel, production, research
from rexqt.games.rex.specs import TECHS, TOP_LEVEL
from rexqt.games.rex.state import City, Job
from rexqt.games.rex.view import View
from rexqt.staff.charters import Charter, random_charter
from rexqt.staff.whims import Whim


def _jobs(view: View) -> list[Job]:
    return [line.job for city in view.side.cities.values() for line in city.lines.values() if line.job]


def _on_offer(view: View, city: City) -> list[str]:
    """What the city could start on a line that is idle."""
    return [
        kind
        for kind, spec in view.rules.objects.items()
        if spec.tech and city.lines[spec.tech].job is None and city.lines[spec.tech].level >= spec.level
    ]


def _is_training(view: View, job: Job | None) -> bool:
    return job is not None and view.rules.objects[job.kind].role == "guard"


def _train_guard(view: View, cup: Cup, city: City) -> list[Command]:
    """Only a city that is down to half its guards gives up a job that is paid for."""
    tech = view.rules.guard.tech
    job = city.lines[tech].job if tech else None
    is_weak = 2 * view.guards(city) <= view.guard_limit(city)
    if _is_training(view, job) or (job and job.is_paid and not is_weak):
        return []
    return [Produce(city.id, view.rules.roles["guard"])]


def _make_fuel(view: View, cup: Cup, city: City) -> list[Command]:
    kinds = [] if fuel.fuel_in(view, city) else _on_offer(view, city)
    return [Produce(city.id, kind) for kind in kinds if view.rules.objects[kind].supplies_fuel]


def _try_a_new_type(view: View, cup: Cup, city: City) -> list[Command]:
    tried = {*view.side.record.built, *(job.kind for job in _jobs(view))}
    return [Produce(city.id, kind) for kind in _on_offer(view, city) if kind not in tried]


def _produce(view: View, cup: Cup, city: City) -> list[Command]:
    """To keep one line busy, or with money that research does not need. Best is what it has none of."""
    prices = [research.price(view.rules, line) for line in city.lines.values() if line.level < TOP_LEVEL]
    spare, jobs = view.side.credits - min(prices, default=0), _jobs(view)
    kinds = [k for k in _on_offer(view, city) if not jobs or view.rules.objects[k].cost.credits <= spare]
    pieces = (*view.side.units.values(), *view.side.satellites.values())
    owned = {piece.kind for piece in pieces} | {job.kind for job in jobs}
    lacking = [kind for kind in kinds if kind not in owned and view.rules.objects[kind].role == "unit"]
    return [Produce(city.id, kind) for kind in (lacking if lacking and cup.chance(70) else kinds)]


def _change_job(view: View, cup: Cup, city: City) -> list[Command]:
    if any(_is_training(view, line.job) for line in city.lines.values()):
        return []
    return [Produce(city.id, kind, repeat=cup.chance(50)) for kind in view.rules.objects]


def _stop_repeating(view: View, cup: Cup, city: City) -> list[Command]:
    return [Produce(city.id, line.job.kind) for line in city.lines.values() if line.job and line.job.repeat]


def _cancel(view: View, cup: Cup, city: City) -> list[Command]:
    """Mostly a job that has yet to be paid for."""
    jobs = [(tech, line.job) for tech, line in city.lines.items() if line.job]
    return [CancelJob(city.id, tech) for tech, job in jobs if not job.is_paid or cup.chance(10)]


def _put_first(view: View, cup: Cup, city: City) -> list[Command]:
    return [PutFirst(city.id, tech) for tech in TECHS] if production.waiting_jobs(view.side) else []


def _make_plans(view: View, cup: Cup, city: City) -> list[Command]:
    point, ward = cup.pick(view.grid.within(city.tile, 4)), cup.pick([city.id, *view.side.units])
    kinds = _on_offer(view, city) or charters.products(view)
    charter = random_charter(cup, kinds, charters.DUTIES, charters.POLICIES, point, ward)
    return [SetCharter(city.id, charter), SetCharter(city.id, Charter()), SetUsualPolicy(charter.policy)]


def _govern(view: View, cup: Cup, city: City) -> list[Command]:
    choices = [Govern(city.id, kind, "land") for kind in _on_offer(view, city)]
    return [*choices, Govern(city.id, cup.pick(TECHS), "research"), Govern(city.id, None, "enough")]


WHIMS: Whims[City] = (
    Whim(90, _train_guard),
    Whim(80, lambda view, cup, city: [Research(city.id, tech) for tech in TECHS]),
    Whim(30, _make_fuel),
    Whim(60, _try_a_new_type),
    Whim(60, _produce),
    Whim(1, _change_job),
    Whim(15, _stop_repeating),
    Whim(3, _cancel),
    Whim(10, _put_first),
    Whim(8, _make_plans),
    Whim(10, _govern),
)
