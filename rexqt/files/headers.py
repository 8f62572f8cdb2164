"""The format number that every file of ours declares."""

from rexqt.core.text import BadInput, translate
from rexqt.files.faults import quoted


def check_format(found: object, newest: int) -> None:
    if type(found) is not int or found < 1:
        line = translate("files", "format must be a whole number from 1 up, not {value}.")
        raise BadInput(line.format(value=quoted(found)))
    if found > newest:
        line = translate(
            "files", "It is from a newer version of rexqt: format {found}, where this one reads {newest}."
        )
        raise BadInput(line.format(found=quoted(found), newest=newest))
