"""Real threads on real connections, so these say something on SQLite and on PostgreSQL alike."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from celery import current_app
from django.core.exceptions import ValidationError
from django.db import connection
from django.test import Client
from django.urls import reverse

from events import tasks
from events.services import clock, players, results, rounds
from events.services.reports import report_result
from foundation.jobs.models import Job
from tests.builders import make_event
from tests.events.days import audited, publish


def at_once(*actions):
    """What each returned, or the refusal that it met."""
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            return action()
        except ValidationError as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def assert_one_round(event):
    assert (event.rounds.get().seats.count(), len(audited(event, "round.paired"))) == (9, 1)


def test_clicks_at_once_make_one_round(organiser, finish_jobs):
    event = make_event(organiser, player_count=9)
    clients = [Client() for _ in range(3)]
    for client in clients:
        client.force_login(organiser)
    at_once(*(partial(client.post, reverse("events:pair", args=[event.code, 1])) for client in clients))
    finish_jobs()
    assert list(Job.objects.values_list("state", flat=True)) == ["done"] * 3
    assert_one_round(event)


def test_workers_at_once_make_one_round(organiser, transactional_db):
    event = make_event(organiser, player_count=9)
    made = at_once(*(partial(rounds.draft_round, organiser, event, 1, seed) for seed in range(4)))
    assert len(set(made)) == 1
    assert_one_round(event)


def test_a_task_delivered_twice_makes_one_round(organiser, finish_jobs):
    event = make_event(organiser, player_count=9)
    job = rounds.start_pairing(organiser, event, 1)
    deliver = partial(current_app.tasks[tasks.rounds.PAIR_ROUND.name].apply, args=[str(job.id)])
    at_once(deliver, deliver)
    finish_jobs()
    Job.objects.update(state=Job.State.QUEUED)  # as if its worker had died before saying that it was done
    deliver()
    assert Job.objects.get().state == "done"
    assert_one_round(event)


def test_of_two_different_results_one_is_saved_and_the_round_finishes(organiser, transactional_db):
    round_ = publish(organiser, make_event(organiser, player_count=4))
    one, two = round_.matches.select_related("round__event")
    entries = [(one, "first"), (one, "second"), (two, "tie")]
    answers = at_once(
        *(partial(results.enter_result, organiser, match, outcome, 0) for match, outcome in entries)
    )
    assert sum(isinstance(each, results.ResultConflictError) for each in answers) == 1
    round_.refresh_from_db()
    assert (one.results.count(), round_.state) == (1, "finished")


def test_reports_and_extensions_at_once_are_all_counted(organiser, transactional_db):
    match = publish(organiser, make_event(organiser, player_count=2)).matches.get()
    extend = partial(clock.extend_time, organiser, match, 2, "")
    at_once(
        extend, extend, *(partial(report_result, each, match, "tie") for each in (match.first, match.second))
    )
    match.refresh_from_db()
    assert (match.outcome, match.version, match.extra_minutes) == ("tie", 1, 4)


def test_a_rush_for_the_last_places_does_not_pass_the_cap(organiser, transactional_db):
    event = make_event(organiser, player_cap=2)
    at_once(*(partial(players.register, None, event, name=f"Sam S{n}") for n in range(5)))
    assert event.players.filter(is_waiting=False).count() == 2
    assert len({player.public_name for player in event.players.all()}) == 5
