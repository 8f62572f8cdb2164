"""Battles in Time: units manoeuvre on a strategic map, and their pieces fight on a field."""
