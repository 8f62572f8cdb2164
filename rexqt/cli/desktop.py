"""`rexqt desktop`: menu entries and file associations."""

from typing import Annotated

import typer

from rexqt.cli.output import say
from rexqt.core.text import translate
from rexqt.files.desktop import register


def desktop(remove: Annotated[bool, typer.Option("--remove", help="Take them away again.")] = False) -> None:
    """Add the programs to your desktop, so that a double click opens a saved game or a map."""
    from rexqt.ui.languages import translations  # The other commands run without Qt.

    register(not remove, translations)
    if remove:
        say(translate("cli", "rexqt is no longer on your desktop."))
    else:
        say(
            translate("cli", "Saved games and maps now open with a double click. Repeat this if rexqt moves.")
        )
