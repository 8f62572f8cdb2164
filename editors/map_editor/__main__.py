"""`rexqt-map-editor [FILE]`."""

from pathlib import Path
from typing import NoReturn

from editors.launch import launch
from rexqt.cli.window import check_display, load_qt
from rexqt.files.maps import read_map


def main() -> NoReturn:
    launch("rexqt-map-editor", "Draw and check maps, and edit saved games.", "a map or a saved game", _run)


def _run(path: Path | None) -> int:
    """File > Open starts another editor for a saved game, so every saved game comes this way."""
    world = read_map(path) if path else None
    check_display()
    load_qt()

    from editors.map_editor.window import MapWindow
    from rexqt.client.application import start_application

    app = start_application()
    window = MapWindow(world, path)
    window.show()
    window.begin()
    return app.exec()


if __name__ == "__main__":
    main()
