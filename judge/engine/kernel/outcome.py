"""What a stretch of play came to, in a few sentences."""

from collections.abc import Iterator

from judge.engine.kernel.picture import UNKNOWN, Half, Picture, Tile


def outcome_of(before: Picture, after: Picture) -> list[str]:
    """Cards and counters only: the result of the game comes first, and the piles are left to the board."""
    said = [f"{value}." for label, value in after.status if label == "Result"]
    for of_part in (_of_cards, _of_counters):
        for was, now in zip(before.halves, after.halves, strict=True):
            said += of_part(was, now)
    return said


def _of_cards(before: Half, after: Half) -> Iterator[str]:
    old, new = (
        {tile.id: (row.label, tile) for row in half.rows for tile in row.tiles} for half in (before, after)
    )
    owner = f"Player {before.player}'s"
    for piece_id, (row, tile) in old.items():
        if piece_id not in new:
            yield f"{owner} {tile.name} leaves play."
        elif changes := list(_of_card(row, tile, *new[piece_id])):
            yield f"{owner} {tile.name} {' and '.join(changes)}."
    yield from (
        f"{owner} {tile.name} is in play." for piece_id, (_, tile) in new.items() if piece_id not in old
    )


def _of_card(old_row: str, old: Tile, row: str, new: Tile) -> Iterator[str]:
    if old.name != new.name:
        yield f"becomes {new.name}"
    if old_row != row:
        yield f"moves to the {row}"
    if old.rested != new.rested:
        yield "is rested" if new.rested else "stands"
    was, now = dict(old.marks), dict(new.marks)
    for label in {**was, **now}:
        if was.get(label) != now.get(label):
            yield f"has {label} {now[label]}" if label in now else f"has no {label}"


def _of_counters(before: Half, after: Half) -> Iterator[str]:
    for (label, was), (_, now) in zip(before.counters, after.counters, strict=True):
        if was != now:
            start = "" if was.startswith(UNKNOWN) else f"from {was} "
            change = f"{now[1:]}" if now.startswith(UNKNOWN) else f"{start}to {now}" if start else now
            yield f"Player {before.player}'s {label}: {change or 'unknown'}."
