"""Ids that a form sends. One that is not a number is 0, which names nothing."""

from django.http import HttpRequest

_MOST_DIGITS = 9
_MOST_IDS = 1_000


def ids_sent(request: HttpRequest, field: str) -> list[int]:
    """From ticked boxes, or from one button that names several."""
    words = " ".join(request.POST.getlist(field)).split()[:_MOST_IDS]
    return [int(word) if word.isdecimal() and len(word) <= _MOST_DIGITS else 0 for word in words]


def id_sent(request: HttpRequest, field: str) -> int:
    return next(iter(ids_sent(request, field)), 0)
