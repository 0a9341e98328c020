"""What a reading of a beat leaves behind: its actions, the lines it took on trust, and new uncertainty."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.catalogue.names import fold
from judge.engine.kernel.dispute import LOG_LINE, UNCHECKED, Action, Answer
from judge.engine.kernel.steps import PLAYERS, opponent
from judge.engine.pokemon.live.attempt import Attempt
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.changes import IMPLIES
from judge.engine.pokemon.live.piles import leaves_cards_behind
from judge.engine.pokemon.live.plans import Misfit, Plan
from judge.engine.pokemon.live.position import Family, Position, family
from judge.engine.pokemon.state.board import Pokemon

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
    beat, line = attempt.beat, attempt.beat.head.line
    if attempt.by_hand:
        yield line, f"{attempt.by_hand}, so what it did is taken from the log."
    for figure, claim, doubt, *_ in attempt.comparer.disagreements:
        if doubt:
            at = (
                claim.line
                if figure.kind == "damage"
                else _source_of_doubt(attempt, figure.pokemon, claim.line)
            )
            yield at, f"The engine and the log differ on {figure.kind} at line {claim.line}, but {doubt}."
    for event in beat.of("unread"):
        yield event.line, "This line is not in a known form."
    for event in attempt.unexplained:
        if event.kind != "knocked out" and (event.is_hit or not attempt.by_hand):
            why = attempt.unmodelled or "The engine does not account for this"
            yield event.line, f"{why}, so the line is taken on trust."
    for objection in attempt.objections:
        at = _source_of_doubt(attempt, attempt.head.user, line)
        yield at, f"The engine would object to line {line}, but its board may be wrong. {objection.message}"
    yield from _guessed(attempt)
    yield from _repaired(beat, attempt.plan)


def _guessed(attempt: Attempt) -> Iterator[tuple[int, str]]:
    head = attempt.beat.head
    if head.maybe:
        yield head.line, f"The log does not name the move in English. {head.word} fits best, and was taken."
    for guess in attempt.guesses:
        if guess.shapes_damage:
            yield head.line, f"The log does not give “{guess.key}”, so a value that fits was taken."


def _source_of_doubt(attempt: Attempt, pokemon: Pokemon | None, line: int) -> int:
    """An attack's line is listed only when its damage is unchecked, so other doubts go where they began."""
    start, hits = attempt.start, attempt.context.hit_lines
    began = [found[pokemon.id] for found in (start.guessed, start.loose) if pokemon and pokemon.id in found]
    return next((each for each in (line, *began, attempt.beat.side_line) if each not in hits), line)


def _repaired(beat: Beat, plan: Plan) -> Iterator[tuple[int, str]]:
    line = beat.head.line
    if plan.is_fitted and beat.head.is_hit:
        yield line, f"This fits only if line {plan.repair_line} changed more than it shows."
    elif plan.repair_line:
        shown_by = plan.repair_line if beat.side_line == line and beat.head.is_hit else beat.side_line
        yield shown_by, f"The board was changed to fit line {line}, as line {plan.repair_line} left it open."


def _position(attempt: Attempt) -> Position:
    start, beat = attempt.start, attempt.beat
    guessed = {**dict.fromkeys((each.id for each in attempt.chooser.rivals), beat.side_line), **start.guessed}
    lingering, seen = start.lingering, start.moves_seen
    shows_its_effect = not beat.is_attack and beat.of("moved", "benched", "attached", "switched", "mixed")
    is_mover = beat.head.kind == "played" and beat.head.cards[0].key in attempt.context.card_movers
    if beat.of("unread") or (attempt.by_hand and not (shows_its_effect or is_mover)):
        lingering = (*lingering, (start.board.clock, attempt.unmodelled))[-_MOST_LINGERING:]
    elif beat.head.maybe and not beat.head.is_hit:
        lingering = (*lingering, (start.board.clock, f"line {beat.head.line} may mean another move"))
    if (user := attempt.head.user) and beat.head.kind == "used" and not beat.head.maybe:
        seen |= {(user.id, user.card.name, fold(beat.head.word))}
    loose = {**start.loose, **attempt.truster.loosened, **dict(_loosened(attempt))}
    return Position(attempt.board, guessed, loose, lingering, start.spared | attempt.comparer.spared, seen)


def _may_be_an_attack(attempt: Attempt) -> bool:
    """Whether an attack was printed as “played X”, with no figure, and the engine could not work one out."""
    beat = attempt.beat
    is_bare = beat.head.is_bare or (beat.head.kind == "played" and beat.ends_turn and not beat.of("end"))
    return is_bare and bool(attempt.by_hand or attempt.objections)


def _loosened(attempt: Attempt) -> Iterator[tuple[str, int]]:
    line, unread = attempt.beat.side_line, attempt.beat.of("unread")
    unshown = {name for _, name, _ in attempt.account.unshown}
    unsure = {each.owner for each in attempt.strays}
    if _may_be_an_attack(attempt):
        unsure.add(opponent(attempt.beat.player))
    for pokemon in attempt.board.pokemon:
        if unread or fold(pokemon.card.name) in unshown or pokemon.player in unsure:
            yield pokemon.id, line
    for figure, claim, *_ in attempt.comparer.disagreements:
        yield figure.pokemon.id if figure.pokemon else f"{figure.player} prizes", claim.line
    is_adrift = attempt.misfit.is_conflict or leaves_cards_behind(
        attempt.beat, attempt.start.board, attempt.board
    )
    zones = ["hand", "discard"] * bool(attempt.unmodelled or is_adrift)
    moved = {name.key for each in attempt.beat.of("moved") for name in each.cards if is_adrift}
    zones += ["bench"] * any(fold(each.card.name) in moved for each in attempt.board.pokemon)
    zones += ["prizes"] * any(each.kind == "prizes" for each in attempt.unexplained)
    zones += ["bench", "prizes"] * bool(unread)
    yield from ((f"{player} {zone}", line) for player in PLAYERS for zone in zones)
