"""What pointing at a hex of the field would have the selected piece do."""

from collections.abc import Iterable
from dataclasses import dataclass

from rexqt.client.in_time.field import phrases
from rexqt.client.kit.intents import MapIntent
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, term, translate
from rexqt.games.in_time.battle import deployment, fire, manoeuvre, steps
from rexqt.games.in_time.battle.field import field_of
from rexqt.games.in_time.battle.fire import Shot
from rexqt.games.in_time.battle.state import Battle, Fighter, Post
from rexqt.games.in_time.commands import Advance, Deploy, Fire
from rexqt.games.in_time.tables import Rules
from rexqt.ui.canvas import Line


@dataclass
class FieldIntent(MapIntent):
    stand: Tile | None = None
    """Where the piece would be, if it would move."""
    burst: Tile | None = None
    """The hex that artillery would hit, or could hurt an enemy by shelling in place of moving there."""


@dataclass(frozen=True)
class Choices:
    """Those of one piece, whose camp is to act."""

    rules: Rules
    battle: Battle
    fighter: Fighter

    def at(self, tile: Tile) -> FieldIntent:
        """Artillery fires at any hex that it cannot move to."""
        battle, fighter = self.battle, self.fighter
        if battle.stage == "deploy":
            return self._posting(tile)
        if tile in (reach := self._reach()):
            intent = self._standing(tile, translate("in-time", "Move here"), Advance(fighter.id, tile))
            intent.route = list(reach[tile][1:])
            if self._is_gun and not self.firing(tile).refusal:
                wounds = fire.wounds(self.rules, battle, fighter, tile, fighter.tile)
                intent.burst = tile if any(each.camp != fighter.camp for each in wounds) else None
                intent.lines.append(
                    translate("in-time", "To shell this hex instead, press [[F]] or Fire at.")
                )
            return intent
        other = battle.occupants().get(tile)
        if other and other.camp != fighter.camp:
            return self._closing(other) or self.firing(tile)
        if self._is_gun and not other:
            barrage = self.firing(tile)
            if not (barrage.refusal and reach):
                return barrage
        refusal = steps.check(self.rules, battle, Advance(fighter.id, tile))
        return self._refused(refusal or steps.NOT_NOW, tile)

    def firing(self, tile: Tile) -> FieldIntent:
        """From where it stands."""
        assert self.fighter.tile is not None
        if refusal := steps.check(self.rules, self.battle, Fire(self.fighter.id, tile)):
            intent = self._refused(refusal, tile)
            if tile in self.battle.occupants() and not self._has_line(tile):
                intent.drawn = [Line([self.fighter.tile, tile], "danger", dashed=True)]
            return intent
        return self._shooting(self.fighter.tile, tile, translate("in-time", "Fire: {chance}"))

    def openings(self) -> dict[int, Shot]:
        """The best shot at each enemy that it could fire at after a move."""
        best = dict[int, Shot]()
        for start in () if self._is_gun else self._reach():
            for id, shot in fire.targets(self.rules, self.battle, self.fighter, start).items():
                if id not in best or shot.mean > best[id].mean:
                    best[id] = shot
        return best

    @property
    def _is_gun(self) -> bool:
        return self.rules.pieces[self.fighter.kind].artillery

    def _has_line(self, tile: Tile) -> bool:
        start = self.fighter.tile
        return self._is_gun or start is None or field_of(self.rules, self.battle).is_clear(start, tile)

    def _reach(self) -> dict[Tile, manoeuvre.Route]:
        can_go = manoeuvre.may_move(self.battle, self.fighter)
        return manoeuvre.reachable(self.rules, self.battle, self.fighter) if can_go else {}

    def _closing(self, target: Fighter) -> FieldIntent | None:
        """A move and a shot, if moving makes the shot better: to the safest hex of the best."""
        rules, battle, fighter, reach = self.rules, self.battle, self.fighter, self._reach()

        def harm(start: Tile | None) -> float:
            shot = fire.shot(rules, battle, fighter, target, start)
            return Shot(min(shot.damage, target.hits), shot.miss).mean

        best = max(map(harm, reach), default=0)
        if self._is_gun or best <= harm(None) or target.tile is None:
            return None
        stand = min(
            (tile for tile in reach if harm(tile) == best),
            key=lambda tile: (_total(fire.threats(rules, battle, fighter, tile).values()), len(reach[tile])),
        )
        intent = self._shooting(stand, target.tile, translate("in-time", "Move and fire: {chance}"))
        intent.deeds.insert(0, Advance(fighter.id, stand))
        intent.route, intent.stand = list(reach[stand][1:]), stand
        intent.lines.append(self._danger(stand))
        return intent

    def _shooting(self, start: Tile, tile: Tile, gist: Message) -> FieldIntent:
        rules, battle, fighter = self.rules, self.battle, self.fighter
        wounds = fire.wounds(rules, battle, fighter, tile, start)
        is_sure = fire.never_misses(battle, fighter.camp)
        miss = 0 if is_sure else fire.gunnery(rules, battle, fighter).miss.item(start, tile)
        lines = [gist.format(chance=phrases.chance(Shot(0, miss)))]
        lines += [phrases.wound(rules, each, each.camp == fighter.camp) for each in wounds]
        if not wounds:
            lines.append(translate("in-time", "It would hurt nobody."))
        if field_of(rules, battle).cover[tile]:
            lines.append(phrases.ground(rules, battle, tile))
        is_rash = not wounds or any(each.camp == fighter.camp for each in wounds)
        return FieldIntent(
            PieceId(fighter.id),
            lines,
            "warning" if is_rash else "good",
            deeds=[Fire(fighter.id, tile)],
            drawn=[Line([start, tile], "warning", dashed=self._is_gun, arrow=True)],
            burst=tile if self._is_gun else None,
        )

    def _posting(self, tile: Tile) -> FieldIntent:
        """A friend who stands there takes the piece's place."""
        battle, fighter = self.battle, self.fighter
        assert fighter.tile is not None
        moves = {fighter.tile: tile, tile: fighter.tile}
        posts = deployment.posts_of(battle, fighter.camp)
        command = Deploy(
            tuple(Post(each.fighter, moves.get(each.tile, each.tile), each.is_dug_in) for each in posts),
            False,
        )
        if refusal := steps.check(self.rules, battle, command):
            return self._refused(refusal, tile)
        if tile == fighter.tile:
            return self._refused(translate("in-time", "It is there already."), tile)
        is_taken = tile in battle.occupants()
        intent = self._standing(
            tile,
            translate("in-time", "Change places") if is_taken else translate("in-time", "Deploy here"),
            command,
        )
        intent.drawn = [Line([fighter.tile, tile], dashed=True, arrow=True)]
        return intent

    def _standing(self, tile: Tile, gist: Message, command: Advance | Deploy) -> FieldIntent:
        rules, battle, fighter = self.rules, self.battle, self.fighter
        lines = [gist, phrases.ground(rules, battle, tile)]
        if self._is_gun and isinstance(command, Advance):
            lines.append(translate("in-time", "It then cannot fire in this step."))
        elif targets := fire.targets(rules, battle, fighter, tile):
            line = translate("in-time", "%n targets, for up to {damage} damage", None, len(targets))
            lines.append(line.format(damage=max(shot.damage for shot in targets.values())))
        if fighter.is_dug_in and isinstance(command, Advance):
            lines.append(translate("in-time", "It will no longer be dug in."))
        if battle.standing(1 - fighter.camp):
            lines.append(self._danger(tile))
        return FieldIntent(PieceId(fighter.id), lines, deeds=[command], stand=tile)

    def _danger(self, tile: Tile) -> Message:
        threats = fire.threats(self.rules, self.battle, self.fighter, tile).values()
        if not threats:
            return translate("in-time", "No enemy can hit it there without moving")
        line = translate("in-time", "%n enemies can hit it there, for {damage} in all", None, len(threats))
        return line.format(damage=sum(shot.damage for shot in threats))

    def _refused(self, refusal: Message, tile: Tile) -> FieldIntent:
        return FieldIntent(None, [refusal, *about(self.rules, self.battle, tile)], "muted", refusal)


def about(rules: Rules, battle: Battle, tile: Tile) -> list[Message]:
    lines = [phrases.ground(rules, battle, tile)]
    if fighter := battle.occupants().get(tile):
        line = translate("in-time", "{piece}: {condition}")
        lines.insert(
            0,
            line.format(
                piece=term(rules.pieces[fighter.kind].name), condition=phrases.condition(rules, fighter)
            ),
        )
    return lines


def _total(shots: Iterable[Shot]) -> float:
    return sum(shot.mean for shot in shots)
