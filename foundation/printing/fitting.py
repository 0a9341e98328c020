"""Making a name fit on paper, where it may wrap or shrink and is never cut.

WeasyPrint cannot shrink text to fit, and a browser may print in another font, so widths are reckoned
generously from DejaVu Sans Bold, the widest that the stylesheet names.
"""

import math
import unicodedata

_MM_IN_A_POINT = 25.4 / 72
_LINE_HEIGHT = 1.2
_SIZES = (16, 12, 10, 8, 7, 6)
"""In points. Each has a class in print.css."""


def lines_of(text: str, points: float, width_mm: float) -> int:
    """How many lines the text wraps to, at most."""
    room = width_mm / (points * _MM_IN_A_POINT)
    lines, used = 1, 0.0
    for word in text.split():
        width = sum(map(_ems, word))
        if used and used + width > room:
            lines, used = lines + 1, 0.0
        if width > room:  # it breaks between letters, which may leave one letter's room on each line
            lines += math.ceil(width / (room - 1)) - 1
            width %= room - 1
        used += width + _ems(" ")
    return lines


def size_to_fit(text: str, width_mm: float, height_mm: float, largest: int = _SIZES[0]) -> str:
    """The class of the largest size at which the text stays inside the box."""
    fitting = (
        size
        for size in _SIZES
        if size <= largest
        and lines_of(text, size, width_mm) * size * _MM_IN_A_POINT * _LINE_HEIGHT <= height_mm
    )
    return f"pt-{next(fitting, _SIZES[-1])}"


def _ems(letter: str) -> float:
    if letter in " .,'()-ijlI":
        return 0.42
    if letter in "WMwm@%…" or unicodedata.east_asian_width(letter) in "WF":
        return 1.11
    if unicodedata.combining(letter):
        return 0
    if letter.isupper():
        return 0.85 if letter.isascii() else 1.11
    return 0.72 if letter < "\u0250" else 0.9
