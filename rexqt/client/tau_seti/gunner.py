"""Fire control: targets, marks and autoshoot."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rexqt.client.kit.cycling import after
from rexqt.client.tau_seti import aims, intents, phrases, thrift
from rexqt.client.tau_seti.aims import Aim
from rexqt.client.tau_seti.intents import targets_of
from rexqt.client.tau_seti.pointer import Pointer
from rexqt.client.tau_seti.post import Post
from rexqt.client.tau_seti.space.view import Spot
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import Command, Fire, HoldFire, Mark
from rexqt.games.tau_seti.rules import gunnery
from rexqt.games.tau_seti.ships import STAR_BASE, Ship, Tag
from rexqt.games.tau_seti.space import location_of, sector_of
from rexqt.ui.actions import Action

STAR_BASE_MARK = 9
_MENU = translate("tau_seti", "&Fire")
_MARKS = _MENU, translate("tau_seti", "&Marks")
_NO_TARGET = translate("tau_seti", "No enemy is in range of a weapon that is ready.")


class Gunner:
    def __init__(self, post: Post, pointer: Pointer, is_any_silent: Callable[[], bool]) -> None:
        """`is_any_silent` tells whether a ship with no fire order has a target that needs one."""
        self._post, self._pointer, self._is_any_silent = post, pointer, is_any_silent
        self._aimed: tuple[Aim, str | None] | None = None
        """The pointer's aim, while it is for fire, and its type of weapon."""

    def actions(self) -> Iterator[Action]:
        post, entry = self._post, partial(Action, menu=_MENU, refusal=self._check_targets)
        tip = translate("tau_seti", "Pick a target for all weapons; press again for each type in turn")
        yield entry("fire", translate("tau_seti", "Fire"), self._aim_next_weapon, "F", "attack", tip=tip)
        tip = translate("tau_seti", "Autoshoot: random targets in range, for the selected ships")
        yield entry(
            "autoshoot",
            translate("tau_seti", "Autoshoot"),
            lambda: self.autoshoot(post.ships),
            "W",
            "auto",
            tip=tip,
        )
        yield entry(
            "autoshoot_sector",
            translate("tau_seti", "Sector fire"),
            lambda: self.autoshoot(self._in_sector()),
            "Shift+W",
            "region",
            refusal=post.desk.seat.check_turn,
            tip=translate("tau_seti", "Autoshoot for the sector under the cursor, or the selected ship’s"),
        )
        yield entry(
            "autoshoot_fleet",
            translate("tau_seti", "Fleet fire"),
            self._toggle_fleet,
            "Q",
            "auto",
            refusal=post.desk.seat.check_turn,
            checked=self._has_fire_orders,
            tip=translate(
                "tau_seti", "Autoshoot for the whole fleet; again, and the whole fleet holds its fire"
            ),
        )
        none = translate("tau_seti", "It has no fire order.")
        hold = partial(post.check_any, self._holds, none)
        title = translate("tau_seti", "Hold fire")
        yield entry(
            "hold_fire", title, lambda: post.do_those_allowed(self._holds()), "0", "standby", refusal=hold
        )
        yield from self._mark_actions()

    def _mark_actions(self) -> Iterator[Action]:
        entry = partial(Action, refusal=self._post.desk.seat.check_turn)
        tip = translate(
            "tau_seti", "Put the next free mark on the ship pointed at, inspected or selected, or take it off"
        )
        title = translate("tau_seti", "Mark")
        yield entry("mark", title, self._toggle_mark, "D", "centre", _MENU, tip=tip, starts_group=True)
        title = translate("tau_seti", "Fire on the enemy star base")
        yield entry("use_mark_9", title, partial(self.use_mark, STAR_BASE_MARK), "9", menu=_MENU)
        for number in range(1, STAR_BASE_MARK):
            title = translate("tau_seti", "Fire on mark {number}, or pick the friend that has it")
            yield entry(
                f"use_mark_{number}",
                title.format(number=number),
                partial(self.use_mark, number),
                str(number),
                menu=_MARKS,
            )
        for number in range(1, STAR_BASE_MARK):
            title = translate("tau_seti", "Put mark {number} on a ship").format(number=number)
            yield entry(
                f"put_mark_{number}", title, partial(self.put_mark, number), f"Alt+{number}", menu=_MARKS
            )

    def aim(self, weapon: str | None) -> None:
        post = self._post
        weapons = post.view.rules.modules[weapon].code if weapon else translate("tau_seti", "all weapons")
        prompt = translate(
            "tau_seti", "Target for {weapons}: click, or press Enter. [[N]]: next target. [[F]]: next weapon."
        )
        spots = [aims.target_spot(post.view, target) for target in targets_of(post, weapon)]
        firing = partial(aims.firing, post, weapon)
        aim = Aim(prompt.format(weapons=weapons), firing, spots, partial(firing, spares=False))
        self._aimed = aim, weapon
        self._pointer.take_aim(aim)

    def autoshoot(self, ships: Sequence[Ship]) -> None:
        post = self._post
        if volleys := thrift.autoshoot(post.view, ships, post.desk.seat.revision):
            post.act(volleys)
        elif gunnery.autoshoot(post.view, ships):
            post.tell(translate("tau_seti", "The fire already ordered should be enough."), None)
        else:
            post.tell(_NO_TARGET)

    def use_mark(self, number: int) -> None:
        """It stands for a click on what has the mark."""
        post, view = self._post, self._post.view
        tag = view.side.marks.get(number)
        if number == STAR_BASE_MARK:
            self._fire_on(STAR_BASE)
        elif tag is None or view.find(tag) is None:
            post.tell(translate("tau_seti", "No ship in sight has mark {number}.").format(number=number))
        elif self._pointer.aim:
            self._pointer.click(aims.spot_of(view, tag))
        elif tag.seat != view.enemy:
            post.select(PieceId(tag.number))
        elif post.ships:
            self._fire_on(tag.number)
        else:
            post.examine(tag)

    def put_mark(self, number: int) -> None:
        if tag := self._to_mark():
            self._post.do(Mark(number, None if self._post.view.side.marks.get(number) == tag else tag))

    @property
    def _weapon(self) -> str | None:
        return self._aimed[1] if self._aimed and self._aimed[0] is self._pointer.aim else None

    def _fire_on(self, target: int) -> None:
        self._pointer.carry_out(intents.fire(self._post, target, self._weapon))

    def _check_targets(self) -> Message | None:
        return self._post.check_ships() or (None if targets_of(self._post) else _NO_TARGET)

    def _aim_next_weapon(self) -> None:
        choices = [None, *(key for key in self._post.view.rules.weapons if targets_of(self._post, key))]
        is_aiming = self._aimed and self._aimed[0] is self._pointer.aim
        self.aim(after(choices, self._weapon) if is_aiming else None)

    def _holds(self) -> list[Command]:
        given = [(ship, key) for ship in self._post.ships for key in ship.targets]
        return [Fire(ship.id, key, None) for ship, key in given if self._weapon in (None, key)]

    def _in_sector(self) -> list[Ship]:
        post, cursor = self._post, self._pointer.cursor
        spot = cursor or (Spot(post.ships[0].position) if post.ships else self._pointer.spot)
        sector = sector_of(location_of(spot.place)) if spot else None
        return [ship for ship in post.view.side.ships.values() if sector_of(ship.location) == sector]

    def _has_fire_orders(self) -> bool:
        """Whether every ship that autoshoot would give an order has one."""
        ships = self._post.view.side.ships.values() if self._post.has_view else ()
        return any(ship.targets for ship in ships) and not self._is_any_silent()

    def _toggle_fleet(self) -> None:
        if self._has_fire_orders():
            self._post.do(HoldFire())
        else:
            self.autoshoot([ship for ship in self._post.view.side.ships.values() if not ship.targets])

    def _to_mark(self) -> Tag | None:
        post, spot = self._post, self._pointer.spot
        pointed = aims.tags_at(spot) if spot else []
        inspected = [post.subject] if isinstance(post.subject, Tag) and post.view.find(post.subject) else []
        if inspected and inspected[0] in pointed:
            return inspected[0]
        if tags := pointed or inspected or [ship.tag for ship in post.ships]:
            return tags[0]
        post.tell(translate("tau_seti", "Point at a ship, or select one, to mark it."))
        return None

    def _toggle_mark(self) -> None:
        post, view = self._post, self._post.view
        if (tag := self._to_mark()) is None:
            return
        if number := view.mark_on(tag):
            post.do(Mark(number, None))
            return
        taken = {number for number, marked in view.side.marks.items() if view.find(marked)}
        if free := [number for number in range(1, view.rules.limits.marks + 1) if number not in taken]:
            post.do(Mark(free[0], tag))
        else:
            text = translate("tau_seti", "Every mark is in use: Alt and a number moves one to {ship}.")
            post.tell(text.format(ship=phrases.tag_name(view, tag)))
