"""Regulars who may be one person. They are only ever offered: the organiser decides."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from rapidfuzz.distance import OSA

from events.models import Event, Player, Regular, Store
from events.policy.finding import folded
from events.queries.regulars import regulars_of

_SHORTEST_WITH_A_TYPO = 8


class Likeness(StrEnum):
    SAME_ID = "same-id"
    SAME_NAME = "same-name"
    SIMILAR_NAME = "similar-name"


@dataclass(eq=False)
class Person:
    id: int
    name: str
    birth_year: int | None
    official_ids: dict[str, str] = field(default_factory=dict)
    """The latest for each game."""
    events: int = 0
    last_came: date | None = None
    played_at: set[int] = field(default_factory=set)
    differs_from: set[int] = field(default_factory=set)


class Lookalikes(NamedTuple):
    likeness: Likeness
    people: list[Person]


def spelling_key(name: str) -> str:
    """The same whatever a name's case, accents, punctuation and order of words."""
    return " ".join(sorted(re.findall(r"\w+", folded(name)))) or name


def likely_duplicates(store: Store) -> list[Lookalikes]:
    """The likeliest first. Each person is in one group at most, and may be in another once it is decided."""
    groups: list[Lookalikes] = []
    offered: set[Person] = set()
    for likeness, alike in _alike(_people(store)):
        free = [each for each in alike if each not in offered]
        if people := [one for one in free if any(_may_be_same(one, other, likeness) for other in free)]:
            groups.append(Lookalikes(likeness, people))
            offered.update(people)
    return groups


def possible_doubles(event: Event) -> list[Player]:
    """Entries that may be one person's, unless the store knows them for two people or neither has come."""
    by_name = defaultdict(list)
    for id_, name in (
        event.players.filter(dropped_at=None, erased_at=None).order_by("id").values_list("id", "name")
    ):
        by_name[spelling_key(name)].append(id_)
    groups = [ids for ids in by_name.values() if len(ids) > 1]
    entries = event.players.in_bulk([id_ for ids in groups for id_ in ids])
    people = _behind(event, entries.values())

    def are_doubles(one: int, other: int) -> bool:
        has_come = not (entries[one].is_expected and entries[other].is_expected)
        return has_come and _may_be_same(people[one], people[other], Likeness.SAME_NAME)

    return [entries[one] for ids in groups for one in ids if any(are_doubles(one, other) for other in ids)]


def _behind(event: Event, entries: Collection[Player]) -> dict[int, Person]:
    """By each entry's id, with the details that it has here."""
    people = {
        each.id: Person(each.regular_id or 0, each.name, each.birth_year, {event.game: each.official_id})
        for each in entries
    }
    by_regular = {person.id: person for person in people.values()}
    played = Player.objects.filter(regular__in=by_regular, pod__isnull=False).exclude(event=event)
    for regular, elsewhere in played.values_list("regular", "event"):
        by_regular[regular].played_at.add(elsewhere)
    decided = Regular.differs_from.through.objects.filter(from_regular__in=by_regular)
    for one, other in decided.values_list("from_regular", "to_regular"):
        by_regular[one].differs_from.add(other)
    return people


def _people(store: Store) -> list[Person]:
    rows = regulars_of(store).order_by("id").values_list("id", "name", "birth_year")
    people = {row[0]: Person(*row) for row in rows}
    entries = Player.objects.filter(event__store=store, is_expected=False).order_by("event__date", "id")
    for id_, event, day, game, official_id, pod in entries.values_list(
        "regular", "event", "event__date", "event__game", "official_id", "pod"
    ):
        if person := people.get(id_):
            person.events, person.last_came = person.events + 1, day
            if official_id:
                person.official_ids[game] = official_id
            if pod:
                person.played_at.add(event)
    decided = Regular.differs_from.through.objects.filter(from_regular__store=store)
    for one, other in decided.values_list("from_regular", "to_regular"):
        if one in people:
            people[one].differs_from.add(other)
    return list(people.values())


def _alike(people: list[Person]) -> Iterator[tuple[Likeness, list[Person]]]:
    by_id, by_name, by_typo = defaultdict(list), defaultdict(list), defaultdict(list)
    for person in people:
        by_name[spelling_key(person.name)].append(person)
        for game_and_id in person.official_ids.items():
            by_id[game_and_id].append(person)
    for name in by_name:
        # Two names that are a letter apart are the same once each has lost at most one.
        if len(name) >= _SHORTEST_WITH_A_TYPO and name.replace(" ", "").isalpha():
            for shorter in dict.fromkeys(name[:at] + name[at + 1 :] for at in range(len(name) + 1)):
                by_typo[shorter].append(name)
    yield from ((Likeness.SAME_ID, alike) for alike in by_id.values() if len(alike) > 1)
    yield from ((Likeness.SAME_NAME, alike) for name, alike in by_name.items() if name and len(alike) > 1)
    for names in by_typo.values():
        for one, other in combinations(names, 2):
            if OSA.distance(one, other) == 1:
                yield Likeness.SIMILAR_NAME, by_name[one] + by_name[other]


def _may_be_same(one: Person, other: Person, likeness: Likeness) -> bool:
    if one is other or other.id in one.differs_from or not one.played_at.isdisjoint(other.played_at):
        return False
    if likeness is Likeness.SAME_ID:
        return True
    ids = [(own, other.official_ids.get(game)) for game, own in one.official_ids.items()]
    return not any(a and b and a != b for a, b in [(one.birth_year, other.birth_year), *ids])
