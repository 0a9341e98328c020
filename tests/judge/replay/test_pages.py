import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from events.models import Role
from events.services import lists
from judge.replay import services
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from judge.replay.views.support import names_in
from judge.replay.worked_examples import worked_examples
from tests.builders import make_staff, sample_list
from tests.judge.replay.paging import post, shown, words

PAGES = (
    "",
    "board/",
    "battle/",
    "damage/",
    "compare/",
    "file/",
    "file/?download",
    "rulings/",
    "enter/attack/",
    "cards/?field=x&x=py",
)


@pytest.fixture
def blank(organiser):
    return services.open_dispute(organiser, services.blank_text("palworld"))


@pytest.mark.parametrize("number", range(1, len(worked_examples()) + 1))
def test_every_step_and_page_of_an_example_opens(staff_client, example, number):
    stored = example(number)
    for n, step in enumerate(replayed(stored.text).trace().steps):
        page = shown(staff_client.get(stored.get_absolute_url(), {"step": n}))
        assert names_in(stored).say(step.text) in page
        assert f'href="/rules/{step.source}/"' in page
    for path in PAGES:
        assert shown(staff_client.get(stored.get_absolute_url() + path, follow=True))


@pytest.mark.parametrize("number", [1, 3, 11, 16])
def test_a_page_names_players_and_cards(staff_client, organiser, number):
    text = list(worked_examples().values())[number - 1].text.replace(
        "[board]", "player A: Rin\nplayer B: Sam\n[board]"
    )
    url = services.open_dispute(organiser, text).get_absolute_url()
    for path in ("", "?step=0", "?step=2", "board/", "compare/", "enter/attack/"):
        page = words(shown(staff_client.get(url + path)))
        assert not re.findall(r"Player [AB]\b|\b[ab][0-9]\b|Step 0", page), path


def test_cards_of_one_name_are_told_apart(staff_client, organiser):
    board = (
        "player A: Rin\nplayer B: Sam\n[board]\nturn: A\nA base: Pyrin\nA base: Pyrin\nB base: Pyrin; rested"
    )
    stored = services.open_dispute(organiser, f"floorjudge dispute 1\ngame: palworld\n{board}")
    assert "Pyrin (Rin's 2) attacks Pyrin (Sam's)" in shown(staff_client.get(stored.get_absolute_url()))


def test_the_outcome_comes_first_and_idle_steps_are_folded(staff_client, example):
    page = shown(staff_client.get(example(3).get_absolute_url()))
    assert page.index("Life: from 6 to 4") < page.index("rests and attacks")
    folded = " ".join(re.findall(r'(?s)<details class="quiet">(.*?)</details>', page))
    assert "does not block" in folded
    assert "loses 2 life" not in folded


@pytest.mark.parametrize("path", PAGES)
def test_nobody_but_a_judge_sees_any_page(client, example, match, path):
    url = example(1, match).get_absolute_url() + path
    assert client.get(url).url.startswith(reverse("accounts:sign-in"))
    client.force_login(make_staff(match.round.event, Role.SCOREKEEPER))
    assert client.get(url).status_code == 403


def test_a_dispute_is_opened_from_a_table_whose_lists_are_offered_first(staff_client, organiser, match):
    lists.submit_list(organiser, match.second, sample_list("palworld"), "Handed in late")
    match.second.refresh_from_db()
    listed = sorted({row.name for row in match.second.list_check.report.rows})
    tables = reverse("replay:tables", args=[match.round.event.code])
    assert tables in shown(staff_client.get(reverse("replay:index")))
    assert "no such table" in shown(staff_client.get(tables, {"table": "9"}))
    assert match.first.name in shown(
        staff_client.post(staff_client.get(tables, {"table": "1"}).url, follow=True)
    )

    def found(query):
        url = reverse("replay:cards", args=[match.disputes.get().id])
        page = shown(staff_client.get(url, {"field": "b-base", "b-base": query, "player": "B"}))
        return re.findall(r'value="b-base\|([^"]+)"', page)

    assert found("") == listed
    on_list = [name in listed for name in found("ar")]
    assert on_list == sorted(on_list, reverse=True)
    assert set(on_list) == {True, False}


def test_an_action_is_entered_by_its_form_and_answered(staff_client, blank):
    assert "How many standing souls" in post(
        staff_client, blank, "enter/play/", player="A", pick="card|Direhowl"
    )
    answering = "?action=0&key=A+standing+souls"
    assert "not a whole number from 0 to 10" in post(staff_client, blank, answering, typed="11")
    assert "costs 3 souls" in post(staff_client, blank, answering, value="2")
    assert "What happened?" in post(staff_client, blank, "?action=0", remove="")


def test_a_reading_can_be_changed_from_its_step(staff_client, organiser):
    text = "floorjudge dispute 1\ngame: palworld\n[board]\nturn: A\nA base: Pyrin\nB base: Ranch\n[play]\n"
    stored = services.open_dispute(organiser, f"{text}A attacks b1 with a1")
    page = shown(staff_client.get(stored.get_absolute_url(), {"step": 1}))
    link = re.search(r'href="([^"]+)">Choose the reading', page)[1]
    assert "A standing structure cannot be attacked" in shown(
        staff_client.get(stored.get_absolute_url() + link)
    )
    assert "is a standing structure" in post(staff_client, stored, link, value="other")


def test_a_stale_form_changes_nothing(staff_client, example):
    stored = example(1)
    post(staff_client, stored, add="A ends the turn")
    assert "changed while you were looking" in post(staff_client, stored, add="B concedes", version=1)
    assert stored.version == 2


@pytest.mark.parametrize(
    "path",
    [
        "?step=-1",
        "?step=99999",
        "?line=7",
        "?line=x",
        "?action=9&key=x",
        "?action=0&key=x",
        "compare/?line=9",
    ],
)
def test_a_wrong_address_lands_on_a_page(staff_client, example, path):
    assert "Step" in shown(staff_client.get(example(3).get_absolute_url() + path, follow=True))


def test_export_then_import_gives_the_same_dispute(staff_client, example):
    stored = example(3)
    exported = staff_client.get(reverse("replay:file", args=[stored.id]), {"download": ""}).content
    upload = SimpleUploadedFile("saved.txt", exported.decode().encode("utf-16"))
    assert staff_client.post(reverse("replay:index"), {"file": upload}).status_code == 302
    assert [each.text for each in StoredDispute.objects.all()] == [stored.text] * 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"floorjudge dispute 1\ngame: chess", "Line 2: "),
        (b"#" * 1_000_001, "over 1 MB"),
        (b"\0\1\xff", "Line 1"),
    ],
    ids=["chess", "large", "binary"],
)
def test_a_bad_import_names_the_cause(staff_client, content, cause):
    upload = SimpleUploadedFile("bad.txt", content)
    assert cause in shown(staff_client.post(reverse("replay:index"), {"file": upload}))
    assert not StoredDispute.objects.exists()


def test_a_dispute_that_no_longer_opens_can_be_mended(staff_client, example):
    stored = example(1)
    StoredDispute.objects.update(text=stored.text.replace("Hoocrates", "Renamed"))
    assert "no longer opens" in shown(staff_client.get(stored.get_absolute_url(), follow=True))
    assert "The battle ends" in post(staff_client, stored, "file/", text=stored.text)
