"""The sheet of personal codes, to be cut into slips."""

from collections.abc import Sequence

import segno
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from events.models import ClaimCode, Event
from foundation.printing.fitting import size_to_fit
from foundation.printing.paper import Paper

STYLESHEET = "floorjudge/print-codes.css"
SLIPS_ON_A_PAGE = 12

_NAME_BOX_MM = (55, 13)  # as in the stylesheet


def slips_html(event: Event, codes: Sequence[ClaimCode], paper: Paper, site: str, **options: object) -> str:
    slips = [
        {
            "code": code,
            "size": size_to_fit(code.player.label, *_NAME_BOX_MM, largest=12),
            "qr": _qr_code(site + code.get_absolute_url()),
        }
        for code in codes
    ]
    pages = [slips[at : at + SLIPS_ON_A_PAGE] for at in range(0, len(slips), SLIPS_ON_A_PAGE)]
    address = site + reverse("events:claim", args=[event.code])
    context = {"event": event, "pages": pages, "paper": paper.value, "address": address, **options}
    return render_to_string("claims/slips.html", context)


def _qr_code(address: str) -> SafeString:
    # Any mask can be read, and trying all eight for the best takes most of the time.
    return SafeString(segno.make(address, micro=False, mask=2).svg_inline(omitsize=True))
