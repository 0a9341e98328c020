"""Each published cut, with the names, seeds and tables that its drawing shows."""

from typing import NamedTuple

from events.models import Event, Match, Player, TopCut
from events.queries.swiss_input import DrawnCut, public_brackets_of
from events.swiss.bracket import BracketMatch, State


class Side(NamedTuple):
    player: Player | None = None
    seed: int | None = None
    has_won: bool = False
    has_lost: bool = False
    games: int | None = None


class Box(NamedTuple):
    match: BracketMatch
    sides: list[Side]
    table: int | None
    """While it is being played."""


class Drawing(NamedTuple):
    cut: TopCut
    columns: list[list[Box]]
    third_place: Box | None
    champion: Player | None
    differs: bool
    """The matches played do not follow the bracket."""


def drawings_of(event: Event) -> list[Drawing]:
    cuts = [each for pod in event.pods.all() for each in public_brackets_of(pod)]
    seeded = event.players.filter(id__in=[seed for each in cuts for seed in each.cut.seeds if seed])
    players = {str(player.id): player for player in seeded}
    published = Match.objects.filter(
        round__event=event, round__is_cut=True, round__published_at__isnull=False
    )
    matches = {frozenset(map(str, match.player_ids)): match for match in published}
    return [_drawing(each, players, matches) for each in cuts]


def _drawing(drawn: DrawnCut, players: dict[str, Player], matches: dict[frozenset[str], Match]) -> Drawing:
    cut, bracket = drawn

    def box(match: BracketMatch) -> Box:
        ids = (match.first, match.second)
        played = matches.get(frozenset(filter(None, ids)))
        score = played.score if played and match.state is State.PLAYED else None
        games = dict(zip(map(str, played.player_ids), score, strict=True)) if played and score else {}
        sides = [
            Side(players[id_], bracket.seed_of(id_), id_ == match.winner, id_ in match.losers, games.get(id_))
            if id_
            else Side()
            for id_ in ids
        ]
        return Box(match, sides, played.table if played and match.state is State.READY else None)

    return Drawing(
        cut,
        [list(map(box, column)) for column in bracket.rounds],
        box(bracket.third_place) if bracket.third_place else None,
        players.get(bracket.champion or ""),
        bool(bracket.stray),
    )
