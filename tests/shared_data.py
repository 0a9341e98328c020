"""Real cards, lists and events, which live outside the repository because they belong to others."""

import json
from pathlib import Path

import pytest

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

needs_shared_data = pytest.mark.skipif(
    not SHARED_DATA.is_dir(), reason="../shared/data is not beside this checkout"
)


def read_json(relative):
    return json.loads((SHARED_DATA / relative).read_text(encoding="utf-8"))


def read_jsonl(relative):
    with (SHARED_DATA / relative).open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
