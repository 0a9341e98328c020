"""Handing in lists, changing them, checking them again and opening them."""

import csv
import io
import json
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from rest_framework.test import APIClient

from cards.live import current_cards
from cards.services import hand_records, import_files
from events.models import Player, Role
from events.services import events, lists, players
from tests.builders import EVENT_DATE, make_event, make_staff, sample_list
from tests.cards.mock_sources import NEW_CARDS, NEW_SET
from tests.decklists.checking import palworld_deck, pokemon_deck

FIVE_BALLS = pokemon_deck("5 Ultra Ball MEG 131")


@pytest.fixture
def event(organiser):
    return make_event(organiser, date=timezone.localdate() + timedelta(days=1), format="unlimited")


def enter(event, text, name="Robin Younger"):
    return players.register(None, event, text, name=name)


def status(player):
    return Player.objects.get(id=player.id).list_status


def texts(player):
    return list(Player.objects.get(id=player.id).decklist.versions.values_list("text", flat=True))


def staff_url(name, player):
    return reverse(f"events:{name}", args=[player.event.code, player.id])


def pass_the_deadline(event):
    event.list_deadline = timezone.now() - timedelta(minutes=1)
    event.save()


def test_every_version_is_kept_and_a_resent_form_adds_none(client, event):
    player = enter(event, FIVE_BALLS)
    for _ in range(2):
        client.post(player.secret_url, {"text": pokemon_deck().replace("\n", "\r\n")})
    assert (status(player), texts(player)) == ("legal", [pokemon_deck(), FIVE_BALLS])


