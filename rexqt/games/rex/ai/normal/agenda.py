"""One round, as a list of small tasks, so that no call takes long and a save may fall between any two."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ai.normal import (
    building,
    campaigns,
    charts,
    convoys,
    defence,
    doctrines,
    duties,
    economy,
    orders,
    raiding,
    recruiting,
    settling,
    space,
    stocks,
    supply,
)
from rexqt.games.rex.ai.normal.memory import Memory, Script, Task
from rexqt.games.rex.commands import ChooseHeadquarters, Command, EndRound, Forget, Step
from rexqt.games.rex.rules import book, cities, movement
from rexqt.games.rex.view import View

_MOST_TRIES = 12
"""How often a piece may think again in one round. This is what bounds the round."""
_OLDEST_SIGHTING = 6


def play(view: View, memory: Memory) -> Command | None:
    if cities.needs_headquarters(view):
        return ChooseHeadquarters(max(view.side.cities.values(), key=lambda city: city.hits).id)
    if memory.turn != view.public.turn:
        _begin_round(view, memory)
        return None
    if not memory.script:
        if memory.docket.parties:
            return memory.docket.next_command(
                lambda party: convoys.steer(view, memory, party) or orders.carry_on(view, memory, party)
            )
        if not memory.agenda:
            return EndRound()
        memory.script = _work_on(view, memory, memory.agenda.pop())
        if not memory.script:
            return None
        memory.enemies_known = _enemies_known(view)
    elif isinstance(memory.script[0], Step) and _enemies_known(view) > memory.enemies_known:
        memory.script = []
        return None
    return _next_command(view, memory)


def _begin_round(view: View, memory: Memory) -> None:
    side, turn = view.side, view.public.turn
    if memory.skills.draws_doctrine and memory.doctrine == doctrines.Doctrine():
        memory.doctrine = doctrines.draw(view, memory.cup)
    memory.turn, memory.script, memory.draft, memory.defenders, memory.raids = turn, [], None, [], {}
    for by_unit in (memory.posts, memory.errands, memory.stranded, memory.settling, memory.attending):
        for id in by_unit.keys() - side.units.keys():
            del by_unit[id]
    memory.docket.parties.clear()
    memory.lapses = [lapse for lapse in memory.lapses if turn <= lapse.until]
    charts.redraw(view, memory)
    memory.stations = supply.find_stations(view)
    campaigns.drop_the_fallen(view, memory)
    memory.prospects = campaigns.choose_prospects(view, memory)
    if view.hauls:
        stocks.take_stock(view, memory)

    under_way = [campaign.target for campaign in memory.campaigns]
    tasks = [Task("tidy"), Task("orbit")]
    tasks += [Task("review", target) for target in under_way]
    tasks += [Task("defend", id) for id in side.cities]
    if memory.skills.raids:
        tasks += [Task("raid", prey) for prey in raiding.find_prey(view)]
    if turn % 2 or len(under_way) < 2:
        memory.awaiting_lift = {}
        tasks += [Task("canvass", target) for target in (*under_way, *memory.prospects)]
    tasks += [Task("muster"), Task("govern")]  # A city that is taken is put to work in the same round.
    memory.agenda = tasks[::-1]


def _work_on(view: View, memory: Memory, task: Task) -> Script:
    """A task that gives commands goes back on the agenda, in case there is more to do after them."""
    script: Script = []
    match task.job:
        case "tidy":
            marks = view.side.sightings.items()
            return orders.clear_up(view, memory) + [
                Forget(at)
                for at, seen in marks
                if not view.is_base(seen) and view.age(seen) > _OLDEST_SIGHTING
            ]
        case "trade":
            return stocks.trades(view, memory) if view.hauls else economy.trades(view, memory)
        case "research":
            script = space.next_research(view, memory) or economy.next_research(view, memory)
        case "orbit":
            script = space.work_the_sky(view, memory)
        case "build":
            script = building.next_job(view, memory, view.side.cities[PieceId(task.subject)])
        case "move":
            unit = view.side.units.get(PieceId(task.subject))
            script = duties.next_move(view, memory, unit) if unit else []
            if unit and unit.order and not memory.docket.parties:
                script = orders.taking_over(unit, script)
        case _:
            _plan(view, memory, task)
    if script and task.tries < _MOST_TRIES:
        memory.agenda.append(Task(task.job, task.subject, task.tries + 1))
    return script


def _plan(view: View, memory: Memory, task: Task) -> None:
    """The tasks that give no commands."""
    match task.job:
        case "review":
            if campaign := memory.campaign_at(Tile(task.subject)):
                campaigns.review(view, memory, campaign)
        case "defend":
            defence.call_defenders(view, memory, view.side.cities[PieceId(task.subject)])
        case "raid":
            raiding.send_raiders(view, memory, Tile(task.subject))
        case "canvass":
            if not recruiting.canvass(view, memory, Tile(task.subject)):
                memory.agenda.append(task)
        case "muster":
            settling.choose_sites(view, memory)
            memory.agenda += [Task("move", unit.id) for unit in duties.order_of_march(view, memory)][::-1]
        case "govern":
            strongest_first = sorted(view.side.cities.values(), key=lambda city: -city.hits)
            memory.agenda += [
                Task("trade"),
                *(Task("build", city.id) for city in strongest_first),
                Task("research"),
            ]


def _enemies_known(view: View) -> int:
    now = view.side.round
    return len([seen for seen in view.side.sightings.values() if seen.seen >= now or seen.levels])


def _next_command(view: View, memory: Memory) -> Command | None:
    command = memory.script.pop(0)
    if book.check(view, command):
        memory.script = []
        return None
    if isinstance(command, Step):
        unit = view.side.units[command.unit]
        if movement.step_cost(view, unit, command.to) > unit.moves:
            # It saves up its moves for the step, and that is its round.
            memory.script = []
            memory.agenda = [task for task in memory.agenda if (task.job, task.subject) != ("move", unit.id)]
    return command
