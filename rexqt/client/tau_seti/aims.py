"""What a click means: left to itself, or after an order that waits for a place or a ship."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import dist
from typing import NamedTuple

from rexqt.client.kit.cycling import after
from rexqt.client.tau_seti import intents, phrases, prizes
from rexqt.client.tau_seti.intents import Intent, refused
from rexqt.client.tau_seti.post import ENEMY_STAR_BASE, Base, Post, all_bases
from rexqt.client.tau_seti.space.view import Spot
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.ships import STAR_BASE, Tag
from rexqt.games.tau_seti.space import centre_of, location_of
from rexqt.games.tau_seti.view import View


class Aim(NamedTuple):
    prompt: Message
    intent_at: Callable[[Spot], Intent]
    candidates: Sequence[Spot] = ()
    """Those that the cursor starts on, and steps through."""
    shifted: Callable[[Spot], Intent] | None = None
    """What a click means with Shift, if that differs."""


def tags_at(spot: Spot) -> list[Tag]:
    return sorted((key for key in spot.vessels if isinstance(key, Tag)), key=lambda tag: tag.number)


def base_at(spot: Spot) -> Base | None:
    return spot.station if isinstance(spot.station, Base) else None


def spot_of(view: View, thing: Tag | Base) -> Spot:
    if isinstance(thing, Base):
        return Spot(centre_of(thing.location(view)), (), thing)
    look = view.find(thing)
    assert look
    return Spot(look.position, (thing,))


def bases_from(view: View, start: Spot) -> list[Spot]:
    """The start, and then every base, the nearest first."""
    bases = sorted(
        (spot_of(view, base) for base in all_bases(view)), key=lambda at: dist(at.place, start.place)
    )
    return bases if bases[0].place == start.place else [start, *bases]


def target_spot(view: View, target: int) -> Spot:
    return spot_of(view, Base(ENEMY_STAR_BASE) if target == STAR_BASE else Tag(view.enemy, target))


def unbidden(post: Post, spot: Spot, adds: bool = False) -> Intent | None:
    """With no order waiting: select one's own, fire on an enemy in range, go for a hulk, or fly there."""
    tags, base = tags_at(spot), base_at(spot)
    if tags and tags[0].seat != post.view.enemy:
        return _selecting(post, [PieceId(tag.number) for tag in tags], adds)
    can_order = not post.check_ships()
    is_hostile = bool(tags) or base == Base(ENEMY_STAR_BASE)
    looks = [post.view.side.contacts[tag.number] for tag in tags if tag.seat == post.view.enemy]
    if can_order and looks and all(prizes.is_hulk(post.view, look) for look in looks):
        return intents.salvage(post, looks[0])
    if can_order and is_hostile and (volley := firing(post, None, spot, spares=not adds)).run:
        return volley
    if can_order and not tags:
        return moving(post, spot, hurries=adds)
    return inspecting(post, spot)


def moving(post: Post, spot: Spot, hurries: bool = False) -> Intent:
    base = base_at(spot)
    return intents.move(post, base.location(post.view) if base else location_of(spot.place), base, hurries)


def firing(post: Post, weapon: str | None, spot: Spot, spares: bool = True) -> Intent:
    """Of several enemies that are drawn as one, each click takes the next."""
    targets = [tag.number for tag in tags_at(spot) if tag.seat == post.view.enemy]
    targets += [STAR_BASE] if base_at(spot) == Base(ENEMY_STAR_BASE) else []
    if not targets:
        return refused(translate("tau_seti", "Point at an enemy ship, or at the enemy star base."))
    in_range = [each for each in targets if not all(map(post.check, intents.volleys(post, each, weapon)))]
    given = (target for ship in post.ships for key, target in ship.targets.items() if weapon in (None, key))
    intent = intents.fire(post, after(in_range or targets, next(given, None)), weapon, spares)
    if len(in_range) > 1:
        intent.lines.append(
            translate("tau_seti", "one of %n targets here: click again for the next", None, len(in_range))
        )
    return intent


def towing(post: Post, tag: Tag) -> Intent:
    look = post.view.find(tag)
    return intents.salvage(post, look) if look and tag.seat == post.view.enemy else intents.tow(post, tag)


def with_ship(intend: Callable[[Tag], Intent], spot: Spot) -> Intent:
    """For the first ship there that will do."""
    found = [intend(tag) for tag in tags_at(spot)] or [refused(translate("tau_seti", "Point at a ship."))]
    return next((intent for intent in found if intent.run), found[0])


def inspecting(post: Post, spot: Spot) -> Intent | None:
    """Of all that is there, the next after what is being inspected."""
    view, things = post.view, [thing for thing in (base_at(spot), *tags_at(spot)) if thing]
    if not things:
        return None
    thing = after(things, post.subject)
    if isinstance(thing, Base):
        lines = [phrases.base_name(thing.number)]
    else:
        look = view.find(thing)
        assert look
        lines = [phrases.name_of(view, look), phrases.condition(look), phrases.motion(look.velocity)]
    if post.ships:
        place = location_of(spot_of(view, thing).place)
        lines.append(phrases.offset(post.ships[0].location, place, view.title(post.ships[0])))
    if len(things) > 1:
        lines.append(translate("tau_seti", "one of %n here: click again for the next", None, len(things)))
    return Intent(lines, partial(post.examine, thing), "muted")


def _selecting(post: Post, ids: list[PieceId], adds: bool) -> Intent:
    """Ships that are drawn as one are selected together, and then one by one."""
    view = post.view
    if len(ids) > 1 and not adds and post.group in (ids, *([id] for id in ids[:-1])):
        ids = [after(ids, post.selected if len(post.group) == 1 else None)]
    ships = [view.side.ships[id] for id in ids]
    intent = Intent([phrases.names(view, ships)], partial(post.gather, ids), "muted")
    if len(ships) == 1:
        intent.lines += [phrases.condition(ships[0].look()), phrases.doing(post.view, ships[0])]
    else:
        intent.lines.append(translate("tau_seti", "click for them all, and again for each in turn"))
    if adds:
        group = set(post.group)
        return replace(
            intent, run=partial(post.gather, group - set(ids) if group >= set(ids) else group | set(ids))
        )
    return intent
