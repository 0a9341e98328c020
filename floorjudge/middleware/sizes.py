"""Refuses a request by its declared size, before any of it is parsed or copied."""

from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve

from cards import views as cards
from cards.importing import recognise
from events.api import files
from events.services import mirror
from events.spreadsheets import limits
from events.views import outside, roster_import
from floorjudge.views.errors import too_large
from foundation.uploads import MEGABYTE
from judge.rulings.official import loading
from judge.rulings.views import library

Handler = Callable[[HttpRequest], HttpResponse]

_LARGER_UPLOADS: dict[object, int] = {
    roster_import.import_roster: limits.MAX_BYTES,
    files.import_roster: limits.MAX_BYTES,
    outside.paste: limits.MAX_BYTES,
    outside.tom: mirror.MAX_FILE_BYTES,
    files.tom_file: mirror.MAX_FILE_BYTES,
    cards.catalogue: recognise.MAX_FILE_BYTES,
    library.library: loading.MAX_MEGABYTES * MEGABYTE,
}
_ROOM_FOR_FIELDS = 64 * 1024


def refuse_large_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        declared, limit = str(request.META.get("CONTENT_LENGTH", "")), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        size = int(declared[:20]) if declared.isdecimal() else 0
        if size > limit:
            with suppress(Resolver404):
                limit = _LARGER_UPLOADS.get(resolve(request.path_info).func, limit)
            if size > limit + _ROOM_FOR_FIELDS:
                return too_large(request, limit)
        return get_response(request)

    return middleware
