"""What each editor does between its command line and its window."""

import argparse
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from rexqt.cli.output import complain, survive_any_encoding
from rexqt.core.text import BadInput


def launch(program: str, description: str, file_help: str, run: Callable[[Path | None], int]) -> NoReturn:
    """Exits with what `run` gives, with 1 for bad input, and with 2 for an unknown option."""
    survive_any_encoding()
    parser = argparse.ArgumentParser(program, description=description)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=file_help)
    parser.add_argument("--version", action="version", version=f"{program} {version('rexqt')}")
    try:
        sys.exit(run(parser.parse_args().file))
    except BadInput as error:
        complain(error.message)
        sys.exit(1)
