"""Each city's three technologies."""

from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Research
from rexqt.games.rex.events import Look, Researched
from rexqt.games.rex.rules import economy
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import TOP_LEVEL
from rexqt.games.rex.state import City, Line
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.view import View


def price(rules: Rules, line: Line) -> int:
    """Of an attempt at the next level."""
    return rules.research.price[line.level - 1]


def check_research(view: View, command: Research) -> Message | None:
    line = view.side.cities[command.city].lines[command.tech]
    if view.side.is_neutral:
        return translate("rex", "The Neutral Player's cities advance by themselves.")
    if line.level == TOP_LEVEL:
        return translate("rex", "That technology is at its highest level.")
    if (wait := line.research_turn - view.public.turn) > 0:
        return translate("rex", "The next level can be attempted in %n turns.", None, wait)
    if view.side.credits < price(view.rules, line):
        return translate("rex", "An attempt costs {price} MC, and you have {credits}.").format(
            price=price(view.rules, line), credits=view.side.credits
        )
    return None


def research(play: Play, command: Research) -> None:
    city = play.side.cities[command.city]
    line = city.lines[command.tech]
    level = line.level + 1
    economy.earn(play, -price(play.rules, line), "research")
    has_succeeded = play.chance(play.rules.research.success, "research", city.key, command.tech, level)
    if has_succeeded:
        _advance(play.rules, line, play.turn)
    else:
        line.research_turn = play.turn + 1
    play.tell(city.owner, Researched(Look.own(city), command.tech, level, has_succeeded))


def advance_neutral(play: Play, city: City, turn: int) -> None:
    """A neutral city tries for each level, free, as soon as it may; after a failure it waits a while."""
    dice, table = play.state.dice, play.rules.research
    for tech, line in city.lines.items():
        if line.level < TOP_LEVEL and turn >= line.research_turn:
            if dice.chance(table.neutral_success, turn, "research", city.key, tech):
                _advance(play.rules, line, turn)
            else:
                longest = max(1, table.wait[line.level - 1])
                line.research_turn = turn + 1 + dice.roll(longest, turn, "setback", city.key, tech)


def _advance(rules: Rules, line: Line, turn: int) -> None:
    line.level += 1
    if line.level < TOP_LEVEL:
        line.research_turn = turn + rules.research.wait[line.level - 1]
