"""What follows the answer when every game is searched."""

import pytest

pytestmark = pytest.mark.django_db


def test_a_card_question_brings_no_entries_of_another_game(client):
    page = client.get("/lookup/", {"q": "Can I play Secret Box with only one card left in my deck?"})
    assert [shown.game for shown in page.context["answers"]] == ["pokemon"]
    assert {section["game"] for section in page.context["sections"]} <= {"pokemon"}
