"""Putting plain Python's messages into the language of the page."""

from django.conf import settings
from django.utils import translation

from foundation.languages.marking import translate


def said(text: str) -> str:
    return translate(text, translation)


def in_english() -> translation.override:
    """For words that are to be stored, where a player's request may be what writes them."""
    return translation.override(settings.LANGUAGE_CODE)
