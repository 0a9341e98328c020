"""What a page knows of each table, so that typing a slip never waits for the site."""

from collections.abc import Iterable
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpRequest
from django.utils.translation import gettext as _

from events.models import Event, Match, Player
from events.queries.tables import current_rounds
from events.services.slips import dropped_by_slip
from events.signals import matches_awaiting_penalty

Tables = dict[int, dict[str, Any]]


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def current_tables(event: Event) -> Tables:
    """Each player is read once and joined here, which for thousands of tables is quicker than in SQL."""
    players, matches = event.players.in_bulk(), []
    for round_ in current_rounds(event):
        for match in round_.matches.exclude(second=None):
            match.first, match.second = players[match.first_id], players[match.second_id or 0]
            matches.append(match)
    return tables_of(matches)


def tables_of(matches: Iterable[Match]) -> Tables:
    played = [match for match in matches if match.second]
    with_drops = {
        each for each in played if each.first.dropped_at or (each.second and each.second.dropped_at)
    }
    prefetch_related_objects(list(with_drops), "results")
    titles = {round_.id: round_.title for round_ in {match.round for match in played}}
    waiting = set(matches_awaiting_penalty(played[0].round.event) if played else [])
    return {
        match.table or 0: {
            "match": match.id,
            "version": match.version,
            "round": titles[match.round_id],
            "first": match.first.label,
            "second": match.second and match.second.label,
            "notice": _notice(
                match, dropped_by_slip(match) if match in with_drops else [], match.id in waiting
            ),
            "isOpen": not match.outcome,
            "isCut": match.round.is_cut,
            "hasGames": match.round.best_of > 1,
        }
        for match in played
    }


def slip_in_words(match: Match, dropped: list[Player]) -> str:
    return " ".join([match.result_in_words, *(_("%s drops.") % player.label for player in dropped)])


def _notice(match: Match, dropped: list[Player], awaits_penalty: bool) -> str:
    warning = _("A penalty at this table waits for the head judge.") if awaits_penalty else ""
    return f"{_state(match, dropped)} {warning}".strip()


def _state(match: Match, dropped: list[Player]) -> str:
    if match.outcome:
        return _("Already entered: %s") % slip_in_words(match, dropped)
    if match.is_disputed:
        return _("The players reported different results.")
    return _("Games awarded by a judge: %s.") % str(match.awarded_games) if any(match.awarded_games) else ""
