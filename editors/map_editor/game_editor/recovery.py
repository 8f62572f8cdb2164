"""Copies of unsaved edits to a game. One that a crash left is offered when that game is next opened."""

import os
from hashlib import sha256
from pathlib import Path

from rexqt.client import prompts
from rexqt.client.copies import Copy
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, translate
from rexqt.files.saves import SUFFIX, read_save, write_save


class GameBackup(Copy):
    folder_name, suffix = "unsaved-games", SUFFIX

    @classmethod
    def of(cls, path: Path) -> "GameBackup":
        return cls(prefix=_mark(path))

    def write(self, match: AnyMatch) -> None:
        """Raises `BadInput` if it cannot."""
        self._prepare()
        write_save(match, self.file)


def offer_recovery(path: Path) -> tuple[AnyMatch, GameBackup] | None:
    """One that is neither recovered nor discarded is offered again the next time."""
    question = translate("game_editor", "An editor stopped before its changes to {file} were saved.")
    for orphan in GameBackup.orphans(_mark(path)):
        try:
            match = read_save(orphan.file)
        except BadInput as error:
            prompts.complain(None, orphan.found, error.message)
            orphan.discard()
            continue
        if orphan.is_wanted(None, question.format(file=path.name)):
            return match, orphan
    return None


def _mark(path: Path) -> str:
    return sha256(os.fsencode(path.resolve())).hexdigest()[:16]
