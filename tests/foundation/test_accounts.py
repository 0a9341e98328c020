import pytest

from foundation.accounts.models import User
from foundation.accounts.services import setup_token

pytestmark = pytest.mark.django_db


def sign_up(client, token, username="first", password="correct horse"):
    return client.post(
        f"/account/setup/{token}/", {"username": username, "password1": password, "password2": password}
    )


def test_the_setup_link_works_once(client):
    token = setup_token()
    assert sign_up(client, token).url == "/"
    sign_up(client, token, "second")
    assert [(user.username, user.can_create_events) for user in User.objects.all()] == [("first", True)]
    assert setup_token() is None


def test_no_account_is_made_without_the_link_or_with_a_weak_password(client):
    sign_up(client, "0" * 32)
    assert "too common" in sign_up(client, setup_token(), password="password").text
    assert not User.objects.exists()


def test_a_new_api_token_ends_the_old_one(staff_client):
    first, second = (staff_client.post("/account/").context["token"] for _ in range(2))
    statuses = [
        staff_client.get("/api/events/", headers={"Authorization": f"Token {t}"}).status_code
        for t in (first, second)
    ]
    assert statuses == [401, 200]
