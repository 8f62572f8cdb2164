"""Settlements, containers, repairs, and the picture of who supplies whom."""

from rexqt.client.kit.agenda import ORDERS
from rexqt.core.text import translate

WORKS_MENU = ORDERS, translate("rex", "&Works")
