"""Reads the layouts of TCGdex, pokemontcg.io and the Limitless print table into the catalogue's terms."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any
from urllib.parse import unquote

from cards.catalogue.games import POKEMON
from cards.catalogue.names import fold_number
from cards.catalogue.pokemon import (
    BASIC_ENERGY_NAMES,
    ENERGY_SYMBOLS,
    Ability,
    Attack,
    PokemonCard,
    PokemonSet,
    Stats,
    TypeModifier,
)
from cards.catalogue.pokemon_index import plain_name
from cards.importing.records import BY_HAND, UNKNOWN_TEXT, PrintedText, Records, one_line, text_hash

Json = Mapping[str, Any]

TCGDEX, POKEMONTCG, LIMITLESS = "tcgdex", "pokemontcg", "limitless"
POCKET_SERIES = "tcgp"

# In order of precedence, for the sources that give several labels.
_KINDS = {
    "LEGEND": "LEGEND",
    "Level-Up": "LV.X",
    "LEVEL-UP": "LV.X",
    "Restored": "Restored",
    "RESTORED": "Restored",
    "Stage1": "Stage 1",
    "Stage2": "Stage 2",
    "Pokémon Tool": "Tool",
    "Pokémon Tool F": "Tool",
    **{kind: kind for kind in ("Stage 1", "Stage 2", "Baby", "Basic", "VMAX", "VSTAR", "V-UNION", "BREAK")},
    **{kind: kind for kind in ("MEGA", "Tool", "Supporter", "Stadium", "Item", "Special")},
}
_LABELS = frozenset(
    {"ACE SPEC", "Tera", "Ancient", "Future", "TAG TEAM", "Team Plasma", "Ultra Beast", "MEGA"}
    | {"Single Strike", "Rapid Strike", "Fusion Strike"}
)
_TAGS_IN_NAMES = {
    "ex": r" ex\b",
    "EX": r"[ -]EX$",
    "GX": r"[ -]GX$",
    "V": r" V$",
    "VMAX": r" VMAX$",
    "VSTAR": r" VSTAR$",
    "V-UNION": r" V-UNION$",
    "BREAK": r" BREAK$",
    "MEGA": r"^(Mega .* ex|M .*EX)$",
    "TAG TEAM": r" & .*GX$",
    "Radiant": r"^Radiant ",
    "Star": r" ☆",
}
# pokemontcg.io lists a card's rule box among its rules; TCGdex leaves it out.
_RULE_BOX = re.compile(
    r"[\w -]{1,30} [Rr]ule:|Tera:|ACE SPEC|You can't have more"
    r"|You may (play|attach) (only (1|one)|any number of|as many) (Item|Supporter|Stadium|Pokémon Tool)"
)


def tcgdex_set(data: Json) -> Records:
    if data.get("serie", {}).get("id") == POCKET_SERIES:
        return Records()
    official = one_line(data.get("abbreviation", {}).get("official")).partition(":")[0]
    return _set(data, [official, one_line(data.get("tcgOnline"))], TCGDEX)


def pokemontcg_set(data: Json) -> Records:
    return _set(data, [one_line(data.get("ptcgoCode"))], POKEMONTCG)


def tcgdex_card(data: Json) -> Records:
    labels = [data.get("stage"), data.get("trainerType"), data.get("energyType")]
    labels += ["ACE SPEC"] if "ACE SPEC" in (data.get("rarity") or "") else []
    texts = [data.get("effect"), data.get("item", {}).get("effect")]
    stats = _stats(data, "effect", retreat=data.get("retreat"), evolves_from=data.get("evolveFrom"))
    card = _card(data, data["localId"], data["category"], labels, stats, TCGDEX)
    return _with_text(card, data, "effect", texts)


def pokemontcg_card(data: Json) -> Records:
    retreat = len(data.get("retreatCost", ())) if data.get("hp") else None
    stats = _stats(data, "text", retreat=retreat, evolves_from=data.get("evolvesFrom"))
    card = _card(data, data["number"], data["supertype"], data.get("subtypes", ()), stats, POKEMONTCG)
    rules = [rule for rule in data.get("rules", ()) if not _RULE_BOX.match(rule)]
    return _with_text(card, data, "text", rules)


def limitless_print(data: Json) -> Records:
    """These have no text or attacks. One that TCGdex lacks has no id until it is merged."""
    set_code, number = data["code"].split()
    stats = Stats(weaknesses=_modifiers(data, "weaknesses"), resistances=_modifiers(data, "resistances"))
    known = {**data, "id": data.get("tcgdexId", "")}
    card = _card(known, number, data["supertype"], data["subtypes"], stats, LIMITLESS)
    return Records(pokemon=[card._replace(set=set_code)])


def typed_card(data: Json, number: str, category: str, labels: Sequence[str]) -> PokemonCard:
    return _card(data, number, category, labels, Stats(), BY_HAND)._replace(text_hash=UNKNOWN_TEXT)


def _set(data: Json, written_codes: list[str], source: str) -> Records:
    if not re.fullmatch(r"[\w.-]{1,40}", data["id"]):
        raise ValueError(f"{data['id']!r} is not a set id")
    try:
        released = date.fromisoformat(data["releaseDate"].replace("/", "-"))
    except ValueError:
        return Records()  # announced, with no date yet: its cards are passed over until it has one
    code, *aliases = [code.upper() for code in written_codes if code] or [data["id"].upper()]
    name = one_line(data["name"])
    return Records(pokemon_sets=[PokemonSet(data["id"], code, name, released, tuple(aliases), source)])


def _card(
    data: Json, number: str, category: str, labels: Sequence[str | None], stats: Stats, source: str
) -> PokemonCard:
    category = {"Pokemon": "Pokémon"}.get(category, category)
    if category not in ("Pokémon", "Trainer", "Energy"):
        raise ValueError(f"{category!r} is not a kind of card")
    kind = next((kind for label, kind in _KINDS.items() if label in labels), "")
    name = _name(data["name"], kind)
    types = tuple(one_line(each) for each in data.get("types") or ())
    if category == "Energy":
        # TCGdex calls some Special Energy "Normal", and old Special Energy shares two basic names.
        kind = "Basic" if name in BASIC_ENERGY_NAMES and kind != "Special" else "Special"
        types = (name.split()[0],) if kind == "Basic" else ()
    elif name.endswith(" LEGEND"):
        kind = "LEGEND"
    tags = {label for label in labels if label in _LABELS}
    tags |= {"Prism Star"} if "◇" in name else set()
    if category == "Pokémon":
        tags |= {tag for tag, pattern in _TAGS_IN_NAMES.items() if re.search(pattern, name)}
    mark = str(data.get("regulationMark") or "").upper()
    return PokemonCard(
        id=one_line(data["id"]),
        set="",
        number=re.sub(r"(?<=\d)[A-Z]$", lambda end: end[0].lower(), fold_number(one_line(unquote(number)))),
        name=name,
        function="",
        category=category,
        kind=kind,
        types=types,
        tags=tuple(sorted(tags)),
        marks=mark if re.fullmatch("[A-Z]", mark) else "",
        packed_stats=stats.pack(),
        source=source,
    )


def _name(written: str, kind: str) -> str:
    name = plain_name(one_line(written))
    name = re.sub(r" (EX|GX)$", r"-\1", re.sub(r" (★|Star$)", " ☆", name))
    if not name:
        raise ValueError("a card has no name")
    return f"{name} LV.X" if kind == "LV.X" and not name.endswith("LV.X") else name


def _stats(data: Json, text_key: str, retreat: int | None, evolves_from: str | None) -> Stats:
    attacks = tuple(
        Attack(
            one_line(attack.get("name")).replace("’", "'"),
            tuple(kind for kind in attack.get("cost") or () if kind in ENERGY_SYMBOLS.values()),
            _figure(attack.get("damage")),
            text_hash(attack.get(text_key)),
        )
        for attack in data.get("attacks") or ()
    )
    abilities = tuple(
        Ability(one_line(ability.get("name")).replace("’", "'"), text_hash(ability.get(text_key)))
        for ability in data.get("abilities") or ()
    )
    return Stats(
        int(data["hp"]) if data.get("hp") else None,
        None if retreat is None else int(retreat),
        _name(evolves_from, "") if evolves_from else "",
        attacks,
        abilities,
        _modifiers(data, "weaknesses"),
        _modifiers(data, "resistances"),
    )


def _modifiers(data: Json, key: str) -> tuple[TypeModifier, ...]:
    return tuple(
        TypeModifier(each["type"], _figure(each.get("value"))) for each in data.get(key) or () if each["type"]
    )


def _figure(value: object) -> str:
    figure = one_line(value).translate(str.maketrans("x＋−", "×+-"))
    return figure if re.fullmatch(r"[×+-]?\d+[×+-]?", figure) else ""


def _with_text(card: PokemonCard, data: Json, text_key: str, rules: Iterable[str | None]) -> Records:
    moves = [*(data.get("abilities") or ()), *(data.get("attacks") or ())]
    paragraphs = [f"{move.get('name', '')}: {move[text_key]}" for move in moves if move.get(text_key)]
    text = "\n\n".join([*paragraphs, *filter(None, rules)])
    texts = [PrintedText(POKEMON, card.id, text, card.source)] if text else []
    return Records(pokemon=[card._replace(text_hash=text_hash(text))], texts=texts)
