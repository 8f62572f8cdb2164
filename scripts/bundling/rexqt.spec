# What PyInstaller puts in the bundle. scripts/bundle.py runs it.
import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from urllib.request import urlretrieve

from PIL import Image
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from rexqt.files.bundled import bundled
from rexqt.files.suite import SUITE

HERE, WORK = Path(SPECPATH), Path(workpath)


def icon_of(name):
    """Linux programs hold no icon: `rexqt desktop` gives them theirs."""
    if sys.platform == "linux":
        return None
    image = QImage(512, 512, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(bundled("resources") / "art" / "icons" / f"{name}.svg")).render(painter)
    path = WORK / (f"{name}.ico" if sys.platform == "win32" else f"{name}.icns")
    Image.frombytes("RGBA", (512, 512), bytes(image.constBits())).save(path)
    return str(path)


def add_licences(folder):
    """Python's and Qt's must go with them, and no package brings those."""
    folder.mkdir(exist_ok=True)
    shutil.copy(HERE.parent.parent / "LICENSE", folder / "rexqt.txt")
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (terms := Path(home, "LICENSE.txt")).exists():
            shutil.copy(terms, folder / "Python.txt")
    for name in ("GPL-3", "LGPL-3"):
        if (local := Path("/usr/share/common-licenses", name)).exists():
            shutil.copy(local, folder / f"Qt-{name}.txt")
        else:
            urlretrieve(f"https://www.gnu.org/licenses/{name.lower()}.0.txt", folder / f"Qt-{name}.txt")


found = Analysis(
    [str(HERE / "entry.py")],
    datas=[*collect_data_files("rexqt"), *copy_metadata("rexqt", recursive=True)],
    hiddenimports=[*collect_submodules("rexqt"), *collect_submodules("editors"), "scipy.sparse.csgraph"],
    excludes=["tkinter", "setuptools"],
    noarchive=True,  # Otherwise each program would hold its own copy of all the code.
)
code = PYZ(found.pure)


def program(name, icon, has_console=False):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, icon=icon_of(icon), console=has_console)


programs = [program(listing.name, listing.name) for listing in SUITE.values()]
if sys.platform == "win32":
    programs.append(program("rexqt-console", "rexqt", has_console=True))
add_licences(WORK / "licences")
licences = [(f"licences/{file.name}", str(file), "DATA") for file in (WORK / "licences").iterdir()]
folder = COLLECT(*programs, found.binaries, found.datas, licences, name="rexqt")

if sys.platform == "darwin":
    save = SUITE["rexqt"].opens
    opens = {"CFBundleTypeName": save.title, "CFBundleTypeExtensions": [save.suffix[1:]], "CFBundleTypeRole": "Editor"}
    BUNDLE(
        folder,
        name="rexqt.app",
        icon=icon_of("rexqt"),
        version=version("rexqt"),
        info_plist={"CFBundleExecutable": "rexqt", "CFBundleDocumentTypes": [opens], "NSHighResolutionCapable": True},
    )
