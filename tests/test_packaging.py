import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from rexqt.files.bundled import bundled

ROOT = Path(__file__).resolve().parent.parent

PLAY_FROM_THE_WHEEL = """
import sys
from rexqt.cli import main
from rexqt.files.bundled import bundled
print(bundled("resources"), file=sys.stderr)
world = bundled("maps") / "three-crowns.rexmap"
main(["simulate", "rex", "--map", str(world), "--seed", "1", "--turns", "2", "--json"])
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel").resolve()
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_plays_outside_the_checkout(installed):
    run = subprocess.run(
        [sys.executable, "-c", PLAY_FROM_THE_WHEEL],
        cwd=installed.parent,
        env=os.environ | {"PYTHONPATH": str(installed)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.stderr.strip() == str(installed / "rexqt" / "resources")
    assert json.loads(run.stdout)["games"][0]["turns"] == 2


@pytest.mark.parametrize("folder", ["resources", "maps", "docs"])
def test_the_wheel_holds_all_of_the_data(installed, folder):
    assert files_in(installed / "rexqt" / folder) == files_in(ROOT / folder)


def test_the_wheel_offers_the_rexqt_command(installed):
    [entry_points] = installed.glob("*.dist-info/entry_points.txt")
    assert "rexqt = rexqt.cli:main" in entry_points.read_text()


def test_a_checkout_reads_its_own_data_and_not_the_copy_that_an_editable_install_makes():
    assert bundled("resources").resolve() == ROOT / "resources"
