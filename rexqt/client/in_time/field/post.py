"""The command post of the field. What is selected is a piece, by its place in the battle."""

from collections.abc import Iterable
from copy import deepcopy

from PySide6.QtCore import Signal

from rexqt.client.front import Desk
from rexqt.client.in_time.field.canvas import FieldCanvas
from rexqt.client.in_time.field.intents import Choices
from rexqt.client.kit.cycling import after
from rexqt.client.kit.post import CommandPost
from rexqt.client.notes import Note
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.ai.deploying import default_posts
from rexqt.games.in_time.battle import deployment, fire, steps
from rexqt.games.in_time.battle.state import Battle, Fighter, Post
from rexqt.games.in_time.commands import Command, Deploy
from rexqt.games.in_time.view import View
from rexqt.ui.minimap import Minimap


class FieldPost(CommandPost[View, Command]):
    shown = Signal(object)
    """The battle as the field now shows it, which in an animation is an earlier moment of the one in view."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.commentary: list[Note] = []
        """The steps and shots of this battle, for the log."""
        self._canvas = FieldCanvas()
        self._draft: tuple[int, Battle] | None = None
        desk.theatre.add(self._canvas, Minimap(self._canvas))

    @property
    def canvas(self) -> FieldCanvas:
        return self._canvas

    @property
    def battle(self) -> Battle | None:
        """The one on the field. A person who has yet to place a piece is shown the default deployment."""
        battle, seat = self.view.battle if self.has_view else None, self.desk.seat
        if battle is None or battle.stage == "retreat":
            return None
        if battle.stage != "deploy" or battle.standing(battle.acting) or not seat.is_acting:
            return battle
        if self._draft is None or self._draft[0] != seat.revision:
            self._draft = seat.revision, deepcopy(battle)
            deployment.place(self._draft[1], default_posts(self.view.rules, battle))
        return self._draft[1]

    @property
    def is_deploying(self) -> bool:
        return self.check_battle() is None and self.battle is not None and self.battle.stage == "deploy"

    @property
    def fighter(self) -> Fighter | None:
        """The selected piece, while it stands on the field and its camp is to act."""
        battle = self.battle
        own = battle.standing(battle.acting) if battle and self.desk.seat.is_acting else []
        return next((fighter for fighter in own if fighter.id == self.selected), None)

    @property
    def studied(self) -> Fighter | None:
        """The piece of either camp that is being looked at."""
        return (
            self.battle.occupants().get(self.inspected)
            if self.battle and self.inspected is not None
            else None
        )

    def tile_of(self, id: PieceId) -> Tile | None:
        return self.battle.fighters[id].tile if self.battle and id < len(self.battle.fighters) else None

    def piece_at(self, tile: Tile) -> PieceId | None:
        battle = self.battle
        fighter = battle.occupants().get(tile) if battle and self.desk.seat.is_acting else None
        return PieceId(fighter.id) if battle and fighter and fighter.camp == battle.acting else None

    def inspect(self, tile: Tile) -> None:
        """Looking at an empty hex keeps the selection, and with it the preview of fire from there."""
        if self.battle and tile in self.battle.occupants():
            super().inspect(tile)

    def undo(self) -> None:
        self.commentary.append(Note(translate("in-time", "The last order was taken back."), tone="muted"))
        super().undo()

    def ready(self) -> list[Fighter]:
        """Those that can be given an order, from the top of the field down."""
        battle = self.battle
        if battle is None or not self.desk.seat.is_acting:
            return []
        able = (
            battle.standing(battle.acting)
            if battle.stage == "deploy"
            else steps.ready(self.view.rules, battle)
        )
        return sorted(able, key=lambda fighter: fighter.tile or 0)

    def move_on(self) -> None:
        """Those that can hit something are offered first."""
        battle, ready = self.battle, self.ready()
        if battle is None or not ready or self.is_deploying or self.fighter in ready:
            return
        rules = self.view.rules
        strikers = (
            each
            for each in ready
            if fire.can_fire(rules, battle, each) or Choices(rules, battle, each).openings()
        )
        self.select(PieceId(next(strikers, ready[0]).id))

    def select_next_piece(self) -> None:
        if ready := self.ready():
            self.select(after([PieceId(fighter.id) for fighter in ready], self.selected))

    def posts(self) -> tuple[Post, ...]:
        """The deployment on show."""
        assert self.battle
        return deployment.posts_of(self.battle, self.battle.acting)

    def redeploy(self, posts: Iterable[Post]) -> None:
        self.do(Deploy(tuple(posts), is_final=False))

    def check_battle(self) -> Message | None:
        refusal = self.desk.seat.check_turn()
        return refusal or (None if self.battle else translate("in-time", "No battle is being fought."))

    def check_piece(self) -> Message | None:
        return self.check_battle() or (
            None if self.fighter else translate("in-time", "Select one of your pieces first.")
        )
