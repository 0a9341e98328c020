"""What a TOM file holds, and the reasons to ask before the event is made to match it."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from events.models import Event, Seat, TomFile
from events.services.erased import tom_id
from events.spreadsheets.cells import name_key, tidy_name
from events.tom.progress import last_change, seats
from events.tom.records import TomEvent


def summary_of(tom: TomEvent) -> str:
    """As in “City Cup, 2026-03-01: Masters round 3, 5 of 12 results in”."""
    parts = []
    for pod in tom.pods:
        if latest := next((each for each in reversed(pod.rounds) if each.matches), None):
            tables = sum(match.second is not None for match in latest.matches)
            facts = {"round": latest.number, "done": tables - len(latest.open_matches), "tables": tables}
            state = _("round %(round)d, %(done)d of %(tables)d results in") % facts
            parts.append(f"{pod.label} {state}" if len(tom.pods) > 1 else state)
    progress = "; ".join(parts) or _("%d players, no round yet") % len(tom.players)
    return f"{tom.name[:120]}, {tom.start_date}: {progress}"


def signs_of_another_event(event: Event, tom: TomEvent) -> list[str]:
    signs = []
    if tom.sanction_id and event.sanction_id and tom.sanction_id[:40] != event.sanction_id:
        message = _("That file is for event %(theirs)s, and this is %(ours)s.")
        signs.append(message % {"theirs": tom.sanction_id, "ours": event.sanction_id})
    has_begun = event.has_begun()
    ours = (
        event.players.filter(pod__isnull=False)
        if has_begun
        else event.players.filter(dropped_at=None, is_expected=False)
    )
    ids, names = {each.id for each in tom.players}, {name_key(tidy_name(each.name)) for each in tom.players}
    named = [tom_id(player) in ids or name_key(player.name) in names for player in ours]
    # Before the start, many who registered may not have come.
    expected = len(named) if has_begun or not ids else min(len(named), len(ids))
    if 2 * sum(named) < expected:
        message = _("Most of this event's players are not in that file: it names %(named)d of %(all)d.")
        signs.append(message % {"named": sum(named), "all": len(named)})
    return signs


def signs_of_an_older_file(event: Event, tom: TomEvent, applied: TomFile | None) -> list[str]:
    """A round paired again, or a result corrected, is none: that is how TOM's files move on."""
    theirs, ids = seats(tom), {player.id for player in tom.players}
    our_ids = {player.id: tom_id(player) for player in event.players.all()}
    published = Seat.objects.filter(round__event=event, round__published_at__isnull=False)
    rounds, still_there, without_result = set(), set(), set()
    for pod, number, player, match, outcome, second in published.values_list(
        "round__pod", "round__number", "player", "match", "match__outcome", "match__second"
    ):
        seat = (number, our_ids[player])
        rounds.add((number, pod))
        if seat in theirs:
            still_there.add((number, pod))
        if outcome and second and seat[1] in ids and not theirs.get(seat):
            without_result.add(match)
    signs = []
    if gone := rounds - still_there:
        signs.append(_("It would take back round %d.") % max(gone)[0])
    if count := len(without_result):
        signs.append(ngettext("%d result would go.", "%d results would go.", count) % count)
    if applied and "" < (changed := last_change(tom)) < applied.last_change:
        message = _("Its matches last changed at %(theirs)s, and those here at %(ours)s.")
        signs.append(message % {"theirs": changed, "ours": applied.last_change})
    return [_("That file looks older than what is here."), *signs] if signs else []
