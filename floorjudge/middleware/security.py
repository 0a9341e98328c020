from collections.abc import Callable

from csp.middleware import CSPMiddleware
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse

Handler = Callable[[HttpRequest], HttpResponse]


def refuse_null_characters(get_response: Handler) -> Handler:
    """PostgreSQL cannot look up a string with a NUL in it, and no address of ours has one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("The address contains a null character.")
        return get_response(request)

    return middleware


def refuse_redirected_writes(get_response: Handler) -> Handler:
    """For a missing slash, or plain HTTP. A client would follow with a GET, and take its 200 for success."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 301 and request.method not in ("GET", "HEAD", "OPTIONS"):
            advice = f"Nothing was saved. Send it to {response['Location']}"
            return JsonResponse({"detail": advice}, status=400)
        return response

    return middleware


class ContentSecurityPolicy(CSPMiddleware):
    """Not for a poll that brings no news, nor for a PDF, which some browsers' viewers would then not show."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.status_code in (204, 304) or response.get("Content-Type") == "application/pdf":
            return response
        return super().process_response(request, response)
