"""The course of a round: what comes next, what is amiss, and ending it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialogButtonBox

from rexqt.client import prompts
from rexqt.client.kit.agenda import END_TURN, TURN, RoundAgenda, Task
from rexqt.client.kit.needs import Need
from rexqt.client.kit.undone import UndoneDialog
from rexqt.client.notes import Urgency
from rexqt.client.tau_seti import news, phrases, prizes, thrift
from rexqt.client.tau_seti.intents import targets_of
from rexqt.client.tau_seti.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import Board, EndRound, Resign
from rexqt.games.tau_seti.duties import Watch
from rexqt.games.tau_seti.events import DutyStopped, Launched, OrderEnded, TauSetiEvent
from rexqt.games.tau_seti.rules import economy, gunnery, queueing
from rexqt.games.tau_seti.ships import MoveTo, Ship, Stop
from rexqt.games.tau_seti.space import centre_of, is_within
from rexqt.games.tau_seti.view import View
from rexqt.ui.actions import Action
from rexqt.ui.tables import Row
from rexqt.ui.words import say, sentence

_NEAR_CRASH = 2
"""Turns within which a collision holds up the end of a round."""


class Worry(NamedTuple):
    text: Message
    ship: PieceId
    causes: frozenset[object]
    """What the player waives by ending the round all the same. It holds up no other while these last."""
    is_about_fire: bool = False


class Agenda(RoundAgenda[Post]):
    def __init__(self, post: Post, open_yard: Callable[[], object]) -> None:
        super().__init__(post)
        self._open_yard = open_yard
        self._idle: dict[int, set[int]] = defaultdict(set)
        """By seat: the ships that were launched, or came to the end of an order, this turn."""
        self._waived: dict[int, set[object]] = defaultdict(set)
        self._worries: tuple[object, list[Worry]] = None, []
        self._shown: set[str] = set()
        """The tasks that the button has led to this round."""
        self._is_running = False
        self._next_turn = QTimer(post, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._run_on)
        post.needs.add_source(self._stoppages)
        post.needs.add_source(self._chores)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=TURN, refusal=self.post.desk.seat.check_turn)
        yield self.undo_action()
        yield self.end_action("E")
        tip = translate(
            "tau_seti", "End turns until a ship arrives, an enemy is sighted or anything else happens"
        )
        title = translate("tau_seti", "Fly on")
        yield entry("fly_on", title, self._fly_on, "Shift+E", "skip", refusal=self._check_fly_on, tip=tip)
        title = translate("tau_seti", "Resign")
        question = translate("tau_seti", "Give up this war? The other side wins.")
        yield entry(
            "resign", translate("tau_seti", "Resign…"), partial(self.post.give_up, title, question, Resign())
        )

    def _stoppages(self, view: View) -> Iterator[Need]:
        """The duties that the last turn stopped, until the ship is given something to do."""
        for event in view.side.resolution:
            if not isinstance(event, DutyStopped) or not (note := news.describe(view, event)):
                continue
            is_watch, id = isinstance(event.duty, Watch), PieceId(event.ship.number)
            if id in view.side.ships and not self.post.has_orders(id):
                urgency = Urgency.WOKE if is_watch else Urgency.STOPPED
                call = translate("tau_seti", "{ship} needs you").format(ship=view.title(event.ship))
                yield Need(urgency, note.text, id, details=(view.public.turn,), call=call)

    def _chores(self, view: View) -> Iterator[Need]:
        for worry in self.worries():
            ship = view.side.ships[worry.ship]
            urgency = Urgency.PERIL if view.maxa(ship) and not worry.is_about_fire else Urgency.ADVICE
            call = translate("tau_seti", "{ship} is in danger").format(ship=view.title(ship))
            topic = "" if worry.is_about_fire or urgency == Urgency.PERIL else "adrift"
            yield Need(urgency, worry.text, worry.ship, topic=topic, details=tuple(worry.causes), call=call)
        for ship in self.idle_ships():
            text = translate("tau_seti", "{ship} needs orders").format(ship=view.title(ship))
            yield Need(Urgency.IDLE_UNIT, text, ship.id)

    def idle_ships(self) -> list[Ship]:
        view = self.post.view
        idle = self._idle[view.side.seat]
        return [
            ship
            for id, ship in view.side.ships.items()
            if id in idle and not (ship.order or ship.duty) and view.maxa(ship)
        ]

    def note(self, events: Sequence[TauSetiEvent]) -> None:
        launched = (event.ship.number for event in events if isinstance(event, Launched))
        self._idle[self.post.view.side.seat].update(launched)

    def let_wait(self) -> None:
        """The selected ships need no orders this turn."""
        if not self.post.check_ships():
            self._idle[self.post.view.side.seat] -= set(self.post.group)
            self.post.needs.reconsider()
            self.post.gather([ship.id for ship in self.idle_ships()[:1]] or self.post.group)

    def worries(self) -> list[Worry]:
        key = self.post.desk.seat.number, self.post.desk.seat.revision
        if self._worries[0] != key:
            self._worries = key, [*self._perils(), *self._silences()]
        return self._worries[1]

    def is_any_silent(self) -> bool:
        return any(worry.is_about_fire for worry in self.worries())

    def _perils(self) -> Iterator[Worry]:
        view = self.post.view
        for id, track in self.post.forecast.tracks.items():
            ship, is_far_off = view.side.ships[id], track.collision and track.collision.turn > _NEAR_CRASH
            if not is_far_off and (peril := phrases.peril(view, ship, track)):
                yield Worry(peril, id, frozenset([(id, ship.order, track.collision is None)]))

    def _silences(self) -> Iterator[Worry]:
        view = self.post.view
        barrage, worthy = thrift.Barrage(view), gunnery.worthy_targets(view)
        places = {target: at for target, at in worthy.items() if not barrage.is_enough(target)}
        for id, ship in view.side.ships.items():
            if ship.targets or (reach := gunnery.reach(view, ship)) is None:
                continue
            here = ship.location
            if causes := frozenset(
                (id, target) for target, at in places.items() if is_within(reach, here, at)
            ):
                text = translate("tau_seti", "{ship} has a target in range, and no fire order")
                yield Worry(text.format(ship=view.title(ship)), id, causes, is_about_fire=True)

    def next_task(self) -> Task:
        post = self.post
        if not post.view.side.ships and "yard" not in self._shown:
            return Task(translate("tau_seti", "Build your first ships"), self._visit_yard)
        silent = [worry.ship for worry in self._fresh_worries() if worry.is_about_fire]
        if silent and "fire" not in self._shown:
            return Task(
                translate("tau_seti", "%n ships can fire", None, len(silent)),
                partial(self._visit_guns, silent),
            )
        if "prize" not in self._shown and (boardings := prizes.in_reach(post)):
            return Task(translate("tau_seti", "A prize is in reach"), partial(self._visit_prize, boardings))
        if idle := self.idle_ships():
            later = [ship for ship in idle if ship.id > (post.selected or 0)]
            title = translate("tau_seti", "%n ships need orders", None, len(idle))
            return Task(title, partial(post.select, (later or idle)[0].id))
        return Task(END_TURN, self.end_round)

    def nudge(self) -> Message | None:
        if [ship.id for ship in self.idle_ships()] != [self.post.selected] or len(self.post.group) > 1:
            return None
        if prizes.in_reach(self.post):
            return None
        if any(worry.is_about_fire for worry in self._fresh_worries()):
            return None
        text = translate("tau_seti", "Click where {ship} should go, or press Space to let it wait.")
        return text.format(ship=self.post.view.title(self.post.ships[0]))

    def begin_round(self) -> None:
        side = self.post.view.side
        self._idle[side.seat] = {
            event.ship.number for event in side.resolution if isinstance(event, OrderEnded)
        }
        self.note(news.by_turn(self.post.view, self.post.desk.seat.news)[-1][1])  # After a save is opened.
        self._shown.clear()
        self.post.needs.reconsider()
        self.post.reference = None

    def open_round(self) -> None:
        """Once the last turn has been shown."""
        self.post.needs.forget_the_past()
        self._after_marching(self._offer_round)

    def _after_marching(self, go_on: Callable[[], object]) -> None:
        if next(self.post.marching(), None):
            self.post.act((), go_on)
        else:
            go_on()

    def _offer_round(self) -> None:
        post, view = self.post, self.post.view
        self._waived[view.side.seat] &= {cause for worry in self.worries() for cause in worry.causes}
        is_quiet = not (self.idle_ships() or self._fresh_worries() or news.is_eventful(view))
        self._is_running = self._is_running and is_quiet and not self._check_fly_on()
        if self._is_running:
            self._next_turn.start()
        elif idle := [ship.id for ship in self.idle_ships()]:
            post.selected = None  # The first ship of a turn is measured from the star base.
            post.gather(post.group if set(post.group) & set(idle) else idle[:1])
        elif post.ships:
            post.gather(post.group, shows_panel=False)

    def end_round(self) -> None:
        """Standing orders have already run, unless that was undone."""
        self._after_marching(self._close_round)

    def _close_round(self) -> None:
        post, worries = self.post, self._fresh_worries()
        if worries:
            dialog = self._dialog(worries)
            if not prompts.run(dialog):
                self._is_running = False
                post.select(dialog.piece or worries[0].ship)
                return
            self._waived[post.view.side.seat].update(*(worry.causes for worry in self._fresh_worries()))
        post.do(EndRound())

    def _dialog(self, worries: Sequence[Worry]) -> UndoneDialog:
        post = self.post
        rows = [
            Row(
                (each.is_about_fire, each.ship),
                [sentence(each.text)],
                tone="warning" if each.is_about_fire else "danger",
            )
            for each in worries
        ]
        dialog = UndoneDialog(post.desk.window, rows, translate("tau_seti", "Click a line to see to it."))
        if silent := [post.view.side.ships[worry.ship] for worry in worries if worry.is_about_fire]:
            title = say(translate("tau_seti", "&Autoshoot and end turn"))
            button = dialog.buttons.addButton(title, QDialogButtonBox.ButtonRole.AcceptRole)
            button.clicked.connect(lambda: post.act(thrift.autoshoot(post.view, silent)))
        return dialog

    def _fresh_worries(self) -> list[Worry]:
        return [worry for worry in self.worries() if worry.causes - self._waived[self.post.view.side.seat]]

    def _visit_yard(self) -> None:
        self._shown.add("yard")
        self._open_yard()
        self.post.selection_changed.emit()

    def _visit_guns(self, ships: Sequence[PieceId]) -> None:
        self._shown.add("fire")
        self.post.raise_panel("fire")
        self.post.gather(ships, shows_panel=False)
        targets = map(self.post.view.target_location, targets_of(self.post))
        self.post.space.frame([*(ship.position for ship in self.post.ships), *targets])
        self.post.tell(translate("tau_seti", "Click a target, or press [[W]] to autoshoot."), None)

    def _visit_prize(self, boardings: Sequence[Board]) -> None:
        post = self.post
        self._shown.add("prize")
        hulk = post.view.side.contacts[boardings[0].contact]
        ships = [post.view.side.ships[each.ship] for each in boardings if each.contact == hulk.number]
        captor = max(ships, key=post.view.maxa)
        post.select(captor.id)
        post.space.frame([captor.position, hulk.position])
        text = translate("tau_seti", "Click {hulk} to capture it, or press [[T]] and Enter.")
        post.tell(text.format(hulk=post.view.title(hulk)), None)

    def _check_fly_on(self) -> Message | None:
        post = self.post
        if refusal := post.desk.seat.check_turn():
            return refusal
        if len(post.desk.seat.people) > 1:
            return translate("tau_seti", "The other player has orders to give each turn.")
        side = post.view.side
        is_saving = side.queue.purchases and not side.queue.is_paused and economy.income(post.view)
        is_saving = is_saving and queueing.price(post.view, side.queue.purchases[0]) > side.ru
        if not (
            is_saving
            or any(isinstance(ship.order, MoveTo | Stop) or ship.is_repairing for ship in side.ships.values())
        ):
            return translate("tau_seti", "No ship is on its way anywhere.")
        return None

    def _fly_on(self) -> None:
        ships, space = self.post.ships, self.post.space
        if ships and not any(space.shows(ship.position) for ship in ships):
            goals = (centre_of(ship.destination) for ship in ships if ship.destination)
            space.frame([*(ship.position for ship in ships), *goals])
        self._is_running = True
        self.end_round()

    def _run_on(self) -> None:
        if self._is_running and not self._check_fly_on():
            self.end_round()

    def halt(self) -> None:
        """The player has taken a hand, so no more turns end by themselves."""
        self._is_running = False
