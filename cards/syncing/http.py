"""Fetching JSON from a public endpoint, with time-outs and a bounded number of tries."""

import json
import time
import urllib.request
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, urlsplit

import urllib3

MAX_REPLY_BYTES = 20 * 2**20
MAX_PAGES = 200
TIMEOUT = urllib3.Timeout(connect=10, read=30)
TRIES = 4
FIRST_WAIT_SECONDS = 1.0

_AT_ONCE = 4
_WORTH_RETRYING = frozenset({408, 429, 500, 502, 503, 504})

Progress = Callable[[int, int], None]


class SourceError(Exception):
    """A source failed, or gave less than it promised. The message follows the source's name."""


class NotFoundError(SourceError):
    pass


class Endpoint:
    def __init__(self, base_url: str, *, tries: int = TRIES, redirects: int = 3) -> None:
        self.base_url = base_url.rstrip("/")
        self._tries = tries
        address = urlsplit(base_url)
        options: dict[str, Any] = {
            "maxsize": _AT_ONCE,
            "timeout": TIMEOUT,
            "retries": urllib3.Retry(total=None, connect=0, read=0, other=0, status=0, redirect=redirects),
            "headers": {"User-Agent": "Floorjudge", "Accept": "application/json", "Referer": base_url},
        }
        proxy = urllib.request.getproxies().get(address.scheme)
        is_direct = not proxy or urllib.request.proxy_bypass(address.netloc)
        self._pool = (
            urllib3.PoolManager(**options) if is_direct else urllib3.ProxyManager(str(proxy), **options)
        )

    def get(self, path: str, query: Mapping[str, object] | None = None) -> Any:
        for attempt in range(self._tries):
            time.sleep(attempt and FIRST_WAIT_SECONDS * 2 ** (attempt - 1))
            try:
                status, body = self._request(path, query or {})
            except urllib3.exceptions.HTTPError as error:
                failure = f"could not be reached ({type(getattr(error, 'reason', error)).__name__})"
                continue
            if status == HTTPStatus.OK:
                return _parsed(path, body)
            failure = f"answered {status} for {path}"
            if status not in _WORTH_RETRYING:
                raise NotFoundError(failure) if status == HTTPStatus.NOT_FOUND else SourceError(failure)
        raise SourceError(f"{failure}, {self._tries} times" if self._tries > 1 else failure)

    def get_each(self, folder: str, ids: Sequence[str], progress: Progress) -> list[Any]:
        replies = []
        pool = ThreadPoolExecutor(_AT_ONCE)
        try:
            for reply in pool.map(lambda each: self.get(f"{folder}/{quote(each, safe='')}"), ids):
                replies.append(reply)
                if len(replies) % 20 == 0 or len(replies) == len(ids):
                    progress(len(replies), len(ids))
        finally:
            pool.shutdown(cancel_futures=True)
        return replies

    def get_pages(self, path: str, query: Mapping[str, object], rows_key: str, total_key: str) -> list[Any]:
        """Every row of a listing that states its total. Fewer, or a page sent twice, is an error."""
        rows: dict[str, Any] = {}
        for page in range(1, MAX_PAGES + 1):
            reply = self.get(path, {**query, "page": page})
            total, before = int(reply[total_key]), len(rows)
            rows |= {json.dumps(row, sort_keys=True): row for row in reply[rows_key]}
            if len(rows) >= total:
                return list(rows.values())
            if len(rows) == before:
                break
        raise SourceError(f"gave {len(rows)} of {total} rows for {path}")

    def _request(self, path: str, query: Mapping[str, object]) -> tuple[int, bytes]:
        fields = {name: str(value) for name, value in query.items()}
        reply = self._pool.request("GET", f"{self.base_url}/{path}", fields=fields, preload_content=False)
        try:
            body = reply.read(MAX_REPLY_BYTES + 1)
            if len(body) > MAX_REPLY_BYTES:
                reply.close()
                raise SourceError(f"sent more than the limit of {MAX_REPLY_BYTES // 2**20} MB for {path}")
            return reply.status, body + reply.read()  # only a read at the end notices a reply cut short
        finally:
            reply.release_conn()


def _parsed(path: str, body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise SourceError(f"sent something other than JSON for {path}") from None
