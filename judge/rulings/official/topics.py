"""Splitting the Pokémon rulebooks, which have no section numbers, at the headings that we know."""

import re
from collections.abc import Iterator, Sequence

from django.utils.text import slugify

from judge.rulings.official.text import Section, paragraphs

# The topic that each heading's section is the wording of, by how the heading starts.
_RULEBOOK = {
    "Pokémon TCG Basic Concepts": "",
    "Zones of the Pokémon TCG": "zones",
    "How to Win the Game": "winning",
    "Setting Up to Play": "setup",
    "Parts of a Turn": "turn",
    "A) Put Basic": "bench",
    "B) Evolve": "evolution",
    "C) Attach": "energy",
    "D) Play Trainer": "trainers",
    "E) Retreat": "retreat",
    "F) Use Abilities": "abilities",
    "A) CHECK": "attack",
    "B) CHECK": "damage",
    "C) PUT": "knock-out",
    "4) Pokémon Checkup": "conditions",
    "Pokémon Leagues": "",
    "Full details of taking": "setup.mulligan",
    "What counts as an attack": "attack.definition",
    "Full details of attacking": "attack",
    "What if both players win": "winning.simultaneous",
    "What’s Sudden Death": "winning.sudden-death",
    "Deck Building": "deck",
    "Appendix ": "",
    "Glossary": "",
    "Credits": "",
}
_ADVANCED = {
    "Attacks": "attack",
    "Abilities": "abilities",
    "Retreat": "retreat",
    "Put Pokémon onto Bench": "bench",
    "Evolve": "evolution",
    "Trainers": "trainers",
    "Items": "trainers.item",
    "Supporters": "trainers.supporter",
    "Stadiums": "trainers.stadium",
    "Energy": "energy",
    "Knock Out": "knock-out",
    "Win/Lose": "winning",
    "Pokémon Checkup": "conditions.checkup",
    "Setting up to play": "setup",
    "Deck": "deck",
    "Damage Calculation": "damage",
}
_LETTERED = re.compile(r"[A-H](?:-\d\d)?|[A-H]-\d\d (?P<heading>.+)")
_RUNNING_HEAD = re.compile(r"\d{1,3}|Pokémon Trading Card Game Rules|Pokémon Card Game Advanced .*Ver\..*")

Start = tuple[int, int, str, str]
"""Where the heading is, where its text begins, the heading and its topic."""


def rulebook_sections(lines: Sequence[str]) -> tuple[Section, ...]:
    lines = _without_running_heads(lines)
    starts = [
        (at, at + 1, line, topic)
        for at, line in enumerate(lines)
        for beginning, topic in _RULEBOOK.items()
        if line.startswith(beginning) and "..." not in line
    ]
    return _sections(lines, starts)


def advanced_sections(lines: Sequence[str]) -> tuple[Section, ...]:
    lines = _without_running_heads(lines)
    return _sections(lines, list(_lettered_starts(lines)))


def _lettered_starts(lines: Sequence[str]) -> Iterator[Start]:
    after_contents = next((at for at, line in enumerate(lines) if line.startswith("I. Supplement to")), 0)
    for at in range(after_contents, len(lines) - 1):
        if match := _LETTERED.fullmatch(lines[at]):
            heading = match["heading"] or lines[at + 1]
            yield at, at + (1 if match["heading"] else 2), heading, _ADVANCED.get(heading, "")


def _without_running_heads(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if not _RUNNING_HEAD.fullmatch(line)]


def _sections(lines: Sequence[str], starts: list[Start]) -> tuple[Section, ...]:
    sections: dict[str, Section] = {}
    for (at, begins, heading, topic), end in zip(starts, [*(s[0] for s in starts[1:]), None], strict=False):
        anchor = slugify(heading)[:60]
        anchor = f"{anchor}-{at}" if anchor in sections or not anchor else anchor
        sections[anchor] = Section(
            anchor, topic and f"pokemon:rules:{topic}", heading, paragraphs(lines[begins:end])
        )
    return tuple(sections.values())
