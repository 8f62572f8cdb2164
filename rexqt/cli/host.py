"""`rexqt host FILE`: a game that people join over a network."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from rexqt.cli import setups
from rexqt.cli.output import complain, say
from rexqt.core.fields import warm_up
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import blaming, check_writable
from rexqt.files.saves import read_save
from rexqt.lab import entrants

if TYPE_CHECKING:
    from rexqt.net.host import Host
    from rexqt.net.hosting import Hosting


def host(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved game, kept current.")],
    listen: Annotated[
        str | None,
        typer.Option(metavar="IP", help="Where to listen. At first 127.0.0.1; 0.0.0.0 is every network."),
    ] = None,
    address: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name or address to put in the invitations.")
    ] = None,
    port: Annotated[int | None, typer.Option(metavar="N", help="At first 19950. 0 is any free one.")] = None,
    patience: Annotated[
        float | None,
        typer.Option(metavar="MINUTES", help="Then a computer plays for someone who keeps others waiting."),
    ] = None,
    bots: setups.Bots = None,
    is_attended: Annotated[bool, typer.Option("--for-window", hidden=True)] = False,
) -> None:
    """Run a saved game for people to join, and print their invitations."""
    import asyncio  # These would slow the start of every other command.

    from rexqt.net.host import Host
    from rexqt.net.hosting import hosting_of

    if patience is not None and not patience >= 0:
        raise BadInput(translate("cli", "--patience is a number of minutes, from 0."))
    match = read_save(path)
    check_writable(path)
    entrants.admit(match, bots or (), forgive=complain)
    with blaming(path):
        entrants.check_all_present(match)
        hosting = hosting_of(match)
    hosting.listen_at(listen, address, port)
    chatter = (lambda _: None) if is_attended else _note
    seconds = None if patience is None else 60 * patience
    server = Host(match, path, hosting, chatter, _note, is_attended, seconds)

    warm_up()  # Left to the first route, this would hold up a guest's move.

    async def run() -> None:
        loop = asyncio.get_running_loop()

        def stop(*_: object) -> None:
            loop.call_soon_threadsafe(server.stop)

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        if is_attended:  # The window holds the other end of stdin, so even its crash ends the host.
            Thread(target=lambda: stop(os.read(0, 1)), daemon=True).start()
        await server.run(lambda: _print_invitations(server, hosting, chatter))

    asyncio.run(run())


def _note(line: Message) -> None:
    with suppress(OSError):  # Play outlasts the terminal.
        complain(line)


def _print_invitations(server: "Host", hosting: "Hosting", chatter: Callable[[Message], object]) -> None:
    match = server.table.match
    for seat in hosting.secrets:
        line = translate("cli", "{player}: {code}")
        say(line.format(player=match.players[seat].name, code=hosting.invitation(seat).code))
    sys.stdout.flush()
    line = translate("cli", "Hosting {game} at turn {turn}. Send each person their own line. Ctrl+C stops.")
    chatter(line.format(game=match.game.title, turn=match.turn))
    if hosting.is_private:
        chatter(translate("cli", "Only this computer can join. For others, add --listen 0.0.0.0"))
