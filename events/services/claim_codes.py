"""Personal codes, printed for the desk to hand out. Each opens one player's page, on one phone."""

import unicodedata
from collections.abc import Callable, Iterator
from datetime import datetime, time, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.exports.codes import SLIPS_ON_A_PAGE, STYLESHEET, slips_html
from events.models import ClaimCode, Event, Player
from events.models.claim import link_digest
from events.permissions import May, require
from events.policy.finding import folded
from events.services.claims import SECOND_TRY_FOR
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_font_advice, missing_libraries_advice, render_pdf

PRINT_CODES = JobTask("events.print_codes", Queue.PRINTING)
LIFETIME = timedelta(days=7)
"""From the event's date, or from the printing if that is later."""

_SLIPS_AT_A_TIME = 20 * SLIPS_ON_A_PAGE


def without_a_page(event: Event) -> QuerySet[Player]:
    """Nobody else gets a code: a spare one, left on a table, would give their page away."""
    return event.players.filter(has_own_page=False, erased_at=None, dropped_at=None, is_expected=False)


def unused_codes(event: Event) -> list[ClaimCode]:
    codes = ClaimCode.objects.filter(player__in=without_a_page(event), phone="").select_related("player")
    working = [code for code in codes if code.leads_to(code.player)]
    for code in working:
        code.player.event = event
    return sorted(working, key=lambda code: (folded(code.player.name), code.player.namesake))


@transaction.atomic
def make_codes(actor: User, event: Event) -> list[ClaimCode]:
    """A code that is still unused stays as it is, so printing again spoils no slip that was handed out."""
    require(actor, event, May.SEE_DESK)
    event = lock(event)
    wanting = list(without_a_page(event))
    if not wanting:
        raise ValidationError(_("Nobody needs a code: every player has their own page."))
    kept = {code.player_id for code in unused_codes(event)}
    expires_at = max(datetime.combine(event.date, time.max, event.zone), timezone.now()) + LIFETIME
    stored = ClaimCode.objects.filter(player__in=without_a_page(event))
    ClaimCode.objects.filter(id__in=[code.id for code in stored if code.player_id not in kept]).delete()
    ClaimCode.objects.bulk_create(
        [
            ClaimCode(player=player, link=link_digest(player), expires_at=expires_at)
            for player in wanting
            if player.id not in kept
        ],
        batch_size=200,
    )
    record(actor, "claim.codes-made", event.scope, count=len(wanting))
    return unused_codes(event)


@transaction.atomic
def cancel_codes(actor: User, event: Event) -> None:
    """For a sheet that has gone astray."""
    require(actor, event, May.SEE_DESK)
    count, _kinds = ClaimCode.objects.filter(player__event=lock(event), phone="").delete()
    record(actor, "claim.codes-cancelled", event.scope, count=count)


def usable_code(secret: str, phone: str) -> ClaimCode:
    """Capitals, spaces and hyphens do not matter."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", secret))).lower()
    code = ClaimCode.objects.select_related("player__event").filter(secret=letters).first()
    if code and code.phone and not (code.phone == phone and code.leads_to(code.player)):
        raise ValidationError(_("This code has been used. If that was not you, tell the desk."))
    # Once they have come by their page in another way, their slip may be lying on any table.
    if code is None or not code.leads_to(code.player) or (code.player.has_own_page and not code.phone):
        raise ValidationError(_("This code does not work. Check it, or ask the desk for a new one."))
    return code


@transaction.atomic
def use_code(secret: str, phone: str) -> Player:
    event = lock(usable_code(secret, phone).player.event)
    code = usable_code(secret, phone)  # again, now that no other phone can be using it
    if not code.phone:
        code.phone, code.expires_at = phone, timezone.now() + SECOND_TRY_FOR
        code.save()
        event.players.filter(id=code.player_id).update(has_own_page=True)
        record(None, "claim.code-used", event.scope, player=code.player_id)
    return code.player


@transaction.atomic
def start_printing(actor: User, event: Event, paper: Paper, site: str) -> Job:
    """`site` is the address that phones use."""
    make_codes(actor, event)
    back_url = reverse("events:claims", args=[event.code])
    arguments = {"event_id": event.id, "paper": paper.value, "site": site}
    return start_job(PRINT_CODES, actor, _("Personal codes"), back_url, **arguments)


def browser_page(actor: User, event: Event, paper: Paper, site: str) -> str:
    require(actor, event, May.SEE_DESK)
    codes = _to_print(event)
    return slips_html(event, codes, paper, site, for_browser=True, advice=missing_libraries_advice())


def codes_pdf(
    event: Event, paper: Paper, site: str, progress: Callable[[int, int], None]
) -> tuple[bytes, str]:
    """The PDF, and advice if some letter has no font on this machine."""
    codes = _to_print(event)

    def parts() -> Iterator[str]:
        for start in range(0, len(codes), _SLIPS_AT_A_TIME):
            progress(start, len(codes))
            yield slips_html(event, codes[start : start + _SLIPS_AT_A_TIME], paper, site)

    letters = event.name + "".join(code.player.name for code in codes)
    return render_pdf(parts(), STYLESHEET), missing_font_advice(letters)


def _to_print(event: Event) -> list[ClaimCode]:
    if codes := unused_codes(event):
        return codes
    raise ValidationError(_("These codes have all been used or cancelled."))
