"""A store's league nights, with the same people from one to the next."""

from copy import copy
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from decklists.models import Decklist, ListCheck, ListVersion
from events.models import Event, Match, Player, Pod, Regular, Round, Seat, Staff
from events.services import lists, players, seasons
from events.spreadsheets.cells import name_key
from foundation.audit.models import AuditEntry
from tests.builders import EVENT_DATE, make_event, sample_list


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
    Staff.objects.bulk_create(
        Staff(event=event, user_id=each.user_id, role=each.role)
        for each in season.store.staff.all()
        for event in nights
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


def add_paperwork(organiser, season):
    """What most of a real site's size is: a checked list for every entry, and each result's audit entry."""
    entries = list(Player.objects.filter(event__season=season).only("id"))
    text = sample_list("pokemon")
    check = lists.submit_list(organiser, Player.objects.get(id=entries.pop().id), text, reason="Found late")
    decklists = Decklist.objects.bulk_create(Decklist() for _entry in entries)
    versions = ListVersion.objects.bulk_create(_copy(check.version, decklist=each) for each in decklists)
    ListCheck.objects.bulk_create(_copy(check, version=each) for each in versions)
    for entry, decklist in zip(entries, decklists, strict=True):
        Player.objects.filter(id=entry.id).update(decklist=decklist)
    results = Match.objects.filter(round__event__season=season).values_list("id", "round__event", "outcome")
    AuditEntry.objects.bulk_create(
        AuditEntry(action="result.entered", scope=f"event:{event}", detail={"match": id_, "outcome": outcome})
        for id_, event, outcome in results
    )


def _copy(row, **changes):
    row = copy(row)
    for name, value in {"pk": None, **changes}.items():
        setattr(row, name, value)
    return row


def pages_about(season, regular):
    """The addresses of a season's, a history's and privacy's pages, by a name for each."""
    entry, store = regular.players.earliest("id"), f"/s/{season.store.code}"
    return {
        "Season table": season.get_absolute_url(),
        "Season CSV": f"{season.get_absolute_url()}table.csv",
        "Season API": f"/api/events/{entry.event.code}/season/",
        "Seasons": f"{store}/seasons/",
        "A season's settings": f"{store}/seasons/{season.code}/",
        "A player's own page": entry.secret_url,
        "Their history": f"{entry.secret_url}history/",
        "What is kept": f"{entry.secret_url}kept/",
        "What is kept, for staff": f"{store}/regulars/{regular.id}/kept/",
        "Erasing them: the review": f"{store}/regulars/{regular.id}/erase/",
        "Absent regulars": f"{store}/privacy/",
    }


def queries_for(client, address):
    statements = []

    def count(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(count):
        assert client.get(address).status_code == 200, address
    return len(statements)
