"""From what happened to a recorded penalty. Each choice is in the address, so Back undoes it."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from events.models import Event, Match, Player
from events.permissions import May
from events.queries.tables import current_match_of
from events.views.support import as_seen, event_page, refusals_on, staff_view
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user
from judge.floor.finding import find_infractions, find_players
from judge.floor.forms import PenaltyForm
from judge.floor.models import MAX_NOTE, Penalty
from judge.floor.policy.penalties import Infraction, Row, policy
from judge.floor.services import penalties
from judge.floor.services.effects import falls_on_next
from judge.floor.views.support import id_in, kept_refusal, recorded, refuse_anothers_entry
from judge.rulings.library import entry_named


@staff_view(May.JUDGE)
def assistant(request: HttpRequest, event: Event) -> HttpResponse:
    return assist(request, event, penalties.give_penalty)


def assist(
    request: HttpRequest, event: Event, give: Callable[[User, Player, penalties.Decision], Penalty]
) -> HttpResponse:
    """The assistant at any address, recording its penalty with `give`."""
    rules, asked = policy(event.game), request.GET.get("infraction", "")
    player_id = id_in(request, "player")
    player = event.players.filter(id=player_id).first() if player_id else None
    match = _named_match(request, event)
    infraction, row = rules.locate(asked) if asked else (None, None)
    query, who = request.GET.get("q", "").strip(), request.GET.get("who", "")
    context: dict[str, Any] = {
        "policy": rules,
        "offender": player,
        "history": penalties.penalties_in(event).filter(player=player) if player else [],
        "who": who,
        "candidates": [] if player else _candidates(event, who, match),
        "infraction": infraction,
        "is_unknown": bool(asked and not infraction),
        "query": query,
        "infractions": find_infractions(event.game, query) if query else rules.infractions,
    }
    if infraction and row:
        if not (match and player and player.id in match.player_ids):
            match = current_match_of(player) if player else None
        context |= _advice(request, event, infraction, row, player, match)
    if player and row and (form := context["form"]).is_bound:
        refuse_anothers_entry(request)
        if form.is_valid():
            with refusals_on(form):
                decision = penalties.Decision(infraction=row.id, **form.cleaned_data)
                with as_seen(request, event, is_optional=True):
                    penalty = give(signed_in_user(request), player, decision)
                return recorded(request, _account(penalty), penalty.get_absolute_url())
        if refusal := kept_refusal(request, form):
            return refusal
    return event_page(request, event, "floor/assistant.html", **context)


def _named_match(request: HttpRequest, event: Event) -> Match | None:
    """The one that the judge came from, which may be in an earlier round."""
    match_id = id_in(request, "match")
    published = Match.objects.filter(round__event=event, round__published_at__isnull=False)
    return published.filter(id=match_id).first() if match_id else None


def _candidates(event: Event, who: str, match: Match | None) -> list[Player]:
    if match and not who:
        return [player for player in (match.first, match.second) if player]
    return find_players(event, who)


def _advice(
    request: HttpRequest,
    event: Event,
    infraction: Infraction,
    row: Row,
    player: Player | None,
    match: Match | None,
) -> dict[str, Any]:
    rules, advice = (
        policy(event.game),
        penalties.advice_for(event, infraction, row, penalties.history_of(player)),
    )
    initial = {"rank": advice.suggested, "note": request.GET.get("note", "")[:MAX_NOTE]}
    if player and (is_next := falls_on_next(match, player, is_tardiness=row.is_tardiness)) is not None:
        initial["is_for_next_match"] = "next" if is_next else "this"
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
    if penalty.state == Penalty.State.WITHDRAWN:
        return _("%(player)s's %(rank)s was recorded earlier, and has been withdrawn.") % names
    return _("%(player)s's %(rank)s is recorded.") % names
