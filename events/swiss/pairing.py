"""Pair a Swiss round, and say why wherever a player does not meet a new opponent on equal points."""

from collections.abc import Collection, Sequence
from random import Random

from events.swiss import notes
from events.swiss.field import BYE, Field, Pair, read_field
from events.swiss.matching import best_pairs
from events.swiss.plans import neighbours_plan, scores_open_to_bye
from events.swiss.records import Entrant, Outcome, Pairing, PlayedMatch
from events.swiss.ruleset import SwissRules
from events.swiss.wording import counted

__all__ = ["NoLegalPairingError", "Pairing", "pair_round"]


class NoLegalPairingError(Exception):
    """The message is written for the organiser."""

    def __init__(self, message: str, *, rematches_would_help: bool = True) -> None:
        super().__init__(message)
        self.rematches_would_help = rematches_would_help


def pair_round(
    rules: SwissRules,
    entrants: Sequence[Entrant],
    matches: Sequence[PlayedMatch],
    seed: int,
    *,
    allow_rematches: bool = False,
    awarded_byes: Collection[str] = (),
) -> list[Pairing]:
    """The next round, top table first and byes last.

    In order of priority: no rematch and no second bye; the bye on the lowest score possible; the least sum
    of squared points differences; chance. With `allow_rematches`, the first becomes the fewest rematches,
    and a second bye is given only when everyone has had one. Those in `awarded_byes` sit out with a win.
    """
    active = {entrant.id for entrant in entrants if entrant.active}
    if len(active) < 2:
        raise NoLegalPairingError(
            "A round needs at least two players who are still in the event.", rematches_would_help=False
        )
    awarded = active.intersection(awarded_byes)
    field = read_field(rules, entrants, matches, sitting_out=awarded, allow_second_bye=allow_rematches)
    rng = Random(seed)
    pairs = best_pairs(field, rng, allow_rematches=allow_rematches)
    if pairs is None:
        raise NoLegalPairingError(_dead_end(field, len(active) - len(awarded)))

    bye = next((one for one, other in pairs if other == BYE), None)
    pairings = _tables(field, [pair for pair in pairs if pair[1] != BYE], bye, rng)
    pairings += [Pairing(None, id_, None, "Awarded bye.", Outcome.AWARDED_BYE) for id_ in sorted(awarded)]
    if bye is not None:
        pairings.append(Pairing(None, field.ids[bye], None, _bye_note(field, bye), Outcome.BYE))
    return pairings


def _tables(field: Field, pairs: list[Pair], bye: int | None, rng: Random) -> list[Pairing]:
    points = field.points
    unavoidable = neighbours_plan(field, None if bye is None else points[bye]).links
    odd_ones_out = {(higher.score, lower.score) for higher, lower in unavoidable}
    pairs = [(one, other) if points[one] >= points[other] else (other, one) for one, other in pairs]
    rng.shuffle(pairs)
    pairs.sort(key=lambda pair: (points[pair[0]], points[pair[1]]), reverse=True)

    pairings = []
    for table, (one, other) in enumerate(pairs, start=1):
        remarks = []
        if field.have_met(one, other):
            remarks.append(notes.REMATCH)
        if points[one] != points[other]:
            scores = (points[one], points[other])
            remarks.append(_pair_down_note(*scores, odd_one_out=scores in odd_ones_out))
            odd_ones_out.discard(scores)
        pairings.append(Pairing(table, field.ids[one], field.ids[other], " ".join(remarks)))
    return pairings


def _pair_down_note(higher: int, lower: int, *, odd_one_out: bool) -> str:
    points = counted(higher, "point")
    note = notes.ODD_ONE_OUT if odd_one_out else notes.PAIRED_DOWN
    return note.format(points=points, number=lower, same=points)


def _bye_note(field: Field, player: int) -> str:
    score = field.points[player]
    if field.byes[player]:
        return notes.ANOTHER_BYE
    if score == min(field.brackets):
        note = notes.LOWEST_BYE
    elif score == min(scores_open_to_bye(field)):
        note = notes.NEXT_BYE
    else:
        note = notes.FORCED_BYE
    return note.format(points=counted(score, "point"))


def _dead_end(field: Field, players: int) -> str:
    if field.needs_bye and not scores_open_to_bye(field):
        cause = "The number of players is odd, and every one of them has already had a bye."
    else:
        repeat = "a rematch or a second bye" if field.needs_bye else "a rematch"
        cause = f"The {players} remaining players cannot be paired without {repeat}."
    return f"{cause} End the Swiss rounds here, or allow the fewest rematches."
