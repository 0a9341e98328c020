"""Which of a table's players is A and which is B, and the cards on their lists."""

from collections.abc import Sequence

from cards.catalogue.card import Card
from cards.catalogue.names import fold
from events.models import Match, Player
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import PLAYERS
from judge.replay.pokemon.logs import is_from_log


def _at_table(match: Match | None) -> list[Player]:
    return [player for player in (match.first, match.second) if player] if match else []


def seated(match: Match | None, dispute: Dispute) -> dict[str, Player]:
    """Empty where it cannot be told. A log or a file letters its players, whichever way round they sit."""
    players = _at_table(match)
    if not any(dispute.player_names):
        return {} if is_from_log(dispute) else dict(zip(PLAYERS, players, strict=False))
    written = [fold(name) for name in dispute.player_names]
    for order in (players, players[::-1]):
        if any(name == fold(player.label) for name, player in zip(written, order, strict=False)):
            return dict(zip(PLAYERS, order, strict=False))
    return {}


def player_names(match: Match | None, dispute: Dispute) -> dict[str, str]:
    """Only those that are known."""
    written = {seat: name for seat, name in zip(PLAYERS, dispute.player_names, strict=True) if name}
    return {seat: player.label for seat, player in seated(match, dispute).items()} | written


def listed_cards(match: Match | None, dispute: Dispute, rules: AnyRules) -> dict[str, Sequence[Card]]:
    """By seat. Where nobody knows who is who, each seat gets both lists."""
    seats = seated(match, dispute)
    return {seat: _cards_of([seats[seat]] if seat in seats else _at_table(match), rules) for seat in PLAYERS}


def _cards_of(players: Sequence[Player], rules: AnyRules) -> list[Card]:
    rows = (row for player in players if player.list_check for row in player.list_check.report.rows)
    cards = filter(None, (rules.cards.get(row.card_id) for row in rows if row.card_id))
    return sorted(rules.cards.distinct(cards), key=lambda card: card.name)
