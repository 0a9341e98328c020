"""What a stranger can learn of a child: from their public name, the registration form or a shared device."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client

from events.policy.names import short_name
from events.services import players
from tests.builders import make_event


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("さくらいはなこ", "さく…"),
        ("さくらい はなこ", "さく… は…"),
        ("ヤマダタロウ", "ヤマ…"),
        ("ﾔﾏﾀﾞﾀﾛｳ", "ﾔﾏ…"),
        ("王伟", "王…"),
        ("王 伟", "王…"),
        ("김민수", "김…"),
        ("สมชายใจดี", "สม…"),
        ("محمد الأحمد", "محمد ا."),
        ("आरव शर्मा", "आरव श."),
        ("Иванов Иван", "Иван И."),
        ("Кузьмин Иван Петрович", "Иван К."),
        ("mia.keller@example.com", "mi…"),
        ("Mia Keller <mia.keller@example.com>", "Mia K."),
        ("Mia Keller, mia@example.com", "Mia K."),
        ("Mia_Keller", "Mi…"),
        ("@mia.keller", "mi…"),
        ("Mia-Keller", "Mi…"),
        ("MiaKeller", "Mi…"),
        ("miakeller", "mi…"),
        ("Mia2015", "Mi…"),
        ("MiaKeller (Junior)", "Mi…"),
        ("mia_keller plays", "mi… p."),
        ("KELLER Tom", "Tom K."),
        ("van der BERG Tom Jan", "Tom B."),
        ("GARCÍA LÓPEZ Ana", "Ana G."),
        ("NG Tom", "N. T."),
        ("T.J. Keller", "T. K."),
        ("T.J.R. Keller", "T. K."),
        ("AJ García López", "A. L."),
        ("Tom KELLER", "Tom K."),
        ("TOM KELLER", "TOM K."),
        ("KELLER，Tom", "Tom K."),
        ("Anne-Marie D’Arcy", "Anne-Marie D."),
        ("Zoe\u0308 Keller", "Zoe\u0308 K."),
        ("Mia Keller (Junior)", "Mia K."),
        ("Sophie", "Sophie"),
    ],
)
def test_a_name_that_is_not_understood_shows_only_its_first_letters(name, shown):
    assert short_name(name, 2016, 2026) == short_name(name, None, 2026) == shown


def test_an_adults_email_address_is_not_public_either():
    assert short_name("Ann Lee ann@example.com", 1990, 2026) == "Ann Lee"
    assert short_name("ann.lee@example.com", 1990, 2026) == "an…"


@pytest.mark.parametrize("born", ["", "1990"])
def test_a_right_guess_at_a_name_is_answered_like_a_wrong_one(organiser, staff_client, born):
    def answer(child):
        event = make_event(organiser)
        players.register(organiser, event, name=child, birth_year=2016)
        typed = {"name": "Mia Keller", "birth_year": born, "is_new": ""}
        response = Client().post(event.get_absolute_url(), typed)
        desk = staff_client.get(f"{event.get_absolute_url()}desk/").text
        return (response.status_code, event.players.latest("id").public_name), "registered twice" in desk

    (right, is_flagged), (wrong, is_wrongly_flagged) = answer("Mia Keller"), answer("Mia Kunz")
    assert right == wrong
    assert (is_flagged, is_wrongly_flagged) == (not born, False)


def test_a_device_remembers_whoever_registers_on_it_only_if_asked(client, organiser):
    event = make_event(organiser)

    def is_offered(player):
        return player.secret in client.get(event.get_absolute_url()).text

    client.get((by_link := players.register(organiser, event, name="Bo Park")).secret_url)
    assert is_offered(by_link)
    client.post(event.get_absolute_url(), {"name": "Mia Keller"}, follow=True)
    child = event.players.get(name="Mia Keller")
    assert not is_offered(child)
    assert not is_offered(by_link)
    client.post(f"{child.secret_url}remember/", follow=True)
    assert is_offered(child)


def test_stored_names_that_now_look_alike_are_numbered_on_upgrade(organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "Mia_Keller\nMia_Kunz\nBo Park")
    event.players.update(namesake=1)
    migration = import_module("events.migrations.0005_number_shorter_names")
    migration.number_names_that_now_look_alike(apps, SimpleNamespace(connection=connection))
    assert [each.public_name for each in event.players.order_by("id")] == ["Mi…", "Mi… (2)", "Bo P."]
