"""A player's seat: in a few words, which are quick to send to a whole hall, and as their page's panel."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from events.live.report_form import Reporting, report_buttons
from events.models.round import table_name
from events.queries.clock import round_clock
from events.queries.seat import Pairing, Seating
from events.swiss.game_scores import Games
from events.templatetags.own_results import result_badge
from foundation.languages.showing import said


def seat_in_brief(seating: Seating) -> dict[str, Any]:
    round_, (match, opponent) = seating.round, seating.current
    return {
        "round": round_ and round_.number,
        "table": match and match.table,
        "match": match and match.id,
        "opponent": opponent or None,
        "round_name": round_ and round_.title,
        "table_name": match and table_name(match.table, match.outcome),
    }


def seat_panel(seating: Seating, csrf_token: str = "", refusal: str = "") -> SafeString:
    """One that is pushed has no token. Its form takes the page's, from around the panel."""
    hall, own = seating.hall, seating.own
    context: dict[str, Any] = {
        "event": hall.event,
        "own": own,
        "stamp": seating.stamp,
        "place_in_queue": seating.place_in_queue,
        "round": seating.round,
        "has_begun": bool(hall.rounds),
        "final": seating.final_place,
        "csrf_token": csrf_token,
        "refusal": refusal,
    }
    match, opponent = seating.current
    if match:
        context |= {"match": match, "opponent": opponent, "table": table_name(match.table, match.outcome)}
        if match.second_id and not match.outcome:
            context |= _while_playing(seating, match)
    if seating.matches:
        context["first_round"] = hall.rounds[seating.matches[-1][0].round_id]
        if history := _history(seating):
            records = {"record": str(seating.record), "opponent_record": str(seating.opponent_record)}
            context |= {"history": history, **records}
    elif hall.rounds:
        pod = hall.pod_for(own.birth_year)
        context |= {"missed": hall.latest_in_pod.get(pod.id), "joins_later": hall.takes_newcomers(pod)}
    return render_to_string("events/my_seat.html", context)


def _while_playing(seating: Seating, match: Pairing) -> dict[str, Any]:
    hall, own_id = seating.hall, seating.own.id
    round_, chooser = hall.rounds[match.round_id], hall.choosers.get(match.id)
    context: dict[str, Any] = {
        "clock": round_.started_at and round_clock(round_).extended(match.extra_minutes),
        "is_higher_seed": chooser == own_id,
        "is_lower_seed": chooser not in (None, own_id),
    }
    if hall.event.takes_reports:
        opponent_id = match.second_id if match.first_id == own_id else match.first_id
        reporting = Reporting(
            is_first=match.first_id == own_id,
            awarded=Games(match.first_awarded, match.second_awarded),
            mine=seating.reports.get(own_id, ""),
            theirs=seating.reports.get(opponent_id or 0, ""),
            is_disputed=match.is_disputed,
        )
        context["report_buttons"] = report_buttons(round_, reporting)
    return context


def _history(seating: Seating) -> list[tuple[str, str, str]]:
    """Empty until it would say more than the rest of the panel."""
    hall, matches = seating.hall, seating.matches
    if len(matches) == 1 and not matches[0][0].outcome:
        return []
    tie_word = said(hall.event.swiss.tie_word)
    return [
        (
            str(hall.rounds[match.round_id].number),
            opponent or table_name(None, match.outcome),
            result_badge(match.outcome, match.first_id == seating.own.id, match.score, tie_word),
        )
        for match, opponent in matches
    ]
