"""A battle's events as animation, played forward on a copy of the battle as it was last shown."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial
from itertools import pairwise

from rexqt.client.in_time.field import phrases
from rexqt.client.in_time.field.board import FieldBoard, fighter_counter
from rexqt.client.in_time.field.post import FieldPost
from rexqt.client.in_time.phrases import side_name, where
from rexqt.client.notes import Note
from rexqt.core.text import translate
from rexqt.games.in_time import events
from rexqt.games.in_time.battle import deployment
from rexqt.games.in_time.battle.state import Battle
from rexqt.games.in_time.events import TimeEvent
from rexqt.games.in_time.specs import Era, PieceSpec
from rexqt.ui.canvas import Burst, Call, Pause, Put, Slide, Step, Strike
from rexqt.ui.canvas.steps import Weapon
from rexqt.ui.words import say, sentence

_FIELD_SCENE = 1
_WEAPONS: dict[Era, tuple[Weapon, Weapon]] = {
    "ancient": ("arrows", "stone"),
    "gunpowder": ("musket", "shell"),
    "world_war": ("gun", "shell"),
    "modern": ("rocket", "shell"),
    "alien": ("beam", "plasma"),
}
"""For direct fire, and for artillery."""
_FieldEvent = (
    events.BattleBegan
    | events.Deployed
    | events.HandedOver
    | events.Advanced
    | events.Fired
    | events.BattleEnded
)


def is_on_field(event: TimeEvent) -> bool:
    return event.stage != "retreat" if isinstance(event, events.StepBegan) else isinstance(event, _FieldEvent)


def weapon_of(spec: PieceSpec) -> Weapon:
    return "blade" if spec.reach <= 1 else _WEAPONS[spec.era][spec.artillery]


class FieldPlayback:
    def __init__(self, post: FieldPost, board: FieldBoard) -> None:
        self._post, self._board = post, board
        self._shown: Battle | None = None
        self._is_hurried = False
        """A computer's step comes in several batches, and one skip is enough for them all."""
        post.canvas.stage.skipped.connect(self._hurry)

    def catch_up(self) -> None:
        self._shown = deepcopy(self._post.battle)
        if self._shown is None:
            self._post.commentary.clear()
        if self._shown is None or self._post.desk.seat.is_acting:
            self._is_hurried = False

    def steps_of(self, event: TimeEvent) -> Iterator[Step]:
        """None for a battle whose beginning was not shown, or for one that follows while two are looking."""
        if isinstance(event, events.BattleBegan):
            self._shown = (
                None if self._post.desk.seat.is_shared and self._has_ended else deepcopy(event.battle)
            )
            self._post.commentary.clear()
        if (battle := self._shown) is None:
            return
        match event:
            case events.Deployed(camp, posts):
                battle.acting = camp
                deployment.place(battle, posts)
            case events.HandedOver(camp, charge):
                battle.charges = (battle.charges[0], charge) if camp else (charge, battle.charges[1])
            case events.StepBegan(stage, camp, phase):
                battle.stage, battle.acting, battle.phase = stage, camp, phase
                text = phrases.step(self._post.view, battle, stage, camp)
                self._post.commentary.append(Note(text, tone="muted", is_heading=True))
            case events.Advanced():
                yield from self._advance(battle, event)
            case events.Fired():
                battle.acting = event.camp
                yield from self._fire(battle, event)
            case events.BattleEnded():
                battle.verdict = event.verdict
        yield self._picture(battle)
        if isinstance(event, events.BattleEnded):
            yield from (Call(partial(self._proclaim, event)), Pause(), Call(partial(self._proclaim, None)))

    @property
    def _has_ended(self) -> bool:
        return self._shown is not None and self._shown.verdict is not None

    def _hurry(self) -> None:
        self._is_hurried = True

    def _is_watched(self, battle: Battle) -> bool:
        """A battle that every person has handed over goes straight to its result."""
        people, shows_all = self._post.desk.seat.people, self._post.desk.seat.is_for_show
        return not self._is_hurried and any(
            seat in people and (shows_all or charge != "battle")
            for seat, charge in zip(battle.seats, battle.charges, strict=True)
        )

    def _picture(self, battle: Battle) -> Call:
        return Call(partial(self._board.show, deepcopy(battle)))

    def _advance(self, battle: Battle, event: events.Advanced) -> Iterator[Step]:
        fighter = battle.fighters[event.fighter]
        fighter.tile, fighter.is_dug_in = event.route[-1], False
        if self._is_watched(battle):
            counter = fighter_counter(self._post.view, battle, fighter)
            yield Put(event.route[0], None)
            yield from (Slide(counter, *pair, lift=False, land=False) for pair in pairwise(event.route))

    def _fire(self, battle: Battle, event: events.Fired) -> Iterator[Step]:
        view = self._post.view
        self._post.commentary.append(
            Note(phrases.shot_fired(view, battle, event), event.at, scene=_FIELD_SCENE)
        )
        for wound in event.wounds:
            victim = battle.fighters[wound.fighter]
            victim.hits, victim.tile = wound.hits_left, wound.tile if wound.hits_left else None
        if self._is_watched(battle):
            damage = {wound.tile: wound.damage for wound in event.wounds}
            yield Strike(
                event.start, event.at, weapon_of(view.rules.pieces[event.kind]), damage, event.has_missed
            )
            yield self._picture(battle)
            yield from (Burst(wound.tile) for wound in event.wounds if not wound.hits_left)

    def _proclaim(self, event: events.BattleEnded | None) -> None:
        view, marks = self._post.view, self._post.canvas.marks
        marks.result = ()
        if event:
            winner = side_name(view, event.seats[event.verdict.winner])
            marks.result = [
                say(translate("in-time", "{player} wins").format(player=winner)),
                say(translate("in-time", "The battle at {place}").format(place=where(view, event.tile))),
                sentence(phrases.grounds(event.verdict)),
            ]
        marks.update()