def test_a_file_is_read_like_a_paste(client, event):
    player = enter(event, "")
    client.post(
        player.secret_url, {"file": SimpleUploadedFile("deck.txt", sample_list("pokemon").encode("utf-16"))}
    )
    assert texts(player) == [sample_list("pokemon").rstrip()]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"text": "1 N\n" * 2001}, "2,000 lines"),
        ({"text": "1 N" + " " * 300_000 + "x"}, "256 KB"),
        ({"text": "1 N\0"}, "Null characters"),
        ({"text": "1 N", "file": SimpleUploadedFile("deck.pdf", b"%PDF-1.7")}, "is a PDF"),
        ({"text": " "}, "The list is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_list_names_the_cause_keeps_the_typing_and_leaves_the_saved_one(client, event, sent, cause):
    player = enter(event, FIVE_BALLS)
    page = client.post(player.secret_url, sent).text
    assert cause in page
    assert sent["text"][:3] in page
    assert texts(player) == [FIVE_BALLS]


def test_a_list_stays_text_on_the_page(client, event):
    page = client.get(enter(event, "4 <script>alert(1)</script>").secret_url).text
    assert "<script>alert" not in page
    assert "&lt;script&gt;alert" in page


def test_after_the_deadline_only_a_judge_changes_a_list_and_gives_a_reason(client, event):
    player = enter(event, FIVE_BALLS)
    pass_the_deadline(event)
    refused = client.post(player.secret_url, {"text": pokemon_deck()}).text
    assert "deadline has passed" in refused
    assert pokemon_deck() in refused

    url, change = staff_url("player-list", player), {"text": pokemon_deck(), "reason": "Fifth ball replaced"}
    client.force_login(make_staff(event, Role.SCOREKEEPER))
    assert client.post(url, change).status_code == 403
    client.force_login(make_staff(event, Role.JUDGE))
    assert "Give a reason" in client.post(url, {"text": pokemon_deck()}).text
    assert status(player) == "illegal"
    assert "Fifth ball replaced" in client.post(url, change, follow=True).text
    assert status(player) == "legal"


def test_the_desk_finds_missing_illegal_and_unverified_lists(staff_client, event):
    entered = {
        "missing": "",
        "illegal": FIVE_BALLS,
        "unverified": pokemon_deck("1 Newmon"),
        "legal": pokemon_deck(),
    }
    for wanted, text in entered.items():
        enter(event, text, name=wanted)
    staff_client.post(staff_url("player-list", enter(event, "", name="paper")), {"on_paper": ""})
    for wanted in [*entered, "paper"]:
        page = staff_client.get(reverse("events:roster", args=[event.code]), {"list": wanted}).context["page"]
        assert [player.name for player in page] == [wanted]


def test_a_head_judge_accepts_one_finding_and_not_a_worse_one(client, event):
    player = enter(event, FIVE_BALLS)
    acceptance = {"finding": "copy-limit:Ultra Ball", "reason": "Side event"}
    client.force_login(make_staff(event, Role.JUDGE))
    assert client.post(staff_url("accept-finding", player), acceptance).status_code == 403
    client.force_login(make_staff(event, Role.HEAD_JUDGE))
    client.post(staff_url("accept-finding", player), {**acceptance, "reason": " "})
    assert status(player) == "illegal"
    assert "Side event" in client.post(staff_url("accept-finding", player), acceptance, follow=True).text
    assert status(player) == "legal"

    lists.submit_list(None, player, "# reordered\n" + FIVE_BALLS)
    assert status(player) == "legal"
    lists.submit_list(None, player, pokemon_deck("6 Ultra Ball MEG 131"))
    assert status(player) == "illegal"


def test_a_change_to_the_event_checks_its_lists_again_and_shows_what_moved(
    finish_jobs, staff_client, organiser, event
):
    moved, _same = enter(event, pokemon_deck("1 Ultra Ball")), enter(event, pokemon_deck(), "Other One")
    events.change_event(organiser, event, banned_cards=["ultra ball"])
    finish_jobs()
    roster = staff_client.get(reverse("events:roster", args=[event.code]), {"list": "moved"})
    assert (list(roster.context["page"]), status(moved)) == ([moved], "illegal")
    assert "Was legal" in roster.text


def test_a_change_to_the_catalogue_checks_lists_again_and_records_the_generation(finish_jobs, event):
    player = enter(event, pokemon_deck("1 Testmon ZZA 1"))
    old_set = {**NEW_SET, "releaseDate": "2025-01-01"}
    import_files(None, [("sets", json.dumps([old_set]).encode()), ("cards", json.dumps(NEW_CARDS).encode())])
    finish_jobs()
    checks = player.decklist.versions.get().checks.order_by("id")
    now = current_cards("pokemon").generation
    assert [(each.generation, each.verdict) for each in checks] == [(now - 1, "unverified"), (now, "legal")]


@pytest.mark.parametrize(
    ("game", "deck", "facts", "verdict"),
    [
        (
            "pokemon",
            pokemon_deck("2 Odd Lamp ZZA 9"),
            {
                "name": "Odd Lamp",
                "code": "zza 9",
                "kind": "Trainer:Item",
                "mark": "j",
                "ace_spec": "on",
                "released": "2025-01-01",
            },
            "illegal",
        ),
        (
            "palworld",
            palworld_deck("4 Testpal - The First"),
            {"name": "Testpal - The First", "number": "td03-1", "kind": "Pal", "color": "Red", "cost": 2},
            "legal",
        ),
    ],
)
def test_a_head_judge_adds_a_missing_card_by_hand(
    finish_jobs, staff_client, organiser, game, deck, facts, verdict
):
    event = make_event(organiser, game, date=max(timezone.localdate(), EVENT_DATE))
    player, url = enter(event, deck), reverse("events:add-card", args=[event.code])
    staff_client.post(url, facts)
    finish_jobs()
    assert status(player) == verdict
    assert "already has a card" in staff_client.post(url, facts).text

    staff_client.post(reverse("cards:remove", args=[hand_records().get().id]))
    finish_jobs()
    assert status(player) == "unverified"


def test_a_published_card_takes_the_place_of_one_added_by_hand(staff_client, event):
    facts = {
        "name": "Testmon",
        "code": "ZZA 1",
        "kind": "Pokémon:Stage 1",
        "type": "Fire",
        "mark": "G",
        "released": "2025-01-01",
    }
    staff_client.post(reverse("events:add-card", args=[event.code]), facts)
    import_files(None, [("sets", json.dumps([NEW_SET]).encode()), ("cards", json.dumps(NEW_CARDS).encode())])
    assert [(card.kind, card.marks) for card in current_cards("pokemon").with_code("ZZA 1")] == [
        ("Basic", "J")
    ]


def test_lists_are_private_until_opened_and_then_show_only_cards_and_short_names(client, organiser, event):
    player = enter(event, "# my home address\n" + pokemon_deck("1 =SUM(A1)"))
    urls = [staff_url("open-list", player), staff_url("list-text", player)]
    urls += [reverse(f"events:{name}", args=[event.code]) for name in ("open-lists", "lists-csv")]
    assert {client.get(url).status_code for url in urls} == {403}

    events.change_event(organiser, event, lists_public=True)
    _page, text, _index, table = pages = [client.get(url).content.decode("utf-8-sig") for url in urls]
    assert not any(
        private in page for page in pages for private in ("Younger", "home address", player.secret)
    )
    assert text.startswith("Pokémon: 1\n1 Dreepy TWM 128\n")
    rows = list(csv.DictReader(io.StringIO(table)))
    assert [(row["player"], row["count"], row["name"]) for row in rows] == [
        ("Robin Y.", "1", "Dreepy"),
        ("Robin Y.", "58", "Psychic Energy"),
        ("Robin Y.", "1", "'=SUM(A1)"),
    ]


def test_lists_through_the_api(organiser, event):
    api = APIClient()
    checked = api.post("/api/check/", {"game": "pokemon", "date": "2026-12-26", "text": FIVE_BALLS}).json()
    assert (checked["verdict"], checked["findings"][0]["source"]) == ("illegal", "pokemon:tcg:4")
    assert "format" in api.post("/api/check/", {"game": "palworld", "format": "glc", "text": "1 N"}).json()

    url = f"/api/events/{event.code}/players/{enter(event, '').id}/list/"
    assert api.get(url).status_code == 401
    api.force_authenticate(organiser)
    stored = api.post(url, {"text": FIVE_BALLS}).json()
    accepted = api.post(
        f"{url}accept/", {"finding": stored["findings"][0]["key"], "reason": "Side event"}
    ).json()
    assert (stored["verdict"], accepted["verdict"], accepted["version"]) == ("illegal", "legal", 1)
    assert api.post(url, {"text": None}).json()["verdict"] == "paper"
    assert "2,000 lines" in api.post(url, {"text": "1 N\n" * 2001}).text
