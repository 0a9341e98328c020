"""What staff are told of the cards that a load has brought."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES
from cards.live import current_cards
from judge.engine.games import rules_for, why_no_engine

_MOST_NAMED = 40


def readiness(game: str, printings: Iterable[Card]) -> str:
    if reason := why_no_engine(game):
        return reason
    rules = rules_for(game, current_cards(game))
    cards = {card.function: card for card in printings}.values()
    lacking = [(card, coverage.missing) for card in cards if (coverage := rules.coverage(card)).missing]
    figures = {"game": GAME_NAMES[game], "ready": len(cards) - len(lacking), "all": len(cards)}
    lines = [_("%(game)s: %(ready)d of %(all)d new or reworded cards play in the replay at once.") % figures]
    if unchecked := sum(rules.coverage(card).status == "unchecked" for card in cards):
        lines.append(_("Marked unchecked, since nobody has reviewed the engine's reading: %d.") % unchecked)
    for card, missing in lacking[:_MOST_NAMED]:
        lines.append(
            _("Needs a judge: %(name)s (%(code)s), for %(missing)s")
            % {"name": card.name, "code": card.code, "missing": missing}
        )
    if len(lacking) > _MOST_NAMED:
        lines.append(
            _("%d more need a judge. The coverage command lists them.") % (len(lacking) - _MOST_NAMED)
        )
    return "\n".join(lines)
