"""Putting plain Python's messages into the language of the page."""

from django.utils import translation

from foundation.languages.marking import translate


def said(text: str) -> str:
    return translate(text, translation)
