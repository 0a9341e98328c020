import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from events.services.locking import lock
from events.services.versions import version_of
from judge.floor.models import CallRecord
from judge.floor.services.tables import log_call
from tests.events.days import score


def test_a_call_left_open_names_its_round_and_stands_apart(floor, organiser, next_round, staff_client):
    log_call(floor.judge, floor.match, note="Old business")
    score(organiser, floor.match.round)
    log_call(floor.judge, next_round(floor.event).matches.first(), note="New business")
    now, earlier = staff_client.get(floor.url()).text.split("Left open from earlier rounds")
    assert ("New business" in now, "Old business" in now) == (True, False)
    assert "Round 1, Table 1" in earlier


def test_a_call_that_two_tabs_send_at_once_is_saved_for_both(transactional_db, floor):
    version = version_of(floor.event)
    call = {"key": uuid4(), "minutes": 5, "version": version, "match_version": floor.match.version}
    tabs = [Client(headers={"X-Kept-By": str(floor.judge.id)}) for _ in range(2)]
    for tab in tabs:
        tab.force_login(floor.judge)
    address = reverse("floor:table", args=[floor.event.code, floor.match.id])
    assert tabs[0].get(address).status_code == 200

    def send(tab):
        try:
            return tab.post(address, call).json()
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool, transaction.atomic():
        lock(floor.event)
        answers = pool.map(send, tabs)
        time.sleep(0.5)  # so that both have read the table before either may write
    assert list(answers) == [{"url": CallRecord.objects.get().get_absolute_url()}] * 2
    assert floor.match.extensions.get().minutes == 5
