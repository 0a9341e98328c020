"""Two games pasted as one log, on the page and in the API."""

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from judge.replay import services
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import log_of
from tests.judge.engine.pokemon.live.logs import line_of
from tests.judge.engine.pokemon.live.test_several_games import CLEAN, WRONG
from tests.judge.replay.test_api import client_of
from tests.judge.replay.test_damage import words
from tests.judge.replay.test_logs import paste

BOTH = f"{CLEAN}\n{WRONG}"
AT_FAULT = line_of(BOTH, "for 250")


def test_the_first_games_page_shows_the_second_games_fault(staff_client):
    assert "Game 2 of 2 1 fault" in words(paste(staff_client, BOTH))
    second = StoredDispute.objects.get(game_in_log=2)
    assert f"Log line {AT_FAULT}<" in staff_client.get(reverse("replay:log", args=[second.id])).text
    assert [log_of(each) for each in second.pasted_together] == [BOTH, BOTH]


def test_reading_the_log_again_keeps_to_the_same_game(organiser):
    second = services.open_dispute(organiser, BOTH).pasted_together[1]
    before = second.text
    services.restore(services.Editing(organiser, second, 2), 1)
    assert (second.text, second.version) == (before, 4)
    with pytest.raises(ValidationError, match="several games"):
        services.save_text(services.Editing(organiser, second, 4), BOTH)


def test_one_unreadable_game_stores_none_and_keeps_the_paste(staff_client):
    page = paste(staff_client, f"{CLEAN}\nSetup\nAnn won the coin toss.")
    assert f"Line {len(CLEAN.splitlines()) + 2}: " in page
    assert "Ann won the coin toss." in page
    assert not StoredDispute.objects.exists()


def test_the_api_gives_every_game(organiser):
    client = client_of(organiser)
    found = client.post("/api/replay/", {"text": BOTH}, format="json").json()
    assert [len(each["faults"]) for each in found["games"]] == [0, 1]
    (fault,) = found["faults"]
    assert (fault["line"], found["steps"][fault["step"]]["kind"]) == (AT_FAULT, "fault")
    opened = client.post("/api/disputes/", {"text": BOTH}, format="json").json()
    logs = [client.get(f"/api/disputes/{each}/log/").json() for each in opened["games"]]
    assert [[fault["log_line"] for fault in each["faults"]] for each in logs] == [[], [AT_FAULT]]
