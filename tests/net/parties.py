"""Hosts and guests for tests. All of them listen on, and call, 127.0.0.1 alone."""

import asyncio
import os
import sys
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from queue import Queue
from threading import Event, Thread

from msgspec import msgpack, structs
from websockets.exceptions import ConnectionClosed

from rexqt.cli import main
from rexqt.core.game import HUMAN, Player
from rexqt.core.user_bots import copy_of
from rexqt.files.saves import write_save
from rexqt.games import GAMES
from rexqt.net import link
from rexqt.net.host import Host
from rexqt.net.hosting import LOOPBACK, hosting_of
from rexqt.net.invitations import read_invitation
from rexqt.net.messages import VERSION, Hello, Seen, Update, Welcome, read_report
from rexqt.net.mirror import Mirror
from rexqt.net.pictures import pack_view
from tests.games.trials import seated

PATIENCE = 60
"""Seconds. Nothing takes so long unless it has failed."""


def gathering(name, seed=3, computer="passive"):
    """Two people, and a computer if there is room."""
    controllers = [HUMAN, HUMAN, computer][: GAMES[name].seats[-1]]
    return seated(name, seed, [Player(f"Seat {seat}", each) for seat, each in enumerate(controllers)])


def digest(view):
    """After a round trip, which turns a whole number in a float's place into a float."""
    return sha256(pack_view(copy_of(view, view.rules))).digest()


class HostThread:
    """A host in this process, so that a test can look at its match."""

    def __init__(self, match, path, port=0, **options):
        self.match, self.path, self.warnings = match, path, []
        self.hosting = hosting_of(match)
        self.hosting.listen_at(LOOPBACK, None, port)
        write_save(match, path)
        self.host = Host(match, path, self.hosting, lambda _: None, self.warnings.append, **options)
        ready = Event()

        async def run():
            self._loop = asyncio.get_running_loop()
            await self.host.run(ready.set)

        self._thread = Thread(target=lambda: asyncio.run(run()), daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self.host.stop)
            self._thread.join(PATIENCE)

    @contextmanager
    def caller(self, seat, key=b"", **hello):
        invitation = self.hosting.invitation(seat)
        with link.dial(invitation) as connection:
            caller = Caller(connection)
            caller.send(structs.replace(Hello(VERSION, invitation.secret, key), **hello))
            yield caller


class Caller:
    """A guest that says whatever a test tells it to."""

    def __init__(self, connection):
        self.connection, self.mirror, self.events = connection, None, []

    def send(self, request):
        self.connection.send(msgpack.encode(request))

    def until(self, kind, **fields):
        while True:
            report = read_report(self.connection.recv(PATIENCE))
            if isinstance(report, Welcome):
                self.mirror = Mirror(report)
            if isinstance(report, Update):
                self.events += self.mirror.take([report])
            if isinstance(report, kind) and all(getattr(report, k) == v for k, v in fields.items()):
                return report

    def until_acting(self):
        while not self.until(Update).cue.is_acting:
            pass

    def act(self, *steps):
        self.send(self.mirror.act(steps))
        return self.until(Update, is_answer=True)

    def why_it_is_hung_up_on(self):
        try:
            self.until(type(None))
        except ConnectionClosed as closing:
            return link.why_closed(closing)


# What the processes of a whole game run


def run_host(path, port, data, pipe):
    class Terminal:
        def __init__(self):
            self.text = ""

        def write(self, text):
            self.text += text

        def flush(self):
            pipe.send(self.text)

    os.environ["XDG_DATA_HOME"], sys.stdout = data, Terminal()
    sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    main(["host", path, "--port", str(port)])


def run_guest(code, script, pause_after, pipe):
    """It answers each view as the script says. After so many moves it tells the test, and waits."""
    link.PAUSES = (0.05,)
    arrivals, moves = Queue(), 0
    line = link.Link(read_invitation(code), arrivals.put)
    while True:
        report = arrivals.get(timeout=PATIENCE)
        if isinstance(report, Welcome):
            mirror = Mirror(report)
        elif isinstance(report, Update):
            mirror.take([report])
            line.send(Seen(report.serial))
            if mirror.cue.is_over:
                return
            if mirror.cue.is_acting:
                line.send(mirror.act([script[digest(mirror.view)]]))
                if (moves := moves + 1) == pause_after:
                    pipe.send("paused")
                    pipe.recv()
