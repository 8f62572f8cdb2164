"""`rexqt-spec-editor [FILE]`."""

from pathlib import Path
from typing import NoReturn

from editors.launch import launch
from rexqt.cli.window import check_display, load_qt
from rexqt.files.rules import read_rules


def main() -> NoReturn:
    launch("rexqt-spec-editor", "Edit a game's rule tables.", "rules in TOML or CSV", _run)


def _run(path: Path | None) -> int:
    source = read_rules(path) if path else None
    check_display()
    load_qt()

    from editors.games import last_game
    from editors.spec_editor.filing import defaults_of
    from editors.spec_editor.window import SpecEditor
    from rexqt.client.application import start_application

    app = start_application("editors.spec_editor")
    window = SpecEditor(source or defaults_of(last_game(needs_maps=False)), path and path.absolute())
    window.show()
    return app.exec()


if __name__ == "__main__":
    main()
