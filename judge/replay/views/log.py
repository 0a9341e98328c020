"""What the engine makes of a whole Pokémon TCG Live log."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from judge.engine.pokemon.live.pasted import games_in
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import LogReplay, is_from_log, log_of
from judge.replay.replaying import replayed
from judge.replay.views.support import dispute_page, dispute_view


@dispute_view
def log(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    text = log_of(stored)
    if text and "download" in request.GET:
        disposition = {"Content-Disposition": f'attachment; filename="log-{stored.id}.txt"'}
        return HttpResponse(text, content_type="text/plain; charset=utf-8", headers=disposition)
    current = replayed(stored.text)
    if not is_from_log(current.dispute):
        return redirect(stored)
    games = [(each, replayed(each.text).trace()) for each in stored.pasted_together]
    return dispute_page(
        request,
        stored,
        "replay/log.html",
        log=LogReplay(current.trace(), text),
        games=games,
        has_unread_games=len(games_in(text)) > len(games),
    )
