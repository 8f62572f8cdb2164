"""A page for each type and each terrain, made from the rules in force. All of their text is escaped."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from rexqt.client.help.manual import TABLE, Page, heading
from rexqt.core.game import AnyGame
from rexqt.core.text import translate
from rexqt.files.rules import load_rules
from rexqt.files.shapes import Key, Shape, Tables, as_tables, shape_of, type_tables, value_at
from rexqt.ui.numbers import figure
from rexqt.ui.words import say, titled, worded

PICTURE = 96
_TOLD_ABOVE = ("name", "picture", "description", "names")
_NOTHING = "–"


class Encyclopedia:
    def __init__(self, game: AnyGame, rules: Any) -> None:
        self._game, self._rules, self._shape = game, rules, shape_of(game.rules_type)
        self._tables: Tables = as_tables(rules)
        self._usual: Tables = as_tables(load_rules(game))
        self._sorts = type_tables(self._shape, game.rule_kit.types)
        kit = game.rule_kit
        self._fighters = kit.fighters(rules) if kit.fighters else list(self._tables[kit.types])

    def chapters(self) -> dict[str, list[Page]]:
        """By title."""
        found = {
            worded(self._shape.title_at(table)): [self._type(table, kind) for kind in self._tables[table]]
            for table in self._sorts
        }
        if kit := self._game.map_kit:
            found[say(translate("help", "Terrain"))] = [self._terrain(name) for name in kit.terrains]
        return found

    def _type(self, table: str, kind: str) -> Page:
        spec, shape = self._tables[table][kind], self._shape.at(table, kind)
        parts = [heading(1, worded(spec["name"]))]
        if "picture" in spec:
            about = escape(worded(spec.get("description", "")))
            parts.append(_banner(f"piece/{quote(spec['picture'], '')}", about))
        columns = [key for key in shape.columns() if key[0] not in _TOLD_ABOVE]
        by_ground = [key for key in columns if self._is_by_ground(shape.at(*key))]
        rows = [self._figure((table, kind), key, shape) for key in columns if key not in by_ground]
        titles = translate("help", "Figure"), translate("help", "Value"), translate("help", "Meaning")
        parts.append(_table([say(title) for title in titles], filter(None, rows)))
        parts += [self._grounds(kind, shape.at(*key)) for key in by_ground]
        if table == self._game.rule_kit.types and kind in self._fighters:
            label = say(translate("help", "Its chances against each other type"))
            parts.append(f'<p><a href="{_address("duels", kind)}">{escape(label)}</a></p>')
        return Page(_address(table, kind), worded(spec["name"]), "\n".join(parts))

    def _figure(self, row: Key, key: Key, shape: Shape) -> list[str] | None:
        """Nothing for an ability that it lacks, unless these rules took it away."""
        value = value_at(self._tables, (*row, *key))
        usual, part = value_at(self._usual, (*row, *key), value), shape.at(*key)
        if not value and value == usual:
            return None
        shown = escape(titled(value)) if value == row[-1] else self._words(value, part)
        if value != usual:
            change = escape(say(translate("help", "(usually {value})").format(value="\0")))
            shown = f"<b>{shown}</b> " + change.replace("\0", self._words(usual, part))
        return [escape(worded(shape.title_at(*key))), shown, escape(worded(part.help))]

    def _words(self, value: Any, shape: Shape) -> str:
        match value:
            case bool():
                return say(translate("help", "Yes") if value else translate("help", "No"))
            case int() | float():
                return figure(value, "g" if isinstance(value, float) else "")
            case str():
                return self._link(value) or escape(titled(value) if shape.is_word else value)
            case list() if value:
                return ", ".join(self._words(item, shape.at(0)) for item in value)
            case dict() if value:
                return ", ".join(
                    f"{self._link(key) or escape(titled(key))} {self._words(item, shape.at(key))}"
                    for key, item in value.items()
                )
        return _NOTHING

    def _link(self, key: str) -> str | None:
        for table in self._sorts:
            if key in self._tables[table]:
                return (
                    f'<a href="{_address(table, key)}">{escape(worded(self._tables[table][key]["name"]))}</a>'
                )
        if self._game.map_kit and key in self._game.map_kit.terrains:
            return f'<a href="{_address("terrain", key)}">{escape(titled(key))}</a>'
        return None

    def _is_by_ground(self, shape: Shape) -> bool:
        return bool(self._game.rule_kit.figure and shape.entry and shape.entry.fields and shape.choices)

    def _grounds(self, kind: str, shape: Shape) -> str:
        figure_of, columns = self._game.rule_kit.figure, shape.at("")
        assert figure_of
        rows = (
            [
                escape(worded(columns.title_at(name))),
                *(str(figure_of(self._rules, kind, on, name)) for on in shape.choices),
            ]
            for name in columns.fields
        )
        table = _table(["", *map(titled, shape.choices)], rows)
        return heading(2, say(translate("help", "By ground")), "ground") + table

    def duels(self, kind: str) -> Page:
        """Made only when asked for, since some games play their duels out."""
        kit, rules, types = self._game.rule_kit, self._rules, self._tables[self._game.rule_kit.types]

        def chance(attacker: str, defender: str) -> str:
            can_fight = kit.can_attack(rules, attacker, defender)
            return figure(self._game.duel(rules, attacker, defender), ".0%") if can_fight else _NOTHING

        rows = (
            [self._link(other) or "", chance(kind, other), chance(other, kind)]
            for other in self._fighters
            if not kit.family or types[other][kit.family] == types[kind][kit.family]
        )
        titles = (
            translate("help", "Against"),
            translate("help", "It attacks, and wins"),
            translate("help", "It is attacked, and loses"),
        )
        terms = f"<p>{escape(say(kit.duel_terms))}</p>" if kit.duel_terms else ""
        body = (
            heading(1, worded(types[kind]["name"])) + terms + _table([say(title) for title in titles], rows)
        )
        return Page(_address("duels", kind), worded(types[kind]["name"]), body)

    def _terrain(self, name: str) -> Page:
        assert self._game.map_kit
        facts = self._game.map_kit.facts(self._rules, name)
        items = "".join(f"<li>{self._linked(say(fact))}</li>" for fact in facts)
        html = heading(1, titled(name)) + _banner(f"ground/{name}", f"<ul>{items}</ul>")
        return Page(_address("terrain", name), titled(name), html)

    def _linked(self, text: str) -> str:
        """With each type's name leading to its page."""
        kinds = {worded(spec["name"]): kind for kind, spec in self._tables[self._game.rule_kit.types].items()}
        names = "|".join(map(re.escape, sorted(kinds, key=len, reverse=True)))
        parts = re.split(rf"(?<!\w)({names})(?!\w)", text)
        return "".join((part in kinds and self._link(kinds[part])) or escape(part) for part in parts)


def _address(table: str, key: str) -> str:
    return f"{table}/{quote(key, '')}"


def _banner(picture: str, markup: str) -> str:
    image = f'<img src="{picture}" width="{PICTURE}" height="{PICTURE}">'
    return f'<table cellpadding="6"><tr><td>{image}</td><td valign="middle">{markup}</td></tr></table>'


def _table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are markup already."""
    head = "".join(f"<th>{escape(title)}</th>\n" for title in titles)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>\n" for cell in row) + "</tr>" for row in rows)
    return f"{TABLE}<tr>{head}</tr>{body}</table>"
