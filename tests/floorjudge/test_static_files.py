import gzip

import pytest

from floorjudge.middleware.static_files import CompressedStaticFiles

STYLES = "/static/floorjudge/site.css"


@pytest.fixture
def get(rf):
    middleware = CompressedStaticFiles(lambda request: None)
    return lambda address, **headers: middleware(rf.get(address, headers=headers))


def test_a_stylesheet_is_compressed_only_for_a_browser_that_asks(get):
    plain, small = get(STYLES), get(STYLES, accept_encoding="gzip, br")
    with plain.file_to_stream as file:
        whole = file.read()
    assert "Content-Encoding" not in plain
    assert gzip.decompress(small.content) == whole
    assert int(small["Content-Length"]) == len(small.content) < len(whole) / 3
    assert (small["Content-Type"], small["Vary"]) == (plain["Content-Type"], "Accept-Encoding")


def test_a_compressed_copy_is_not_sent_twice(get):
    held = get(STYLES, accept_encoding="gzip")["ETag"]
    assert get(STYLES, accept_encoding="gzip", if_none_match=held).status_code == 304
