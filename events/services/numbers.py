import secrets
from collections.abc import Iterable

_NUMBERS = range(100, 1000)


def number_to_show(taken: Iterable[int]) -> int:
    """For a phone to show at the desk. It is no secret, and only tells one waiting request from the rest."""
    return secrets.choice(sorted(set(_NUMBERS).difference(taken)))
