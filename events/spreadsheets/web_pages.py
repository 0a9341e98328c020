"""A saved web page, such as TOM's pairings, as the rows that copying it from a browser would give."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from events.spreadsheets.cells import SheetError
from events.spreadsheets.limits import MAX_CELLS, TOO_MANY_CELLS

_OPENING = re.compile(r"\s*<(?:!doctype html|html|table)\b", re.IGNORECASE)
_LINES = {"tr", "table", "h1", "h2", "h3", "h4", "caption"}
_LINES_OUTSIDE_CELLS = {"p", "br", "div", "li"}
_UNSEEN = {"title", "style", "script"}


def is_web_page(text: str) -> bool:
    return bool(_OPENING.match(text))


def page_rows(text: str) -> Iterator[list[str]]:
    if text.count("<") > 2 * MAX_CELLS:
        raise SheetError(TOO_MANY_CELLS)
    page = _Page()
    try:
        page.feed(text)
    except AssertionError:  # how html.parser reports a declaration that it cannot read
        raise SheetError("The web page is damaged. Copy its text from the browser instead.") from None
    return (["".join(cell) for cell in row] for row in page.rows)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = [[]]
        self.in_cell = self.is_unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        self.is_unseen = tag in _UNSEEN
        if tag in ("td", "th"):
            self.rows[-1].append([])
            self.in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self.is_unseen = False
        if tag in _LINES or (tag in _LINES_OUTSIDE_CELLS and not self.in_cell):
            self.in_cell = False
            if self.rows[-1]:
                self.rows.append([])
        elif tag in _LINES_OUTSIDE_CELLS:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        row = self.rows[-1]
        if self.is_unseen or not (row or data.strip()):
            return
        if not row:
            row.append([])
        row[-1].append(data)
