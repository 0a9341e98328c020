"""Fetching a Palworld deck from Deck Log, which is the only host that a list can make the site call."""

import json

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.games import PALWORLD
from cards.syncing.http import Endpoint, NotFoundError, SourceError
from decklists.checker import Terms, Verdict
from decklists.checker.deck_log import DeckLogLink
from decklists.checker.games import default_format
from decklists.services import current_checker
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.languages.marking import sayable
from foundation.languages.recognising import recognised
from foundation.languages.showing import said

FETCH_DECK = JobTask("decklists.fetch_deck", Queue.PRINTING)
MOST_WAITING = 5
"""Anyone may ask, and printing waits in the same queue."""

_UNREACHED = sayable("Deck Log {fault}. This site may have no internet.")
_NO_SUCH_DECK = sayable("The English Deck Log has no deck {code}.")
_NOT_PALWORLD = sayable("Deck {code} on the English Deck Log cannot be read as a Palworld deck.")


def fetches() -> QuerySet[Job]:
    return Job.objects.filter(task=FETCH_DECK.name)


def start_fetch(text: str) -> Job:
    link = DeckLogLink.in_text(text)
    if not (link and link.is_english):
        raise ValidationError(_("That is not a code or link of the English Deck Log."))
    waiting = list(fetches().filter(state__in=[Job.State.QUEUED, Job.State.RUNNING]))
    if same := next((job for job in waiting if job.arguments["code"] == link.code), None):
        return same
    if len(waiting) >= MOST_WAITING:
        raise ValidationError(_("Several decks are being fetched already. Try again in a minute."))
    return start_job(FETCH_DECK, None, "Fetching a deck from Deck Log", code=link.code)


def failure_of(job: Job) -> str:
    """A job's message is stored in English."""
    return said(recognised(job.message, (_UNREACHED, _NO_SUCH_DECK, _NOT_PALWORLD)))


def fetch_deck(code: str) -> str:
    """As the text of a list."""
    try:
        deck = Endpoint(f"{settings.DECK_LOG_URL}/", tries=1, redirects=0).get(f"system/app/api/view/{code}")
    except NotFoundError:
        deck = None
    except SourceError as error:
        raise ValidationError(_UNREACHED.format(fault=error)) from None
    if not deck or not isinstance(deck, dict):
        raise ValidationError(_NO_SUCH_DECK.format(code=code))
    checker = current_checker(Terms(PALWORLD, default_format(PALWORLD), timezone.localdate()))
    fields = ("game_title_id", "list", "sub_list", "p_list")
    report = checker.check(json.dumps({field: deck[field] for field in fields if field in deck}))
    if report.verdict == Verdict.UNREADABLE or any(
        each.code == "unreadable-line" for each in report.findings
    ):
        raise ValidationError(_NOT_PALWORLD.format(code=code))
    return checker.export(report)
