from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token

from foundation.accounts.models import User
from foundation.audit.log import record


def setup_token() -> str | None:
    """The secret in the link that creates the first account. There is none once an account exists."""
    if User.objects.exists():
        return None
    return salted_hmac("floorjudge.setup", "first organiser", algorithm="sha256").hexdigest()[:32]


def is_setup_token(token: str) -> bool:
    expected = setup_token()
    return expected is not None and constant_time_compare(token, expected)


@transaction.atomic
def create_first_organiser(token: str, username: str, password: str) -> User:
    if not is_setup_token(token):
        raise ValidationError(_("This link has been used."))
    user = User.objects.create_user(username, password=password, can_create_events=True, manages_site=True)
    record(user, "account.created")
    return user


@transaction.atomic
def replace_api_token(user: User) -> str:
    Token.objects.filter(user=user).delete()
    record(user, "account.token-replaced")
    return str(Token.objects.create(user=user).key)


def password_link(actor: User | None, user: User, scope: str = "") -> str:
    """The caller has checked permission. It works once, within the hour, and is stored nowhere."""
    record(actor, "account.password-link-made", scope, user=user.username)
    parts = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    return reverse("accounts:new-password", args=parts)


def note_new_password(user: User) -> None:
    """The old password may be in the wrong hands, and it gave the token. Sessions end by themselves."""
    Token.objects.filter(user=user).delete()
    record(user, "account.password-replaced")
