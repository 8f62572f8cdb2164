"""The field: its ground and pieces, and what the selected piece can do there."""

from collections.abc import Mapping

from rexqt.client.in_time.board import livery
from rexqt.client.in_time.field import phrases
from rexqt.client.in_time.field.intents import Choices
from rexqt.client.in_time.field.marks import Banner
from rexqt.client.in_time.field.post import FieldPost
from rexqt.client.in_time.phrases import side_name
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.games.in_time.battle import fire, manoeuvre, steps
from rexqt.games.in_time.battle.field import field_of, shaded
from rexqt.games.in_time.battle.fire import Shot
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER, Battle, Fighter
from rexqt.games.in_time.ground import FIELD_TERRAINS
from rexqt.games.in_time.view import View
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground
from rexqt.ui.words import say


def fighter_counter(view: View, battle: Battle, fighter: Fighter, is_spent: bool = False) -> Counter:
    return Counter(
        view.rules.pieces[fighter.kind].picture,
        livery(view, battle.seats[fighter.camp]),
        health=fighter.hits / view.rules.battle.hits,
        stat=str(fighter.hits) if fighter.hits < view.rules.battle.hits else "",
        badge="fortify" if fighter.is_dug_in else None,
        spent=is_spent,
    )


class FieldBoard:
    def __init__(self, post: FieldPost) -> None:
        self._post, self._canvas = post, post.canvas

    def draw(self) -> None:
        post, canvas, battle = self._post, self._canvas, self._post.battle
        if canvas.stage.is_playing:
            return
        canvas.marks.result = canvas.marks.banners = ()
        self.hide_marks()
        if battle is None:
            canvas.clear()
            return
        rules, fighter = post.view.rules, post.fighter
        ready = post.ready()
        self.show(battle, {each.id for each in battle.standing(battle.acting) if ready and each not in ready})
        canvas.select(post.tile)
        if battle.stage == "deploy":
            canvas.set_area("zone", shaded(rules.battle, battle.acting), "zone")
        if fighter and manoeuvre.may_move(battle, fighter) and fighter.tile is not None:
            reach = manoeuvre.reachable(rules, battle, fighter)
            canvas.set_area("reach", [*reach, fighter.tile])
            firing = [tile for tile in reach if fire.targets(rules, battle, fighter, tile)]
            canvas.set_area("firing", (), dots=() if rules.pieces[fighter.kind].artillery else firing)
        self.flag_from(None)

    def show(self, battle: Battle, spent: set[int] | None = None) -> None:
        """The ground, pieces and standing of a battle, which may be an earlier moment of the one in view."""
        view, canvas = self._post.view, self._canvas
        is_new = canvas.grid is None
        canvas.set_ground(
            Ground(view.rules.field_grid, battle.terrain, FIELD_TERRAINS, look=view.rules.options.era)
        )
        if is_new:
            canvas.zoom_to_fit()
        canvas.set_counters(
            {
                tile: fighter_counter(view, battle, each, each.id in (spent or ()))
                for tile, each in battle.occupants().items()
            }
        )
        canvas.marks.banners = [_banner(view, battle, camp) for camp in (ATTACKER, DEFENDER)]
        canvas.marks.update()
        self._post.shown.emit(battle)

    def flag_from(self, start: Tile | None, shows_range: bool = False) -> None:
        """Mark what the piece could hit, and what could hit it, there or else where it stands."""
        post, battle, marks = self._post, self._post.battle, self._canvas.marks
        fighter = post.fighter or post.studied
        if battle is None or fighter is None or fighter.tile is None:
            return
        rules, may_close = post.view.rules, start is None and fighter is post.fighter
        start = fighter.tile if start is None else start

        def placed(shots: Mapping[int, Shot]) -> dict[Tile, Shot]:
            return {tile: shots[each.id] for tile, each in battle.occupants().items() if each.id in shots}

        has_shot = shows_range or fighter is post.studied or fire.may_fire(rules, fighter)
        marks.targets = placed(fire.targets(rules, battle, fighter, start)) if has_shot else {}
        openings = placed(Choices(rules, battle, fighter).openings()) if may_close else {}
        marks.openings = {tile: shot for tile, shot in openings.items() if tile not in marks.targets}
        marks.threats = placed(fire.threats(rules, battle, fighter, start))
        marks.update()
        guns, field = fire.gunnery(rules, battle, fighter), field_of(rules, battle)
        tiles = [Tile(tile) for tile in range(field.grid.area) if guns.damage[:, start, tile].any()]
        is_gun = rules.pieces[fighter.kind].artillery
        is_shown = (
            shows_range or fighter is post.studied or (has_shot and (is_gun or battle.stage != "advance"))
        )
        self._canvas.set_area(
            "range", tiles if is_shown else (), "attack" if fighter is post.studied else "covered"
        )

    def hide_marks(self) -> None:
        canvas = self._canvas
        for name in "zone", "reach", "firing", "range", "splash":
            canvas.set_area(name, ())
        canvas.marks.targets = canvas.marks.openings = canvas.marks.threats = {}
        canvas.marks.update()
        canvas.set_targets(())
        canvas.select(None)


def _banner(view: View, battle: Battle, camp: int) -> Banner:
    verdict = steps.judge(view.rules, battle)
    is_winning = verdict.winner == camp and battle.stage != "deploy"
    lines = [phrases.ROLES[camp], phrases.losses(verdict, camp)]
    if fire.never_misses(battle, camp):
        lines.append(translate("in-time", "Near its HQ: never misses"))
    if is_winning:
        lines.append(translate("in-time", "Winning as it stands"))
    colours = livery(view, battle.seats[camp])
    own = sorted(
        (each for each in battle.fighters if each.camp == camp), key=lambda each: (not each.hits, each.kind)
    )
    pieces = [Counter(view.rules.pieces[each.kind].picture, colours, faded=not each.hits) for each in own]
    return Banner(say(side_name(view, battle.seats[camp])), [*map(say, lines)], pieces, is_winning)
