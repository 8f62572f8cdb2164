"""The departments, in the order of their menus and docks."""

from rexqt.client.rex.department import Department

DEPARTMENTS: list[type[Department]] = []
