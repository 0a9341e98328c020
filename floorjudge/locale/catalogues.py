"""The translations: a `.po` file for people to edit, and beside it the `.mo` file that Django reads."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

from floorjudge.locale.sources import Source
from floorjudge.settings.languages import LANGUAGE_CODE, LANGUAGES

TRANSLATED = [code for code, _name in LANGUAGES if code != LANGUAGE_CODE]

_HEADER = "# Players' and public pages. Model-translated; docs/languages.md says how to correct it."
_PLACE = re.compile(r"%\(\w+\)[.\d]*[a-z]|%[sd%]|\{[^{}]*\}|</?\w+[^>]*>")


def po_file(language: str) -> Path:
    return Path(__file__).parent / to_locale(language) / "LC_MESSAGES" / "django.po"


def read(language: str) -> Catalog:
    if not po_file(language).exists():
        return Catalog(to_locale(language), header_comment=_HEADER, project="Floorjudge", fuzzy=False)
    return read_po(BytesIO(po_file(language).read_bytes()), abort_invalid=True)


def up_to_date(catalogue: Catalog, sources: Iterable[Source]) -> Catalog:
    """With an entry for each source, in their order, and no other."""
    earlier = {source_of(entry): entry for entry in entries(catalogue)}
    for entry in earlier.values():
        catalogue.delete(entry.id, entry.context)
    for source in sources:
        catalogue[source.id] = earlier.get(source) or Message(source.id, context=source.context)
    return catalogue


def write(language: str, catalogue: Catalog) -> None:
    po_file(language).parent.mkdir(parents=True, exist_ok=True)
    with po_file(language).open("wb") as file:
        write_po(file, catalogue, width=0)
    po_file(language).with_suffix(".mo").write_bytes(compiled(read(language)))


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def source_of(entry: Message) -> Source:
    return Source(entry.context, entry.id if isinstance(entry.id, str) else tuple(entry.id))


def entries(catalogue: Catalog) -> list[Message]:
    return [entry for entry in catalogue if entry.id]


def faults(catalogue: Catalog) -> Iterator[str]:
    for entry in entries(catalogue):
        sources, forms = _forms(entry.id), _forms(entry.string)
        english = sources[-1]
        # Where the English singular leaves the number out, a translation's singular may too.
        skipped = 1 if _places(forms[0]) == _places(sources[0]) and len(forms) > 1 else 0
        if entry.fuzzy or not all(forms) or (entry.pluralizable and len(forms) != catalogue.num_plurals):
            yield f"not translated: {english}"
        elif any(_places(form) != _places(english) for form in forms[skipped:]):
            yield f"places or tags differ: {english}"


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _places(text: str) -> list[str]:
    """Named ones in any order, the others in theirs, and then any sign that would break the filling in."""
    found = _PLACE.findall(text.replace(":,}", "}"))  # a comma between thousands is English
    strays = re.findall(r"[{}<>]|%", _PLACE.sub("", text))
    return [*sorted(found), *(each for each in found if each in ("%s", "%d")), *strays]
