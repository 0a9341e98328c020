"""Refuses a field that an API operation does not take, so that a misspelt one is never passed over."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from drf_spectacular.settings import spectacular_settings
from rest_framework.exceptions import UnsupportedMediaType, ValidationError
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.serializers import Serializer
from rest_framework.throttling import BaseThrottle

_MOST_REPORTED = 20
_LONGEST_NAME_SHOWN = 100


class OnlyKnownFields(BaseThrottle):
    """Goes by the request that the operation's schema declares.

    A throttle is the one check that every view runs once its caller is known, whether or not it reads a body.
    """

    def allow_request(self, request: Request, view: Any) -> bool:
        method, operation = str(request.method), request.resolver_match
        if operation and method not in SAFE_METHODS and method in view.allowed_methods:
            declared = declared_request(operation.func, method)
            faults = _unknown(_body(request, is_expected=declared is not None), declared)
            if reported := dict(list(faults)[:_MOST_REPORTED]):
                raise ValidationError(reported)
        return True


@cache
def declared_request(view: Any, method: str) -> Any:
    """The serializer, or None for an operation that takes no body."""
    # Both are named, since the schema lives only as long as they do.
    generator = spectacular_settings.DEFAULT_GENERATOR_CLASS()
    operation = generator.create_view(view, method)
    schema = operation.schema
    schema.method = method
    declared = schema.get_request_serializer()
    return declared() if isinstance(declared, type) else declared


def _body(request: Request, *, is_expected: bool) -> object:
    try:
        return request.data
    except UnsupportedMediaType:
        if is_expected:
            raise
        return request._request.POST  # some clients send an empty form in place of no body


def _unknown(sent: object, declared: Any, prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    if isinstance(sent, list) and hasattr(declared, "child"):
        for position, each in enumerate(sent):
            yield from _unknown(each, declared.child, f"{prefix}{position}.")
    elif isinstance(sent, Mapping) and (declared is None or isinstance(declared, Serializer)):
        fields = declared.fields if declared is not None else {}
        for name in sent:
            if name in fields:
                yield from _unknown(sent[name], fields[name], f"{prefix}{name}.")
            else:
                shown = name[:_LONGEST_NAME_SHOWN]
                yield prefix + shown, [_advice(shown, list(fields))]


def _advice(name: str, known: list[str]) -> str:
    meant = "".join(f" Did you mean {each}?" for each in get_close_matches(name, known, n=1))
    return f"There is no such field, so nothing was saved.{meant}"
