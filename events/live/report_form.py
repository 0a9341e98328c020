"""The buttons with which a player reports their match. A score's button gives its outcome too."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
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


class Reporting(NamedTuple):
    """How a match stands for one of its players."""

    is_first: bool
    awarded: Games
    mine: str
    theirs: str
    """What each has pressed, such as `first 2-1`."""
    is_disputed: bool


def report_buttons(round_: Round, reporting: Reporting) -> SafeString:
    words = tuple(_words(round_, is_first=reporting.is_first).items())
    return _drawn(words, tuple(reportable_outcomes(round_)), round_.best_of > 1, reporting, get_language())


@lru_cache(maxsize=1024)
def _drawn(
    worded: tuple[tuple[Outcome, str], ...],
    allowed: tuple[Outcome, ...],
    takes_games: bool,
    reporting: Reporting,
    language: str,
) -> SafeString:
    """Remembered, since a whole hall has the same few. The language is only part of the key."""
    words, (is_first, awarded, mine, theirs, is_disputed) = dict(worded), reporting
    outcomes = [each for each in words if each in allowed]
    scores = {
        outcome: [
            ScoreOption(f"{outcome} {games.code}", games.seen_by(is_first=is_first))
            for games in scores_for(outcome, awarded)
        ]
        for outcome in (outcomes if takes_games else [])
    }
    their_words = {
        option.choice: f"{words[each]} {option.games}" for each in scores for option in scores[each]
    }
    context = {
        "report_options": [(outcome, words[outcome]) for outcome in outcomes],
        "score_options": [(words[outcome], options) for outcome, options in scores.items() if options],
        "awarded_games": any(awarded) and awarded.seen_by(is_first=is_first),
        "is_disputed": is_disputed,
        "my_report": mine.partition(" ")[0],
        "my_choice": mine,
        "their_report": theirs and their_words.get(theirs, words[Outcome(theirs.partition(" ")[0])]),
    }
    return render_to_string("events/report_buttons.html", context)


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
