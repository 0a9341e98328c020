"""The short way to one Pokémon attack's damage."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from judge.engine.kernel.steps import PLAYERS, opponent
from judge.replay import services
from judge.replay.board import change_board
from judge.replay.board_controls import Controls
from judge.replay.models import StoredDispute
from judge.replay.pokemon.damage import DamageQuestion, in_full, leaves_an_effect, settled
from judge.replay.presenting import Moment
from judge.replay.views.short_cut import short_cut_page
from judge.replay.views.support import change_in, dispute_view, editing


@dispute_view
def damage(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    return short_cut_page(request, stored, "damage", _save, _context)


def _save(request: HttpRequest, stored: StoredDispute) -> str:
    change = editing(request, stored)
    if "in-full" in request.POST:
        services.rewrite(change, in_full(change.current()), _("Played the whole attack"))
        return stored.get_absolute_url()
    if attack := request.POST.get("attack"):
        current = change.current()
        services.rewrite(change, settled(current, current.dispute, attack), _("Worked out %s") % attack)
    else:
        change_board(change, change_in(request), settled)
    return request.path


def _context(controls: Controls, moment: Moment) -> dict[str, Any]:
    worked, turn = DamageQuestion(controls.current), controls.sheet.turn
    attacker, defender = (
        controls.pieces[active.id] if (active := worked.board.active(player)) else None
        for player in (turn, opponent(turn))
    )
    script = worked.rules.library.script
    lasting = [card for card in controls.lists[turn] if leaves_an_effect(script(card).own)]  # type: ignore[arg-type]
    return {
        "worked": worked,
        "attacker": attacker,
        "defender": defender,
        "places": [controls.first_place(player) for player in (PLAYERS if not defender else [turn])],
        "defenders_place": controls.first_place(opponent(turn)),
        "played": controls.sides[turn].by_key["played"]._replace(chips=controls.chips(lasting)),
    }
