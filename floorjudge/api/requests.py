"""How the API reads requests and reports refusals."""

import io
import json
from collections.abc import Mapping
from typing import IO, Any

from django.conf import settings
from django.core import exceptions as django_errors
from rest_framework import exceptions, parsers, serializers, views
from rest_framework.response import Response

from events.api.support import Conflict
from events.services.versions import StaleWriteError
from foundation.limits import TooManyRequestsError


class BoundedJSONParser(parsers.JSONParser):
    """Django's limit on a request's size does not reach a body that is read as a stream."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(limit + 1)
        if len(body) > limit:
            raise exceptions.ParseError(f"The request is over the limit of {limit / 2**20:g} MB.")
        try:
            data = super().parse(io.BytesIO(body), media_type, parser_context)
            json.dumps(data, ensure_ascii=False).encode()
        except RecursionError:
            raise exceptions.ParseError("The JSON is nested too deeply.") from None
        except UnicodeEncodeError:
            raise exceptions.ParseError(
                "The JSON holds half of a surrogate pair, which is not text."
            ) from None
        return data


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    """Services refuse with Django's ValidationError, which the framework would take for a crash."""
    if isinstance(error, StaleWriteError):
        error = Conflict(error.messages[0])
    if isinstance(error, django_errors.ValidationError):
        error = exceptions.ValidationError(serializers.as_serializer_error(error))
    if isinstance(error, TooManyRequestsError):
        error = exceptions.Throttled(error.wait_seconds)
    return views.exception_handler(error, context)
