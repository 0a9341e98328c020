"""The limits on a list, and getting its text out of a file."""

import re

from foundation.languages.marking import say, sentences
from foundation.text import decode

MAX_BYTES = 256 * 1024
MAX_LINES = 2000
MAX_LINE_LENGTH = 300

LINE_BREAK = re.compile("\r\n|[\r\n\u2028\u2029\x85\x0b\x0c]")

_NOT_TEXT = {
    b"%PDF": say("The file is a PDF."),
    b"PK\x03\x04": say("The file is a spreadsheet or document."),
    b"{\\rtf": say("The file is rich text."),
    b"\x89PNG": say("The file is a picture."),
    b"\xff\xd8\xff": say("The file is a picture."),
}


class UnreadableListError(ValueError):
    """There is no list to judge. The message says why."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message  # `str(error)` could no longer be translated


def text_of_file(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise UnreadableListError(say("The file is over the limit of {size} KB.", size=MAX_BYTES // 1024))
    for signature, what_it_is in _NOT_TEXT.items():
        if content.startswith(signature):
            raise UnreadableListError(
                sentences(what_it_is, say("Paste its text, or save it as text or CSV."))
            )
    text = decode(content).rstrip("\0\x1a")
    if "\0" in text:
        raise UnreadableListError(say("The file is not text. Paste the list, or save it as text or CSV."))
    return text


def refuse_oversized(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableListError(say("The list is over the limit of {size} KB.", size=MAX_BYTES // 1024))
    if len(LINE_BREAK.findall(text.rstrip())) >= MAX_LINES:
        raise UnreadableListError(say("The list is over the limit of {lines:,} lines.", lines=MAX_LINES))
