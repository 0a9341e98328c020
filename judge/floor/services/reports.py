"""The paperwork that publishers ask for."""

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from events.exports.csv import as_csv
from events.models import Event
from events.permissions import May, require
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.floor.models import Penalty
from judge.floor.policy.penalties import Rank, policy
from judge.floor.services.penalties import penalties_in

SUMMARY_COLUMNS = (
    "Tournament ID",
    "Round of Issue",
    "Judge Player ID",
    "Competitor's Player ID",
    "Category",
    "Severity",
    "Penalty",
    "Notes",
)
LOG_COLUMNS = (
    *("Time", "Round", "Table", "Player", "Player ID", "Judge", "Category", "Infraction"),
    *("Penalty", "State", "Source", "Edition", "Note", "Reason for deviating"),
)
_MOST_NAMED = 10


def judge_ids(event: Event) -> dict[int, str]:
    return dict(event.judge_posts.exclude(official_id="").values_list("judge", "official_id"))


def summary_gaps(event: Event) -> list[str]:
    """What the spreadsheet needs and the event lacks."""
    known, reported = judge_ids(event), _reported(event)
    lacking = {
        _("These penalties still wait for the head judge: %s."): {
            f"{p.player.label} ({p})" for p in reported if not p.is_in_force
        },
        _("These judges have no player ID: %s."): {str(p.judge) for p in reported if p.judge_id not in known},
        _("These players have no player ID: %s."): {
            p.player.label for p in reported if not p.player.official_id
        },
        _("These players are disqualified with no penalty on record: %s."): {
            player.label
            for player in event.players.exclude(disqualified_at=None).exclude(
                id__in=reported.filter(rank=Rank.DISQUALIFICATION).values("player")
            )
        },
    }
    gaps = [text % _some(names) for text, names in lacking.items() if names]
    no_id = _("The event has no sanction ID. The organiser adds it in Settings.")
    return gaps if event.sanction_id else [no_id, *gaps]


def summary_csv(actor: User, event: Event, *, allow_gaps: bool = False) -> str:
    """The publisher's summary, from Warning up. Where the publisher asks for none, the log."""
    require(actor, event, May.OVERRULE)
    if not policy(event.game).summary_source:
        return log_csv(actor, event)
    if not allow_gaps and (gaps := summary_gaps(event)):
        raise ValidationError(gaps)
    known, rows = judge_ids(event), [list(SUMMARY_COLUMNS)]
    for penalty in _reported(event):
        notes = [penalty.title, penalty.note, penalty.deviation and f"Deviation: {penalty.deviation}"]
        cells = [
            event.sanction_id,
            _round_of_issue(penalty),
            known.get(penalty.judge_id, ""),
            penalty.player.official_id,
            penalty.category,
            penalty.severity,
            str(penalty) if penalty.is_in_force else f"{penalty} (not confirmed)",
            " ".join(" | ".join(filter(None, notes)).split()),
        ]
        rows.append(cells)
    record(actor, "penalties.exported", event.scope)
    return as_csv(rows).decode("utf-8-sig")


def log_csv(actor: User, event: Event) -> str:
    """Every penalty that was entered, whatever has become of it."""
    require(actor, event, May.OVERRULE)
    rows = [
        [
            f"{event.local_time(penalty.created_at):%Y-%m-%d %H:%M}",
            _round_of_issue(penalty),
            (penalty.match and penalty.match.table) or "",
            penalty.player.label,
            penalty.player.official_id,
            str(penalty.judge),
            penalty.category,
            penalty.title,
            str(penalty),
            penalty.get_state_display(),
            penalty.source,
            penalty.edition,
            penalty.note,
            penalty.deviation,
        ]
        for penalty in penalties_in(event).order_by("id")
    ]
    record(actor, "penalties.exported", event.scope)
    return as_csv([LOG_COLUMNS, *rows]).decode("utf-8-sig")


def _round_of_issue(penalty: Penalty) -> str:
    """For a player with no match, such as one who has dropped, it is the round that was under way."""
    if penalty.match:
        return str(penalty.match.round.number)
    begun = penalty.event.rounds.filter(published_at__lte=penalty.created_at).order_by("published_at")
    round_ = begun.filter(pod=penalty.player.pod_id).last() or begun.last()
    return str(round_.number if round_ else 1)


def _reported(event: Event) -> QuerySet[Penalty]:
    standing = penalties_in(event).exclude(state=Penalty.State.WITHDRAWN)
    return standing.exclude(rank=Rank.CAUTION).order_by("id")


def _some(names: set[str]) -> str:
    return ", ".join(sorted(names)[:_MOST_NAMED]) + ("…" if len(names) > _MOST_NAMED else "")
