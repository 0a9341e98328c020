"""Lists of our own that are legal, and ways to spoil them."""

from datetime import date

from decklists.checker import Terms, check_list
from tests.builders import EVENT_DATE


def check(text, game="pokemon", format="", on=EVENT_DATE, cards=None, **house_rules):
    format = format or {"pokemon": "standard", "palworld": "constructed"}[game]
    on = date.fromisoformat(on) if isinstance(on, str) else on
    return check_list(text, Terms(game, format, on, **house_rules), cards)


def faults(report):
    """Every finding but the notes, as `code` for an error and `code?` for what cannot be verified."""
    return [
        finding.code + ("?" if finding.severity == "unverified" else "")
        for finding in report.findings
        if finding.severity != "note"
    ]


def pokemon_deck(*lines, size=60, basic="1 Dreepy TWM 128"):
    """These lines, one Basic Pokémon, and enough basic Energy to make up the size."""
    lines = [*lines, basic] if basic else lines
    filler = size - sum(int(line.split()[0]) for line in lines)
    return "\n".join([*lines, f"{filler} Psychic Energy"])


def palworld_deck(*lines, size=50, souls="10 Soul"):
    """These lines, made up to the size with the green Beegarde, of which a deck may hold any number."""
    filler = size - sum(int(line.split()[0]) for line in lines)
    return "\n".join([*lines, f"{filler} EBP01-061", souls])
