"""`rexqt-map-generator [FILE]`."""

from pathlib import Path
from typing import NoReturn

from editors.launch import launch
from rexqt.cli.window import check_display, load_qt
from rexqt.files.maps import read_map


def main() -> NoReturn:
    launch("rexqt-map-generator", "Make a random map.", "a generated map, to begin with its settings", _run)


def _run(path: Path | None) -> int:
    world = read_map(path) if path else None
    check_display()
    load_qt()

    from editors.map_generator.window import GeneratorWindow
    from rexqt.client.application import start_application

    app = start_application("editors.map_generator")
    window = GeneratorWindow()
    if path and world:
        window.take_recipe(world, path)
    window.show()
    return app.exec()


if __name__ == "__main__":
    main()
