"""A dispute as one file that holds the whole case, and such a file read back in."""

import re
from collections.abc import Iterator
from contextlib import suppress
from textwrap import wrap

from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Match
from foundation.accounts.models import User
from judge.engine.games import is_log
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import LINE_BREAK, MAX_BYTES, MAX_LINE
from judge.engine.kernel.steps import PLAYERS
from judge.replay import services
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import log_of
from judge.replay.replaying import read
from judge.replay.rulings import adopted_line, issued_at
from judge.replay.seats import player_names

_OF_THE_LOG = "#| "
_GAME_LINE = re.compile(r"(?im)^[^\S\n]*game[^\S\n]*:[^\r\n]*")


def exported(stored: StoredDispute) -> str:
    """The rulings and the log are remarks, so any Floorjudge reads the file."""
    text = stored.text
    with suppress(UnreadableError):
        dispute = read(text)
        names = player_names(stored.match, dispute)
        unwritten = (seat for seat, name in zip(PLAYERS, dispute.player_names, strict=True) if not name)
        added = "".join(f"\nplayer {seat}: {names[seat]}" for seat in unwritten if seat in names)
        text = _GAME_LINE.sub(lambda line: line[0] + added, text, count=1)
    for remarks in (list(_rulings(stored)), list(_log(stored))):
        longer = "".join([text, "\n", *(f"{line}\n" for line in remarks)])
        if remarks:
            fits = len(longer.encode()) <= MAX_BYTES
            text = longer if fits else f"{text}\n# {_('More is kept on the site than a file can hold.')}\n"
    return text


def _rulings(stored: StoredDispute) -> Iterator[str]:
    for ruling in stored.rulings.select_related("issued_by", "version").order_by("id"):
        yield f"# {ruling} · {ruling.issued_by} · {issued_at(ruling)} · {ruling.version}"
        yield from (f"#   {line}" for line in wrap(ruling.decision, 100))
        if line := adopted_line(ruling):
            yield "#   " + _("Adopts: %s") % line["name"]


def _log(stored: StoredDispute) -> Iterator[str]:
    if log := log_of(stored):
        yield from ((_OF_THE_LOG + line)[:MAX_LINE] for line in LINE_BREAK.split(log))


@transaction.atomic
def import_file(actor: User, text: str, match: Match | None = None) -> StoredDispute:
    lines = LINE_BREAK.split(text)
    marker = _OF_THE_LOG.strip()
    log = "\n".join(line[len(_OF_THE_LOG) :] for line in lines if line.startswith(marker))
    if not is_log(log):
        return services.open_dispute(actor, text, match)
    rest = "\n".join(line for line in lines if not line.startswith(marker))
    stored = services.open_dispute(actor, rest, match)
    services.keep_log(actor, stored, log)
    return stored
