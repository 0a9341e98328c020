"""Putting plain Python's messages into the language of the page."""

from django.conf import settings
from django.utils import translation

from foundation.languages.marking import Message, translate


def said(text: str) -> str:
    return translate(text, translation)


def in_english() -> translation.override:
    """For words that are to be stored, where a player's request may be what writes them."""
    return translation.override(settings.LANGUAGE_CODE)


def stays_in_english(text: str) -> bool:
    """Whether it is out of step with the page, which must then mark it for screen readers."""
    return not isinstance(text, Message) and translation.get_language() != settings.LANGUAGE_CODE
