"""Finding the infraction, and the player, from a few typed words."""

from functools import cache

from django.db.models import Q
from django.db.models.functions import Lower

from events.models import Event, Player
from events.queries.named import ids_named
from events.queries.tables import current_matches
from events.swiss.tables import LAST_TABLE
from judge.floor.policy.penalties import Infraction, policy
from judge.rulings.library import entry_named, number_key, number_keys, synonyms
from judge.rulings.lookup import tidy_query
from judge.rulings.search.index import TextIndex

_MOST_PLAYERS = 12


def find_infractions(game: str, query: str) -> list[Infraction]:
    rows, query = list(policy(game).rows.values()), tidy_query(query)
    numbered = [infraction for infraction, row in rows if number_key(query) in number_keys(row.source)]
    found = numbered or [rows[position][0] for position in _index(game).search(query, loosely=True)]
    return list({infraction.id: infraction for infraction in found}.values())


def find_players(event: Event, query: str) -> list[Player]:
    """By table number, player ID or parts of a name."""
    query = tidy_query(query)
    if not query:
        return []
    wanted = Q(id__in=ids_named(event.players.all(), query)) | Q(official_id=query)
    if (
        query.isdecimal()
        and int(query) <= LAST_TABLE
        and (matches := current_matches(event).filter(table=int(query)))
    ):
        wanted = Q(id__in=[id_ for match in matches for id_ in match.player_ids])
    return list(event.players.filter(wanted).order_by(Lower("name"), "id")[:_MOST_PLAYERS])


@cache
def _index(game: str) -> TextIndex:
    passages = []
    for infraction, row in policy(game).rows.values():
        entry = entry_named(game, row.entry)
        passages.append(
            (infraction.title, infraction.title, row.answer, entry.title, entry.text, *entry.asked)
        )
    return TextIndex(passages, synonyms(game), {})
