"""Read a TOM file, and refuse one that contradicts itself."""

from collections import Counter
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from events.swiss.records import MAX_ROUNDS, RESULTS
from events.tom.document import MAX_BYTES, Values, parse_document
from events.tom.records import (
    CATEGORIES,
    DELETED_MATCH,
    DISQUALIFIED,
    OUTCOME_CODES,
    REGISTRATION_STAGE,
    EventType,
    TdfError,
    TomCut,
    TomEvent,
    TomMatch,
    TomPlaces,
    TomPlayer,
    TomPod,
    TomRound,
)

_MATCH_CODES = {*OUTCOME_CODES, DELETED_MATCH}


def read_tdf(data: bytes, *, max_bytes: int = MAX_BYTES) -> TomEvent:
    """Raises `TdfError`, and nothing else, for a file that cannot be used."""
    root = parse_document(data, max_bytes)
    values = Values(root, "The event")
    event = TomEvent(
        name=values.text("data/name"),
        start_date=values.day("data/startdate"),
        players=tuple(_player(each, n) for n, each in enumerate(root.iterfind("players/player"), start=1)),
        pods=tuple(map(_pod, root.iterfind("pods/pod"))),
        standings=tuple(map(_places, root.iterfind("standings/pod"))),
        type=EventType(values.code("@type", list(EventType))),
        stage=values.number("@stage") or REGISTRATION_STAGE,
        mode=values.text("@mode"),
        game_type=values.text("@gametype"),
        sanction_id=values.text("data/id"),
        city=values.text("data/city"),
        state=values.text("data/state"),
        country=values.text("data/country"),
        organiser_id=values.text("data/organizer@popid"),
        organiser_name=values.text("data/organizer@name"),
        round_minutes=values.number("data/roundtime") or 0,
        cut_round_minutes=values.number("data/finalsroundtime") or 0,
        cuts=tuple(map(_cut, root.iterfind("finalsoptions/categorycut"))),
        original=root,
    )
    check_consistent(event)
    return event


def _player(element: Element, position: int) -> TomPlayer:
    id_ = Values(element, f"Entry {position} in the list of players").required_text("@userid")
    values = Values(element, f"Player {id_}")
    dropped, late = element.find("dropped"), element.find("late")
    return TomPlayer(
        id=id_,
        first_name=values.text("firstname"),
        last_name=values.text("lastname"),
        birth_year=values.day("birthdate").year if values.text("birthdate") else None,
        dropped_round=(values.number("dropped/round") or 0) if dropped is not None and len(dropped) else None,
        disqualified=dropped is not None and values.number("dropped/status") == DISQUALIFIED,
        starter=values.flag("starter"),
        tardy=late is not None and (len(late) > 0 or values.flag("late")),
        awarded_byes=values.number("byes") or 0,
        fixed_table=_positive(values.number("staticseat")),
        cut_seed=_positive(values.number("seed")),
        bracket_slot=_positive(values.number("order")),
        original=element,
    )


def _pod(element: Element) -> TomPod:
    values = Values(element, "A pod")
    flights = tuple(
        tuple(Values(each, "A member of a pod").required_text("@userid") for each in group.iter("player"))
        for group in element.iterfind("subgroups/subgroup")
    )
    return TomPod(
        category=values.code("@category", CATEGORIES),
        flights=flights,
        rounds=tuple(sorted(map(_round, element.iterfind("rounds/round")), key=lambda each: each.number)),
        starting_table=_positive(values.number("poddata/startingtable")),
        third_place_match=values.flag("poddata/playoff3rd4th"),
        original=element,
    )


def _round(element: Element) -> TomRound:
    values = Values(element, "A round")
    number = values.required_number("@number")
    if not 1 <= number <= MAX_ROUNDS:
        raise values.invalid("@number", f"is not between 1 and {MAX_ROUNDS}")
    matches = (_match(each, f"A match in round {number}") for each in element.iterfind("matches/match"))
    return TomRound(
        number=number,
        matches=tuple(match for match in matches if match is not None),
        elimination=values.number("@type") == EventType.ELIMINATION,
        original=element,
    )


def _match(element: Element, owner: str) -> TomMatch | None:
    values = Values(element, owner)
    code = values.code("@outcome", _MATCH_CODES)
    if code == DELETED_MATCH:
        return None
    return TomMatch(
        first=values.text("player@userid") or values.required_text("player1@userid"),
        second=values.text("player2@userid") or None,
        outcome=OUTCOME_CODES[code],
        table=_positive(values.number("tablenumber")),
        original=element,
    )


def _places(element: Element) -> TomPlaces:
    values = Values(element, "A list of standings")
    rows = (Values(each, "A row of the standings") for each in element.iterfind("player"))
    return TomPlaces(
        category=values.code("@category", CATEGORIES),
        places=tuple((row.required_text("@id"), row.number("@place")) for row in rows),
        finished=values.text("@type") != "dnf",
    )


def _cut(element: Element) -> TomCut:
    values = Values(element, "A top cut")
    return TomCut(
        category=values.required_number("@key"),
        size=values.number("cut") or 0,
        players=values.number("playercount") or 0,
        third_place_paired=values.flag("paired3rd4th"),
        original=element,
    )


def _positive(number: int | None) -> int | None:
    return number if number is not None and number > 0 else None


def check_consistent(event: TomEvent) -> None:
    if twice := _repeated(player.id for player in event.players):
        raise TdfError(f"Player {twice} is in the list of players twice.")
    if twice := _repeated(id_ for pod in event.pods for id_ in pod.members):
        raise TdfError(f"Player {twice} is listed twice in the pods.")
    registered = {player.id for player in event.players}
    for pod in event.pods:
        members = set(pod.members)
        if strangers := members - registered:
            raise TdfError(f"Player {min(strangers)} is in the {pod.label} pod but not the list of players.")
        if twice := _repeated(str(each.number) for each in pod.rounds):
            raise TdfError(f"The {pod.label} pod has round {twice} twice.")
        for each in pod.rounds:
            _check_round(each, members, f"Round {each.number} of the {pod.label} pod")


def _check_round(round_: TomRound, members: set[str], where: str) -> None:
    seated = [id_ for match in round_.matches for id_ in (match.first, match.second) if id_ is not None]
    if strangers := set(seated) - members:
        raise TdfError(f"{where} has a match for player {min(strangers)}, who is not in that pod.")
    if twice := _repeated(seated):
        raise TdfError(f"{where} seats player {twice} twice.")
    for match in round_.matches:
        needs_two = match.outcome is None or RESULTS[match.outcome][1] is not None
        if needs_two and match.second is None:
            raise TdfError(f"{where} has a match for player {match.first} with no opponent.")
        if not needs_two and match.second is not None:
            raise TdfError(f"{where} gives player {match.first} an opponent in a bye or a missed round.")


def _repeated(values: Iterable[str]) -> str | None:
    return next((value for value, times in Counter(values).items() if times > 1), None)
