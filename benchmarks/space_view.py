"""How Tau Seti's window answers at 1366x768 with 100 ships a side, all in one battle and all under way."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication
from responsiveness import fresh_application, now, report

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.client.local_seat import LocalSeat
from rexqt.client.tau_seti import aims
from rexqt.client.tau_seti.playback import Playback
from rexqt.client.tau_seti.space.plot import Sketch
from rexqt.client.tau_seti.space.view import Spot
from rexqt.client.window import GameWindow
from rexqt.core.game import HUMAN, PASSIVE
from rexqt.games.tau_seti.commands import EndRound
from tests.games.tau_seti.scenes import Scene


def battle() -> Scene:
    scene, luck = Scene(controllers=(HUMAN, PASSIVE)), Random(1)
    for number, place in enumerate(luck.sample(range(120 * 70), 200)):
        velocity = luck.uniform(-4, 4), luck.uniform(-4, 4)
        kind = luck.choice(list(scene.rules.classes))
        scene.ship(kind, (440 + place % 120, 465 + place // 120), number % 2, velocity)
    return scene


def measure(name: str, works: Iterable[Callable[[], object]]) -> None:
    """Each includes the painting that follows it."""
    spans = []
    for work in works:
        start = now()
        work()
        QApplication.processEvents()
        spans.append((start, now()))
    report(name, spans)


def main() -> None:
    window = GameWindow(LocalSeat(battle().match))
    window.showNormal()
    window.resize(1366, 768)
    front = window.front
    post, space, stage = front.post, front.space, front.space.stage
    stage.speed = 0
    window.begin()
    window.screen_card.dismiss()
    QApplication.processEvents()

    def hover(x: float) -> None:
        spot = Spot((x, 400.0))
        front.pointer.show_intent(aims.unbidden(post, spot), spot.place)

    def frame(scene: object, progress: float) -> None:
        stage.scene, stage.progress = scene, progress
        space.update()

    look = space.camera.jump_to
    measure("a frame of zooming", (partial(look, QPointF(500, 500), 0.5 * 1.05**n) for n in range(120)))
    measure("a frame of panning", (partial(look, QPointF(480 + n, 500), 7) for n in range(40)))
    measure("selecting a ship", (partial(post.select, id) for id in range(1, 21)))
    measure("a hover with one ship", (partial(hover, x) for x in range(450, 550, 5)))
    measure(
        "an order to one ship", (lambda x=x: front.pointer.click(Spot((x, 400))) for x in range(450, 460))
    )
    measure("selecting all 100", [partial(post.gather, range(1, 101))] * 3)
    measure("a hover with all 100", (partial(hover, x) for x in range(450, 550, 5)))
    measure("sending all 100", (lambda x=x: front.pointer.click(Spot((x, 300))) for x in (300, 500, 700)))
    measure("autoshoot for all 100", [partial(window.commands.trigger, "autoshoot_fleet")])
    post.do(EndRound())
    while window.is_busy:
        QApplication.processEvents()
    post.select(None)
    space.show_orders(Sketch())
    for scene in Playback(post.view, post.view.side.resolution).scenes():
        if scene.bolts or scene.moves:
            stage.began.emit(scene, True)
            measure(f"a frame of “{scene.title}”", (partial(frame, scene, n / 40) for n in range(40)))
    window.leave()


if __name__ == "__main__":
    with fresh_application():
        main()
