"""A walk through the windows, docks and dialogs, which `scripts/gallery.py` takes too.

Each leg is given `look(name, widget)`, which it calls while the widget is on show.
"""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from msgspec import msgpack
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton, QTabWidget
from shiboken6 import isValid

from editors.map_editor.game_editor.window import GameEditorWindow
from editors.map_editor.importing.dialog import ImportDialog
from editors.map_editor.window import MapWindow
from editors.map_generator.window import GeneratorWindow
from editors.spec_editor.filing import defaults_of
from editors.spec_editor.window import SpecEditor
from rexqt.client import passwords, preferences, prompts
from rexqt.client.app import Client
from rexqt.client.fronts import FRONTS
from rexqt.client.in_time.campaign.ending import Ending
from rexqt.client.in_time.campaign.progress import read_progress
from rexqt.client.in_time.campaign.screen import CampaignScreen
from rexqt.client.key_dialog import KeyCatcher
from rexqt.client.local_seat import LocalSeat, computers
from rexqt.client.mishaps import ReportDialog
from rexqt.client.network.doors import Fittings
from rexqt.client.network.host_program import HostProgram
from rexqt.client.network.hosting import HostDialog
from rexqt.client.network.joining import JoinDialog
from rexqt.client.network.lobby import Lobby
from rexqt.client.network.seat import GuestSeat
from rexqt.client.network.visit import Visit
from rexqt.client.new_game import NewGameDialog
from rexqt.client.replay.lapse import TimeLapse
from rexqt.client.replay.lapse_dialog import _Filming
from rexqt.client.tau_seti.post import tile_at
from rexqt.client.window import GameWindow
from rexqt.core.journal import Journal
from rexqt.core.passwords import Password
from rexqt.core.pins import Pin
from rexqt.files.bundled import bundled
from rexqt.files.foreign import open_source
from rexqt.files.maps import read_map
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from rexqt.games.invasion.commands import EndRound
from rexqt.games.rex.commands import Assign, Produce, SetSchedule
from rexqt.games.rex.schedules import Call, Schedule
from rexqt.mail import posting
from rexqt.mail.box import Box
from tests.client.in_time.scenes import against_computer, attack
from tests.client.tau_seti.admiral import solo
from tests.games.in_time.scenes import Scene, at
from tests.games.rex.scenes import skirmish
from tests.net.parties import PATIENCE, HostThread, gathering

SAMPLES = Path(__file__).parents[1] / "files" / "samples"
ROOM = QSize(1362, 734)
OPENERS = {"keys", "about", "help", "encyclopedia", "palette", "find"}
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


def _open(window):
    """As large as it would be on the smallest screen that it is made for, whatever this one is."""
    window.showNormal()
    window.resize(ROOM)


def _show(look, name, window):
    settle()
    look(name, window)


def _wait_until(condition):
    deadline = monotonic() + PATIENCE
    while not condition():
        assert monotonic() < deadline
        QApplication.processEvents()


def launcher(look):
    client = Client()
    client.show_launcher()
    settle()
    look("launcher", home := client.launcher)
    dialogs = {f"new-{name}": partial(NewGameDialog, game, home, True) for name, game in GAMES.items()} | {
        "host": lambda: HostDialog(GAMES["rex"], home),
        "join": lambda: JoinDialog(home),
        "campaign": lambda: CampaignScreen(home),
        "ending": lambda: Ending(read_progress(), home),
        "mishap": lambda: ReportDialog("Traceback", []),
    }
    for name, make in dialogs.items():
        peek(look, name, lambda make=make: prompts.run(make()))
    for name in ("preferences", "about", "search"):
        peek(look, name, getattr(home, name).click)
    client.replays.open(sample("rex"))
    _open(window := client.replays.window)
    _show(look, "replay", window)
    open_dialogs(look, window, set(SHARED))
    peek(look, "new-key", lambda: prompts.run(KeyCatcher(window, window.commands, "save")))
    with TemporaryDirectory() as folder:
        lapse = TimeLapse(window.seat.timeline(), [0], Path(folder) / "lapse.gif")
        peek(look, "filming", lambda: prompts.run(_Filming(window, lapse)))
    client.replays.close()
    client.tutorial()
    _open(window := client.window)
    _show(look, "tutorial", window)
    _leave(window)
    _discard(home)


SHARED = ("new_game", "open", "save_as", "about", "preferences", "import", "export", "generate")
"""The launcher's leg shows these, or they ask for a file or start a program."""


def _sit_down(match):
    if not match.inboxes:
        match.hand_to_person(computers(match)[0])
    window = GameWindow(LocalSeat(match))
    _open(window)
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
    window, seen = _sit_down(_armies() if name == "in-time" else read_save(sample(name))), set(SHARED)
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
        _show(look, "inspection", window)
        open_dialogs(look, window, seen)
    window.commands.trigger("look")
    _show(look, "cursor", window)
    window.show_story()
    _show(look, "story", window)
    window.seat.act([window.seat.game.seat_kit.resignation])
    _show(look, "verdict", window)
    _leave(window)


def field(look):
    window = _sit_down(read_save(sample("in-time")))
    window.commands.trigger("look")
    _show(look, "window", window)
    _leave(window)


def _order(look, window, *ids):
    for id in ids:
        refusal = window.commands.records[id].refusal
        assert not (refusal and refusal()), id
        peek(look, id, partial(window.commands.trigger, id))


