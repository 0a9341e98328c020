"""Ask, at a table: it knows the event's game, date and level, and both lists."""

from typing import Any

from django.http import QueryDict

from events.models import Match
from judge.ask.presenting import Shown, answers_to
from judge.floor.seats import listed_at


def answer_at(match: Match, asked: QueryDict) -> Shown | None:
    """`asked` has the question as `q`, and any assumptions that the judge has changed."""
    event, asked = match.round.event, asked.copy()
    asked.setdefault("assume.level", event.level)
    answers = answers_to(asked, [event.game], event.date, listed_at(match))
    return answers[0] if answers else None


def answer_to_keep(match: Match, asked: QueryDict) -> dict[str, Any] | None:
    shown = answer_at(match, asked) if asked.get("q") else None
    return shown.answer.as_json() if shown and shown.answer.kind != "none" else None
