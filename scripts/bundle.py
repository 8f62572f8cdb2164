"""Build dist/rexqt: all four programs in one folder that needs no Python.

    python scripts/bundle.py

It makes an environment of its own in build/, so that the bundle holds the pinned libraries and no others.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


def main():
    python = BUILD / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(BUILD / "venv", with_pip=True)
    spec = ROOT / "scripts" / "bundling" / "rexqt.spec"
    for step in (
        ["pip", "install", "--quiet", "--constraint", ROOT / "constraints.txt", f"{ROOT}[bundle]"],
        ["PyInstaller", "--noconfirm", "--log-level=WARN", "--distpath", ROOT / "dist", spec],
    ):
        clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        if failure := subprocess.run([python, "-m", *step], cwd=BUILD, env=clean, check=False).returncode:
            return failure
    print(f"The bundle is in {ROOT / 'dist'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
