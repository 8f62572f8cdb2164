"""One-line messages between seats, and the Neutral Player's taunts."""

from rexqt.core.book import is_printable
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Send
from rexqt.games.rex.events import Received
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Letter, Side
from rexqt.games.rex.tables import LINE_LENGTH
from rexqt.games.rex.view import View

LETTERS_KEPT = 200
_TAUNTS_USED = 255


def check_send(view: View, command: Send) -> Message | None:
    standings = view.public.standings
    if command.recipient not in range(len(standings)) or command.recipient == view.side.seat:
        return translate("rex", "A message goes to another player.")
    if standings[command.recipient].is_out:
        return translate("rex", "{player} is out.").format(player=standings[command.recipient].name)
    if not command.text.strip() or len(command.text) > LINE_LENGTH or not is_printable(command.text):
        return translate("rex", "A message is one line of 1 to {most} characters.").format(most=LINE_LENGTH)
    return None


def send(play: Play, command: Send) -> None:
    """The Neutral Player reads nothing, so a letter to it is the sender's own memo."""
    letter = Letter(play.turn, play.side.seat, command.recipient, command.text)
    _file(play.side, letter)
    if command.recipient != play.state.public.neutral_seat:
        play.state.post.append(letter)


def note_clash(play: Play, attacker: int, defender: int) -> None:
    neutral = play.state.public.neutral_seat
    if defender == neutral:
        play.state.clashes[attacker] = True
    elif attacker == neutral:
        play.state.clashes.setdefault(defender, False)


def deliver(play: Play) -> None:
    state, seat = play.state, play.side.seat
    letters = [letter for letter in state.post if letter.recipient == seat]
    state.post = [letter for letter in state.post if letter.recipient != seat]
    for letter in [*letters, *_taunts(play)]:
        _file(play.side, letter)
        play.tell(seat, Received(letter))


def _taunts(play: Play) -> list[Letter]:
    """At most one, and only after a fight."""
    table, seat = play.rules.neutral, play.side.seat
    has_attacked = play.state.clashes.pop(seat, None)
    listed = table.losing_lines if has_attacked else table.winning_lines
    lines = [line for line in listed[:_TAUNTS_USED] if line.strip()]
    if has_attacked is None or not lines or not play.chance(table.message_chance, "taunt", seat):
        return []
    line = lines[play.state.dice.roll(len(lines), play.turn, "line", seat)]
    return [Letter(play.turn, play.state.public.neutral_seat, seat, " ".join(line.split())[:LINE_LENGTH])]


def _file(side: Side, letter: Letter) -> None:
    side.letters = [*side.letters, letter][-LETTERS_KEPT:]
