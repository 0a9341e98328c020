"""The ways in: any text at all, the command, the API and the pages."""

import io
import json
from random import Random

import pytest

from cards.catalogue.shipped import shipped_cards
from floorjudge.cli import main
from tests.judge.ask.scoring import QUESTIONS, asked, labelled

GAMES = ("pokemon", "palworld")
CAGE = "Does Battle Cage stop Phantom Dive?"
FIELDS = {"question", "kind", "answer", "verdict", "penalty", "assumed", "sources", "dispute"}
ODD = ["<b>", "{x}", "@7", "%s", "\\1", "\0", "²", "٣", "💥", "999999999999", "0", "'s", "(", "?", ",", "it"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "text", ["", " ?! ", "word " * 121, "x" * 100_000, "Where is the nearest pizza shop?"], ids=len
)
def test_empty_huge_and_off_topic_text_is_declined(game, text):
    answer = asked(text, game)
    assert (answer.kind, answer.verdict, answer.penalty) == ("none", None, None)


@pytest.mark.parametrize("game", GAMES)
def test_spliced_questions_with_odd_words_never_crash(game):
    random = Random(7)
    questions = [
        each["question"].split() for each in labelled(QUESTIONS / f"{game}.jsonl") if each["kind"] == "cards"
    ]
    for _ in range(150):
        first, second = random.sample(questions, 2)
        words = first[: random.randrange(len(first) + 1)] + second[random.randrange(len(second)) :]
        if random.random() < 0.4:
            words.insert(random.randrange(len(words)), random.choice(ODD))
        answer = asked(" ".join(words), game)
        assert answer.text
        assert answer.kind != "engine" or answer.dispute


@pytest.mark.django_db
def test_the_command_answers_a_line_at_a_time_and_replay_takes_its_dispute(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{CAGE}\n\n".encode())))
    assert main(["ask", "--game", "pokemon", "--date", "2026-12-30", "--json", "-"]) == 0
    answer, nothing = map(json.loads, capsys.readouterr().out.splitlines())
    assert answer.keys() >= FIELDS
    assert (answer["question"], answer["kind"], answer["verdict"]) == (CAGE, "engine", "yes")
    assert nothing["kind"] == "none"
    (tmp_path / "cage.txt").write_text(answer["dispute"], encoding="utf-8")
    assert main(["replay", str(tmp_path / "cage.txt")]) == 0


@pytest.mark.django_db
def test_the_api_gives_the_same_with_no_token(client):
    body = {"game": "pokemon", "question": CAGE, "date": "2026-12-30"}
    answered = client.post("/api/ask/", body, content_type="application/json")
    assert answered.json() == {"question": CAGE, **asked(CAGE).as_json()}
    assert (
        client.post("/api/ask/", body | {"game": "chess"}, content_type="application/json").status_code == 400
    )


@pytest.mark.django_db
def test_a_cards_page_loads_the_cards_that_change_it_afterwards(client):
    (dusknoir, *_) = shipped_cards("pokemon").with_code("PRE 37")
    page = f"/cards/pokemon/{dusknoir.id}/"
    assert f'hx-get="{page}changers/"' in client.get(page).text
    changers = client.get(f"{page}changers/").text
    assert all(f"<summary>{name}</summary>" in changers for name in ("Psyduck", "Battle Cage"))
    assert "Ultra Ball" not in changers
    assert client.get("/cards/pokemon/nothing/changers/").status_code == 404
