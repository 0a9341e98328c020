"""One code for many judges, and inviting staff through the API."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from events.models import Role, StaffRequest, TeamInvitation
from events.permissions import role_of
from events.services import team
from foundation.accounts.models import User
from tests.builders import make_event
from tests.events.days import refused
from tests.events.open_pages import browser_of

PASSWORD = "correct horse"


@pytest.fixture
def invitation(organiser):
    return team.invite_team(organiser, make_event(organiser))


def sign_up(phone, invitation, username, password=PASSWORD):
    fields = {"username": username, "password1": password, "password2": password, "ask": ""}
    return phone.post(invitation.get_absolute_url(), fields, follow=True)


def test_a_newcomer_has_no_account_until_approved(staff_client, invitation):
    phone, event, address = Client(), invitation.event, invitation.get_absolute_url()
    waiting, asked = sign_up(phone, invitation, "ada").text, StaffRequest.objects.get()
    assert f">{asked.number}<" in waiting
    phone.post(address)
    assert (User.objects.filter(username="ada").exists(), "_auth_user_id" in phone.session) == (False, False)
    staff_client.post(f"/e/{event.code}/team/answer/", {"approve": asked.id})
    assert "You are on the staff" not in Client().post(address, follow=True).text
    assert phone.post(address, follow=True).wsgi_request.path == f"/e/{event.code}/floor/"
    ada = User.objects.get(username="ada")
    assert (role_of(ada, event), ada.check_password(PASSWORD), ada.can_create_events) == (
        Role.JUDGE,
        True,
        False,
    )
    assert StaffRequest.objects.get().password == ""


def test_forty_judges_join_by_one_code(organiser, invitation):
    asked = [team.ask_to_join(User(username=f"judge{n}", password="!"), invitation) for n in range(40)]
    assert len({each.number for each in asked}) == 40
    for each in asked:
        team.approve(organiser, invitation.event, each.id)
    assert invitation.event.staff.filter(role=Role.JUDGE).count() == 40


def test_a_resent_form_finds_its_request_and_another_person_does_not(invitation):
    sign_up(Client(), invitation, "ada")
    assert "Show this to the organiser" in sign_up(Client(), invitation, "ada").text
    assert "just asked to join with that username" in sign_up(Client(), invitation, "ada", "another one").text
    assert StaffRequest.objects.count() == 1


def test_a_refusal_leaves_nothing_and_says_so(organiser, invitation):
    phone = browser_of(user := User.objects.create_user("known"))
    phone.post(invitation.get_absolute_url(), {"ask": ""})
    team.refuse(organiser, invitation.event, [StaffRequest.objects.get(user=user).id])
    assert "was not approved" in phone.get(invitation.get_absolute_url()).text
    assert (role_of(user, invitation.event), StaffRequest.objects.count()) == (None, 0)


def test_an_expired_code_takes_no_more_but_those_who_asked_can_be_approved(organiser, invitation):
    sign_up(early := Client(), invitation, "early")
    TeamInvitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert sign_up(Client(), invitation, "late").status_code == 404
    team.approve(organiser, invitation.event, StaffRequest.objects.get().id)
    assert "You are on the staff" in early.get(invitation.get_absolute_url()).text


def test_approval_never_hands_over_an_account_made_meanwhile(organiser, invitation):
    asked = team.ask_to_join(User(username="ada", password="!"), invitation)
    User.objects.create_user("Ada")
    with refused("taken the username"):
        team.approve(organiser, invitation.event, asked.id)


def test_the_queue_and_the_roles_are_bounded(organiser, invitation, monkeypatch):
    monkeypatch.setattr(team, "MOST_WAITING", 1)
    team.ask_to_join(User(username="one"), invitation)
    with refused("Too many"):
        team.ask_to_join(User(username="two"), invitation)
    with refused("judges or scorekeepers"):
        team.invite_team(organiser, invitation.event, Role.ORGANISER)


def test_the_api_invites_approves_and_removes(organiser):
    event, api = make_event(organiser), APIClient()
    api.force_authenticate(organiser)
    address = f"/api/events/{event.code}/"
    single = api.post(f"{address}invitations/", {"role": "head-judge"}).json()
    browser_of(User.objects.create_user("head")).post(single["url"])
    many = api.post(f"{address}team-invitations/", {"hours": 1}).json()
    browser_of(User.objects.create_user("floor")).post(many["url"], {"ask": ""})
    [asked] = api.get(f"{address}staff-requests/").json()
    member = api.post(f"{address}staff-requests/{asked['id']}/").json()
    roles = {each["username"]: each["role"] for each in api.get(f"{address}staff/").json()}
    assert roles == {"organiser": "organiser", "head": "head-judge", "floor": "judge"}
    api.delete(f"{address}staff/{member['id']}/")
    api.delete(f"{address}team-invitations/{many['id']}/")
    assert (event.staff.count(), api.get(f"{address}team-invitations/").json()) == (2, [])
