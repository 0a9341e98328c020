"""Changing the entered board, a tap at a time."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from judge.engine.kernel.dispute import Dispute
from judge.replay import services
from judge.replay.access import require_access
from judge.replay.board_changes import Change, Draft
from judge.replay.games import PAGES
from judge.replay.models import StoredDispute
from judge.replay.replaying import Replayed, as_refusal, replayed

Settle = Callable[[Replayed, Dispute], Dispute]
"""Given the dispute as it was and as it is with the new board, brings its actions into line."""


def draft_of(stored: StoredDispute, current: Replayed) -> Draft:
    return Draft(current.rules, PAGES[stored.game], current.dispute, services.naming(stored, current).find)


@as_refusal()
def change_board(editing: services.Editing, change: Change, settle: Settle = lambda _was, now: now) -> None:
    """Two judges may tap at once: a change is stale only if its own subject has changed."""
    stored = editing.stored
    require_access(editing.actor, stored)
    draft = draft_of(stored, current := replayed(stored.text))
    if editing.seen_version != stored.version:
        seen = stored.versions.filter(number=editing.seen_version).first()
        if seen and draft_of(stored, replayed(seen.text)).footprint(change.subject) == draft.footprint(
            change.subject
        ):
            editing = editing._replace(seen_version=stored.version)
    editing.current()
    summary = _("Changed the board: %s") % draft.label(change.subject)
    draft.apply(change)
    services.rewrite(editing, settle(current, draft.dispute), summary)
