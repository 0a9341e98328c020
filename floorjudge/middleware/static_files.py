"""WhiteNoise sends a compressed file only if `collectstatic` has made one, and this site has no such step."""

import gzip
from functools import lru_cache
from pathlib import Path

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseMiddleware
from whitenoise.responders import StaticFile


class CompressedStaticFiles(WhiteNoiseMiddleware):  # type: ignore[misc]
    """Stylesheets and scripts cross the venue's Wi-Fi at about a third of their size."""

    def serve(self, static_file: StaticFile, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = super().serve(static_file, request)
        if not request.path_info.endswith((".css", ".js")):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        accepts_gzip = re_accepts_gzip.search(request.headers.get("Accept-Encoding", ""))
        if request.method != "GET" or response.status_code != 200 or not accepts_gzip:
            return response
        with response.file_to_stream as file:  # type: ignore[attr-defined]
            content = _compressed(file.name, response["ETag"])
        headers = {**response.headers, "Content-Encoding": "gzip", "Content-Length": len(content)}
        return HttpResponse(content, headers=headers)


@lru_cache(maxsize=128)
def _compressed(path: str, version: str) -> bytes:
    """The version is only part of the key, for a file that is edited while the site runs."""
    return gzip.compress(Path(path).read_bytes())
