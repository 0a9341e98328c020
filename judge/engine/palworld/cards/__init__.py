"""The engine's reading of every Palworld card that has text, by function id."""

from pathlib import Path

from judge.engine.palworld.cards import (
    blue_pals,
    blue_support,
    colourless,
    green_pals,
    green_support,
    purple_pals,
    purple_support,
    red_pals,
    red_support,
)

_PALS = red_pals.CARDS + blue_pals.CARDS + green_pals.CARDS + purple_pals.CARDS
_SUPPORT = red_support.CARDS + blue_support.CARDS + green_support.CARDS + purple_support.CARDS
SCRIPTS = {script.function: script for script in _PALS + _SUPPORT + colourless.CARDS}

_WORDINGS = Path(__file__).with_name("wordings.tsv").read_text(encoding="utf-8").split()
READ_FROM = dict(zip(_WORDINGS[::2], _WORDINGS[1::2], strict=True))
"""The hash of the text that each reading was written from. Update one only after rereading its card."""
