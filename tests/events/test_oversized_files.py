"""A file built to fill memory is refused at a small multiple of its own size."""

import io
import struct
import tracemalloc
import zipfile

import pytest

from events.spreadsheets.cells import SheetError
from events.spreadsheets.roster import open_roster
from events.tom.document import parse_document
from events.tom.reading import read_tdf
from events.tom.records import TdfError

MEGABYTE = 2**20
SHEET = "xl/worksheets/sheet1.xml"


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in ({SHEET: b"<row/>"} | parts).items():
            archive.writestr(name, part)
    return output.getvalue()


def understated():
    data = zipped({SHEET: bytes(60 * MEGABYTE)})
    return data.replace(struct.pack("<I", 60 * MEGABYTE), struct.pack("<I", 100))


def disguised(part):
    """Passes the count of elements, by a comment that holds the ends of many matches."""
    return b"<tournament><!--" + b"</match>" * 60_000 + b"-->" + b"".join(part % n for n in range(400_000))


CASES = {
    "empty elements": (read_tdf, lambda: b"<tournament>" + b"<a/>" * MEGABYTE + b"</tournament>", "elements"),
    "padded": (read_tdf, lambda: b"<tournament>" + b'<a b="xy"        />' * 200_000, "not TOM's"),
    "nesting": (read_tdf, lambda: b"<tournament>" + b"<a>" * MEGABYTE, "elements"),
    "attributes": (read_tdf, lambda: b"<tournament " + b'a="" ' * MEGABYTE + b"/>", "attributes"),
    "new names": (read_tdf, lambda: disguised(b"<a%d/>"), "kinds of element"),
    "hidden nesting": (read_tdf, lambda: disguised(b'<a b="%d">'), "nested"),
    "one long tag": (read_tdf, lambda: disguised(b' a%d=""').replace(b"-->", b"--><a"), "characters long"),
    "cells": (open_roster, lambda: b"Name\n" + (b"ab," * 99 + b"\n") * 20_000, "1,000,000 cells"),
    "one long row": (open_roster, lambda: zipped({SHEET: b"<row>" + b"<c/>" * MEGABYTE}), "too much"),
    "styles": (open_roster, lambda: zipped({"xl/styles.xml": b"<xf/>" * MEGABYTE}), "too much"),
    "parts": (open_roster, lambda: zipped(dict.fromkeys(map(str, range(1001)), b"")), "too much"),
    "understated size": (open_roster, understated, "damaged"),
}


@pytest.mark.parametrize("case", CASES)
def test_it_is_refused_in_little_memory(case):
    read, make, words = CASES[case]
    data = make()
    tracemalloc.start()
    try:
        with pytest.raises((SheetError, TdfError), match=words):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 40 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_what_a_tom_file_repeats_is_kept_once():
    match = b'<match><player userid="9174622"/><timestamp>01/02/2026 10:00:00</timestamp></match>'
    first, second = parse_document(b"<tournament>" + match * 2 + b"</tournament>", MEGABYTE)
    assert first[0].get("userid") is second[0].get("userid")
    assert first[1].text is second[1].text
