"""Which of this program's two windows a file is for."""

from pathlib import Path

from rexqt.files import archives
from rexqt.files.disk import reading
from rexqt.files.kinds import Kind, kind_of


def is_saved_game(path: Path) -> bool:
    """Raises `BadInput` if there is no reading it."""
    with reading(path, archives.LARGEST) as file:
        return kind_of(file) is Kind.SAVE
