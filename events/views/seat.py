"""The panel that tells a player where to sit. The whole hall asks for it within seconds of a new round."""

from dataclasses import replace
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from events.bulletin import Bulletin
from events.clock import Clock, round_clock
from events.models import Player, Round
from events.models.round import result_in_own_words, table_name
from events.names import public_name
from events.plans import home_of
from events.progress import Progress
from events.seating import OwnMatch, Seating
from events.services.reports import reportable_outcomes
from events.swiss.records import Outcome
from events.views.stencil import Stencil

_BLANKS = (
    *("secret", "player_id", "stamp", "csrf_token", "place_in_queue"),
    *("match_id", "table", "opponent", "clock", "note", "history"),
)
_CLOCK_STEP = timedelta(seconds=0.25)


class Situation(NamedTuple):
    """All that the template may decide by. A hall is in only a handful of these at a time."""

    is_waiting: bool
    is_checked_in: bool
    is_dropped: bool
    is_disqualified: bool
    division: str = ""
    """Only for a player who has had no match."""
    round: Round | None = None
    """That of their latest match."""
    first_round: Round | None = None
    has_history: bool = False
    has_opponent: bool = False
    has_note: bool = False
    is_first: bool = False
    is_higher_seed: bool = False
    is_lower_seed: bool = False
    """Both only where the higher seed chooses who starts."""
    outcome: str = ""
    is_disputed: bool = False
    is_call_open: bool = False
    is_call_taken: bool = False
    my_report: str | None = None
    their_report: str | None = None


def seat_panel(secret: str, seating: Seating, csrf_token: str) -> SafeString:
    bulletin, own, matches, place_in_queue = seating
    values: dict[str, object] = {
        "secret": secret,
        "player_id": own.id,
        "stamp": seating.stamp,
        "csrf_token": csrf_token,
        "place_in_queue": place_in_queue,
    }
    if matches:
        match = matches[0]
        values |= {"match_id": match.id, "table": table_name(match.table, match.outcome), "note": match.note}
        values["opponent"] = _opponent(match, bulletin.event.date.year)
        values["history"] = SafeString("".join(_history_row(bulletin, each) for each in matches))
        values["clock"] = _clock(round_clock(bulletin.rounds[match.round_id]).extended(match.extra_minutes))
    return _stencil(bulletin, _situation(seating)).fill(values)


def _situation(seating: Seating) -> Situation:
    bulletin, own, matches, place_in_queue = seating
    standing = bool(place_in_queue), own.is_checked_in, own.is_dropped, own.is_disqualified
    if not matches:
        return Situation(*standing, Player(event=bulletin.event, birth_year=own.birth_year).division_by_age())
    match = matches[0]
    chooser = bulletin.choosers.get(match.id)
    return Situation(
        *standing,
        round=bulletin.rounds[match.round_id],
        first_round=bulletin.rounds[matches[-1].round_id],
        has_history=len(matches) > 1 or bool(match.outcome),
        has_opponent=match.opponent_name is not None,
        has_note=bool(match.note),
        is_first=match.is_first,
        is_higher_seed=chooser == own.id,
        is_lower_seed=chooser not in (None, own.id),
        outcome=match.outcome,
        is_disputed=match.is_disputed,
        is_call_open=match.is_call_open,
        is_call_taken=match.is_call_taken,
        my_report=match.my_report,
        their_report=match.their_report,
    )


@lru_cache(maxsize=256)
def _stencil(bulletin: Bulletin, situation: Situation) -> Stencil:
    context = {"event": bulletin.event, **situation._asdict()}
    if round_ := situation.round:
        latest = bulletin.latest_in_pod[round_.pod_id]
        context["sits_out"] = latest if latest.number > round_.number else None
        if situation.has_opponent and not situation.outcome and bulletin.event.takes_reports:
            words = _report_words(round_, situation.is_first)
            context["report_options"] = [
                each for each in words.items() if each[0] in reportable_outcomes(round_)
            ]
            context["their_report"] = situation.their_report and words[Outcome(situation.their_report)]
    elif bulletin.rounds:
        pod = home_of(situation.division, list(bulletin.event.pods.all()))
        context["missed"] = bulletin.latest_in_pod.get(pod.id)
        context["joins_later"] = Progress(pod).takes_newcomers
    return Stencil(_BLANKS, lambda blanks: render_to_string("events/my_seat.html", context | blanks))


def _report_words(round_: Round, is_first: bool) -> dict[Outcome, str]:
    swiss = round_.event.swiss
    wins = (Outcome.FIRST_WINS, Outcome.SECOND_WINS)
    mine, theirs = wins if is_first else reversed(wins)
    return {
        mine: _("I won"),
        theirs: _("I lost"),
        Outcome.TIE: swiss.tie_word if swiss.allows_intentional_draws else _("%s at time") % swiss.tie_word,
        Outcome.DOUBLE_LOSS: _("Both lost at time"),
    }


def _history_row(bulletin: Bulletin, match: OwnMatch) -> str:
    event = bulletin.event
    before, after = _cells_around(
        bulletin.rounds[match.round_id].number, match.outcome, match.is_first, event.swiss.tie_word
    )
    if match.opponent_name is None:
        return f"{before}{table_name(None, match.outcome)}{after}"
    return f"{before}{_opponent(match, event.date.year)}{after}"


@lru_cache(maxsize=512)
def _cells_around(number: int, outcome: str, is_first: bool, tie_word: str) -> tuple[str, str]:
    result = result_in_own_words(outcome, is_first, tie_word) or "–"
    return f"<tr><td>{number}</td><td>", format_html("</td><td>{}</td></tr>", result)


def _opponent(match: OwnMatch, year: int) -> str:
    if match.opponent_name is None:
        return ""
    return _escaped_name(match.opponent_name, match.opponent_birth_year, match.opponent_namesake, year)


@lru_cache(maxsize=16_384)
def _escaped_name(name: str, birth_year: int | None, namesake: int | None, year: int) -> SafeString:
    return format_html("{}", public_name(name, birth_year, namesake or 1, year))


def _clock(clock: Clock) -> SafeString:
    return _rendered(replace(clock, elapsed=clock.elapsed and clock.elapsed // _CLOCK_STEP * _CLOCK_STEP))


@lru_cache(maxsize=64)
def _rendered(clock: Clock) -> SafeString:
    return render_to_string("events/clock.html", {"clock": clock})
