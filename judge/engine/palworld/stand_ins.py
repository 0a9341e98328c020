"""Cards that the judge describes: a blank has no text, and an unlisted card's text is resolved by hand."""

import re

from cards.catalogue.palworld import COLORLESS, PalworldCard
from foundation.languages.marking import say

ADVICE = say(
    "A card newer than the catalogue can be described: {example}",
    example="unlisted red Pal cost 3 power 500 strike 1",
)
_DESCRIPTION = re.compile(
    r"(?:unlisted|(?P<blank>blank)) (?:(?P<colour>red|blue|green|purple) )?(?:(?P<trait>dragon|farming) )?"
    r"(?P<kind>pal|structure|gear|event) cost (?P<cost>\d\d?)"
    r"(?: (?:power|durability) (?P<power>\d{1,5}))?(?: strike (?P<strike>\d\d?))?(?P<lucky> lucky)?",
    re.IGNORECASE | re.ASCII,
)
_NEEDS = {"Pal": ("power", "strike"), "Structure": ("power",)}


def is_unlisted(card: PalworldCard) -> bool:
    return not card.number and bool(card.text_hash)


def is_blank(card: PalworldCard) -> bool:
    return not card.number and not card.text_hash


def stand_in(text: str) -> PalworldCard | None:
    described = _DESCRIPTION.fullmatch(text)
    if not described:
        return None
    kind, name = described["kind"].capitalize(), text.capitalize().replace(" pal ", " Pal ")
    if not all(described[figure] for figure in _NEEDS.get(kind, ())):
        return None
    cost, power, strike = (int(described[each] or 0) for each in ("cost", "power", "strike"))
    colour = (described["colour"] or COLORLESS).capitalize()
    trait = (described["trait"] or "").capitalize()
    return PalworldCard(
        *("", name, name, kind, colour, cost, power, strike, bool(described["lucky"])),
        elements=(trait,) if trait == "Dragon" else (),
        work=(trait,) if trait == "Farming" else (),
        text_hash="" if described["blank"] else "unknown",
    )
