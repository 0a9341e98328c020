"""Invitations, password links and players' links."""

import logging
import re
from datetime import timedelta
from unittest import mock

import pytest
from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.utils.module_loading import import_string

from events.models import Role
from events.services import staff
from floorjudge.cli import main
from foundation.accounts.services import password_link, replace_api_token
from foundation.jobs.models import Job
from tests.access.walking import routes
from tests.builders import make_event, make_staff
from tests.events.days import refused

NEW_PASSWORD = {"new_password1": "another good one", "new_password2": "another good one"}


def use(link):
    """Gives the phone that used it."""
    phone = Client()
    phone.post(phone.get(link).get("Location", link), NEW_PASSWORD)
    return phone


def is_signed_in(phone):
    return phone.get("/account/").status_code == 200


def test_a_password_link_works_once_and_ends_every_other_way_in(staff_client, organiser):
    event = make_event(organiser)
    judge, lost_phone = make_staff(event, Role.JUDGE), Client()
    lost_phone.force_login(judge)
    token = replace_api_token(judge)
    page = staff_client.post(f"/e/{event.code}/staff/{event.staff.get(user=judge).id}/password/").text
    link = re.search(r'href="http://testserver(/account/reset/[^"]+)"', page)[1]
    assert 'class="qr"' in page
    assert (is_signed_in(use(link)), is_signed_in(use(link)), is_signed_in(lost_phone)) == (
        True,
        False,
        False,
    )
    assert Client().login(username=judge.username, password="another good one")
    assert Client().get("/api/events/", headers={"Authorization": f"Token {token}"}).status_code == 401


def test_a_password_link_lasts_an_hour(organiser):
    earlier = default_token_generator._now() - timedelta(minutes=61)
    with mock.patch.object(default_token_generator, "_now", return_value=earlier):
        link = password_link(None, organiser)
    assert not is_signed_in(use(link))


def test_an_organiser_cannot_take_an_account_that_reaches_past_their_events(organiser):
    ours, theirs = make_event(organiser), make_event(organiser)
    invited_organiser, shared = make_staff(ours, Role.ORGANISER), make_staff(theirs, Role.JUDGE)
    member = ours.staff.create(user=shared, role=Role.JUDGE)
    for beyond in (member, ours.staff.get(user=organiser)):
        with refused("beyond your events"):
            staff.make_password_link(invited_organiser, beyond)
    assert is_signed_in(use(staff.make_password_link(organiser, member)))


def test_the_command_line_lets_the_sites_manager_back_in(organiser, capsys):
    with mock.patch("floorjudge.commands.password.prepare_database"):
        assert (main(["password", "nobody"]), main(["password", "Organiser"])) == (2, 0)
    printed = capsys.readouterr()
    assert "managed by organiser" in printed.err
    assert is_signed_in(use(re.search(r"http://127.0.0.1:8000(\S+)", printed.out)[1]))


def test_a_cancelled_invitation_and_a_removed_organisers_let_nobody_in(staff_client, organiser):
    event = make_event(organiser)
    cancelled, seen = (staff.invite(organiser, event, Role.JUDGE) for _ in range(2))
    staff_client.post(f"/e/{event.code}/invitations/{cancelled.id}/cancel/")
    assert [Client().get(each.get_absolute_url()).status_code for each in (cancelled, seen)] == [404, 200]
    staff.remove_staff(organiser, event.staff.get(user=make_staff(event, Role.ORGANISER)))
    assert Client().get(seen.get_absolute_url()).status_code == 404


@pytest.mark.parametrize("role", [Role.JUDGE, Role.HEAD_JUDGE])
def test_removed_staff_lose_what_they_printed(scene, client, role):
    user = scene.staff[role]
    address = f"/jobs/{Job.objects.get(started_by=user).id}/file/"
    client.force_login(user)
    assert client.get(address).getvalue().startswith(b"%PDF-")
    staff.remove_staff(scene.staff["organiser"], scene.event.staff.get(user=user))
    assert client.get(address).status_code == 404


def test_a_replaced_player_link_stops_working(scene, client):
    old, lost_phone = scene.child.secret_url, Client()
    assert [lost_phone.get(old + page).status_code for page in ("", "seat/")] == [200, 200]
    client.force_login(scene.staff["scorekeeper"])
    shown = client.post(f"{scene.child.get_absolute_url()}link/", follow=True).text
    scene.child.refresh_from_db()
    assert scene.child.secret_url in shown
    assert [lost_phone.get(old + page).status_code for page in ("", "seat/")] == [404, 404]
    assert scene.child.secret not in lost_phone.get(f"/e/{scene.event.code}/pairings/").text
    assert "Quillfeather" in Client().get(scene.child.secret_url).text


def test_no_secret_in_any_route_reaches_the_log():
    formatter = import_string(settings.LOGGING["formatters"]["plain"]["class"])()
    secret_routes = [route for route, _view in routes() if re.search("<(secret|token)>", route)]
    assert len(secret_routes) >= 10
    for route in secret_routes:
        address = re.sub(r"<\w+>", "1", re.sub("<(secret|token)>", "aB3-hush_hush", route))
        try:
            raise ValueError(f"?next={address.replace('/', '%2F')} Key (secret)=(aB3-hush_hush)")
        except ValueError as error:
            entry = logging.makeLogRecord(
                {"msg": "%s", "args": (address,), "exc_info": (ValueError, error, None)}
            )
        logged = formatter.format(entry)
        assert ("hush" in logged, logged.count("[secret]")) == (False, 3), route
