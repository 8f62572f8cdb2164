"""The data that ships with the program."""

from functools import cache
from importlib import resources
from pathlib import Path


@cache
def bundled(folder: str) -> Path:
    """`resources`, `maps`, `docs` or `i18n`: inside the package when installed, beside it in a checkout."""
    package = Path(str(resources.files("rexqt")))
    return package / folder if (package / folder).is_dir() else package.parent / folder
