"""The short way to how one Palworld battle ends."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from cards.catalogue.palworld import PalworldCard
from judge.engine.kernel.steps import PLAYERS
from judge.engine.palworld.rules import PalworldRules
from judge.replay import services
from judge.replay.account import stretches
from judge.replay.board import change_board, draft_of
from judge.replay.board_controls import Chip, Controls, Place
from judge.replay.models import StoredDispute
from judge.replay.palworld.battle import ROLES, Battle, cast, is_quick, settled, without_unused
from judge.replay.presenting import Moment
from judge.replay.replaying import Replayed, as_refusal
from judge.replay.views.short_cut import short_cut_page
from judge.replay.views.support import change_in, dispute_view, editing


@dispute_view
def battle(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    return short_cut_page(request, stored, "battle", _save, _context)


@as_refusal()
def _save(request: HttpRequest, stored: StoredDispute) -> str:
    change, tap = editing(request, stored), change_in(request)
    if tap.verb in ROLES:
        current = change.current()
        staged = Replayed(current.rules, cast(current, draft_of(stored, current), *tap))
        services.rewrite(change, without_unused(staged), _("Changed the battle"))
    else:
        change_board(change, tap, settled)
    return request.path


def _context(controls: Controls, moment: Moment) -> dict[str, Any]:
    fight, rules = Battle(controls.current), controls.current.rules
    assert isinstance(rules, PalworldRules)

    def choices(player: str, *kinds: str) -> Place:
        """Those in the base that have no part yet, and then those on the list."""
        cast_already = (fight.attacker, fight.target, fight.blocker)
        free = [each for each in fight.sheet.pieces if each.player == player and each not in cast_already]
        chips = [
            Chip(each.card.name, each.id, each.card.tone, _("in play"))
            for each in free
            if each.card.kind in kinds
        ]
        listed = [
            card for card in controls.lists[player] if isinstance(card, PalworldCard) and card.kind in kinds
        ]
        return controls.first_place(player)._replace(chips=chips + controls.chips(listed))

    parts = {"attacker": fight.attacker, "target": fight.target, "blocker": fight.blocker}
    quick = controls.chips(card for card in controls.lists[fight.defender] if is_quick(rules, card))
    return {
        "fight": fight,
        **{role: listed and controls.pieces[listed.id] for role, listed in parts.items()},
        "attackers": [choices(player, "Pal") for player in PLAYERS],
        "targets": choices(fight.defender, "Pal", "Structure"),
        "blockers": choices(fight.defender, "Pal"),
        "quick": controls.first_place(fight.defender)._replace(chips=quick),
        "souls": controls.sides[fight.defender].by_key["standing souls"],
        "stretches": stretches(moment.trace, moment.played, moment.number) if moment.played else [],
    }
