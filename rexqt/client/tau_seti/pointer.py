"""The mouse and the keyboard's cursor: each shows what it would do, and a click or Enter does it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import floor

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QAbstractButton

from rexqt.client.kit.cycling import after
from rexqt.client.map_keys import MapKeys
from rexqt.client.menus import VIEW
from rexqt.client.narrator import Narrator
from rexqt.client.tau_seti import aims, intents, phrases
from rexqt.client.tau_seti.aims import Aim
from rexqt.client.tau_seti.intents import FULL_THRUST, Intent
from rexqt.client.tau_seti.post import Post
from rexqt.client.tau_seti.soundings import soundings
from rexqt.client.tau_seti.space.lattice import finest_cell, share_a_cell
from rexqt.client.tau_seti.space.mouse import Mouse
from rexqt.client.tau_seti.space.plot import Place
from rexqt.client.tau_seti.space.view import Hint, Spot
from rexqt.core.game import PieceId
from rexqt.core.text import translate, verbatim
from rexqt.games.tau_seti.ships import Accelerate
from rexqt.games.tau_seti.space import SPACE, address, along, bearing, course, length
from rexqt.ui.actions import Action
from rexqt.ui.speech import is_heard
from rexqt.ui.surroundings import sentences
from rexqt.ui.words import say, sentence

_DEGREES_A_KEY, _PERCENT_A_KEY = 5, 10


class Pointer:
    def __init__(self, post: Post, on_confirm: Callable[[], object]) -> None:
        """`on_confirm` is what Enter does while there is no cursor."""
        self._post, self._space, self._on_confirm = post, post.space, on_confirm
        self.aim: Aim | None = None
        self.cursor: Spot | None = None
        self._hovered: Spot | None = None
        self._thrust: Accelerate | None = None
        """What the arrow keys are turning."""
        self.narrator = Narrator(post.space, foot=2 * post.space.fontMetrics().height())
        post.desk.seat.vacated.connect(self.narrator.hush)
        post.selection_changed.connect(self._read_out_selection)
        self.keys, self._mouse = MapKeys(post.space), Mouse(post.space)
        self.keys.pointed.connect(self._step)
        self.keys.confirmed.connect(self._confirm)
        self._mouse.hovered.connect(self._hover)
        self._mouse.clicked.connect(self.click)
        self._mouse.right_clicked.connect(self._right_click)
        self._mouse.dragged.connect(self._drag)
        self._mouse.dropped.connect(self._drop)

    @property
    def spot(self) -> Spot | None:
        """Under the cursor or else the mouse."""
        return self.cursor or self._hovered

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=VIEW, refusal=self._post.check_view)
        yield entry("look", translate("tau_seti", "Look about with the cursor"), self._look, "K")
        yield entry("inspect", translate("tau_seti", "Inspect what is under the cursor"), self._inspect, "I")
        yield Action(
            "cancel",
            translate("tau_seti", "Back out: from an order, or deselect"),
            self.cancel,
            "Esc",
            menu=VIEW,
        )

    def take_aim(self, aim: Aim) -> None:
        start = self.cursor
        self.stand_down()
        self.aim = aim
        self._space.setFocus()
        self._post.tell(aim.prompt, None)
        home = self._post.ships[0].position if self._post.ships else self._home()
        self.put_cursor(aim.candidates[0] if aim.candidates else start or Spot(home))

    def aim_thrust(self) -> None:
        ship = self._post.ships[0]
        prompt = translate(
            "tau_seti", "Left and Right turn the thrust, Up and Down set it. Enter or a click orders it."
        )
        self.take_aim(Aim(prompt, lambda spot: intents.thrust(self._post, self._thrust or self._pull(spot))))
        self._turn_thrust(
            ship.order if isinstance(ship.order, Accelerate) else Accelerate(50, course(ship.velocity))
        )

    def next_candidate(self, direction: int) -> None:
        if self.aim and self.aim.candidates:
            self.put_cursor(after(self.aim.candidates[::direction], self.cursor))

    def put_cursor(self, spot: Spot) -> None:
        self.cursor, self._space.cursor_place = spot, spot.place
        if not self._space.shows(spot.place):
            self._space.glide_to(spot.place)
        self._show(spot)
        self._narrate(soundings(self._post, spot), spot)

    def stand_down(self) -> None:
        if self.aim:
            self._post.desk.toasts.withdraw(say(self.aim.prompt))
        self.aim = self.cursor = self._hovered = self._thrust = self._space.cursor_place = None
        self._space.band = None
        self.narrator.hush()
        self._space.show_preview()

    def cancel(self) -> None:
        holder, theatre = self._post.desk.window.focusWidget(), self._post.desk.theatre
        if isinstance(holder, QAbstractButton) and theatre.isAncestorOf(holder):
            return  # A card over the map keeps the keys.
        if self.aim or self.cursor or self._mouse.is_dragging:
            self._mouse.let_go()
            self.stand_down()
        elif self._space.hasFocus():
            self._post.select(None)
        self._space.setFocus()

    def click(self, spot: Spot, adds: bool = False) -> None:
        if self._post.has_view and (intent := self._intent_at(spot, adds)):
            self.carry_out(intent)

    def carry_out(self, intent: Intent) -> None:
        if intent.run is None:
            self._post.tell(intent.lines[0])
            return
        self.stand_down()
        intent.run()
        if intent.tone == "danger":
            self._post.desk.toasts.show_text(sentence(intent.lines[-1]), "danger")

    def toggle_under_cursor(self) -> None:
        """The cursor stays, so that the next ship can be added."""
        if spot := self.cursor:
            if not self.aim and any(tag.seat != self._post.view.enemy for tag in aims.tags_at(spot)):
                self.click(spot, adds=True)
            self.put_cursor(spot)

    def show_intent(self, intent: Intent | None, place: Place) -> None:
        if intent is None:
            self._space.show_preview()
            return
        candidates = {key for spot in self.aim.candidates for key in spot.vessels} if self.aim else set()
        origin = self._post.ships[0].position if self._post.ships else None
        toasts = self._post.desk.toasts
        hint = Hint(place, tuple(map(sentence, intent.lines)), intent.tone, origin, toasts.box())
        self._space.show_preview(
            replace(intent.sketch, candidates=intent.sketch.candidates | candidates), hint
        )

    def _intent_at(self, spot: Spot, adds: bool = False) -> Intent | None:
        if self.aim is None:
            return aims.unbidden(self._post, spot, adds)
        return self.aim.shifted(spot) if adds and self.aim.shifted else self.aim.intent_at(spot)

    def _show(self, spot: Spot) -> None:
        self.show_intent(self._intent_at(spot), spot.place)

    def _narrate(self, paragraphs: list[str], spot: Spot) -> None:
        cursor, hint = self._space.camera.point(spot.place).toPoint(), self._space.hint
        self.narrator.tell(paragraphs, cursor, ". ".join(hint.lines) if hint else "", self.aim is None)

    def _read_out_selection(self) -> None:
        post = self._post
        if is_heard() and self.cursor is None and post.has_view and (ships := post.ships):
            lines = phrases.names(post.view, ships), phrases.doing(post.view, ships[0])
            self.narrator.tell([sentences([*lines, verbatim(address(ships[0].location))])])

    def _hover(self, spot: Spot | None) -> None:
        if not self._post.has_view or self._space.stage.is_playing:
            return
        self._hovered = spot
        if spot:
            self.cursor = self._thrust = self._space.cursor_place = None
            self.narrator.hush()
            self._show(spot)
        elif not self.cursor:
            self._space.show_preview()

    def _right_click(self, spot: Spot) -> None:
        if self.aim:
            self.stand_down()
        elif self._post.has_view and (intent := aims.inspecting(self._post, spot)):
            self.carry_out(intent)
        else:
            self._post.select(None)

    def _look(self) -> None:
        self._space.setFocus()
        self.put_cursor(self._spot_at(self._home()))

    def _inspect(self) -> None:
        cursor = self.cursor
        if self.spot and (intent := aims.inspecting(self._post, self.spot)):
            self.carry_out(intent)
            if cursor:
                self.put_cursor(cursor)
        else:
            self._post.tell(translate("tau_seti", "Put the cursor on a ship or a base first."))

    # The keyboard

    def _home(self) -> Place:
        ships, focus = self._post.ships, self._space.camera.focus
        return ships[0].position if ships and self._space.shows(ships[0].position) else (focus.x(), focus.y())

    def _spot_at(self, place: Place) -> Spot:
        """The cursor picks up whatever is in its cell."""
        camera, plot = self._space.camera, self._space.plot
        shares_cell = partial(share_a_cell, camera.zoom, place)
        inside = [vessel.place for vessel in plot.vessels if shares_cell(vessel.place)]
        inside += [station.place for station in plot.stations if shares_cell(station.place)]
        return (
            self._space.spot_at(camera.point(inside[0]))._replace(place=inside[0]) if inside else Spot(place)
        )

    def _step(self, columns: int, rows: int) -> None:
        if not self._post.has_view:
            return
        if order := self._thrust:
            percent = round(order.percent / _PERCENT_A_KEY - rows) * _PERCENT_A_KEY
            percent = min(max(percent, 0), self._post.view.rules.flight.throttle) if rows else order.percent
            self._turn_thrust(Accelerate(percent, (order.bearing + columns * _DEGREES_A_KEY) % 360))
            return
        cell, start = finest_cell(self._space.camera.zoom), self.cursor.place if self.cursor else self._home()
        x, y = (
            floor(min(max(at // cell + step, 0), SPACE // cell - 1) * cell + cell / 2) + 0.5
            for at, step in zip(start, (columns, rows), strict=True)
        )
        self.put_cursor(self._spot_at((x, y)))

    def _turn_thrust(self, order: Accelerate) -> None:
        self._thrust, (x, y) = order, self._post.ships[0].position
        across, down = along(order.bearing, FULL_THRUST * order.percent / 100 / self._space.camera.zoom)
        self.cursor, self._space.cursor_place = Spot((x + across, y + down)), None
        self._show(self.cursor)
        self._narrate([], self.cursor)

    def _confirm(self) -> None:
        if spot := self.cursor or (self._hovered if self.aim else None):
            self.click(spot)
        else:
            self._on_confirm()

    # Dragging

    def _pull(self, spot: Spot) -> Accelerate:
        start = self._post.ships[0].position
        points = length(spot.place[0] - start[0], spot.place[1] - start[1]) * self._space.camera.zoom
        percent = min(round(100 * points / FULL_THRUST), self._post.view.rules.flight.throttle)
        return Accelerate(percent, bearing(start, spot.place))

    def _steered(self, start: Spot, adds: bool) -> list[PieceId]:
        """The ships whose thrust a drag from there sets."""
        if adds or self._post.desk.seat.check_turn():
            return []
        return [PieceId(tag.number) for tag in aims.tags_at(start) if tag.seat != self._post.view.enemy]

    def _drag(self, start: Spot, end: Spot, adds: bool) -> None:
        post, camera = self._post, self._space.camera
        if not post.has_view:
            return
        if ids := self._steered(start, adds):
            if not set(ids) & set(post.group):
                post.gather(ids)
            self.show_intent(intents.thrust(post, self._pull(end)), end.place)
        else:
            self._space.band = QRectF(camera.point(start.place), camera.point(end.place)).normalized()
            self._space.show_preview()

    def _drop(self, start: Spot, end: Spot, adds: bool) -> None:
        post = self._post
        if not post.has_view:
            return
        if self._steered(start, adds):
            self.carry_out(intents.thrust(post, self._pull(end)))
        else:
            box = QRectF(QPointF(*start.place), QPointF(*end.place)).normalized()
            inside = [id for id, ship in post.view.side.ships.items() if box.contains(*ship.position)]
            post.gather([*inside, *(post.group if adds else ())])
