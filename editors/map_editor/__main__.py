"""`rexqt-map-editor [FILE]`."""

from pathlib import Path
from typing import NoReturn

from editors.launch import launch
from editors.map_editor.kinds import is_saved_game
from rexqt.cli.window import check_display, load_qt
from rexqt.files import saves
from rexqt.files.foreign import is_foreign, open_source
from rexqt.files.maps import read_map


def main() -> NoReturn:
    launch("rexqt-map-editor", "Draw and check maps, and edit saved games.", "a map or a saved game", _run)


def _run(path: Path | None) -> int:
    """File > Open starts another editor for a saved game, so every saved game comes this way."""
    if path and is_saved_game(path):
        return _edit_game(path)
    foreign = path if path and is_foreign(path) else None
    if foreign:
        open_source(foreign)  # A damaged file is one line, and no window.
    world = read_map(path) if path and not foreign else None
    check_display()
    load_qt()

    from editors.map_editor.window import MapWindow
    from rexqt.client.application import start_application

    app = start_application("editors.map_editor")
    window = MapWindow(world, None if foreign else path)
    window.show()
    window.begin()
    if foreign:
        window.filing.open(foreign)
    return app.exec()


def _edit_game(path: Path) -> int:
    saves.check_editable(path)
    match = saves.read_save(path)
    check_display()
    load_qt()

    from editors.map_editor.game_editor.window import GameEditorWindow
    from rexqt.client import passwords
    from rexqt.client.application import start_application

    app = start_application("editors.map_editor")
    if not passwords.have_all(None, match):
        return 1
    window = GameEditorWindow(match, path.absolute())
    window.show()
    window.begin()
    return app.exec()


if __name__ == "__main__":
    main()
