"""A Deck Log code or link in place of a list."""

import pytest

from decklists import fetching
from foundation.jobs.local import run_next
from foundation.jobs.models import Job
from tests.decklists.checking import check, palworld_deck

LINK = "https://decklog-en.bushiroad.com/view/5TEST"


@pytest.mark.parametrize(
    ("text", "to_fetch"),
    [
        ("5TEST", "5TEST"),
        (" 5test\n", "5TEST"),
        ("Deck code: 5TEST", "5TEST"),
        (LINK, "5TEST"),
        (f"My deck {LINK}?utm=share #DECKLOG", "5TEST"),
        ("https://decklog.bushiroad.com/view/5TEST", ""),
        ("https://decklog-en.bushiroad.com/ja/view/5TEST", ""),
    ],
)
def test_a_code_or_link_is_recognised_and_told_how_to_paste(text, to_fetch):
    report = check(text, "palworld")
    assert (report.verdict, report.findings[0].subject) == ("unreadable", to_fetch)
    assert "Open the deck in Deck Log" in report.findings[0].message


def test_a_link_above_a_list_and_another_sites_link_are_not_fetched():
    assert check(f"{LINK}\n{palworld_deck()}", "palworld").verdict == "legal"
    for game in ("palworld", "pokemon"):
        (finding,) = check("https://example.org/view/5TEST", game).findings
        assert (finding.subject, "copy the list as text" in finding.message) == ("", True)


def fetched(client, text):
    client.post("/check/deck-log/", {"text": text})
    run_next("printing")
    return client.get(f"/check/deck-log/{Job.objects.get().id}/")


@pytest.mark.django_db
def test_a_job_fetches_the_deck_as_text(sources, client):
    text = fetched(client, LINK).context["job"].message
    report = check(text, "palworld")
    assert (report.verdict, report.total, report.findings) == ("legal", 50, ())
    assert sources.requests == ["/decklog/system/app/api/view/5TEST"]


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("code", "reply", "cause"),
    [
        ("N0NE1", None, "has no deck N0NE1"),
        ("0THER", None, "cannot be read as a Palworld deck"),
        ("5TEST", 503, "answered 503"),
        ("5TEST", 302, "could not be reached"),
        ("5TEST", b"<html>", "other than JSON"),
    ],
)
def test_a_fetch_that_fails_says_why_after_one_request(sources, client, code, reply, cause):
    sources.tamper = lambda path, query, usual: reply or usual
    page = fetched(client, code).text
    assert (cause in page, len(sources.requests)) == (True, 1)


@pytest.mark.django_db
def test_few_fetches_may_wait_and_only_a_code_starts_one(sources, client):
    for text in ("https://example.org/view/5TEST", "../5TEST", "https://decklog.bushiroad.com/view/5TEST"):
        assert "not a code" in client.post("/check/deck-log/", {"text": text}).text
    for number in (0, *range(fetching.MOST_WAITING + 1)):
        page = client.post("/check/deck-log/", {"text": f"{number}TEST"}).text
    assert ("Try again" in page, Job.objects.count()) == (True, fetching.MOST_WAITING)


@pytest.mark.django_db
def test_no_other_job_opens_at_that_address(client):
    job = Job.objects.create(title="Other", task="events.other")
    assert client.get(f"/check/deck-log/{job.id}/").status_code == 404
