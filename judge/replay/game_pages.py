"""What the replay's pages need to know of a game, beyond its engine's `Rules`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.functional import Promise

from cards.catalogue.card import Card
from judge.engine.kernel.dispute import Dispute


class ShortCut(NamedTuple):
    """The game's commonest question, which has a screen of its own."""

    page: str
    tab: Promise
    question: Promise
    holds: Callable[[Dispute], bool]
    """Whether a dispute is no more than that question."""


class Offence(NamedTuple):
    """A fault that cites this source, in these words, is this infraction of the penalty guide."""

    source: str
    words: str
    infraction: str


class GamePages(NamedTuple):
    short_cut: ShortCut
    fits: Mapping[str, Callable[[Any, Any], bool]]
    """By field, whether a card belongs there under these rules. Other fields take any card."""
    damage_steps: tuple[int, ...]
    holds_one: tuple[str, ...] = ()
    """The fields in which a tapped card takes the place of the one before."""
    short_name: Callable[[Any], str] = lambda card: card.name
    is_current: Callable[[Any, Any], bool] = lambda rules, card: True
    staples: Callable[[Any], Sequence[Card]] = lambda rules: ()
    """The cards to offer for a player who has handed in no list."""
    suggested: Callable[[Any, Iterable[Any]], Mapping[str, Sequence[str]]] = lambda rules, in_play: {}
    """By field of text, what the cards in play make likely."""
    offences: tuple[Offence, ...] = ()
    has_logs: bool = False
