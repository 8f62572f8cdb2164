"""Making a schedule by pointing at its stops. Each click is a command, so there is no draft to lose."""

from collections.abc import Callable
from functools import partial

from rexqt.client.kit.intents import Aim
from rexqt.client.rex import phrases
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.client.rex.railway import plans
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex import timetables
from rexqt.games.rex.commands import Assign, SetSchedule
from rexqt.games.rex.rules import rail
from rexqt.games.rex.schedules import Call, Pause, Schedule, Stop, Waypoint
from rexqt.games.rex.view import View


class Plotting:
    def __init__(
        self, post: Post, pointer: Pointer, number: int, train: PieceId | None, show: Callable[[int], object]
    ) -> None:
        """`train` joins the schedule with its first stop. `show` is told of the schedule as it grows."""
        self._post, self._pointer, self._show = post, pointer, show
        self._number, self._train = number, train
        self._is_new = number not in post.view.side.schedules

    @property
    def _schedule(self) -> Schedule:
        return self._post.view.side.schedules.get(self._number, Schedule("", ()))

    def go_on(self, before: Schedule | None = None) -> None:
        """The one choice that leaves the schedule as it was `before` is the one that closes the loop."""
        view, schedule = self._post.view, self._schedule
        places = _places(view, schedule)
        if schedule.stops:
            self._show(self._number)
        if schedule == before:
            text = translate("rex", "{schedule} is ready. {round_trip}").format(
                schedule=plans.title(view, self._number),
                round_trip=plans.round_trip(view, self._number, schedule),
            )
            self._post.tell(text, None)
            self._post.select_next_unit()
            return
        if places:
            prompt = translate("rex", "Choose the next stop, or the last again to wait there. Esc finishes.")
        else:
            prompt = translate("rex", "Choose the first stop: one of your bases, or a tile of rail.")
        aim = Aim(partial(self._intent, view), partial(self.go_on, schedule))
        camera = self._post.desk.canvas.camera
        centre = camera.shown.center()
        self._pointer.take_aim(aim, prompt, places[-1] if places else None)
        if before:  # The map must not slide from under the mouse between two clicks.
            camera.look_at(centre)

    def _intent(self, view: View, tile: Tile) -> Intent:
        number, old = self._number, self._schedule
        places, base = _places(view, old), view.at(tile)
        is_last = places[-1:] == [tile]
        if self._is_new and places[:1] == [tile] and not is_last:
            return Intent(None, [translate("rex", "Close the loop and finish"), *self._verdict(view, old)])
        stops = list(old.stops)
        stop: Stop = plans.usual_call(view, number, base) if base and view.is_base(base) else Waypoint(tile)
        if is_last and isinstance(pause := stops[-1], Pause):
            stop = Pause(pause.turns + 1)
            stops.pop()
        elif is_last:
            stop = Pause(1)
        if refusal := rail.check_stop(view, stop):
            return Intent.refused(refusal)

        schedule = Schedule(old.name, (*stops, stop))
        gist = translate("rex", "Stop {number}: {stop}")
        intent = Intent(None, [gist.format(number=len(schedule.stops), stop=phrases.stop(view, stop))])
        if isinstance(stop, Call) and (work := plans.transfers(view, number, stop)):
            intent.lines.append(work)
        intent.deeds.append(SetSchedule(number, schedule))
        if self._train and not stops:
            intent.deeds.append(Assign(self._train, number))
        if places:
            intent.lines += self._verdict(view, schedule)
        if places and not is_last:
            way = timetables.leg(view, plans.train_type(view, number), places[-1], tile)
            intent.drawn.append(plans.leg_line(places[-1], tile, way, len(stops), "good"))
            intent.tone = "warning" if way is None else "good"
        return intent

    def _verdict(self, view: View, schedule: Schedule) -> list[Message]:
        return [plans.round_trip(view, self._number, schedule), *plans.faults(view, self._number, schedule)]


def _places(view: View, schedule: Schedule) -> list[Tile]:
    return [tile for stop in schedule.stops if (tile := timetables.place(view, stop)) is not None]
