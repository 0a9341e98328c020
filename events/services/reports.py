"""Players report their own result, and their opponent confirms it."""

from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Match, Player, Round
from events.services.games import check_games, read_choice
from events.services.locking import lock_by_id, locked_match
from events.services.results import is_set_by_judge, store_result
from events.swiss.game_scores import Games, read_games, scores_for
from events.swiss.records import Outcome
from foundation.audit.log import record


class Said(NamedTuple):
    outcome: str
    games: Games | None


def reportable_outcomes(round_: Round) -> list[Outcome]:
    wins = [Outcome.FIRST_WINS, Outcome.SECOND_WINS]
    return wins if round_.is_cut else [*wins, round_.event.outcome_at_time]


def reports_of(match: Match) -> dict[int, Said]:
    """What each player now says, by their id."""
    current = [each for each in match.reports.all() if each.match_version == match.version]
    return {report.player_id: Said(report.outcome, read_games(report.games)) for report in current}


@transaction.atomic
def report_result(player: Player, match: Match, outcome: str, games: Games | None = None) -> Match:
    """Two reports that agree are the result. Two that differ go to the staff."""
    return _report(player, locked_match(match), outcome, games)


@transaction.atomic
def report_in_match(player: Player, match_id: int, choice: str) -> Match:
    """For a phone, which knows its match by the id alone, and sends what its button says."""
    lock_by_id(player.event_id)
    match = next(
        iter(Match.objects.select_related("round__event", "round__pod").filter(id=match_id).order_by()), None
    )
    if match is None or match.round.is_draft or not match.second_id or player.id not in match.player_ids:
        raise ValidationError(_("That pairing has changed, so nothing was reported."))
    return _report(player, match, *read_choice(choice))


def _report(player: Player, match: Match, outcome: str, games: Games | None) -> Match:
    event = match.round.event
    if not event.takes_reports:
        raise ValidationError(_("Results at this event go to the staff."))
    if player.id not in match.player_ids:
        raise ValidationError(_("That is not your match."))
    if match.outcome:
        if match.outcome == outcome:
            return match
        if is_set_by_judge(match):
            raise ValidationError(_("This result was set by a judge. If it is wrong, speak to them."))
        raise ValidationError(_("This match already has its result. If it is wrong, tell the staff."))
    if outcome not in reportable_outcomes(match.round):
        raise ValidationError(_("This match cannot end that way."))
    check_games(match, outcome, games)
    before = reports_of(match)
    if before.get(player.id) == (outcome, games):
        return match

    detail = {"outcome": outcome, "games": games.code if games else ""}
    match.reports.create(match_version=match.version, player=player, **detail)
    record(None, "result.reported", event.scope, match=match.id, player=player.id, **detail)
    said = list({**before, player.id: Said(outcome, games)}.values())
    if [each.outcome for each in said] == [outcome, outcome]:
        # Games decide nothing, so two scores that differ do not hold up the round. Neither is taken.
        scores = {each.games for each in said}.intersection(scores_for(outcome, match.awarded_games))
        store_result(None, match, outcome, games=scores.pop() if len(scores) == 1 else None)
    elif len(said) == 2:
        match.is_disputed = True
        match.save(update_fields=["is_disputed"])
    return match
