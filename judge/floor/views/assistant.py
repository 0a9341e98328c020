"""From what happened to a recorded penalty. Each choice is in the address, so Back undoes it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from events.models import Event, Player
from events.permissions import May
from events.tables import current_match_of
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.floor.finding import find_infractions, find_players
from judge.floor.forms import PenaltyForm
from judge.floor.models import MAX_NOTE, Penalty
from judge.floor.policy.penalties import Infraction, Row, policy
from judge.floor.services import penalties
from judge.floor.services.effects import is_still_to_lose
from judge.floor.views.support import id_in, kept_refusal, recorded, refuse_anothers_entry
from judge.rulings.library import entry_named


@staff_view(May.JUDGE)
def assistant(request: HttpRequest, event: Event) -> HttpResponse:
    rules, asked = policy(event.game), request.GET.get("infraction", "")
    player_id = id_in(request, "player")
    player = event.players.filter(id=player_id).first() if player_id else None
    infraction, row = rules.locate(asked) if asked else (None, None)
    query, who = request.GET.get("q", "").strip(), request.GET.get("who", "")
    context: dict[str, Any] = {
        "policy": rules,
        "offender": player,
        "history": penalties.penalties_in(event).filter(player=player) if player else [],
        "who": who,
        "candidates": [] if player else find_players(event, who),
        "infraction": infraction,
        "is_unknown": bool(asked and not infraction),
        "query": query,
        "infractions": find_infractions(event.game, query) if query else rules.infractions,
    }
    if infraction and row:
        context |= _advice(request, event, infraction, row, player)
    if player and row and (form := context["form"]).is_bound:
        refuse_anothers_entry(request)
        if form.is_valid():
            with refusals_on(form):
                decision = penalties.Decision(infraction=row.id, **form.cleaned_data)
                penalty = penalties.give_penalty(signed_in_user(request), player, decision)
                return recorded(request, _account(penalty), penalty.get_absolute_url())
        if refusal := kept_refusal(request, form):
            return refusal
    return event_page(request, event, "floor/assistant.html", **context)


def _advice(
    request: HttpRequest, event: Event, infraction: Infraction, row: Row, player: Player | None
) -> dict[str, Any]:
    rules, advice = (
        policy(event.game),
        penalties.advice_for(event, infraction, row, penalties.history_of(player)),
    )
    initial = {"rank": advice.suggested, "note": request.GET.get("note", "")[:MAX_NOTE]}
    match = current_match_of(player) if player else None
    initial["is_for_next_match"] = (
        "this" if player and match and is_still_to_lose(match, player.id) else "next"
    )
    return {
        "row": row,
        "advice": advice,
        "default": [rules.ranks[rank] for rank in row.ends(event.level)],
        "entry": entry_named(event.game, row.entry),
        "match": match,
        "form": PenaltyForm(request.POST or None, initial=initial, event=event, row=row, match=match),
    }


def _account(penalty: Penalty) -> str:
    names = {"rank": penalty, "player": penalty.player.label}
    if penalty.state == Penalty.State.PROPOSED:
        return _("The head judge has been asked to confirm %(player)s's %(rank)s.") % names
    return _("%(player)s's %(rank)s is recorded.") % names
