"""What may cross a network in clear, and where the rest goes.

On a venue's Wi-Fi the site has two sides: plain HTTP at `PUBLIC_URL`, which no browser warns about, and HTTPS
at `PRIVATE_URL`. Elsewhere it has one, and `PRIVATE_URL` is empty.
"""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import Resolver404, ResolverMatch, resolve

_LOOPBACK = ("127.0.0.1", "::1")


def is_from_this_machine(request: HttpRequest) -> bool:
    """Our server gives the connection's own address as SERVER_NAME, whatever Host the visitor sends."""
    return request.META.get("REMOTE_ADDR") in (*_LOOPBACK, request.META["SERVER_NAME"])


def is_in_clear(request: HttpRequest) -> bool:
    """Behind a proxy, it is the proxy that decides what it carries."""
    return not (settings.PROXY_COUNT or request.is_secure() or is_from_this_machine(request))


def may_go_in_clear(match: ResolverMatch, method: str | None) -> bool:
    is_reading = method in ("GET", "HEAD", "OPTIONS")
    return match.route in (settings.PLAIN_HTTP_READS if is_reading else settings.PLAIN_HTTP_WRITES)


def site_for(path: str) -> str:
    """The side that a link to this page must name. Empty where the site does not know its own address."""
    return str(settings.PUBLIC_URL if _is_public(path) else settings.PRIVATE_URL or settings.PUBLIC_URL)


def link_to(request: HttpRequest, path: str) -> str:
    """The whole address, for another device."""
    site = site_for(path)
    return site + path if site else request.build_absolute_uri(path)


def private_url(request: HttpRequest, path: str) -> str:
    """Where a visitor on plain HTTP must go for this page. Empty if the site has no HTTPS."""
    if not is_in_clear(request):
        return path
    return settings.PRIVATE_URL and _as_reached(request, settings.PRIVATE_URL) + path


def public_url(request: HttpRequest, path: str) -> str:
    """Leads a player back to plain HTTP, where no warning can come between them and their seat."""
    if (
        settings.PRIVATE_URL
        and request.is_secure()
        and _is_public(path)
        and not request.user.is_authenticated
    ):
        return _as_reached(request, settings.PUBLIC_URL) + path
    return path


def _is_public(path: str) -> bool:
    try:
        return may_go_in_clear(resolve(urlsplit(path).path), "GET")
    except Resolver404:
        return False


def _as_reached(request: HttpRequest, side: str) -> str:
    """The laptop may have several addresses, and a visitor's cookies belong to the one that they used."""
    host, parts = split_domain_port(request.get_host())[0], urlsplit(side)
    return f"{parts.scheme}://{host}:{parts.port}" if parts.port else f"{parts.scheme}://{host}"
