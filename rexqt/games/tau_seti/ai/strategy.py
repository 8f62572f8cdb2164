"""Giving the fighting ships and landers their duties."""

from rexqt.games.tau_seti.ai import shipwright
from rexqt.games.tau_seti.ai.council import NEAR, Council, strength
from rexqt.games.tau_seti.ai.memory import Hold, Raid, Refit
from rexqt.games.tau_seti.commands import Command, Load
from rexqt.games.tau_seti.rules import gunnery, repairs
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from rexqt.games.tau_seti.space import QUADRANT, distance, is_within

ODDS = 1.4
"""The strength that it brings to a fight, against the enemy's."""

_HOME_SHARE = 0.25
"""Of its opening money, what goes on the guard."""
_RUSH_CARE = 0.7
_ALERT_CARE = 0.4
"""That share is multiplied where one volley can win, and for a level that calls ships home in time."""
_CRIPPLED = 0.55
_WORN = 0.85
"""The shares of its modules below which a ship leaves a fight, and a quiet post."""
_WAVE_GROWTH = 0.5
_FULL_FLEET = 0.9
_LATE = 3
"""By so many times the turn of its first raid, it goes with what it has."""


def home_guard(council: Council) -> float:
    """The strength that it keeps at the star base when nothing threatens."""
    rules = council.view.rules
    fittings = sum(
        each.most for each in rules.modules.values() if each.role not in ("reactor", "scanner", "armour")
    )
    modules = rules.economy.opening * fittings / max(1, shipwright.full_price(rules))
    care = _RUSH_CARE if council.fears_rush else _ALERT_CARE if council.skill.weighs_odds else 1
    return modules * _HOME_SHARE * council.temper.caution * care


def defence(council: Council) -> int:
    """The strength last seen at the enemy star base."""
    return strength(council.enemies_near(council.view.enemy_star_base, QUADRANT))


def volley(council: Council) -> int:
    """The points that the strikers at home could score at once."""
    rules = council.view.rules
    strikers = [ship for ship in council.fleet("striker") if council.post(ship) == STAR_BASE]
    return rules.victory.per_hit * sum(ship.ready(rules, key) for ship in strikers for key in rules.weapons)


def withdraw(council: Council) -> list[Command]:
    """Send the damaged and the spent to refit, and take back those that are whole."""
    view, duties = council.view, council.memory.duties
    for ship in council.fleet("guard", "warship", "striker", "lander", "scout"):
        if isinstance(council.duty(ship), Refit):
            if not repairs.needs_dock(view.rules, ship):
                is_warship = council.purpose(ship) == "warship"
                duties[ship.id] = Hold(
                    (view.base_at(ship.location) or STAR_BASE) if is_warship else STAR_BASE
                )
        elif view.maxa(ship) and repairs.needs_dock(view.rules, ship) and _should_refit(council, ship):
            duties[ship.id] = Refit()
    return []


def _should_refit(council: Council, ship: Ship) -> bool:
    view, rules, duty = council.view, council.view.rules, council.duty(ship)
    if isinstance(duty, Raid):
        is_scoring = is_within(NEAR, ship.location, view.enemy_star_base)
        is_crippled = council.skill.refits and ship.undamaged < _CRIPPLED * ship.size
        return gunnery.reach(view, ship) is None or (is_crippled and not is_scoring)
    if not council.skill.refits or (ship.armies and council.purpose(ship) == "lander"):
        return False
    if ship.undamaged < _CRIPPLED * ship.size:
        return council.post(ship) != STAR_BASE or not council.threat
    if isinstance(duty, Hold) and (council.intruders[duty.base] or council.memory.troops.get(duty.base)):
        return False
    is_spent = any(not ship.ready(rules, key) for key in ship.rounds)
    return is_spent or ship.undamaged < _WORN * ship.size


def deploy(council: Council) -> list[Command]:
    """Warships that are not needed where they are go home, to a raid, or to the fight for a base."""
    if council.skill.weighs_odds:
        _break_off(council)
    reserve = [ship for ship in council.fleet("warship") if _is_free(council, ship)]
    if council.threat:
        reserve = _defend(council, reserve)
    if council.fears_rush and volley(council) >= council.points_to_win:
        _raid(council, [ship for ship in council.fleet("striker") if council.post(ship) == STAR_BASE])
    if _is_time_to_raid(council, reserve):
        _raid(
            council,
            reserve if council.memory.raids or council.skill.keeps_time else reserve[: council.skill.wave],
        )
    else:
        _contest(council, reserve)
        if not council.skill.invades:
            _patrol(council, reserve)
    return []


