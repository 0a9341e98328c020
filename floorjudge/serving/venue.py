"""The site as a venue's network sees it, kept true while the laptop's address changes."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

from floorjudge.serving.certificates import Certificate

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 3
# A certificate near its end is replaced at a start, so that the warning does not come back during an event.
_SPARE_AT_START, _SPARE_WHILE_SERVING = timedelta(days=30), timedelta(hours=1)


@dataclass
class Venue:
    """How `serve` opened the site to a network. Each request carries it, under `KEY`."""

    KEY = "floorjudge.venue"

    find_addresses: Callable[[], list[str]]
    port: int
    https_port: int
    certificate: Certificate
    fixed_url: str = ""
    """The operator's choice of address for links, which then follows nothing."""
    addresses: list[str] = field(default_factory=list)
    has_moved: bool = False
    """Whether codes that were shown earlier name another address."""
    reached_at: dict[str, datetime] = field(default_factory=dict)
    """When another device last got through to each address."""
    _last_url: str = ""

    def look(self, spare: timedelta = _SPARE_AT_START) -> bool:
        """Brings the certificate, the allowed hosts and the links up to date. True if the links changed."""
        addresses = self.find_addresses()
        url = self.fixed_url or next((f"http://{each}:{self.port}" for each in addresses), "")
        host = urlsplit(url).hostname or "localhost"
        self.certificate.keep_current([host, *(each.strip("[]") for each in addresses)], spare)
        host = f"[{host}]" if ":" in host else host
        is_news: bool = url != settings.PUBLIC_URL
        # The only settings that change while the site runs. Django reads them afresh for each request.
        others = [each for each in settings.ALLOWED_HOSTS if each not in self.addresses]
        settings.ALLOWED_HOSTS = list(dict.fromkeys([*others, host, *addresses]))
        settings.PRIVATE_URL = f"https://{host}:{self.https_port}" if url.startswith("http:") else ""
        settings.PUBLIC_URL = url
        self.has_moved |= bool(url and self._last_url and url != self._last_url)
        self.addresses, self._last_url = addresses, url or self._last_url
        return is_news

    def keep_looking(self, announce: Callable[["Venue"], None]) -> None:
        def follow() -> None:
            last_fault = ""
            while True:
                time.sleep(_LOOK_EVERY_SECONDS)
                try:
                    if self.look(_SPARE_WHILE_SERVING):
                        announce(self)
                except OSError as fault:  # a full disk, or a certificate that is half way through its renewal
                    if str(fault) != last_fault:
                        logger.warning("The address or certificate could not be updated: %s", fault)
                    last_fault = str(fault)

        threading.Thread(target=follow, name="venue", daemon=True).start()

    def watching(self, application: WSGIApplication) -> WSGIApplication:
        def watched(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            environ[self.KEY] = self
            if environ["REMOTE_ADDR"] not in (environ["SERVER_NAME"], *self.addresses):
                self.reached_at[environ["SERVER_NAME"]] = datetime.now(UTC)
            return application(environ, start_response)

        return watched
