"""Building units and guards: one job on each of a city's three lines."""

from rexqt.core.book import tally
from rexqt.core.text import Message, term, translate
from rexqt.games.rex.commands import CancelJob, Produce, PutFirst
from rexqt.games.rex.events import Built, Look
from rexqt.games.rex.rules import economy, fuel
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import City, Job, Line, Side, Unit
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.staff.charters import charter_of, grant


def build_turns(view: View, kind: str) -> int:
    spec = view.rules.objects[kind]
    is_slow = view.side.is_neutral and spec.role != "guard"
    return spec.build_turns * (view.rules.temper.build_time_factor if is_slow else 1)


def object_count(view: View) -> int:
    return len(view.side.units) + len(view.side.cities) + len(view.side.satellites)


def most_objects(view: View) -> int:
    """The count that building may bring a side to. Captures may take it further."""
    table = view.rules.ceiling
    return max(table.objects, table.per_city * view.public.city_count) - table.margin - 1


def is_fully_guarded(view: View, city: City) -> bool:
    """A wounded guard counts, so at the limit its wounds cannot be healed."""
    return view.guards(city) >= view.guard_limit(city)


def waiting_jobs(side: Side) -> list[tuple[City, Job]]:
    """Those not yet paid for, in the order in which they are served."""
    jobs = [(city, line.job) for city in side.cities.values() for line in city.lines.values()]
    waiting = [(city, job) for city, job in jobs if job and not job.is_paid]
    return sorted(waiting, key=lambda entry: entry[1].ticket)


def check_produce(view: View, command: Produce) -> Message | None:
    city, spec = view.side.cities[command.city], view.rules.objects.get(command.kind)
    if spec is None or spec.tech is None:
        return translate("rex", "No city can build that.")
    line = city.lines[spec.tech]
    if line.level < spec.level:
        return translate("rex", "{type} needs {tech} level {level}.").format(
            type=term(spec.name), tech=TECHNOLOGIES[spec.tech], level=spec.level
        )
    is_under_way = line.job is not None and line.job.kind == command.kind
    if spec.role == "guard" and is_fully_guarded(view, city) and not is_under_way:
        return translate("rex", "{city} has all the guards that its technology allows.").format(
            city=view.title(city)
        )
    if view.side.is_neutral and not spec.neutral_builds:
        return translate("rex", "The Neutral Player does not build that.")
    if view.side.is_neutral and any(other.job for other in city.lines.values() if other is not line):
        return translate("rex", "The Neutral Player builds one thing at a time.")
    return None


def produce(play: Play, command: Produce) -> None:
    tech = play.rules.objects[command.kind].tech
    assert tech
    city = play.side.cities[command.city]
    line = city.lines[tech]
    if line.job and line.job.kind == command.kind:
        line.job.repeat = command.repeat
        return
    _cancel(play, city, line)
    line.job = _new_job(play.side, command.kind, command.repeat)
    start_affordable(play)


def check_cancel(view: View, command: CancelJob) -> Message | None:
    if view.side.cities[command.city].lines[command.tech].job is None:
        return translate("rex", "Nothing is being built there.")
    return None


def cancel(play: Play, command: CancelJob) -> None:
    city = play.side.cities[command.city]
    _cancel(play, city, city.lines[command.tech])
    _fill_lines(play, city)
    start_affordable(play)


def check_put_first(view: View, command: PutFirst) -> Message | None:
    job = view.side.cities[command.city].lines[command.tech].job
    if job is None or job.is_paid:
        return translate("rex", "No job is waiting there.")
    if waiting_jobs(view.side)[0][1] is job:
        return translate("rex", "That job is first in the queue already.")
    return None


def put_first(play: Play, command: PutFirst) -> None:
    job = play.side.cities[command.city].lines[command.tech].job
    assert job
    job.ticket = waiting_jobs(play.side)[0][1].ticket - 1


def begin_round(play: Play) -> list[Unit]:
    """Paid jobs advance and finish; then whatever waits is started if it can now be paid for.

    Gives the new units. A job that repeats makes way for what is queued for its line.
    """
    newest = play.side.pieces_made
    for city in play.side.cities.values():
        working = [(line, line.job) for line in city.lines.values() if line.job and line.job.is_paid]
        # A depot is delivered last: it does not fuel what is finished in the same round.
        working.sort(key=lambda entry: play.rules.objects[entry[1].kind].supplies_fuel)
        for line, job in working:
            is_guard = play.rules.objects[job.kind].role == "guard"
            if _train_guard(play, city, job) if is_guard else _build_unit(play, city, job):
                tally(play.side.record.built, job.kind)
                goes_on = job.repeat and not (is_guard and is_fully_guarded(play.view, city))
                line.job = None
                _fill_lines(play, city)
                if goes_on and line.job is None:
                    line.job = _new_job(play.side, job.kind, repeat=True)
        _fill_lines(play, city)
    start_affordable(play)
    return [unit for unit in play.side.units.values() if unit.id > newest]


def take_up_queues(play: Play) -> None:
    if sum(_fill_lines(play, city) for city in play.side.cities.values()):
        start_affordable(play)


def _fill_lines(play: Play, city: City) -> int:
    """Each idle line takes the first entry of the queue that it can build. Gives how many did."""
    if not city.charter:
        return 0
    started = 0
    for tech, line in city.lines.items():
        if line.job:
            continue
        charter = charter_of(city)
        for place, kind in enumerate(charter.queue):
            if play.rules.objects[kind].tech == tech and not check_produce(play.view, Produce(city.id, kind)):
                line.job, started = _new_job(play.side, kind, repeat=False), started + 1
                grant(city, charter.after_starting(place))
                break
    return started


def _train_guard(play: Play, city: City, job: Job) -> bool:
    """A guard's hits are added evenly over its build time, to the wounded first."""
    guard = play.rules.guard
    job.progress += 1
    gain = (
        guard.hits * job.progress // guard.build_turns - guard.hits * (job.progress - 1) // guard.build_turns
    )
    city.hits = max(city.hits, min(city.hits + gain, play.view.guard_limit(city) * guard.hits))
    if job.progress < guard.build_turns:
        return False
    play.tell(city.owner, Built(Look.own(city), job.kind))
    return True


def _build_unit(play: Play, city: City, job: Job) -> bool:
    view = play.view
    turns = build_turns(view, job.kind)
    job.progress = min(turns, job.progress + 1)
    if job.progress < turns or object_count(view) >= most_objects(view):
        return False
    unit = play.create(city, job.kind)
    fuel.fill_inside(play, unit, city)
    play.tell(city.owner, Built(Look.own(city), job.kind, fuel.is_dry(view, unit)))
    return True


def _new_job(side: Side, kind: str, repeat: bool) -> Job:
    side.tickets_issued += 1
    return Job(kind, side.tickets_issued, repeat, is_paid=side.is_neutral)


def start_affordable(play: Play) -> None:
    """Pay for each waiting job that can be paid for, oldest first."""
    for city, job in waiting_jobs(play.side):
        cost = play.rules.objects[job.kind].cost
        if not economy.shortfall(play.view, city, cost):
            economy.pay(play, city, cost)
            job.is_paid = True


def _cancel(play: Play, city: City, line: Line) -> None:
    """The resources come back, but for the share of a guard already on the walls. The money does not."""
    job, line.job = line.job, None
    if job and job.is_paid and not play.side.is_neutral:
        spec = play.rules.objects[job.kind]
        turns_left = spec.build_turns - (job.progress if spec.role == "guard" else 0)
        for resource, amount in spec.cost.resources.items():
            economy.store(play, city, resource, amount * turns_left // spec.build_turns, "built")
