"""Printed text as words, however its source spelled symbols and quotes."""

import re

from cards.catalogue.pokemon import ENERGY_SYMBOLS
from judge.engine.pokemon.wording.phrases import PHRASES

_SYMBOL = re.compile(r"[{\[]([GRWLPFDMYNC])[}\]]")
_RESPELLINGS = (
    (re.compile(r"</?\w+>|\[Ability\]"), " "),
    (re.compile(r"\{ex\}"), "ex"),
    (re.compile(r"\bPokemon\b"), "Pokémon"),
    (re.compile(r"\bcannot\b"), "can't"),
    (re.compile(r"\bnon-"), "non "),
    (re.compile(r"(?<=\d)-HP"), " HP"),
    (re.compile(r" [-−](?=\d)"), " - "),
    (re.compile(r"\.(?=[A-Z][a-z])"), ". "),
)
_NO_EFFECT = "damage is not an effect."
# Brackets that only restate a rule which the engine applies anyway. Any other bracket has to be parsed.
_REMINDERS = (
    "don't apply weakness and resistance for benched….",
    "pokémon… etc. have rule boxes.",
    _NO_EFFECT,
    f"existing effects are not removed. {_NO_EFFECT}",
    "damage from attacks is still taken.",
    "this includes new….",
    "you still need the necessary energy….",
    "the amount of weakness doesn't change.",
    "your opponent chooses the new active pokémon.",
    "that prize card remains face up….",
    "the energy can be of any type.",
    "that pokémon can't evolve this turn.",
    "this effect works one time….",
    "even if … is knocked out",
    "in addition to this attack's cost",
    "after your attack",
    f"if you can't draw any cards {PHRASES['SO']}, you can't use {PHRASES['CARD']}.",
    "if a player has …, they do not discard.",
)
_FEW_WORDS = r"[^().]{0,70}"  # stands for the dots above, and never reaches into another sentence
_REMINDER = re.compile(
    rf"\((?:{'|'.join(map(re.escape, _REMINDERS)).replace('…', _FEW_WORDS)})\)", re.IGNORECASE
)
_TOKEN = re.compile(r'"[^"]*"|\'s\b|(?:[^\W_]|[♀♂-]|(?<=\d)\.(?=\d)|\'(?!s\b)(?=\w))+|[^\s,]')


def tokens(text: str) -> list[str]:
    """Commas are dropped: sources place them freely, and no clause depends on one."""
    text = text.translate(str.maketrans("’‘“”\u00a0", "''\"\" "))
    text = _SYMBOL.sub(lambda symbol: f" {ENERGY_SYMBOLS[symbol[1]]} ", text)
    for pattern, plain in _RESPELLINGS:
        text = pattern.sub(plain, text)
    return _TOKEN.findall(_REMINDER.sub(" ", text))
