import json
import shlex
from typing import NamedTuple

import pytest

from rexqt.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def rexqt(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder. Words after the first are passed as they are."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(line, *words):
        with pytest.raises(SystemExit) as ended:
            main([*shlex.split(line), *map(str, words)])
        return Run(ended.value.code, *capsys.readouterr())

    return run
