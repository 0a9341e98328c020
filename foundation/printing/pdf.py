"""HTML to PDF, with WeasyPrint."""

import contextlib
import io
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

from django.contrib.staticfiles import finders
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

STYLESHEET = "floorjudge/print.css"

_INSTALL_COMMANDS = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-x86_64-pango (in MSYS2, from msys2.org)",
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


def missing_libraries_advice() -> str:
    """Empty where PDFs can be made."""
    if _weasyprint():
        return ""
    advice = _(
        "PDFs need the Pango library, which is not installed here. Install it with “%(command)s” and start "
        "Floorjudge again. Until then, every printout opens as a page to print from the browser."
    )
    return advice % {"command": _INSTALL_COMMANDS.get(sys.platform, _DEBIAN_COMMAND)}


def render_pdf(parts: Iterable[str]) -> bytes:
    """Joins several HTML documents into one PDF. Memory follows the largest part, not their sum."""
    from pypdf import PdfWriter  # slow to import, and only workers need it

    weasyprint = _weasyprint()
    if weasyprint is None:
        raise ValidationError(missing_libraries_advice())
    # Printouts hold players' text and refer to nothing, so no address is ever fetched.
    fetcher = weasyprint.URLFetcher(allowed_protocols=[])
    fonts = import_module("weasyprint.text.fonts").FontConfiguration()
    stylesheet = weasyprint.CSS(filename=finders.find(STYLESHEET), font_config=fonts)
    joined = PdfWriter()
    for html in parts:
        part = weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf(
            stylesheets=[stylesheet], font_config=fonts
        )
        joined.append(io.BytesIO(part), import_outline=False)
    output = io.BytesIO()
    joined.write(output)
    return output.getvalue()
