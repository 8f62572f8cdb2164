"""What an order would do, in words and lines, before it is given."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from rexqt.client.tau_seti import board, phrases, prizes
from rexqt.client.tau_seti.post import ENEMY_STAR_BASE, Base, Post
from rexqt.client.tau_seti.space.plot import GOLD, Link, Sketch
from rexqt.client.tau_seti.thrift import Barrage
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti import convoys, odds
from rexqt.games.tau_seti.commands import Board, Command, Fire, Navigate, Tow
from rexqt.games.tau_seti.rules import navigation
from rexqt.games.tau_seti.ships import STAR_BASE, Accelerate, Follow, Look, MoveTo, Order, Ship, Tag
from rexqt.games.tau_seti.space import (
    Location,
    address,
    along,
    bearing,
    distance,
    is_on_map,
    is_within,
    location_of,
)
from rexqt.ui.numbers import figure
from rexqt.ui.theme import Tone

FULL_THRUST = 110
"""The length of the arrow, in points, at the whole of MAXA."""
_PREVIEWED = 12
"""The most ships whose tracks are worked out at every move of the pointer."""
_STAND_OFF = 0.8
"""The share of its shortest range at which a ship that is sent to the enemy star base stops."""


@dataclass
class Intent:
    lines: list[Message]
    """The gist first; or why it cannot be done."""
    run: Callable[[], object] | None = None
    tone: Tone = "good"
    sketch: Sketch = field(default_factory=Sketch)


def refused(reason: Message) -> Intent:
    return Intent([reason], tone="muted")


def helmed(post: Post) -> list[Ship]:
    """The selected ships that steer themselves. One whose leader or tower is selected too goes with that."""
    return [ship for ship in post.ships if ship.leader not in post.group and ship.towed_by not in post.group]


def move(post: Post, location: Location, base: Base | None = None, hurries: bool = False) -> Intent:
    """Unless it `hurries`, a group keeps the pace of its slowest ship."""
    view = post.view
    if not is_on_map(location):
        return refused(translate("tau_seti", "That is off the map."))
    refusals = [(ship, post.check(Navigate(ship.id, MoveTo(location)))) for ship in helmed(post)]
    if not (ships := [ship for ship, refusal in refusals if not refusal]):
        return refused(refusals[0][1] or phrases.doing(post.view, refusals[0][0]))
    if base and base.number == ENEMY_STAR_BASE:
        location = _stand_off(post, ships[0], location)
        gist = translate("tau_seti", "Fly to within range of {base}").format(
            base=phrases.base_name(base.number)
        )
    elif base:
        gist = translate("tau_seti", "Fly to {base}").format(base=phrases.base_name(base.number))
    else:
        gist = translate("tau_seti", "Fly to {address}").format(address=address(location))
    intent = (
        _convoy(post, gist, ships, location, hurries)
        if base or len(ships) > 1
        else _alone(post, gist, ships[0], location)
    )
    intent.lines.insert(1, phrases.offset(ships[0].location, location, view.title(ships[0])))
    return intent


def _alone(post: Post, gist: Message, ship: Ship, location: Location) -> Intent:
    intent = _voyage(post, gist, {ship.id: MoveTo(location)})
    if intent.tone == "good" and (other := navigation.crowding(post.view, ship, location)):
        text = translate("tau_seti", "{ship} is there, or bound there: they may collide")
        intent.lines.append(text.format(ship=post.view.title(other)))
        intent.tone = "warning"
    return intent


def _convoy(post: Post, gist: Message, ships: Sequence[Ship], location: Location, hurries: bool) -> Intent:
    """A large one is planned only once it is ordered, and its slowest ship stands for it until then."""

    def plan() -> Mapping[PieceId, MoveTo]:
        return convoys.plan(post.view, post.forecast, ships, location, is_paced=not hurries)

    slowest, pacing = convoys.laggard(post.view, ships, location), []
    if not hurries and any(post.view.maxa(ship) > post.view.maxa(slowest) for ship in ships):
        text = translate("tau_seti", "at the pace of {ship}: Shift+click hurries")
        pacing = [text.format(ship=post.view.title(slowest))]
    if len(ships) > _PREVIEWED:
        track = post.forecast.under({slowest.id: MoveTo(location)})[slowest.id]._replace(collision=None)
        return Intent(
            [gist, *pacing, *filter(None, [phrases.prospect(track)])],
            lambda: post.act([Navigate(id, order) for id, order in plan().items()]),
            sketch=Sketch(trails=[board.trail_of(track, GOLD, True)]),
        )
    orders = plan()
    intent = _voyage(post, gist, orders)
    if held := sum(order.wait > 0 for order in orders.values()):
        text = translate("tau_seti", "%n ships will wait until the way is clear", None, held)
        intent.lines.insert(1, text)
    intent.lines[1:1] = pacing
    return intent


def goal_at(post: Post, base: Base) -> Location:
    """Where the selected ships go when they are sent to a base."""
    location = base.location(post.view)
    is_siege = base.number == ENEMY_STAR_BASE and post.ships
    return _stand_off(post, post.ships[0], location) if is_siege else location


def _stand_off(post: Post, ship: Ship, base: Location) -> Location:
    rules = post.view.rules
    ranges = [rules.modules[key].range for key in rules.weapons if ship.ready(rules, key)]
    across, down = along(bearing(base, ship.location), min(ranges, default=0) * _STAND_OFF)
    location = location_of((base[0] + 0.5 + across, base[1] + 0.5 + down))
    return location if is_on_map(location) else base


def thrust(post: Post, order: Accelerate) -> Intent:
    refusals = [(ship, post.check(Navigate(ship.id, order))) for ship in helmed(post)]
    if not (ships := [ship for ship, refusal in refusals if not refusal]):
        return refused(refusals[0][1] or phrases.doing(post.view, refusals[0][0]))
    gist = translate("tau_seti", "Thrust at {percent}% on bearing {bearing}")
    gist = gist.format(percent=order.percent, bearing=f"{order.bearing:03}")
    intent, lead = _voyage(post, gist, {ship.id: order for ship in ships}), ships[0]
    push = along(order.bearing, post.view.maxa(lead) * order.percent / 100)
    after = phrases.motion((lead.velocity[0] + push[0], lead.velocity[1] + push[1]))
    intent.lines.insert(1, translate("tau_seti", "next turn: {motion}").format(motion=after))
    x, y = along(order.bearing, FULL_THRUST * order.percent / 100 / post.space.camera.zoom)
    arrow = Link(lead.position, (lead.position[0] + x, lead.position[1] + y), "thrust")
    intent.sketch = Sketch(trails=intent.sketch.trails, links=[arrow], pins=intent.sketch.pins)
    return intent


def _voyage(post: Post, gist: Message, orders: Mapping[PieceId, Order]) -> Intent:
    view, fleet = post.view, post.view.side.ships
    previewed = dict(list(orders.items())[:_PREVIEWED])
    tracks = post.forecast.under(previewed)
    slowest = max(previewed, key=lambda id: len(tracks[id].points))
    perils = [peril for id, track in tracks.items() if (peril := phrases.peril(view, fleet[id], track))]
    lines = [gist, *filter(None, [phrases.prospect(tracks[slowest])]), *perils[:2]]
    leaders = [fleet[id] for id in previewed]
    if laggards := [
        ship for lead in leaders for ship in view.followers(lead) if view.maxa(ship) < view.maxa(lead)
    ]:
        text = translate("tau_seti", "too slow to be sure of keeping formation: {ships}")
        lines.append(text.format(ships=phrases.names(view, laggards)))
    first = min(previewed, key=lambda id: len(tracks[id].points))
    lead = len(tracks[slowest].points) - len(tracks[first].points)
    if is_strung_out := lead > 1 and isinstance(orders[first], MoveTo):
        text = translate("tau_seti", "{ship} arrives %n turns early", None, lead)
        lines.insert(2, text.format(ship=view.title(fleet[first])))
    trails = [
        board.trail_of(track, GOLD, id == slowest) for id, track in tracks.items() if len(track.points) > 1
    ]
    commands = [Navigate(id, order) for id, order in orders.items()]
    sketch = Sketch(trails=trails, pins=board.stopping_pins(tracks[slowest]))
    tone: Tone = "danger" if perils else "warning" if laggards or is_strung_out else "good"
    return Intent(lines, partial(post.do_those_allowed, commands), tone, sketch)


def targets_of(post: Post, weapon: str | None = None) -> list[int]:
    """Those that the selected ships can reach with any weapon, or with that one; the nearest first."""
    view, ships, rules = post.view, post.ships, post.view.rules
    weapons = [weapon] if weapon else rules.weapons
    guns = {
        (rules.modules[key].range, ship.location)
        for ship in ships
        for key in weapons
        if ship.ready(rules, key)
    }
    places = {target: view.target_location(target) for target in (*view.side.contacts, STAR_BASE)}
    found = [target for target, at in places.items() if any(is_within(*gun, at) for gun in guns)]
    return sorted(found, key=lambda target: distance(ships[0].location, places[target]))


def volleys(post: Post, target: int, weapon: str | None = None) -> list[Fire]:
    """An order for each type of weapon, or for that one, that the selected ships have ready."""
    rules = post.view.rules
    weapons = [weapon] if weapon else rules.weapons
    return [Fire(ship.id, key, target) for ship in post.ships for key in weapons if ship.ready(rules, key)]


def fire(post: Post, target: int, weapon: str | None = None, spares: bool = True) -> Intent:
    """With `spares`, missiles that the target does not need are kept back, unless they are named."""
    view, wanted = post.view, volleys(post, target, weapon)
    if not wanted:
        return refused(translate("tau_seti", "No selected ship has a weapon ready."))
    if not (allowed := [command for command in wanted if not post.check(command)]):
        return refused(post.check(wanted[0]) or phrases.target_name(view, target))
    look, fleet = view.side.contacts.get(target), view.side.ships
    barrage = Barrage(view, allowed)
    was_enough, needed = barrage.is_enough(target), barrage.sift(allowed)
    surplus = sum(fleet[each.ship].ready(view.rules, each.weapon) for each in allowed if each not in needed)
    if is_spared := spares and weapon is None and bool(needed):
        allowed = [each for each in allowed if each in needed]
    lines = [translate("tau_seti", "Fire on {target}").format(target=phrases.target_name(view, target))]
    estimates = dict(zip(allowed, odds.together(view, allowed, target), strict=True))
    for key in dict.fromkeys(command.weapon for command in allowed):
        share = [estimate for command, estimate in estimates.items() if command.weapon == key]
        text = translate("tau_seti", "{count} {weapon}: {effect}")
        shots, effect = sum(each.shots for each in share), phrases.expectation(view, share, look)
        lines.append(text.format(count=shots, weapon=view.rules.modules[key].code, effect=effect))
    if len(estimates) == 1 and (knockout := estimates[allowed[0]].knockout):
        lines.append(
            translate("tau_seti", "chance of leaving it a hulk: {chance}").format(
                chance=figure(knockout, ".0%")
            )
        )
    if was_enough and (look is None or look.undamaged):
        lines.append(translate("tau_seti", "the fire already ordered on it should be enough"))
    if surplus and is_spared:
        lines.append(translate("tau_seti", "%n missiles are kept back: Shift+click adds them", None, surplus))
    elif surplus:
        lines.append(translate("tau_seti", "%n missiles are likely to be wasted", None, surplus))
    if target == STAR_BASE and view.rules.options.siege:
        text = translate("tau_seti", "under siege it yields at most {limit} VP a turn")
        lines.append(text.format(limit=view.rules.victory.siege_limit))
    place = board.target_place(view, target)
    links = [Link(fleet[id].position, place, "fire") for id in dict.fromkeys(each.ship for each in allowed)]
    sketch = Sketch(links=links, candidates=frozenset([look.tag] if look else []))
    return Intent(lines, partial(post.do_those_allowed, allowed), "warning", sketch)


def joinings(post: Post, leader: Tag, ships: Sequence[Ship]) -> list[Command]:
    if leader.seat == post.view.enemy:
        return []
    return [Navigate(ship.id, Follow(PieceId(leader.number))) for ship in ships if ship.tag != leader]


def join(post: Post, leader: Tag) -> Intent:
    gist = translate("tau_seti", "Follow {ship} in formation").format(
        ship=phrases.tag_name(post.view, leader)
    )
    commands = joinings(post, leader, post.ships)
    return with_ship(post, gist, leader, commands, commands)


def towings(post: Post, tow: Tag, ships: Sequence[Ship]) -> list[Command]:
    """By each of the ships, the nearest first."""
    if (look := post.view.find(tow)) is None:
        return []
    ships = sorted(ships, key=lambda ship: distance(ship.location, look.location))
    if tow.seat == post.view.enemy:
        return [Board(ship.id, tow.number) for ship in ships]
    return [Tow(ship.id, PieceId(tow.number)) for ship in ships if ship.tag != tow]


def tow(post: Post, tag: Tag) -> Intent:
    view, commands = post.view, towings(post, tag, post.ships)
    allowed = [command for command in commands if not post.check(command)][:1]
    if tag.seat == view.enemy:
        gist = translate("tau_seti", "Capture {ship}")
        note = translate("tau_seti", "it is yours this turn if it has no working reactor")
    else:
        gist = translate("tau_seti", "Take {ship} in tow")
        note = translate("tau_seti", "its engines idle, and its mass slows the tower")
    intent = with_ship(post, gist.format(ship=phrases.tag_name(view, tag)), tag, commands, allowed)
    intent.lines += [note] if intent.run else []
    return intent


def salvage(post: Post, hulk: Look) -> Intent:
    """Capture it or, from afar, send the quickest ship that has no tow to lie in wait for it."""
    view = post.view
    free = [ship for ship in post.ships if view.maxa(ship) and ship.towing is None and ship.boarding is None]
    if (capture := tow(post, hulk.tag)).run or not free:
        return capture
    ship, name = max(free, key=view.maxa), view.title(hulk)
    if not prizes.is_slow(view, hulk):
        text = translate("tau_seti", "{hulk} drifts too fast to wait for. Match its {motion} by thrust.")
        return refused(text.format(hulk=name, motion=phrases.motion(hulk.velocity)))
    if (berth := prizes.ambush(post, ship, hulk)) is None:
        text = translate("tau_seti", "{ship} cannot catch {hulk} in time.")
        return refused(text.format(ship=view.title(ship), hulk=name))
    gist = translate("tau_seti", "Send {ship} to meet {hulk}").format(ship=view.title(ship), hulk=name)
    intent = _alone(post, gist, ship, berth)
    intent.lines.insert(1, translate("tau_seti", "it can be captured there if it has no working reactor"))
    return intent


def with_ship(
    post: Post, gist: Message, tag: Tag, wanted: Sequence[Command], given: Sequence[Command]
) -> Intent:
    refusals = [post.check(command) for command in wanted]
    if all(refusals):
        return refused(next(filter(None, refusals), translate("tau_seti", "Point at another of your ships.")))
    return Intent([gist], partial(post.do_those_allowed, given), sketch=Sketch(candidates=frozenset([tag])))
