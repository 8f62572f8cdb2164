"""The `rexqt` command. Qt and scipy are slow to load, so nothing here imports them until it must."""

from rexqt.core.loading import lasting_imports

with lasting_imports():
    from rexqt.cli.entry import main

__all__ = ["main"]