def railway(look):
    """Rex with a stock in each city, a train on a schedule, and a crowd of panels."""
    scene = skirmish(".C0 .#R0 .# .# .#C0 .A0 .A0 .Cn", rules={"pooled": False})
    home, train, town = scene.at(0), scene.at(1), scene.at(4)
    scene.add(home, "army")
    porter = scene.add(home, "terra_porter")
    scene.side.features[:] = scene.state.features
    scene.do(SetSchedule(1, Schedule("1", (Call(home.id), Call(town.id)))), Assign(train.id, 1))
    scene.do(Produce(home.id, "terra_porter"))
    window = _sit_down(scene.match)
    post = window.front.post
    post.select(train.id)
    _show(look, "train", window)
    _order(look, window, "consign")
    post.select(porter.id)
    _order(look, window, "pack", "end_round")
    post.select(home.id)
    _show(look, "stock", window)
    window.docks.reveal("plans")
    _show(look, "plans", window)
    peek(look, "copy", window.docks["plans"].widget().copy.click)
    window.docks.reveal("trains")
    _show(look, "trains", window)
    post.select_many([scene.at(5).id, scene.at(6).id])
    _show(look, "party", window)
    post.inspect(scene.tile(7))
    window.commands.trigger("operation")
    window.docks.reveal("market")
    window.docks.reveal("plan")
    _show(look, "operation", window)
    _leave(window)


def rosters(look):
    """Battles in Time, from filling a unit's ranks to deploying them."""
    scene = Scene("0")
    decoy = scene.put(0, at(4, 4), "camouflage", ["levy"], ["archers", "spearmen"])
    army = scene.put(0, at(0))
    window = _sit_down(against_computer(scene).match)
    for unit, order in ((decoy, "bluff"), (army, "reinforce")):
        window.front.post.select(unit.id)
        _order(look, window, order)
    _leave(window)
    window = _sit_down(against_computer(attack(["levy", "archers"], ["spearmen"])).match)
    _show(look, "deployment", window)
    _leave(window)


def fleet(look):
    """Tau Seti with an enemy in range."""
    scene = solo()
    ship = scene.ship("frigate", (500, 500))
    scene.ship("frigate", (503, 502), seat=1)
    scene.settle()
    window = _sit_down(scene.match)
    window.front.post.select(ship.id)
    window.seat.keep_pins([Pin(tile_at((496, 497)), "44", True), Pin(tile_at((503, 502)), is_bookmark=True)])
    window.apply_preferences()
    _show(look, "window", window)
    window.docks.reveal("fire")
    _show(look, "fire", window)
    _order(look, window, "type_order", "end_round")
    _leave(window)


def mail(look):
    client, match = Client(), gathering("invasion")

    with TemporaryDirectory() as folder:
        peek(look, "seat", partial(client.postman.start, match, [0, 1]))
        posting.start(match, 0, Path(folder), False)
        client.open(Box(match.identity).current_file())
        _open(window := client.window)
        window.screen_card.dismiss()
        window.commands.trigger("note")
        _show(look, "note", window)
        window.commands.trigger("cancel")
        window.seat.act([EndRound()])
        _wait_until(lambda: client.postman.office.files)
        _show(look, "letter", window)
        peek(look, "last-word", window.screen_card.buttons[1].click)
        _leave(window)
    _discard(client.launcher)
    match.seating.passwords[1] = Password(b"", b"", 1)
    peek(look, "challenge", partial(passwords.admits, None, match, 1))
    window = GameWindow(LocalSeat(gathering("invasion")))
    _open(window)
    window.begin()
    _show(look, "handover", window)
    _leave(window)


def network(look):
    """As the person who hosts, whose lobby has all that a guest's has."""
    with TemporaryDirectory() as folder:
        host = HostThread(gathering("invasion"), Path(folder) / "hosted.rexsave")
        try:
            visit = Visit(host.hosting.invitation(0), HostProgram(host.hosting))
            _wait_until(lambda: visit.updates)
            peek(look, "lobby", lambda: prompts.run(Lobby(visit)))
            window = GameWindow(seat := GuestSeat(visit), furnish=partial(Fittings, seat))
            _open(window)
            window.begin()
            window.docks.reveal("company")
            _show(look, "window", window)
            _leave(window)
        finally:
            host.stop()


def _editor(look, window):
    _open(window)
    _show(look, "window", window)
    seen = set(SHARED)
    if hasattr(window, "docks"):
        open_docks(look, window, seen)
    open_dialogs(look, window, seen)


def map_editor(look):
    _editor(look, window := MapWindow(read_map(SAMPLES / "format-1.rexmap")))
    peek(look, "city", partial(window.name_city, next(iter(window.document.draft.sites))))
    picture = next((bundled("resources").parent / "docs" / "images").glob("*.png"))
    peek(look, "import", lambda: prompts.run(ImportDialog(window, open_source(picture), picture.name)))
    _discard(window)


def game_editor(look):
    _editor(look, window := GameEditorWindow(read_save(sample("rex")), sample("rex")))
    _discard(window)


def map_generator(look):
    window = GeneratorWindow()
    _wait_until(lambda: window.preview)
    _editor(look, window)
    _discard(window)


def spec_editor(look):
    window = SpecEditor(defaults_of(GAMES["rex"]))
    window.commands.trigger("lab")
    _editor(look, window)
    window.commands.trigger("lab")
    _show(look, "lab", window.lab if window.lab.isWindow() else window)
    for tab in range(1, (tabs := window.lab.findChild(QTabWidget)).count()):
        tabs.setCurrentIndex(tab)
        _show(look, f"lab-{tab}", window.lab if window.lab.isWindow() else window)
    _discard(window)


def _leave(window):
    window.leave()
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
    "railway": railway,
    "rosters": rosters,
    "fleet": fleet,
    "mail": mail,
    "network": network,
    "map-editor": map_editor,
    "game-editor": game_editor,
    "map-generator": map_generator,
    "spec-editor": spec_editor,
}
