from django.http import HttpRequest, HttpResponse
from django.utils.text import slugify

from events.exports.calendar import as_calendar
from events.models import Event
from events.views.support import download, public_view


@public_view
def calendar_file(request: HttpRequest, event: Event) -> HttpResponse:
    content = as_calendar(event, request.build_absolute_uri(event.get_absolute_url()))
    return download(f"{slugify(event.name)[:60] or event.code}.ics", content, "text/calendar; charset=utf-8")
