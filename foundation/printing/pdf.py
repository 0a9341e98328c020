"""HTML to PDF, with WeasyPrint."""

import contextlib
import gc
import io
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

from django.contrib.staticfiles import finders
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import ImageFile

STYLESHEET = "floorjudge/print.css"

_INSTALL_COMMANDS = {
    "darwin": "brew install pango; export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in the UCRT64 shell of MSYS2, from msys2.org)",
}
_DEBIAN_COMMAND = "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"


@cache
def _weasyprint() -> Any:
    """None where its system libraries are missing, which only importing it can tell."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints its own advice when it fails
            return import_module("weasyprint")
    except (OSError, ImportError):
        return None
    finally:  # it tells Pillow to take half a picture for a whole one, throughout the process
        ImageFile.LOAD_TRUNCATED_IMAGES = False


def missing_libraries_advice() -> str:
    """Empty where PDFs can be made."""
    if _weasyprint():
        return ""
    advice = _(
        "PDFs need the Pango library, which is not installed here. Install it with “%(command)s” and start "
        "Floorjudge again. Until then, every printout opens as a page to print from the browser."
    )
    return advice % {"command": _INSTALL_COMMANDS.get(sys.platform, _DEBIAN_COMMAND)}


def missing_font_advice(text: Iterable[str]) -> str:
    """Empty where every letter of the text has a font on this machine."""
    letters = sorted({letter for letter in text if not letter.isascii() and letter.isprintable()})
    weasyprint = _weasyprint()
    if not letters or weasyprint is None:
        return ""
    stylesheet = weasyprint.CSS(filename=finders.find(STYLESHEET))
    probe = weasyprint.HTML(string=f"<body>{' '.join(letters)}").render(stylesheets=[stylesheet])
    probe.write_pdf()  # fonts learn what they lack only as they are drawn
    missing = sorted({chr(code) for font in probe.fonts.values() for code in font.missing})
    if not missing:
        return ""
    advice = _(
        "No font on this machine has %(letters)s, so they print as boxes. Install Noto Sans CJK for "
        "Japanese, Chinese or Korean, or Noto Sans for other scripts (on Debian, “sudo apt install "
        "fonts-noto-cjk fonts-noto-core”), and start Floorjudge again. Or print from the browser."
    )
    return advice % {"letters": " ".join(missing[:10])}


def render_pdf(parts: Iterable[str], *more_stylesheets: str) -> bytes:
    """Joins several HTML documents into one PDF. Memory follows the largest part, not their sum."""
    from pypdf import PdfWriter  # slow to import, and only workers need it

    weasyprint = _weasyprint()
    if weasyprint is None:
        raise ValidationError(missing_libraries_advice())
    # Printouts hold players' text and carry their one picture inside them, so no address is ever fetched.
    fetcher = weasyprint.URLFetcher(allowed_protocols=["data"])
    fonts = import_module("weasyprint.text.fonts").FontConfiguration()
    stylesheets = [
        weasyprint.CSS(filename=finders.find(name), font_config=fonts)
        for name in (STYLESHEET, *more_stylesheets)
    ]
    joined = PdfWriter()
    for html in parts:
        with _collecting_once():
            part = weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf(
                stylesheets=stylesheets, font_config=fonts
            )
        joined.append(io.BytesIO(part), import_outline=False)
    output = io.BytesIO()
    joined.write(output)
    return output.getvalue()


@contextlib.contextmanager
def _collecting_once() -> Iterator[None]:
    """A layout's boxes live to its end, and searching them for garbage takes a tenth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.collect(0)
        gc.enable()