def _break_off(council: Council) -> None:
    """Ships that are bound for a fight which they would lose make for their strongest base instead."""
    view = council.view
    lost = [base for base in view.public.bases if council.opposition(base) > council.posted[base] > 0]
    havens = [base for base in view.public.bases if council.opposition(base) <= council.posted[base]]
    haven = max(havens, key=lambda base: (council.posted[base], council.landed[base]), default=STAR_BASE)
    for ship in council.fleet("warship"):
        if council.post(ship) in lost and not council.enemies_near(ship.location, NEAR // 2):
            council.memory.duties[ship.id] = Hold(haven)


def _is_free(council: Council, ship: Ship) -> bool:
    view, base = council.view, council.post(ship)
    if base is None or not view.maxa(ship):
        return False
    if base != STAR_BASE and not is_within(NEAR, ship.location, view.base_location(base)):
        return False
    is_supporting = council.memory.troops.get(base) and council.landed[base]
    return base == STAR_BASE or not (council.intruders[base] or is_supporting)


def _defend(council: Council, reserve: list[Ship]) -> list[Ship]:
    """Gives those that the star base can do without."""
    home = council.view.star_base
    short = ODDS * council.threat - strength(council.fleet("guard"))
    spare = []
    for ship in sorted(reserve, key=lambda ship: distance(ship.location, home)):
        if short > 0 and (council.skill.weighs_odds or council.post(ship) == STAR_BASE):
            council.memory.duties[ship.id] = Hold()
            short -= ship.undamaged
        else:
            spare.append(ship)
    return spare


def _is_time_to_raid(council: Council, reserve: list[Ship]) -> bool:
    view, skill = council.view, council.skill
    if not reserve or council.turn < skill.first_raid * council.temper.patience:
        return False
    if council.memory.raids == 1 and council.raiders and not skill.keeps_time:
        return False  # A low level's first raid is a warning.
    if len(view.side.ships) >= _FULL_FLEET * view.rules.limits.ships:
        return True
    is_late = council.turn >= _LATE * skill.first_raid
    if skill.weighs_odds and (
        strength(reserve) < ODDS * defence(council) or not (council.holds_middle or is_late)
    ):
        return False
    wave = min(skill.wave * (1 + _WAVE_GROWTH * council.memory.raids), skill.growth * council.turn / 150)
    return len(reserve) >= wave or (is_late and not council.memory.raids)


def _arrival(council: Council, force: list[Ship], base: int | None) -> int:
    """At a repair base, or else the enemy star base."""
    goal = council.view.enemy_star_base if base is None else council.view.base_location(base)
    etas = [council.eta(ship, goal) for ship in force if council.view.maxa(ship)]
    return council.turn + max(etas, default=0) if council.skill.keeps_time else 0


def _raid(council: Council, force: list[Ship]) -> None:
    raid = Raid(_arrival(council, force, None))
    council.memory.duties.update({ship.id: raid for ship in force})
    council.memory.raids += 1


def _contest(council: Council, reserve: list[Ship]) -> None:
    """Each base that is in dispute gets a force that should win it, or none. The rest go to the front."""
    view, duties, troops = council.view, council.memory.duties, council.memory.troops
    for base in sorted(council.wanted_bases, key=council.opposition):
        short = ODDS * council.opposition(base) + bool(troops.get(base)) - council.posted[base]
        if council.shortfall(base) and council.armies_wanted.get(base) and not council.posted[base]:
            short = max(short, any(ship.armies for ship in reserve))
        if short <= 0 or strength(reserve) < short or not (council.skill.invades or council.landed[base]):
            continue
        here, force = view.base_location(base), list[Ship]()
        reserve.sort(
            key=lambda ship: (
                QUADRANT * min(len(ship.armies), council.shortfall(base)) * 2 - distance(ship.location, here)
            )
        )
        while strength(force) < short:
            force.append(reserve.pop())
        hold = Hold(base, _arrival(council, force, base))
        duties.update({ship.id: hold for ship in force})
    quiet = [base for base in council.wanted_bases if not council.intruders[base] and not troops.get(base)]
    for ship in reserve:
        if quiet and council.skill.invades and council.post(ship) == STAR_BASE:
            choose = max if council.skill.weighs_odds else min
            base = choose(quiet, key=lambda base: council.posted[base])
            duties[ship.id] = Hold(base)
            council.posted[base] += ship.undamaged


def _patrol(council: Council, reserve: list[Ship]) -> None:
    """Small groups go round the bases, no two to the same one, and stay where they find enemy armies."""
    view, memory, size = council.view, council.memory, council.skill.wave
    patrolled = {council.post(ship) for ship in council.fleet("warship")}

    def interest(base: int) -> tuple[bool, int, int]:
        nearness = -distance(view.base_location(base), view.enemy_star_base)
        return bool(memory.troops.get(base)), -memory.seen.get(base, 0), nearness

    unvisited = sorted((base for base in view.public.bases if base not in patrolled), key=interest)
    posts = (STAR_BASE, *view.public.bases)
    groups = {post: [ship for ship in reserve if council.post(ship) == post][:size] for post in posts}
    for post, group in groups.items():
        is_mustered = len(group) == size if post == STAR_BASE else bool(group)
        is_idle = not memory.troops.get(post) and all(ship.is_at_rest for ship in group)
        if unvisited and is_mustered and is_idle:
            hold = Hold(unvisited.pop())
            memory.duties.update({ship.id: hold for ship in group})


def embark(council: Council) -> list[Command]:
    """Armies at home board whatever is bound for a base that wants them, and then the idle landers."""
    view, duties, wanted = council.view, council.memory.duties, council.armies_wanted
    waiting = sorted(view.garrison(STAR_BASE), key=lambda army: view.rules.armies[army.kind].rating)
    orders: list[Command] = []
    for ship in council.fleet("warship", "lander"):
        base = council.post(ship)
        if base is None or not view.maxa(ship):
            continue
        if council.purpose(ship) == "lander" and base == STAR_BASE and (ship.armies or waiting):
            base = next((base for base, count in wanted.items() if count > 0), STAR_BASE)
        room = ship.capacity(view.rules) - len(ship.armies)
        if base != council.post(ship) and ship.armies:
            wanted[base] -= len(ship.armies)
            duties[ship.id] = Hold(base)
        elif waiting and ship.is_at_rest and view.base_at(ship.location) == STAR_BASE:
            is_spare = base and council.skill.invades and not any(count > 0 for count in wanted.values())
            for _ in range(min(room, max(wanted.get(base, 0), 2 * is_spare), len(waiting))):
                orders.append(Load(ship.id, waiting.pop().id))
                wanted[base] = wanted.get(base, 0) - 1
                if base != council.post(ship):
                    duties[ship.id] = Hold(base)
    return orders
