"""Menu entries, icons and file associations for this user, on a Linux desktop or on Windows."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from platformdirs import user_data_path

from rexqt.core.text import BadInput, Message, translate
from rexqt.files.bundled import bundled
from rexqt.files.disk import make_folder, write_whole
from rexqt.files.suite import SUITE, FileType, Program, command_line, system_environment

Translations = Callable[[Message], dict[str, str]]
"""Gives the wordings of a message, by the codes of their languages."""

_TYPES = {program: listing.opens for program, listing in SUITE.items() if listing.opens}


def register(is_wanted: bool, translations: Translations) -> None:
    """Add them, or take them away. Raises `BadInput`."""
    if sys.platform == "darwin":
        raise BadInput(translate("files", "On macOS, move rexqt.app to Applications instead."))
    if sys.platform == "win32":
        _edit_registry(is_wanted)
        return
    share = user_data_path()
    for name, content in linux_files(translations).items():
        if is_wanted:
            make_folder((share / name).parent)
            write_whole(share / name, content)
        else:
            with suppress(OSError):
                (share / name).unlink()
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], capture_output=True, check=False, env=system_environment())


def linux_files(translations: Translations) -> dict[str, bytes]:
    """By their places under the user's data folder."""
    types = "".join(_mime_type(kind, SUITE[program].name) for program, kind in _TYPES.items())
    space = "http://www.freedesktop.org/standards/shared-mime-info"
    package = f'<?xml version="1.0" encoding="UTF-8"?>\n<mime-info xmlns="{space}">\n{types}</mime-info>\n'
    files = {"mime/packages/rexqt.xml": package.encode()}
    for program, listing in SUITE.items():
        picture = bundled("resources") / "art" / "icons" / f"{listing.name}.svg"
        files[f"icons/hicolor/scalable/apps/{picture.name}"] = picture.read_bytes()
        entry = _entry(program, translations(listing.purpose))
        files[f"applications/{listing.name}.desktop"] = entry.encode(errors="surrogateescape")
    return files


def _mime_type(kind: FileType, icon: str) -> str:
    return (
        f'  <mime-type type="{kind.mime}">\n    <comment>{kind.title}</comment>\n'
        f'    <icon name="{icon}"/>\n    <glob pattern="*{kind.suffix}"/>\n  </mime-type>\n'
    )


def _entry(program: Program, comments: dict[str, str]) -> str:
    listing = SUITE[program]
    fields = {
        "Type": "Application",
        "Name": listing.title,
        "Comment": str(listing.purpose),
        **{f"Comment[{language}]": comment for language, comment in comments.items()},
        "Exec": " ".join(map(_quoted, command_line(program))) + " %f",
        "Icon": listing.name,
        "Categories": "Game;StrategyGame;",
        "StartupWMClass": listing.name,
        **({"MimeType": f"{listing.opens.mime};"} if listing.opens else {}),
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in fields.items())


def _quoted(word: str) -> str:
    """A desktop unescapes it twice: once as any value, and once as an argument."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", word)
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n") + '"'


def windows_keys() -> dict[str, str]:
    """Each key's default value, under the user's classes. A key comes before those inside it."""
    keys: dict[str, str] = {}
    for program, kind in _TYPES.items():
        name, words = f"rexqt{kind.suffix}", command_line(program)
        keys |= {kind.suffix: name, name: kind.title, rf"{name}\DefaultIcon": f"{words[0]},0"}
        keys |= {rf"{name}\shell": "", rf"{name}\shell\open": ""}
        keys[rf"{name}\shell\open\command"] = f'{subprocess.list2cmdline(words)} "%1"'
    return keys


def _edit_registry(is_wanted: bool) -> None:
    if sys.platform == "win32":
        import winreg

        keys = {rf"Software\Classes\{key}": value for key, value in windows_keys().items()}
        try:
            for key in keys if is_wanted else reversed(keys):
                if is_wanted:
                    winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, keys[key])
                else:
                    with suppress(FileNotFoundError):
                        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
        except OSError as error:
            line = translate("files", "The registry cannot be changed: {reason}.")
            raise BadInput(line.format(reason=error.strerror)) from error
