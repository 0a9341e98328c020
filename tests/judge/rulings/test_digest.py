"""The digest is whole, and every citation in the product opens it."""

import re
from pathlib import Path

import pytest

from cards.catalogue.games import GAME_NAMES
from cards.catalogue.shipped import shipped_cards
from judge.replay.worked_examples import worked_examples
from judge.rulings.library import citation, entries, entries_by_number, entries_citing, number_key
from tests.shared_data import SHARED_DATA, needs_shared_data, read_json, read_jsonl

ROOT = Path(__file__).resolve().parents[3]
FOLDERS = ("floorjudge", "foundation", "cards", "decklists", "events", "judge", "templates", "docs")
SUFFIXES = (".py", ".html", ".js", ".toml", ".txt", ".tsv", ".md")
SOURCE_ID = re.compile(rf"\b(?:{'|'.join(GAME_NAMES)}):[a-z]+:[\w.-]*\w")


def test_every_source_id_cited_anywhere_opens_an_entry():
    files = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in SUFFIXES]
    cited = {
        source_id: str(path.relative_to(ROOT))
        for path in files
        for source_id in SOURCE_ID.findall(path.read_text(encoding="utf-8"))
    }
    assert len(cited) > 1000
    assert {source_id: path for source_id, path in cited.items() if not entries_citing(source_id)} == {}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_entries_are_well_formed(game):
    assert len({entry.id for entry in entries(game)}) == len(entries(game))
    for entry in entries(game):
        assert 1 <= len(entry.sources) <= 4, entry.id
        assert all(source.startswith(game) and citation(source).edition for source in entry.sources), entry.id
        assert all(shipped_cards(game).named(name) for name in entry.cards), entry.id
        assert not entry.example or worked_examples()[entry.example].game_name == GAME_NAMES[game]


@needs_shared_data
def test_every_rule_question_ruling_and_infraction_is_reachable_by_its_id():
    def numbers(name, pattern):
        return re.findall(
            pattern, (SHARED_DATA / "palworld" / name).read_text(encoding="utf-8"), re.MULTILINE
        )

    questions = read_json("palworld/as-found/official-rules.generated.json")["rules"]
    sections = {
        "palworld:cr": numbers("comprehensive-rules-1.01.txt", r"^(\d+(?:\.\d+)*) "),
        "palworld:floor": numbers("floor-rules-1.2.12-excerpts.txt", r"^([\dA](?:\.\d+)+) "),
        "palworld:penalty": numbers("floor-rules-1.2.12-penalties.csv", r"^([\d.]+),"),
        "palworld:qa": [each["id"].removeprefix("official-") for each in questions],
        "pokemon:ruling": [str(each["id"]) for each in read_jsonl("pokemon/rulings.jsonl")],
    }
    assert [len(each) for each in sections.values()] == [596, 18, 59, 97, 127]
    for document, its_numbers in sections.items():
        by_number = entries_by_number(document.partition(":")[0])
        for source_id in (f"{document}:{number}" for number in its_numbers):
            assert entries_citing(source_id), source_id
            assert by_number[number_key(citation(source_id).label)][0] == entries_citing(source_id)[0]
