"""Patterns for the words that several readers share. They match a `Sentence`, which has no articles."""

import re

from cards.catalogue.pokemon import ENERGY_SYMBOLS
from judge.engine.pokemon.state.board import SpecialCondition

Match = re.Match[str]
CARD = r"@\d+"
AUX = r"(?:does|do|did|will|would|can|could|is|are|was|should)"
IF = r"(?:if|when|while|after|under|since|because)"
HAS = (
    r"(?:(?:it|that|which|who|i|they) )?(?:(?:only|already) )?"
    r"(?:has|have|had|with|at|is at|and|on|having)(?: only| just)?"
)
STOP = (
    r"stop|block|prevent|negate|cancel|nullify|counter(?!s)|deny|disable|lock(?: out| down)?|wall|override|"
    r"(?:shut|turn|switch) (?:off|down)|keep|protect|shield|save|guard|defend"
)
MORE = r"add|boost|increase|raise|buff|double|extra|more|additional|bonus"
LESS = r"reduce|lower|decrease|weaken|cut|fewer|less"

TYPES = {name.lower(): name for name in ENERGY_SYMBOLS.values()}
TYPES |= {"dark": "Darkness", "electric": "Lightning", "steel": "Metal"}
TYPE = "|".join(TYPES)

_CONDITION_WORDS: dict[SpecialCondition, str] = {
    "Asleep": "asleep sleep sleeping",
    "Burned": "burn burned burnt",
    "Confused": "confuse confused confusion",
    "Paralyzed": "paralyze paralyse paralyzed paralysed paralysis",
    "Poisoned": "poison poisoned",
}
CONDITIONS = {word: name for name, words in _CONDITION_WORDS.items() for word in words.split()}
CONDITION = "|".join(CONDITIONS)


def main_part(text: str) -> str:
    """Up to the first "if" or the like."""
    return re.split(rf" {IF} ", f"{text} ")[0].rstrip()


def says(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", text))
