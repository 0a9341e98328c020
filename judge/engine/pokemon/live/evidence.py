"""What a beat shows, in queues that the engine's questions use up."""

from typing import NamedTuple

from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.events import Event, Name

_LANDINGS = {"benched": "bench", "attached": "attached", "evolved": "evolving", "detached": "discard"}
_CHOOSING = (
    "switched",
    "swapped",
    "attached",
    "evolved",
    "devolved",
    "counters",
    "shifted",
    "healed",
    "took",
    "detached",
)


class Token(NamedTuple):
    """One card that went somewhere."""

    landing: str
    name: Name | None
    event: Event


class Mention(NamedTuple):
    """A Pokémon that an effect may have chosen."""

    name: Name
    event: Event


class Evidence:
    def __init__(self, beat: Beat) -> None:
        followers = [each for each in beat.events[1:] if not is_of_a_fallen(beat, each)]
        self.tokens = [token for event in followers for token in _tokens(event)]
        self.mentions = _mentions(beat, followers)
        self.coins = beat.of("coins")
        self.choices = beat.of("chose")
        self.hits = [each for each in beat.events if each.is_hit or each.kind == "took"]
        self.knock_outs = beat.of("knocked out")
        self.prizes = beat.of("prizes")
        self.promotions = _promotions(beat)


def is_of_a_fallen(beat: Beat, event: Event) -> bool:
    """Whether the line lists the cards of a Pokémon that has just been Knocked Out."""
    if event.kind != "detached":
        return False
    earlier = (each for each in reversed(beat.events) if each.line <= event.line and each.kind != "activated")
    last = next((each for each in earlier if each.kind not in ("detached", "moved")), None)
    return last is not None and (last.kind, last.target.key) == ("knocked out", event.target.key)


def _tokens(event: Event) -> list[Token]:
    landing = {**_LANDINGS, "moved": event.place, "added": "prize", "revealed": "shown"}.get(event.kind)
    names = event.cards or (None,) * event.number * (event.kind != "revealed")
    return [Token(landing, name, event) for name in names] if landing else []


def _mentions(beat: Beat, followers: list[Event]) -> list[Mention]:
    mentions = []
    for event in followers:
        if event.kind in ("shifted", "swapped"):
            mentions.append(Mention(event.subject, event))
        if event.kind in _CHOOSING:
            mentions.append(Mention(event.target, event))
    mentions += [Mention(each.target, each) for each in beat.of("prevented", "afflicted")]
    mentions += [Mention(name, each) for each in beat.of("moved") for name in each.cards]
    return mentions + [
        Mention(each.target, each) for each in beat.events if each.is_hit or each.kind == "knocked out"
    ]


def _promotions(beat: Beat) -> list[Event]:
    """Live also writes “is now in the Active Spot” after a switch or a retreat."""
    promotions, switched = [], [(each.owner, each.target.key) for each in beat.of("switched")]
    has_retreated = beat.head.kind == "retreated"
    for event in beat.of("active"):
        if (event.owner, event.target.key) in switched:
            switched.remove((event.owner, event.target.key))
        elif has_retreated:
            has_retreated = False
        else:
            promotions.append(event)
    return promotions
