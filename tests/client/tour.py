"""A walk through the windows, docks and dialogs, which `scripts/gallery.py` takes too.

Each leg is given `look(name, widget)`, which it calls while the widget is on show.
"""

from functools import partial
from pathlib import Path

from msgspec import msgpack
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton
from shiboken6 import isValid

from editors.map_editor.game_editor.window import GameEditorWindow
from editors.map_editor.importing.dialog import ImportDialog
from editors.map_editor.window import MapWindow
from editors.map_generator.window import GeneratorWindow
from editors.spec_editor.filing import defaults_of
from editors.spec_editor.window import SpecEditor
from rexqt.client import preferences, prompts
from rexqt.client.app import Client
from rexqt.client.fronts import FRONTS
from rexqt.client.in_time.campaign.ending import Ending
from rexqt.client.in_time.campaign.progress import read_progress
from rexqt.client.in_time.campaign.screen import CampaignScreen
from rexqt.client.local_seat import LocalSeat, computers
from rexqt.client.mishaps import ReportDialog
from rexqt.client.network.hosting import HostDialog
from rexqt.client.network.joining import JoinDialog
from rexqt.client.new_game import NewGameDialog
from rexqt.client.window import GameWindow
from rexqt.core.journal import Journal
from rexqt.files.bundled import bundled
from rexqt.files.foreign import open_source
from rexqt.files.maps import read_map
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from tests.client.in_time.scenes import against_computer
from tests.games.in_time.scenes import Scene, at

SAMPLES = Path(__file__).parents[1] / "files" / "samples"
OPENERS = {"keys", "about", "help", "palette", "find"}
"""Besides the actions whose titles end in dots."""


def sample(game):
    return SAMPLES / ("format-1.rexsave" if game == "rex" else f"{game}-format-1.rexsave")


def settle():
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def peek(look, name, opener):
    """Look at whatever `opener` opens, and close it unanswered. File dialogs are the system's."""
    before, faults = {widget for widget in QApplication.topLevelWidgets() if widget.isVisible()}, []

    def visit():
        for dialog in set(QApplication.topLevelWidgets()) - before:
            if dialog.isVisible() and not dialog.inherits("QDockWidget"):
                before.add(dialog)
                try:
                    if not isinstance(dialog, QFileDialog):
                        settle()
                        look(name, dialog)
                except Exception as fault:
                    faults.append(fault)
                dialog.close()

    timer = QTimer(interval=0)
    timer.timeout.connect(visit)
    timer.start()
    opener()
    timer.stop()
    visit()
    settle()
    if faults:
        raise faults[0]


def open_dialogs(look, window, seen):
    """By each action and button that is allowed just now, and is not among those `seen`."""
    for id, action in list(window.commands.records.items()):
        is_opener = id in OPENERS or str(action.title).endswith("…")
        if is_opener and id not in seen and not (action.refusal and action.refusal()):
            seen.add(id)
            peek(look, id, action.run)
            _back_out(window)
    for button in filter(isValid, window.findChildren(QPushButton)):
        name = button.objectName() or button.text()
        if button.text().endswith("…") and button.isVisible() and button.isEnabled() and name not in seen:
            seen.add(name)
            peek(look, name, button.click)
            _back_out(window)


def _back_out(window):
    """Some ask for a tile, and not in a dialog."""
    if isinstance(window, GameWindow):
        window.front.pointer.stand_down()


def open_docks(look, window, seen):
    for dock in window.docks:
        was_closed = dock.isHidden()
        if was_closed or dock.visibleRegion().isEmpty():
            window.docks.reveal(dock.objectName())
            settle()
            look(dock.objectName(), dock if dock.isFloating() else window)
            open_dialogs(look, window, seen)
            dock.setHidden(was_closed)


