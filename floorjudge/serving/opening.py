"""Opens the site to a venue's network: the HTTPS port, its certificate, and what is printed about them."""

import contextlib
import socket
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import segno
from django.conf import settings

from floorjudge.runtime.usage import UsageError
from floorjudge.serving.certificates import Certificate, OwnCertificate
from floorjudge.serving.venue import Venue

_ABOVE_THE_PLAIN_PORT = 443  # so 8443 beside 8000


def listen(host: str, port: int, flag: str = "--port") -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        raise UsageError(f"cannot listen on {host} port {port} ({error}). Try another {flag}.") from None


def listen_for_https(host: str, asked: int | None, plain_port: int) -> socket.socket:
    if asked is None and settings.SECURE_SSL_REDIRECT:
        asked = urlsplit(settings.PUBLIC_URL).port or 443
    if asked is None:
        with contextlib.suppress(UsageError):  # every link names the port, so any free one will do
            return listen(host, plain_port + _ABOVE_THE_PLAIN_PORT)
    return listen(host, asked or 0, "--https-port")


def open_venue(find_addresses: Callable[[], list[str]], port: int, https_port: int) -> Venue:
    certificate = _certificate()
    venue = Venue(find_addresses, port, https_port, certificate, fixed_url=settings.PUBLIC_URL)
    try:
        venue.look()
    except OSError as error:
        raise UsageError(
            f"cannot use the certificate {certificate.file} ({error}). It must be PEM, with its own key, "
            "which has no password, in the same file or in FLOORJUDGE_CERTIFICATE_KEY."
        ) from None
    return venue


def announce(venue: Venue) -> None:
    if not settings.PUBLIC_URL:
        print("This machine is on no network, so phones cannot reach it. Join the Wi-Fi.", flush=True)
        return
    print(f"Phones on this network can open {settings.PUBLIC_URL}/")
    segno.make(f"{settings.PUBLIC_URL}/", micro=False).terminal(compact=True)
    for address in venue.addresses[1:]:
        url = f"http://{address}:{venue.port}/"
        print(f"If they cannot, try {url} and set FLOORJUDGE_URL to the one that works.")
    print(f"Staff sign in at {settings.PRIVATE_URL or settings.PUBLIC_URL}/", flush=True)
    if not settings.CERTIFICATE_FILE:
        print("Their browser warns once about its certificate, which this machine made.", flush=True)


def _certificate() -> Certificate:
    if not settings.CERTIFICATE_FILE:
        return OwnCertificate(settings.DATA_FOLDER / "certificate.pem")
    if not settings.PUBLIC_URL:
        raise UsageError("with FLOORJUDGE_CERTIFICATE, set FLOORJUDGE_URL to an address that it is for.")
    key = settings.CERTIFICATE_KEY_FILE
    return Certificate(Path(settings.CERTIFICATE_FILE).expanduser(), Path(key).expanduser() if key else None)
