"""Checking the games of a best of three, and counting a judge's Game Losses among them."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from events.live.news import announce
from events.models import Match
from events.swiss.game_scores import Games, read_games, scores_for


def games_in(code: str) -> Games | None:
    """Reads a score such as `2-1`. Empty is no score."""
    games = read_games(code)
    if code and games is None:
        raise ValidationError(_("A best of three cannot end %s.") % code[:12])
    return games


def read_choice(choice: str) -> tuple[str, Games | None]:
    """A result's button sends its outcome, and then any score: `first` or `first 2-1`."""
    outcome, _space, code = choice.partition(" ")
    return outcome, games_in(code)


def check_games(match: Match, outcome: str, games: Games | None) -> None:
    if games is None:
        return
    if match.round.best_of == 1:
        raise ValidationError({"games": _("This round is a best of one. Give only the result.")})
    if games not in scores_for(outcome):
        message = _("That result cannot have the score %s. The first player's games come first.")
        raise ValidationError({"games": message % str(games)})
    if games not in scores_for(outcome, match.awarded_games):
        message = _("A judge has awarded a game in this match, and that score leaves it out.")
        raise ValidationError({"games": message})


def award_games(match: Match, awarded: Games) -> None:
    """For the floor, which holds the lock. In a best of one a Game Loss is the match, and not a score."""
    if match.round.best_of > 1 and awarded != match.awarded_games:
        match.first_awarded, match.second_awarded = awarded
        match.save(update_fields=["first_awarded", "second_awarded"])
        announce(match.round.event_id, f"match:{match.id}")
