"""Write a TOM file, in the layout that TOM itself uses."""

import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from datetime import datetime
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from events.swiss.records import Outcome
from events.tom.document import Values, split_path
from events.tom.reading import check_consistent
from events.tom.records import (
    DISQUALIFIED,
    DROPPED,
    FINISHED_STAGE,
    OUTCOME_CODES,
    EventType,
    TomCut,
    TomEvent,
    TomMatch,
    TomPlaces,
    TomPlayer,
    TomPod,
    TomRecord,
    TomRound,
)

_VERSION = "1.82"
_PAIRED_STAGE, _COMPLETE_STAGE, _CLOSING_STAGE = 2, 6, 8
# The cuts that TOM offers a division, each from so many players.
_CUT_OPTIONS = {0: 0, 4: 9, 8: 21}
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

# Where a new child goes among its siblings.
_CHILD_ORDER = {
    "tournament": "data timeelapsed players pods standings finalsoptions",
    "data": "name id city state country roundtime finalsroundtime organizer startdate lessswiss "
    "autotablenumber overflowtablestart",
    "player": "firstname lastname birthdate starter staticseat byes order seed late dropped creationdate "
    "lastmodifieddate",
    "dropped": "status round timestamp",
    "late": "round timestamp forcedloss usedforcedloss",
    "categorycut": "options cut playercount paired3rd4th",
    "pod": "poddata subgroups rounds",
    "poddata": "startingtable playoff3rd4th subgroupcount additionalrounds blockedranges",
    "round": "timeleft pairtime starttime matches",
    "match": "player player1 player2 timestamp tablenumber",
}

# None removes a value.
Fields = Mapping[str, str | int | bool | None]


def write_tdf(event: TomEvent, *, now: datetime | None = None) -> bytes:
    """`now` stamps the records that TOM has not seen before; the default is the start of the event's day."""
    check_consistent(event)
    day = f"{event.start_date:%m/%d}/{event.start_date.year:04}"
    stamp = f"{day} 00:00:00" if now is None else f"{now:%m/%d/%Y %H:%M:%S}"
    root = _element(
        "tournament",
        event,
        {
            "@type": event.type.value,
            "@stage": event.stage,
            "@gametype": event.game_type,
            "@mode": event.mode,
            "data/name": event.name,
            "data/id": event.sanction_id,
            "data/city": event.city,
            "data/state": event.state,
            "data/country": event.country,
            "data/roundtime": event.round_minutes,
            "data/finalsroundtime": event.cut_round_minutes,
            "data/organizer@popid": event.organiser_id,
            "data/organizer@name": event.organiser_name,
            "data/startdate": day,
        },
        if_new={
            "@version": _VERSION,
            "data/lessswiss": False,
            "data/autotablenumber": True,
            "data/overflowtablestart": 0,
            "timeelapsed": 0,
            "finalsoptions": "",
        },
    )
    missed = {
        match.first: each.number
        for pod in event.pods
        for each in pod.rounds
        for match in each.matches
        if match.outcome is Outcome.MISSED
    }
    _fill(root, "players", (_player(player, missed.get(player.id), stamp) for player in event.players))
    _fill(root, "pods", (_pod(pod, event, stamp) for pod in event.pods))
    if event.cuts:
        _fill(root, "finalsoptions", map(_cut, event.cuts))
    if event.standings:
        _fill(root, "standings", map(_places, event.standings))
    else:
        _set(root, "standings", None)
    indent(root, "\t")
    text = tostring(root, encoding="unicode", short_empty_elements=False)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _player(player: TomPlayer, last_missed: int | None, stamp: str) -> Element:
    element = _element(
        "player",
        player,
        {
            "@userid": player.id,
            "firstname": player.first_name,
            "lastname": player.last_name,
            # TOM keeps only the year, and always writes this day.
            "birthdate": None if player.birth_year is None else f"02/27/{player.birth_year:04}",
            "starter": player.starter or None,
            "staticseat": player.fixed_table,
            "byes": player.awarded_byes or None,
            "order": player.bracket_slot,
            "seed": player.cut_seed,
        },
        if_new={"creationdate": stamp, "lastmodifieddate": stamp},
    )
    if player.dropped:
        _set(element, "dropped/status", DISQUALIFIED if player.disqualified else DROPPED)
        _set(element, "dropped/round", player.dropped_round or 0)
        if player.original is None or player.original.find("dropped") is None:
            _set(element, "dropped/timestamp", stamp)
    else:
        _set(element, "dropped", None)
    if not player.tardy:
        _set(element, "late", None)
    elif element.find("late/*") is None and not Values(element, "A player").flag("late"):
        _set(element, "late", None)
        _set(element, "late/round", last_missed or 1)
        _set(element, "late/timestamp", stamp)
        _set(element, "late/forcedloss", last_missed is not None)
        _set(element, "late/usedforcedloss", True)  # any loss is among the matches already
    return element


