"""What someone is told when their account or their link has stopped working."""

from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

from django.utils import timezone

from events.services import staff
from foundation.accounts.models import User
from tests.builders import make_event


def test_a_used_or_expired_invitation_says_so(organiser, client):
    event = make_event(organiser)
    used, old = (staff.invite(organiser, event, "judge") for _ in range(2))
    staff.accept_invitation(User(username="first"), used)
    event.invitations.update(created_at=timezone.now() - timedelta(days=8))
    for spent in (used, old):
        page = client.get(spent.get_absolute_url()).text
        assert ("This invitation no longer works" in page, "player link" in page) == (True, False)


def test_a_form_sent_while_signed_out_is_said_to_be_unsaved(organiser, client):
    sent = client.post(f"/e/{make_event(organiser).code}/deck-checks/pick/")
    assert "was not saved" in client.get(sent.url).text
    client.force_login(organiser)
    assert "press it again" in client.get(parse_qs(urlsplit(sent.url).query)["next"][0]).text


def test_the_offline_library_says_what_it_lacks(client, db):
    assert "does not have the head judge’s rulings" in client.get("/offline/").text
