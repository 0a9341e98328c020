from functools import cache

from tests.shared_data import SHARED_DATA, read_jsonl


@cache
def event_lists():
    """Every tournament list, as its file's name, its date and its cards."""
    return [
        (
            path.stem,
            row["date"],
            [tuple(card) for part in ("pokemon", "trainer", "energy") for card in row[part]],
        )
        for path in sorted((SHARED_DATA / "pokemon/decklists").glob("*.jsonl"))
        for row in read_jsonl(path)
    ]


def as_text(cards):
    return "\n".join(" ".join(map(str, card)) for card in cards if card[0])
