"""What a reading of a beat leaves behind: its actions, the lines it took on trust, and new uncertainty."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.catalogue.names import fold
from judge.engine.kernel.dispute import LOG_LINE, UNCHECKED, Action, Answer
from judge.engine.kernel.steps import PLAYERS
from judge.engine.pokemon.live.attempt import Attempt
from judge.engine.pokemon.live.changes import IMPLIES
from judge.engine.pokemon.live.plans import Misfit, Plan
from judge.engine.pokemon.live.position import Family, Position, family

_MOST_LINGERING = 8


class Outcome(NamedTuple):
    plan: Plan
    misfit: Misfit
    actions: list[Action]
    position: Position
    guessed_among: frozenset[Family]


def outcome_of(attempt: Attempt) -> Outcome:
    among = frozenset(map(family, attempt.chooser.rivals))
    return Outcome(attempt.plan, attempt.misfit, _actions(attempt), _position(attempt), among)


def _actions(attempt: Attempt) -> list[Action]:
    reasons: dict[int, str] = {}
    for line, reason in _unchecked(attempt):
        reasons.setdefault(line, reason)
    if not reasons:
        return attempt.actions
    line = attempt.beat.head.line
    blank = Action(IMPLIES.write(text="nothing to check."), (Answer(LOG_LINE, 1, str(line), line),), line)
    *earlier, last = attempt.actions or [blank]
    remarks = (
        Answer(UNCHECKED, place, f"Log line {number}: {reason}", number)
        for place, (number, reason) in enumerate(sorted(reasons.items()), start=1)
    )
    return [*earlier, Action(last.text, (*last.answers, *remarks), last.line)]


def _unchecked(attempt: Attempt) -> Iterator[tuple[int, str]]:
    beat, plan, line = attempt.beat, attempt.plan, attempt.beat.head.line
    if attempt.by_hand:
        yield line, f"{attempt.by_hand}, so what it did is taken from the log."
    for figure, claim, doubt, _ in attempt.comparer.disagreements:
        if doubt:
            yield claim.line, f"The engine and the log differ on {figure.kind} here, but {doubt}."
    for event in beat.of("unread"):
        yield event.line, "This line is not in a known form."
    for event in attempt.unexplained:
        if event.kind != "knocked out" and (event.is_hit or not attempt.by_hand):
            why = attempt.unmodelled or "The engine does not account for this"
            yield event.line, f"{why}, so the line is taken on trust."
    for objection in attempt.objections:
        yield line, f"The engine would object, but its board may be wrong. {objection.message}"
    for guess in attempt.guesses:
        if guess.shapes_damage:
            yield line, f"The log does not give “{guess.key}”, so a value that fits was taken."
    if plan.is_fitted and beat.head.is_hit:
        yield line, f"This fits only if line {plan.repair_line} changed more than it shows."
    elif plan.repair_line:
        shown_by = next((each.line for each in beat.events if not each.is_hit), plan.repair_line)
        yield shown_by, f"The board was changed to fit line {line}, as line {plan.repair_line} left it open."


def _position(attempt: Attempt) -> Position:
    start, beat = attempt.start, attempt.beat
    guessed = {**dict.fromkeys((each.id for each in attempt.chooser.rivals), beat.head.line), **start.guessed}
    lingering, seen = start.lingering, start.moves_seen
    shows_its_effect = not beat.is_attack and beat.of("moved", "benched", "attached", "switched", "mixed")
    if beat.of("unread") or (attempt.by_hand and not shows_its_effect):
        lingering = (*lingering, (start.board.clock, attempt.unmodelled))[-_MOST_LINGERING:]
    if (user := attempt.head.user) and beat.head.kind == "used":
        seen |= {(user.id, user.card.name, fold(beat.head.word))}
    loose = {**start.loose, **attempt.truster.loosened, **dict(_loosened(attempt))}
    return Position(attempt.board, guessed, loose, lingering, start.spared | attempt.comparer.spared, seen)


def _loosened(attempt: Attempt) -> Iterator[tuple[str, int]]:
    line, unread = attempt.beat.head.line, attempt.beat.of("unread")
    unshown = {name for _, name, _ in attempt.account.unshown}
    strayed = {each.owner for each in attempt.strays}
    for pokemon in attempt.board.pokemon:
        if unread or fold(pokemon.card.name) in unshown or pokemon.player in strayed:
            yield pokemon.id, line
    for figure, claim, _, _ in attempt.comparer.disagreements:
        yield figure.pokemon.id if figure.pokemon else f"{figure.player} prizes", claim.line
    zones = ["hand", "discard"] * bool(attempt.unmodelled or attempt.misfit.is_conflict)
    zones += ["bench", "prizes"] * bool(unread)
    yield from ((f"{player} {zone}", line) for player in PLAYERS for zone in zones)
