"""Reads Palworld cards: the rows of Bushiroad's API, and the layouts that fan projects keep them in."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cards.catalogue.games import PALWORLD
from cards.catalogue.palworld import NAME_SEPARATOR, PalworldCard
from cards.catalogue.palworld_index import printed_number
from cards.importing.records import UNKNOWN_TEXT, PrintedText, Records, one_line, text_hash

Json = Mapping[str, Any]

COMPILED, BUSHIROAD, FAN_COPY = "compiled", "bushiroad", "fan-copy"
ANY_NUMBER = 9999

_KINDS = frozenset({"Pal", "Structure", "Gear", "Event", "Soul"})
# The API lists traits, such as Legendary, among these.
_WORK = frozenset(
    {"Collecting", "Cooling", "Crafting", "Electricity", "Farming", "Harvesting", "Kindling", "Transporting"}
)
_NAMESAKES = "cards with the same card name"
_OWN_LIMIT = re.compile(rf"put (?:any number of|up to (\d+)) {_NAMESAKES} as this card into")
_REMINDER = re.compile(r"\([^()]*\)")
_ICONS = {"1Turn@": "Once per turn", "Hand@": "From hand"}


def wording_hash(text: str | None) -> str:
    """The same for every source's way of writing icons, and blind to reminder text, which has no force."""
    plain = _REMINDER.sub("", text or "")
    for icon, words in _ICONS.items():
        plain = plain.replace(icon, words)
    return text_hash(plain)


def compiled_card(data: Json) -> Records:
    """A card with all its printings, in the layout that names `printings` and `work_suitability`."""
    card = replace(
        _card(data["number"], data["name"], data["type"], data, data.get("text"), COMPILED),
        strike=_figure(data.get("strike")),
        lucky=bool(data.get("lucky")),
        elements=tuple(map(one_line, data.get("elements", ()))),
        work=tuple(map(one_line, data.get("work_suitability", ()))),
        traits=tuple(map(one_line, data.get("traits", ()))),
        name_ja=one_line(data.get("name_ja")),
    )
    card = replace(card, function=card.number)
    printings = [
        replace(card, number=_number(printing["number"]), rarity=one_line(printing.get("rarity")))
        for printing in data["printings"]
    ]
    return Records(palworld=printings, texts=_texts(card, data.get("text")))


def soul(data: Json) -> Records:
    return Records(palworld=[_card(data["number"], "Soul", "Soul", {}, None, COMPILED)])


def api_row(data: Json) -> Records:
    """One printing as the API gives it, or as a copy with shortened keys does."""
    is_official = "card_number" in data
    keys = ("card_number", "card_name", "card_kind", "card_kind_sub")
    number, name, kind, subtype = (
        data.get(key) for key in (keys if is_official else ("number", "name", "kind", "sub"))
    )
    card = replace(
        _card(number, name, kind, data, data.get("text"), BUSHIROAD if is_official else FAN_COPY),
        strike=_figure(data.get("attack")),
        lucky="Lucky" in (subtype or ""),
        elements=_piped(data.get("type")),
        work=tuple(word for word in _piped(data.get("aptitude")) if word in _WORK),
        traits=tuple(word for word in _piped(data.get("aptitude")) if word not in _WORK),
        rarity=one_line(data.get("rare")),
        text_hash=wording_hash(data["text"]) if "text" in data else UNKNOWN_TEXT,
    )
    return Records(palworld=[card], texts=_texts(card, data.get("text")))


def wiki_card(data: Json) -> Records:
    name = NAME_SEPARATOR.join(filter(None, [data["name"], data.get("subtitle")]))
    card = replace(
        _card(data["number"], name, data["type"], data, data.get("ability"), FAN_COPY),
        strike=_figure(data.get("strike")),
        lucky="Lucky" in (data.get("subtype") or ""),
        rarity=one_line(data.get("rarity")),
    )
    return Records(palworld=[card], texts=_texts(card, data.get("ability")))


def _card(number: Any, name: Any, kind: Any, data: Json, text: str | None, source: str) -> PalworldCard:
    kind = "Soul" if "SOUL" in str(number).upper() else one_line(kind).title()
    if kind not in _KINDS or not one_line(name):
        raise ValueError(f"{number} has no name, or {kind!r} is not a kind of card")
    own_limit = _OWN_LIMIT.search(text or "")
    return PalworldCard(
        number=_number(number),
        name=one_line(name).replace(" - ", NAME_SEPARATOR),
        function="",
        kind=kind,
        color="" if kind == "Soul" else one_line(data.get("color")).title(),
        cost=_figure(data.get("cost")),
        power=_figure(data.get("power")),
        text_hash=wording_hash(text),
        copy_limit=int(own_limit[1] or ANY_NUMBER) if own_limit else None,
        source=source,
    )


def _number(written: object) -> str:
    number = printed_number(str(written))
    if number is None:
        raise ValueError(f"{written!r} is not a card number")
    return number


def _figure(value: object) -> int | None:
    return int(str(value)) if re.fullmatch(r"[0-9]{1,6}", str(value)) else None


def _piped(value: object) -> tuple[str, ...]:
    return tuple(one_line(word) for word in str(value or "").split("|") if word.strip("- "))


def _texts(card: PalworldCard, text: str | None) -> list[PrintedText]:
    return [PrintedText(PALWORLD, card.number, text, card.source)] if text and card.text_hash else []
