"""Printed card text belongs to its publishers, so no file here repeats ten words of it in a row."""

import re
from pathlib import Path

import pytest

from cards.catalogue.games import PALWORLD
from cards.importing.absorb import absorb
from cards.importing.build import read_folders
from cards.importing.records import Records
from tests.judge.engine.pokemon.printed import texts
from tests.shared_data import SHARED_DATA, needs_shared_data

ROOT = Path(__file__).parents[1]
FOLDERS = ("benchmarks", "cards", "decklists", "docs", "events", "judge", "templates", "tests")
SUFFIXES = (".py", ".txt", ".md", ".toml", ".html", ".json", ".jsonl")
RUN = 10


def runs(text):
    words = re.findall(r"[\w']+", text.casefold().replace("’", "'"))
    return set(zip(*(words[start:] for start in range(RUN)), strict=False))


@needs_shared_data
@pytest.mark.slow
def test_no_file_repeats_a_run_of_printed_card_text():
    palworld = absorb(PALWORLD, Records(), read_folders([SHARED_DATA / "palworld"])).news.texts
    printed = {run for text in {*texts().values(), *(each.text for each in palworld)} for run in runs(text)}
    assert len(palworld) > 100
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in SUFFIXES]
    found = {
        f"{path.relative_to(ROOT)}: {' '.join(run)}"
        for path in paths
        for run in runs(path.read_text("utf-8", "replace")) & printed
    }
    assert sorted(found) == []
