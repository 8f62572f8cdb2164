"""The libraries that rexqt runs on, and their licences, as their own metadata gives them."""

import re
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from typing import NamedTuple

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


class Library(NamedTuple):
    name: str
    version: str
    terms: str
    """The licence's short name, then any texts that come with the library."""


def libraries() -> list[Library]:
    """rexqt first, and then all that it needs, directly or not."""
    found: dict[str, Library] = {}
    wanted = ["rexqt"]
    while wanted:
        with suppress(PackageNotFoundError):
            package = distribution(wanted.pop())
            if package.name not in found:
                found[package.name] = Library(package.name, package.version, _terms(package))
                needs = (need for need in package.requires or () if "extra ==" not in need)
                wanted += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return sorted(found.values(), key=lambda library: (library.name != "rexqt", library.name.lower()))


def _terms(package: Distribution) -> str:
    names = package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []
    files = [file for file in package.files or () if file.parts[0].endswith("-info")]
    texts = []
    for file in (file for file in files if _LICENCE_FILE.search(str(file))):
        with suppress(OSError):
            texts.append(file.read_binary().decode(errors="replace"))
    return "\n\n".join([name.partition("\n")[0] for name in names] + texts)
