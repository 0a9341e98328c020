"""A phone that lost the answer sends its form again."""

import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone
from rest_framework.authtoken.models import Token

from events.models import Event, TimeExtension
from events.services import rounds
from floorjudge.middleware import idempotency
from floorjudge.middleware.transactions import atomic_from_first_write
from floorjudge.models import Receipt
from floorjudge.runtime.housekeeping import clear_away
from foundation.jobs.models import Job
from tests.builders import make_event
from tests.events.days import draft, publish

ONCE = "is recorded once"


@pytest.fixture
def phone(organiser):
    client = Client(enforce_csrf_checks=True)
    client.force_login(organiser)
    return client


@pytest.fixture
def event(organiser):
    return make_event(organiser, player_count=4)


@pytest.fixture
def clock(organiser, event):
    """The page with the form that gives a table more time. Extensions add up, so a second would show."""
    publish(organiser, event)
    return f"/e/{event.code}/clock/"


def form_on(phone, page, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', phone.get(page).text)[1]
    return {"csrfmiddlewaretoken": token, **fields}


def minutes_given():
    return list(TimeExtension.objects.order_by("id").values_list("minutes", flat=True))


def test_a_form_sent_twice_is_recorded_once_and_leads_to_the_same_page(phone, clock):
    form = form_on(phone, clock, table=1, minutes=3)
    first, second = phone.post(clock, form), phone.post(clock, form, follow=True)
    assert minutes_given() == [3]
    assert second.redirect_chain == [(first.url, 302)]
    assert ONCE in second.text


def test_the_same_words_on_a_new_page_or_other_words_on_the_old_one_are_recorded(phone, clock):
    phone.post(clock, form_on(phone, clock, table=1, minutes=3))
    form = form_on(phone, clock, table=1)
    for minutes in (3, 5, 5, 3):
        phone.post(clock, {**form, "minutes": minutes})
    assert minutes_given() == [3, 3, 5, 3]


def test_a_resent_htmx_form_does_not_undo_what_came_after_it(phone, event):
    player = event.players.first()
    address = f"/e/{event.code}/players/{player.id}/check-in/"
    form = form_on(phone, f"/e/{event.code}/desk/")
    phone.post(address, form, headers={"HX-Request": "true"})
    assert event.players.exclude(checked_in_at=None).update(checked_in_at=None) == 1
    again = phone.post(address, form, headers={"HX-Request": "true"})
    assert again["HX-Refresh"] == "true"
    assert not event.players.exclude(checked_in_at=None)


def test_an_upload_is_known_by_its_bytes(phone, event):
    page = f"/e/{event.code}/tom/"
    form = form_on(phone, page)
    jobs = [
        phone.post(page, {**form, "file": SimpleUploadedFile("a.tdf", content)}).url
        for content in (b"<one/>", b"<one/>", b"<two/>")
    ]
    assert jobs[0] == jobs[1] != jobs[2]
    assert Job.objects.count() == 2


def test_a_form_that_was_refused_after_a_write_can_be_sent_again(phone, organiser, event, monkeypatch):
    round_ = draft(organiser, event)
    form = form_on(phone, round_.get_absolute_url())

    def refuse(*_args):
        raise rounds.ValidationError("Not yet.")

    with monkeypatch.context() as patched:
        patched.setattr(rounds, "settle_state", refuse)
        assert "Not yet." in phone.post(f"{round_.get_absolute_url()}publish/", form, follow=True).text
    phone.post(f"{round_.get_absolute_url()}publish/", form)
    assert not event.rounds.get().is_draft


def test_a_write_whose_receipt_fails_is_not_kept(transactional_db, phone, clock, monkeypatch):
    form = form_on(phone, clock, table=1, minutes=3)
    with monkeypatch.context() as patched:
        patched.setattr(idempotency, "_record", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            phone.post(clock, form)
    assert minutes_given() == []
    phone.post(clock, form)
    assert minutes_given() == [3]


def test_twins_that_arrive_together_are_recorded_once(transactional_db, phone, clock, monkeypatch):
    form, both_are_in = form_on(phone, clock, table=1, minutes=3), threading.Barrier(2, timeout=60)

    def together():
        both_are_in.wait()
        return atomic_from_first_write()

    def send(_twin):
        twin = Client(enforce_csrf_checks=True)
        twin.cookies.update(phone.cookies)
        try:
            return twin.post(clock, form, follow=True).text
        finally:
            connection.close()

    monkeypatch.setattr(idempotency, "atomic_from_first_write", together)
    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(send, range(2)))
    assert minutes_given() == [3]
    assert sorted(ONCE in page for page in pages) == [False, True]


def test_a_resent_sign_in_signs_in(organiser):
    phone = Client(enforce_csrf_checks=True)
    form = form_on(phone, "/account/sign-in/", username="organiser", password="correct horse")
    cookie = phone.cookies["csrftoken"].value
    phone.post("/account/sign-in/", form)
    phone.cookies.clear()
    phone.cookies["csrftoken"] = cookie
    assert "sessionid" in phone.post("/account/sign-in/", form).cookies
    assert not Receipt.objects.exists()


def test_an_api_call_with_a_key_gets_its_first_answer_again(client, organiser, clock, event):
    def extend(minutes, **headers):
        headers["Authorization"] = f"Token {Token.objects.get_or_create(user=organiser)[0].key}"
        address = f"/api/events/{event.code}/rounds/1/tables/1/extensions/"
        return client.post(address, {"minutes": minutes}, "application/json", headers=headers)

    first, again, other = (extend(minutes, **{"Idempotency-Key": "a"}) for minutes in (3, 3, 5))
    assert (again.status_code, again.json(), again["Idempotent-Replayed"]) == (201, first.json(), "true")
    assert other.status_code == 422
    extend(3)
    assert minutes_given() == [3, 3]


def test_the_lock_is_taken_at_the_first_service_and_held_to_the_end(transactional_db, event):
    def is_locked():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                return cursor.execute("SELECT pg_current_xact_id_if_assigned()").fetchone()[0] is not None
        try:
            sqlite3.connect(connection.settings_dict["NAME"], timeout=0).execute(
                "BEGIN IMMEDIATE"
            ).connection.close()
        except sqlite3.OperationalError:
            return True
        return False

    with atomic_from_first_write():
        assert Event.objects.count() == 1
        assert not is_locked()
        with transaction.atomic():
            Event.objects.update(name="Other")
        assert is_locked()
    assert not is_locked()


def test_a_receipt_is_kept_for_a_day(db):
    for hours in (23, 25):
        Receipt.objects.create(form=hours, status=302, at=timezone.now() - timedelta(hours=hours))
    clear_away()
    assert Receipt.objects.get().form == "23"
