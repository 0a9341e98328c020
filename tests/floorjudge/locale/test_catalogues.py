"""When one of these fails after a change of words, run `make translations`."""

import pytest
from babel.messages import Catalog
from django.conf import settings
from django.utils import translation

from floorjudge.locale import catalogues
from floorjudge.locale.reach import Reach
from floorjudge.locale.sources import Source, sources, views_by_route

every_language = pytest.mark.parametrize("language", catalogues.TRANSLATED)


@pytest.fixture(scope="module")
def wanted():
    return set(sources())


@every_language
def test_a_catalogue_is_complete_sound_and_compiled(language, wanted):
    catalogue = catalogues.read(language)
    assert set(map(catalogues.source_of, catalogues.entries(catalogue))) == wanted
    assert list(catalogues.faults(catalogue)) == []
    assert catalogues.po_file(language).with_suffix(".mo").read_bytes() == catalogues.compiled(catalogue)


def test_sources_are_found_wherever_a_player_meets_them_and_not_on_staff_pages(wanted):
    assert {
        Source(None, "Save list"),  # a template
        Source(None, "optional"),  # one that only Django names
        Source(None, "year of birth"),  # a model's field, on a form
        Source(None, "That is not your match."),  # a service's refusal
        Source(None, "no source gives its mark"),  # deep in the checker
        Source(None, "Changed by hand."),  # behind a template filter
        Source(None, ("{count} win", "{count} wins")),
        Source("card", "Events"),
    } <= wanted
    assert Source(None, "Further bans") not in wanted


def test_what_is_left_out_is_not_followed():
    assert "forms/draft.html" in Reach(["decklists.views.check_page"]).templates
    without = Reach(["decklists.views.check_page"], leaving_out=["decklists/check.html"])
    assert "forms/draft.html" not in without.templates


def test_every_translated_route_exists():
    assert dict(views_by_route()).keys() >= settings.TRANSLATED_ROUTES


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        ("Table %d", "", "not translated"),
        (("%(n)s card", "%(n)s cards"), ("%(n)s Karte", ""), "not translated"),
        (("%(n)s card", "%(n)s cards"), ("%(n)s Karte", "Karten"), "places or tags differ"),
        ("Line %(number)s", "Zeile %(nummer)s", "places or tags differ"),
        ("{card} is banned", "{karte} ist verboten", "places or tags differ"),
        ("{card} is banned", "{card} ist {verboten", "places or tags differ"),
        ("%s has %d", "%d hat %s", "places or tags differ"),
        ("%d won", "%d gewann 100 %", "places or tags differ"),
        ("<b>Yes</b>", "<b>Ja", "places or tags differ"),
        ("{one} and {other}", "{other} und {one}", None),
    ],
)
def test_faults_in_a_translation(english, german, fault):
    catalogue = Catalog("de")
    catalogue.add(english, german)
    assert [each.partition(":")[0] for each in catalogues.faults(catalogue)] == [fault] * bool(fault)


def test_updating_keeps_what_is_still_wanted_and_drops_the_rest():
    catalogue = Catalog("de")
    catalogue.add("Kept", "Behalten")
    catalogue.add("Gone", "Weg")
    catalogues.up_to_date(catalogue, [Source("card", "Kept"), Source(None, "Kept")])
    found = [(each.context, each.string) for each in catalogues.entries(catalogue)]
    assert found == [("card", ""), (None, "Behalten")]


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("de", ["0 Karten", "1 Karte", "2 Karten"]),
        ("fr", ["0 carte", "1 carte", "2 cartes"]),
        ("ja", ["0枚", "1枚", "2枚"]),
    ],
)
def test_django_counts_by_the_languages_own_rule(language, said):
    with translation.override(language):
        forms = [
            translation.ngettext("%(total)s card", "%(total)s cards", n) % {"total": n} for n in range(3)
        ]
    assert forms == said
