"""A new game that begins in the middle of a replay."""

from msgspec import msgpack

from rexqt.core.game import HUMAN, USUAL_BOT, Player
from rexqt.core.inbox import Inbox
from rexqt.core.match import AnyMatch, Match
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.user_bots import is_user_bot
from rexqt.lab.replay import Rerun
from rexqt.lab.timeline import Timeline


def check_branch(timeline: Timeline, rerun: Rerun, seat: int) -> Message | None:
    """A branch holds the whole state, so scouting in it would uncover the game that it came from."""
    game = timeline.game
    if timeline.is_contested:
        return translate("lab", "Other people are still playing this game, and you would learn its secrets.")
    if rerun.match.to_act is None:
        return translate("lab", "The game is over here. Go back to an earlier move.")
    if timeline.players[seat].controller in game.house_bots.keys() - game.bots.keys():
        return translate("lab", "No person can play this side. Look as another.")
    if game.is_out(rerun.match.state, seat):
        return translate("lab", "This side is out by now. Go back to an earlier move.")
    return None


def branch(timeline: Timeline, rerun: Rerun, seat: int, keeps_people: bool = False) -> AnyMatch:
    """With a person in that seat. Computers take over from users' bots, and from people who are not kept."""
    if refusal := check_branch(timeline, rerun, seat):
        raise BadInput(refusal)

    def seated(number: int, player: Player) -> Player:
        if number == seat:
            return Player(player.name)
        is_away = is_user_bot(player.controller) or (player.controller == HUMAN and not keeps_people)
        return Player(player.name, USUAL_BOT) if is_away else player

    game, then, place = timeline.game, rerun.match, rerun.place
    players = [seated(number, player) for number, player in enumerate(timeline.players)]
    inboxes = {
        number: Inbox(news=memory.news_by(place), fights=memory.fights_by(place))
        for number, memory in timeline.seats.items()
        if players[number].controller == HUMAN
    }
    state = msgpack.decode(msgpack.encode(then.state), type=game.state_type)
    return Match(game, then.rules, state, players, then.seed, timeline.log.journal_to(place), inboxes=inboxes)
