"""Settlements, containers, repairs, and the picture of who supplies whom."""

from rexqt.core.text import translate

WORKS_MENU = translate("rex", "&Works")
