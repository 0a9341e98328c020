"""The buttons with which a player reports their match. A score's button gives its outcome too."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from events.models import Round
from events.services.reports import reportable_outcomes
from events.swiss.game_scores import Games, scores_for
from events.swiss.records import Outcome
from foundation.languages.showing import said


class ScoreOption(NamedTuple):
    choice: str
    games: Games
    """The player's own come first."""


def report_form(round_: Round, awarded: Games, *, is_first: bool, mine: str, theirs: str) -> dict[str, Any]:
    """`mine` and `theirs` are what each has pressed, such as `first 2-1`."""
    words = _words(round_, is_first=is_first)
    outcomes = [each for each in words if each in reportable_outcomes(round_)]
    scores = {
        outcome: [
            ScoreOption(f"{outcome} {games.code}", games.seen_by(is_first=is_first))
            for games in scores_for(outcome, awarded)
        ]
        for outcome in (outcomes if round_.best_of > 1 else [])
    }
    their_words = {
        option.choice: f"{words[each]} {option.games}" for each in scores for option in scores[each]
    }
    return {
        "report_options": [(outcome, words[outcome]) for outcome in outcomes],
        "score_options": [(words[outcome], options) for outcome, options in scores.items() if options],
        "awarded_games": any(awarded) and awarded.seen_by(is_first=is_first),
        "my_report": mine.partition(" ")[0],
        "my_choice": mine,
        "their_report": theirs and their_words.get(theirs, words[Outcome(theirs.partition(" ")[0])]),
    }


def _words(round_: Round, *, is_first: bool) -> dict[Outcome, str]:
    swiss = round_.event.swiss
    wins = (Outcome.FIRST_WINS, Outcome.SECOND_WINS)
    mine, theirs = wins if is_first else reversed(wins)
    tie_word = said(swiss.tie_word)
    return {
        mine: _("I won"),
        theirs: _("I lost"),
        Outcome.TIE: tie_word if swiss.allows_intentional_draws else _("%s at time") % tie_word,
        Outcome.DOUBLE_LOSS: _("Both lost at time"),
    }
