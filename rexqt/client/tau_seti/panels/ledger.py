"""Each volley's damage, beside what was to be expected of it."""

from msgspec import structs

from rexqt.client.kit.ledger import Fight, Ledger, Stake
from rexqt.client.tau_seti import phrases
from rexqt.client.tau_seti.post import Post, tile_at
from rexqt.core.text import translate
from rexqt.games.tau_seti import odds
from rexqt.games.tau_seti.events import Volley
from rexqt.games.tau_seti.space import address
from rexqt.games.tau_seti.view import View
from rexqt.ui.numbers import figure
from rexqt.ui.words import say


def _estimate(view: View, volley: Volley) -> odds.Estimate:
    harm = volley.harm
    before = structs.replace(harm.ship, undamaged=harm.ship.undamaged + harm.disabled)
    return odds.against(view, before, volley.weapon, len(volley.shots))


class VolleyLedger(Ledger[Post]):
    def __init__(self, post: Post) -> None:
        measure = translate("tau_seti", "{actual} modules, of {expected} expected")
        super().__init__(post, translate("tau_seti", "Expected"), measure)

    def stake(self, view: View, event: Volley) -> Stake | None:
        if not (estimate := _estimate(view, event)).is_known:
            return None
        is_ours = event.harm.ship.seat == view.enemy
        return Stake(is_ours, estimate.modules, event.harm.disabled, estimate.variance)

    def fight(self, view: View, event: Volley) -> Fight:
        estimate, harm = _estimate(view, event), event.harm
        expected = figure(estimate.modules, ".1f")
        if not estimate.is_known:
            expected = say(translate("tau_seti", "up to {modules}").format(modules=estimate.modules))
        result = translate("tau_seti", "{disabled} disabled by {count} {weapon}").format(
            disabled=harm.disabled, count=len(event.shots), weapon=view.rules.modules[event.weapon].code
        )
        sides, place = (
            (phrases.name_of(view, event.firer), phrases.name_of(view, harm.ship)),
            harm.ship.location,
        )
        return Fight(*sides, address(place), expected, result, tile_at(place))
