"""A card that is newer than the catalogue, described by the judge. Its text is always resolved by hand."""

import re

from cards.catalogue.palworld import COLORLESS, PalworldCard

ADVICE = "A card newer than the catalogue can be described: unlisted red Pal cost 3 power 500 strike 1"
_DESCRIPTION = re.compile(
    r"unlisted (?:(?P<colour>red|blue|green|purple) )?(?P<kind>pal|structure|gear|event) cost (?P<cost>\d\d?)"
    r"(?: (?:power|durability) (?P<power>\d{1,5}))?(?: strike (?P<strike>\d\d?))?(?P<lucky> lucky)?",
    re.IGNORECASE | re.ASCII,
)
_NEEDS = {"Pal": ("power", "strike"), "Structure": ("power",)}


def is_stand_in(card: PalworldCard) -> bool:
    return not card.number


def stand_in(text: str) -> PalworldCard | None:
    described = _DESCRIPTION.fullmatch(text)
    if not described:
        return None
    kind, name = described["kind"].capitalize(), text.capitalize().replace(" pal ", " Pal ")
    if not all(described[figure] for figure in _NEEDS.get(kind, ())):
        return None
    cost, power, strike = (int(described[each] or 0) for each in ("cost", "power", "strike"))
    colour = (described["colour"] or COLORLESS).capitalize()
    lucky = bool(described["lucky"])
    return PalworldCard("", name, name, kind, colour, cost, power, strike, lucky, text_hash="unknown")
