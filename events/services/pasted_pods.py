"""Which pod each pasted match belongs to. The caller holds the event's lock."""

from collections import Counter, defaultdict

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from events.models import AgeDivision, Event, Player, Pod
from events.services.outside_rounds import OutsideMatch

# The matches under each heading, such as Juniors or Pod 2. Those under none have an empty one.
Sections = dict[str, list[OutsideMatch]]


def by_pod(event: Event, sections: Sections) -> dict[Pod, list[OutsideMatch]]:
    """Players stay in their pod. A section whose players have none starts one."""
    players = event.players.in_bulk()
    pods = event.pods.in_bulk()
    _note_divisions(event, sections, players)
    placed: dict[Pod, list[OutsideMatch]] = defaultdict(list)
    for title, matches in _joined(sections).items():
        homes = {players[id_].pod_id for each in matches for id_ in _ids(each)} - {None}
        home = pods[homes.pop() or 0] if len(homes) == 1 else None
        if not home and not homes and (title or len(pods) < 2):
            home = _pod_for_section(event, title, taken=list(placed))
        for match in matches:
            seated = [players[id_] for id_ in (match.first, match.second) if id_]
            placed[_pod_of(seated, pods, home)].append(match)
    for matches in placed.values():
        tables = Counter(each.table for each in matches if each.table)
        if twice := [table for table, times in tables.items() if times > 1]:
            raise ValidationError(_("Table %d has two matches of one pod.") % twice[0])
    return dict(sorted(placed.items(), key=lambda item: item[0].number))


def _ids(match: OutsideMatch) -> frozenset[int]:
    return frozenset(filter(None, (match.first, match.second)))


def _joined(sections: Sections) -> Sections:
    """Divisions that play each other are one pod, and each lists the matches between them."""
    joined: dict[str, dict[frozenset[int], OutsideMatch]] = {}
    for title, matches in sections.items():
        own = {_ids(each): each for each in matches}
        linked = [other for other, theirs in joined.items() if not own.keys().isdisjoint(theirs)]
        for other in linked:
            own |= joined.pop(other)
        joined["/".join([*linked, title])] = own
    return {title: list(matches.values()) for title, matches in joined.items()}


def _divisions_in(event: Event, title: str) -> list[str]:
    """The youngest first."""
    named = [each for each in AgeDivision.values if each.rstrip("s") in title.casefold()]
    return named if event.profile.has_age_divisions else []


def _note_divisions(event: Event, sections: Sections, players: dict[int, Player]) -> None:
    """A player with no year of birth takes the division that they are listed under."""
    has_division_pods = sum(bool(pod.divisions) for pod in event.pods.all()) > 1
    if has_division_pods or any(_divisions_in(event, title) for title in sections):
        event.by_division = True
        event.save(update_fields=["by_division"])
    ageless = []
    for title, matches in sections.items():
        for player in (players[id_] for each in matches for id_ in _ids(each)):
            if not player.division and (named := _divisions_in(event, title)):
                player.division = named[-1]
                ageless.append(player)
    Player.objects.bulk_update(ageless, ["division"], batch_size=200)


def _pod_for_section(event: Event, title: str, taken: list[Pod]) -> Pod:
    pods, named = list(event.pods.all()), set(_divisions_in(event, title))
    free = [pod for pod in pods if pod not in taken]
    fitting = [pod for pod in free if named.intersection(pod.divisions)]
    fitting += [pod for pod in free if title.casefold() in ("", "all") or not pod.players.exists()]
    return fitting[0] if fitting else event.pods.create(number=pods[-1].number + 1 if pods else 1)


def _pod_of(seated: list[Player], pods: dict[int, Pod], home: Pod | None) -> Pod:
    own = {pods[player.pod_id] for player in seated if player.pod_id}
    ages = {player.division for player in seated}
    fitting = own or {pod for pod in pods.values() if ages.intersection(pod.divisions)} or {home} - {None}
    if len(fitting) != 1 or (pod := fitting.pop()) is None:
        message = (
            _("%s are in different pods, so they cannot meet.")
            if own
            else _("It is not clear which pod %s play in. Paste each pod's pairings under its own heading.")
        )
        raise ValidationError(message % _(" and ").join(player.label for player in seated))
    return pod
