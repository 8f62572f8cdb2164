"""The `rexqt` command. Qt and scipy are slow to load, so nothing here imports them until it must."""

from rexqt.cli.app import main

__all__ = ["main"]
