"""A store's league nights, with the same people from one to the next."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone

from events.models import Event, Match, Player, Pod, Regular, Round, Seat
from events.services import players, seasons
from events.spreadsheets.cells import name_key
from tests.builders import EVENT_DATE, make_event


def night(organiser, season, people, weeks_ago=0, **fields):
    """`people` has each one's name, ID and year of birth. Staff enter them, so the store knows them again."""
    event = make_event(organiser, date=EVENT_DATE - timedelta(weeks=weeks_ago), **fields)
    if season:
        seasons.set_events(organiser, season, add=[event.code])
        event.season = season
    for name, official_id, year in people:
        players.register(organiser, event, name=name, official_id=official_id, birth_year=year)
    return event


def add_history(season, events, regulars, size=16, rounds=3):
    """Finished nights, written straight to the database. The first regular comes to every one."""
    now, names = timezone.now(), [f"Regular{n} Number{n}" for n in range(regulars)]
    people = Regular.objects.bulk_create(
        Regular(store=season.store, name=name, name_key=name_key(name), birth_year=1990) for name in names
    )
    terms = {"game": "pokemon", "format": "standard", "level": "league", "time_zone": "UTC"}
    nights = Event.objects.bulk_create(
        Event(
            store=season.store,
            season=season,
            name=f"Night {n}",
            date=EVENT_DATE - timedelta(weeks=n + 2),
            planned_rounds=rounds,
            by_division=False,
            **terms,
        )
        for n in range(events)
    )
    pods = Pod.objects.bulk_create(Pod(event=each, attendance={"": size}) for each in nights)
    entered = Player.objects.bulk_create(
        Player(event=pod.event, pod=pod, regular=who, name=who.name, birth_year=1990, checked_in_at=now)
        for n, pod in enumerate(pods)
        for who in (
            people[0],
            *(people[1 + (n * (size - 1) + at) % (regulars - 1)] for at in range(size - 1)),
        )
    )
    done = {"state": Round.State.FINISHED, "published_at": now, "finished_at": now}
    played = Round.objects.bulk_create(
        Round(event=pod.event, pod=pod, number=number + 1, seed=0, best_of=1, minutes=30, **done)
        for pod in pods
        for number in range(rounds)
    )
    half = size // 2
    matches = Match.objects.bulk_create(
        Match(
            round=round_,
            table=table + 1,
            first=entered[at // rounds * size + table],
            second=entered[at // rounds * size + half + (table + round_.number) % half],
            outcome=("first", "second", "first", "tie")[(at + table) % 4],
        )
        for at, round_ in enumerate(played)
        for table in range(half)
    )
    Seat.objects.bulk_create(
        Seat(round_id=each.round_id, match=each, player_id=id_) for each in matches for id_ in each.player_ids
    )
    return people


def queries_for(client, address):
    statements = []

    def count(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(count):
        assert client.get(address).status_code == 200, address
    return len(statements)
