"""One value of the rules as the text of a spreadsheet's cell, and back again."""

import json
import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from typing import Any

from msgspec import inspect

from rexqt.core.text import BadInput, translate
from rexqt.files.faults import quoted, unfit
from rexqt.files.plaintext import is_one_line
from rexqt.files.shapes import Shape, spelt

NONE = "none"

# With the words that spreadsheets write in the commoner languages.
_YES = "true yes y t on 1 x ✓ wahr ja vrai oui verdadero verdadeiro vero sí si sim waar sant sand tosi prawda"
_NO = "false no n f off 0 falsch nein faux non falso não onwaar nee falskt falsk usann epätosi fałsz"
_SWITCHES = dict.fromkeys(f"{_YES} pravda igaz истина".split(), True) | dict.fromkeys(
    f"{_NO} nepravda hamis ложь".split(), False
)
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_IN_LIST = re.compile(rf"{_QUOTED}|[^\s,;|]+")
_IN_KEY = re.compile(rf"\s*{_QUOTED}\s*|[^.]+")
_NUMBER = re.compile(r"[-+]?(\d{1,20}([.,]\d{0,20})?|[.,]\d{1,20})(e[-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?P<mark>[ '’.,])\d{3}((?P=mark)\d{3})*((?!(?P=mark))[.,]\d+)?")
_TWO_WAYS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def cell_text(shape: Shape, value: Any) -> str:
    """No spreadsheet takes it for a formula, a date or anything else that it is not."""
    if value is None or value == []:
        return NONE
    if shape.is_word_list:
        return " ".join(map(spelt, value))
    if shape.is_word:
        return spelt(value)
    if not isinstance(value, str):
        return json.dumps(value)
    if not is_one_line(value) or not unicodedata.is_normalized("NFC", value):
        return json.dumps(value)
    is_safe = value[:1].isalpha() and value == value.strip() and value.casefold() not in (NONE, *_SWITCHES)
    return value if is_safe else f"'{value}"


def cell_value(shape: Shape, text: str, name: str) -> Any:
    """Raises `BadInput` that names the cell, if the text is of the wrong kind. Limits are not checked."""
    bare = text.strip()
    if bare.casefold() == NONE and (shape.is_optional or not shape.is_single):
        return [] if shape.is_list else None
    if shape.is_word_list:
        return [_word(word) for word in _IN_LIST.findall(bare)]
    if shape.is_word:
        return _word(bare)
    if isinstance(shape.type, inspect.StrType):
        return text.lstrip()[1:] if bare.startswith("'") else _unescaped(bare)
    bare = bare.removeprefix("'")
    if shape.is_switch and bare.casefold() in _SWITCHES:
        return _SWITCHES[bare.casefold()]
    if (shape.is_number or shape.is_switch) and (number := _number(bare, name)) is not None:
        if isinstance(shape.type, inspect.FloatType):
            return float(number)
        if number == int(number) and (shape.is_number or number in (0, 1)):
            return int(number) if shape.is_number else bool(number)
    raise BadInput(unfit(name, shape.type, text.strip()))


def key_words(text: str) -> list[str]:
    """The parts of a dotted key."""
    return [_word(word.strip()) for word in _IN_KEY.findall(text.strip())]


def _word(text: str) -> str:
    if text.startswith('"'):
        with suppress(ValueError):
            return _storable(json.loads(text))
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", text).lower())


def _unescaped(text: str) -> str:
    """Text in quotes is taken as it stands unless it has an escape, as what we write in them always does."""
    if re.fullmatch(_QUOTED, text) and "\\" in text:
        with suppress(ValueError):
            return _storable(json.loads(text))
    return text


def _storable(text: str) -> str:
    """Raises `ValueError` for half a character."""
    return text.encode().decode()


def _number(text: str, name: str) -> Decimal | None:
    digits = unicodedata.normalize("NFKC", text).lower().replace("−", "-").removesuffix("%").strip()
    digits = re.sub(r"^\((.*)\)$", r"-\1", digits)  # As accountants write a negative.
    if _TWO_WAYS.fullmatch(digits):
        line = translate("files", "{key} is {value}, which can be read two ways. Write {small} or {large}.")
        small = re.sub(r"\.?0*$", "", digits.replace(",", "."))
        small += "0" if _TWO_WAYS.fullmatch(small) else ""
        large = re.sub("[.,]", "", digits)
        raise BadInput(line.format(key=name, value=quoted(text), small=small, large=large))
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped["mark"], "")
    return Decimal(digits.replace(",", ".")) if _NUMBER.fullmatch(digits) else None