def _pod(pod: TomPod, event: TomEvent, stamp: str) -> Element:
    element = _element(
        "pod",
        pod,
        {
            "@category": pod.category,
            "poddata/startingtable": pod.starting_table,
            "poddata/playoff3rd4th": pod.third_place_match,
        },
        if_new={
            "@stage": int(any(each.elimination for each in pod.rounds)),
            "poddata/subgroupcount": len(pod.flights),
            "poddata/additionalrounds": 0,
            "poddata/blockedranges": "",
        },
    )
    flights = [Element("subgroup", number=str(n)) for n in range(1, len(pod.flights) + 1)]
    for flight, members in zip(flights, pod.flights, strict=True):
        SubElement(flight, "players").extend([Element("player", userid=_xml_text(id_)) for id_ in members])
    _fill(element, "subgroups", flights)
    closing = {one.number for one, later in pairwise(pod.rounds) if later.elimination != one.elimination}
    if pod.rounds and event.stage == FINISHED_STAGE:
        closing.add(pod.rounds[-1].number)
    _fill(element, "rounds", (_round(each, event.type, each.number in closing, stamp) for each in pod.rounds))
    return element


def _round(round_: TomRound, event_type: EventType, closes_stage: bool, stamp: str) -> Element:
    stage = _PAIRED_STAGE if round_.open_matches else _CLOSING_STAGE if closes_stage else _COMPLETE_STAGE
    element = _element(
        "round",
        round_,
        {"@number": round_.number, "@type": int(EventType.ELIMINATION if round_.elimination else event_type)},
        if_new={"@stage": stage, "timeleft": 0, "pairtime": stamp, "starttime": stamp},
    )
    _fill(element, "matches", (_match(match, stamp) for match in round_.matches))
    return element


def _match(match: TomMatch, stamp: str) -> Element:
    code = next(code for code, outcome in OUTCOME_CODES.items() if outcome is match.outcome)
    seats: Fields = (
        {"player@userid": match.first, "player1": None, "player2": None}
        if match.second is None
        else {"player": None, "player1@userid": match.first, "player2@userid": match.second}
    )
    fields = {"@outcome": code, **seats, "tablenumber": match.table or 0}
    return _element("match", match, fields, if_new={"timestamp": stamp})


def _cut(cut: TomCut) -> Element:
    fields = {"cut": cut.size, "playercount": cut.players, "paired3rd4th": cut.third_place_paired}
    element = _element("categorycut", cut, fields, if_new={})
    element.set("key", str(cut.category))
    if cut.original is None:
        options = _child(element, "options")
        for size in sorted(
            {cut.size, *(size for size, least in _CUT_OPTIONS.items() if cut.players >= least)}
        ):
            SubElement(options, "value").text = str(size)
    return element


def _places(block: TomPlaces) -> Element:
    element = Element("pod", category=str(block.category), type="finished" if block.finished else "dnf")
    for id_, place in block.places:
        _set(SubElement(element, "player", id=_xml_text(id_)), "@place", place)
    return element


def _element(tag: str, record: TomRecord, fields: Fields, *, if_new: Fields) -> Element:
    if record.original is None:
        element, fields = Element(tag), {**fields, **if_new}
    else:
        element = deepcopy(record.original)
        # What the file left out reads as blank, zero or false, and stays out while that is still its value.
        written = Values(element, tag)
        fields = {
            path: value for path, value in fields.items() if value or written.text(path) or value is None
        }
    for path, value in fields.items():
        _set(element, path, value)
    return element


def _set(element: Element, path: str, value: str | int | bool | None) -> None:
    elements, attribute = split_path(path)
    tags = elements.split("/") if elements else []
    if value is None:
        parent = element.find("/".join([".", *tags[:-1]]))
        if parent is not None and tags:
            parent[:] = [child for child in parent if child.tag != tags[-1]]
        return
    for tag in tags:
        element = _child(element, tag)
    text = str(value).lower() if isinstance(value, bool) else _xml_text(str(value))
    if attribute:
        element.set(attribute, text)
    else:
        element.text = text


def _fill(parent: Element, tag: str, children: Iterable[Element]) -> None:
    _child(parent, tag)[:] = list(children)


def _child(parent: Element, tag: str) -> Element:
    child = parent.find(tag)
    if child is None:
        order = _CHILD_ORDER[parent.tag].split()
        later = order[order.index(tag) + 1 :]
        child = Element(tag)
        parent.insert(next((i for i, each in enumerate(parent) if each.tag in later), len(parent)), child)
    return child


def _xml_text(text: str) -> str:
    return _NOT_ALLOWED_IN_XML.sub("", text)
