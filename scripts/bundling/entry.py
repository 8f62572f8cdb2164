"""Every program of the bundle starts here, and its file's name tells which it is."""

import multiprocessing
import os
import sys
from importlib import import_module
from pathlib import Path

from rexqt.files.suite import SUITE

if __name__ == "__main__":
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # As on Windows, without a console.
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()
    programs = {listing.name: program for program, listing in SUITE.items()}
    import_module(programs.get(Path(sys.executable).stem, "rexqt") + ".__main__").main()
