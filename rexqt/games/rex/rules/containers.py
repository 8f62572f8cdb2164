"""Packing resources for porters to haul, where they are not pooled."""

from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Pack, Unpack
from rexqt.games.rex.rules import economy, production
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.view import View
from rexqt.games.rex.words import GOODS


def check_pack(view: View, command: Pack) -> Message | None:
    base, kind, contents = view.side.piece(command.piece), view.rules.container, command.contents
    if not view.hauls or kind is None:
        return translate("rex", "Resources need no hauling in this game.")
    if not view.is_base(base):
        return translate("rex", "Containers are packed in a city or a settlement.")
    most = view.rules.objects[kind].packs
    if not 1 <= sum(contents.values()) <= most or min(contents.values()) < 0:
        return translate("rex", "A container holds from 1 to {most} units.").format(most=most)
    for resource, amount in contents.items():
        if amount > base.stock[resource]:
            return translate("rex", "{base} has only {amount} {resource}.").format(
                base=view.title(base), amount=base.stock[resource], resource=GOODS[resource]
            )
    if production.object_count(view) >= production.most_objects(view):
        return translate("rex", "You have as many units as a side can have.")
    return None


def pack(play: Play, command: Pack) -> None:
    base = play.side.piece(command.piece)
    assert play.rules.container
    container = play.create(base, play.rules.container)
    container.moves = 1
    for resource, amount in command.contents.items():
        economy.shift(base, container, resource, amount)


def check_unpack(view: View, command: Unpack) -> Message | None:
    container = view.side.units[command.unit]
    base = view.shelter(container)
    if not view.spec(container).packs:
        return translate("rex", "{unit} is no container.").format(unit=view.title(container))
    if base is None:
        return translate("rex", "A container is unpacked in a city or a settlement.")
    for resource, amount in container.stock.items():
        if amount > economy.room(view, base, resource):
            return translate("rex", "{base} has no room for so much {resource}.").format(
                base=view.title(base), resource=GOODS[resource]
            )
    return None


def unpack(play: Play, command: Unpack) -> None:
    container = play.side.units[command.unit]
    base = play.view.shelter(container)
    assert base
    for resource, amount in container.stock.items():
        economy.shift(container, base, resource, amount)
    play.remove(container)
    production.start_affordable(play)
