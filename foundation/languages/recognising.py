"""Reading stored English back into messages, so that it can be shown in another language."""

import re
from collections.abc import Sequence
from functools import cache
from string import Formatter

from foundation.languages.marking import say, sentences


def recognised(text: str, templates: Sequence[str], phrases: Sequence[str] = ()) -> str:
    """Text that is not wholly made of these templates, one after another, comes back as it is.

    The first template that fits is taken, so those that begin with a place come after other sentences.
    A place called `number` fits only digits. What fills a place is kept, unless it is one of the phrases.
    """
    parts, position = [], 0
    while position < len(text):
        fits = ((each, _pattern(each).match(text, position)) for each in templates)
        template, match = next((fit for fit in fits if fit[1]), ("", None))
        if match is None:
            return text
        places = {name: recognised(value, phrases) for name, value in match.groupdict().items()}
        parts.append(say(template, **places))
        position = match.end()
    return sentences(*parts)


@cache
def _pattern(template: str) -> re.Pattern[str]:
    pattern = ""
    for words, place, *_ in Formatter().parse(template):
        value = r"\d+" if place == "number" else ".+?"
        pattern += re.escape(words) + (f"(?P<{place}>{value})" if place else "")
    return re.compile(f"{pattern}(?: |$)")