def launcher(look):
    client = Client()
    client.show_launcher()
    settle()
    look("launcher", home := client.launcher)
    dialogs = {f"new-{name}": partial(NewGameDialog, game, home) for name, game in GAMES.items()} | {
        "host": lambda: HostDialog(GAMES["rex"], home),
        "join": lambda: JoinDialog(home),
        "campaign": lambda: CampaignScreen(home),
        "ending": lambda: Ending(read_progress(), home),
        "mishap": lambda: ReportDialog("Traceback", []),
    }
    for name, make in dialogs.items():
        peek(look, name, lambda make=make: prompts.run(make()))
    for name in ("preferences", "about"):
        peek(look, name, getattr(home, name).click)
    client.replays.open(sample("rex"))
    settle()
    look("replay", window := client.replays.window)
    open_dialogs(look, window, set(_SHARED))
    client.replays.close()
    _discard(home)


_SHARED = ("new_game", "open", "save_as", "about", "preferences", "import", "export", "generate")
"""The launcher's leg shows these, or they ask for a file or start a program."""


def _sit_down(match):
    if not match.inboxes:
        match.hand_to_person(computers(match)[0])
    window = GameWindow(LocalSeat(match))
    window.show()
    window.activateWindow()
    window.begin()
    while not window.seat.is_acting:
        QApplication.processEvents()
        if len(window.seat.people) > 1 and window.seat.number is None:
            window.seat.sit_down()
    window.screen_card.dismiss()
    settle()
    return window


def _armies():
    """The sample of Battles in Time is in the middle of a battle."""
    scene = Scene()
    scene.put(0, at(4, 4), pieces=["levy", "archers"])
    scene.put(0, at(4, 4), pieces=["spearmen"])
    match = against_computer(scene).match
    match.journal = Journal(msgpack.encode(match.state))
    return match


def game(name, look):
    window, seen = _sit_down(_armies() if name == "in-time" else read_save(sample(name))), set(_SHARED)
    look("window", window)
    open_dialogs(look, window, seen)
    open_docks(look, window, seen)
    window.docks.reset()
    counters = getattr(window.theatre.scene, "counters", {})
    own = (
        tile for tile in counters if counters[tile].is_city and window.front.post.piece_at(tile) is not None
    )
    if (city := next(own, next((tile for tile in counters if counters[tile].is_city), None))) is not None:
        window.front.post.inspect(city)
        settle()
        look("city", window)
        open_dialogs(look, window, seen)
    window.commands.trigger("look")
    settle()
    look("cursor", window)
    window.show_story()
    settle()
    look("story", window)
    window.leave()
    _discard(window)


def field(look):
    window = _sit_down(read_save(sample("in-time")))
    window.commands.trigger("look")
    settle()
    look("window", window)
    window.leave()
    _discard(window)


def _editor(look, window):
    window.show()
    settle()
    look("window", window)
    seen = set(_SHARED)
    if hasattr(window, "docks"):
        open_docks(look, window, seen)
    open_dialogs(look, window, seen)


def map_editor(look):
    _editor(look, window := MapWindow(read_map(SAMPLES / "format-1.rexmap")))
    picture = next((bundled("resources").parent / "docs" / "images").glob("*.png"))
    peek(look, "import", lambda: prompts.run(ImportDialog(window, open_source(picture), picture.name)))
    _discard(window)


def game_editor(look):
    _editor(look, window := GameEditorWindow(read_save(sample("rex")), sample("rex")))
    _discard(window)


def map_generator(look):
    _editor(look, window := GeneratorWindow())
    _discard(window)


def spec_editor(look):
    window = SpecEditor(defaults_of(GAMES["rex"]))
    window.lab.hide()
    _editor(look, window)
    window.lab.show()
    settle()
    look("lab", window.lab if window.lab.isWindow() else window)
    _discard(window)


def _discard(window):
    window.close()
    window.deleteLater()
    settle()


def prepare(app):
    app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    preferences.ANIMATION_SPEED.set(0)


LEGS = {
    "launcher": launcher,
    **{name: partial(game, name) for name in FRONTS},
    "field": field,
    "map-editor": map_editor,
    "game-editor": game_editor,
    "map-generator": map_generator,
    "spec-editor": spec_editor,
}
