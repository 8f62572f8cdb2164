"""Text for players, kept apart from its language until it is shown."""

from collections.abc import Callable, Iterable
from functools import reduce

from msgspec import Struct, structs

TERMS = "terms"
"""The context of the words that `scripts/terms.py` gathers from the bundled data."""


class Message(Struct, frozen=True):
    """A sentence and what fills its gaps. `str()` gives it in English."""

    context: str
    source: str
    note: str | None = None
    count: int = -1
    values: tuple[tuple[str, object], ...] = ()

    def format(self, **values: object) -> "Message":
        """Name what goes in the `{gaps}`. A value may be a message itself."""
        return structs.replace(self, values=tuple(values.items()))

    def render(
        self, look_up: Callable[["Message"], str], dress: Callable[[str, object], object] | None = None
    ) -> str:
        """Fill the gaps of the wording that `look_up` gives. Values and terms are never read as templates.

        `dress` may change a value, given the name of its gap.
        """
        if self.context == TERMS:
            return look_up(self)
        values = {
            name: value.render(look_up, dress)
            if isinstance(value, Message)
            else (dress(name, value) if dress else value)
            for name, value in self.values
        }
        return look_up(self).replace("%n", str(self.count)).format(**values)

    def __str__(self) -> str:
        return self.render(lambda message: message.source)


def translate(context: str, source: str, note: str | None = None, count: int = -1) -> Message:
    """Mark text for translation; `%n` stands for `count`.

    `pyside6-lupdate` finds a call by this name with literal strings, and misses other forms silently.
    """
    return Message(context, source, note, count)


def verbatim(text: str) -> Message:
    """A name, where a message is wanted."""
    return Message("", "{text}").format(text=text)


def term(text: str) -> Message:
    """Text from a rule table or a map. What we ship is translated, and anybody else's is left as it is."""
    return Message(TERMS, text)


def numbered(type_name: str, number: int) -> Message:
    """What a unit with no name of its own is called."""
    return translate("text", "{type} {number}").format(type=term(type_name), number=number)


def listed(items: Iterable[Message]) -> Message:
    return reduce(lambda a, b: translate("text", "{first}, {next}").format(first=a, next=b), items)


def paragraphs(parts: Iterable[Message]) -> Message:
    line = translate("text", "{head}\n\n{last}")
    return reduce(lambda head, last: line.format(head=head, last=last), parts)


class BadInput(Exception):
    """A file or setting that cannot be used. The message names the cause, in one line."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
