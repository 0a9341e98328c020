"""The two players at a table, as a judge needs to know them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cards.live import current_cards
from decklists.presenting import Pile, piles_of
from events.models import Match, Player
from events.models.round import result_in_own_words
from events.queries.tables import seats_of
from judge.floor.models import Penalty
from judge.floor.policy.advice import Earlier
from judge.floor.policy.penalties import policy
from judge.floor.services.effects import falls_on_next
from judge.floor.services.penalties import advice_for, penalties_in
from judge.floor.services.records import SEATS


@dataclass(frozen=True)
class Seated:
    seat: str
    player: Player
    match: Match
    penalties: Sequence[Penalty]

    @property
    def record(self) -> str:
        """Wins, losses and ties before this match."""
        earlier = [each for each in seats_of(self.player) if each.match_id != self.match.id]
        results = Counter(each.result for each in earlier)
        tie_word = self.match.round.event.swiss.tie_word
        words = [result_in_own_words(each, True, tie_word) for each in ("first", "second", "tie")]
        return "–".join(str(results[word]) for word in words)

    @property
    def piles(self) -> list[Pile]:
        return piles_of(self.player.list_check.report.rows) if self.player.list_check else []

    def advice(self) -> dict[str, dict[str, Any]]:
        """For every row of the penalty table, so that the screen needs no network to give it."""
        event = self.match.round.event
        history = [Earlier(each.rank, each.category) for each in self.penalties if each.is_in_force]
        return {
            row.id: {
                "supported": (advice := advice_for(event, infraction, row, history)).supported,
                "suggested": advice.suggested,
                "notes": " ".join(note.text for note in advice.notes),
                "isForNext": falls_on_next(self.match, self.player, is_tardiness=row.is_tardiness),
            }
            for infraction, row in policy(event.game).rows.values()
        }


def players_at(match: Match) -> dict[str, Player]:
    """By seat."""
    return {seat: getattr(match, seat) for seat in SEATS}


def seated_at(match: Match) -> list[Seated]:
    given = list(penalties_in(match.round.event).filter(player__in=match.player_ids))
    return [
        Seated(seat, player, match, [each for each in given if each.player_id == player.id])
        for seat, player in players_at(match).items()
    ]


def listed_at(match: Match) -> frozenset[str]:
    """The function of every card on either list."""
    cards = current_cards(match.round.event.game)
    checks = filter(None, (player.list_check for player in players_at(match).values()))
    found = (cards.get(row.card_id) for check in checks for row in check.report.rows if row.card_id)
    return frozenset(card.function for card in found if card)
