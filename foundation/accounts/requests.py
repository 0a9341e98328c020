from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from rest_framework.request import Request

from foundation.accounts.models import User


def signed_in_user(request: HttpRequest | Request) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied("Sign in first.")
    return request.user
