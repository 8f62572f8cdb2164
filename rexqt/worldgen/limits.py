"""Refusing a setting that is out of range."""

from rexqt.core.text import BadInput, Message, translate


def check_range(setting: Message | str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        line = translate("world", "{setting} must be from {least} to {most}, not {value}.")
        raise BadInput(line.format(setting=setting, least=least, most=most, value=value))
