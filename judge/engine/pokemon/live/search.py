"""The best reading of a whole log. Guesses are revisited only when a later line contradicts them."""

from collections import Counter, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain
from math import gcd

from judge.engine.kernel.errors import UnreadableError
from judge.engine.pokemon.live import repairs
from judge.engine.pokemon.live.attempt import Attempt, StuckError
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.outcome import Outcome, outcome_of
from judge.engine.pokemon.live.plans import Misfit, Plan
from judge.engine.pokemon.live.position import Family, Picks, Position, family, likeness
from judge.engine.pokemon.mechanics.testimony import Claim, Figure

MOST_ATTEMPTS = 1200
"""For a whole log, beyond one for each beat. Counted and not timed, so that a log always reads the same."""
_PER_BEAT = 40
_AT_A_GLANCE = 8
_PER_REPAIR = 3
_TO_AVOID_A_FAULT = 300
_TO_TIDY = 30
_ATTEMPTS_IN_GOOD_TIME = 140
"""Past this many, a conflict that can cause no fault is patched and listed, and no longer searched."""
_ATTEMPTS_FOR_TWINS = 400
"""The same, where the conflict may only come from telling two Pokémon of one name apart wrongly."""


class Search:
    def __init__(self, context: Context, beats: Sequence[Beat], start: Position) -> None:
        self._context, self._beats, self._start = context, beats, start
        self.trail: list[Outcome] = []
        self.attempts = 0
        self._stop_at = 0
        self._figures: set[int] = set()
        """The damage that the engine worked out under each repair of a doubtful board."""

    @property
    def position(self) -> Position:
        return self._before(len(self.trail))

    def advance(self) -> None:
        """Reads the next beat. Raises StuckError if not even the log's word can be followed."""
        beat, start = self._beats[len(self.trail)], self.position
        self._allow(_PER_BEAT)
        try:
            best = self._best(beat, start, Plan(), _PER_BEAT)
        except StuckError as error:
            best = self._best(beat, start, Plan(refusal=f"The engine stopped at this ({error})"), _PER_BEAT)
        if any(each.kind == "detached" for each in best.unexplained) and not best.unmodelled:
            best = self._repaired(best, repairs.shown_cards(best), _AT_A_GLANCE * 2)
        if best.misfit.is_conflict and not best.plan.refusal:
            effort = self._effort_for(best)
            best = self._repaired(best, repairs.reprints(best), effort)
            for_twins = (_ATTEMPTS_FOR_TWINS - self._spent) * _rests_on_a_guess(best)
            if best.misfit.is_conflict and self._rethink(best, max(effort, for_twins)):
                return
            was_thorough = self.attempts < self._stop_at
            shown = chain(repairs.shown_defender(best), repairs.shown_cards(best))
            best = self._repaired(best, shown, _AT_A_GLANCE)
            self._figures.clear()
            is_fitted = was_thorough and bool(best.misfit.damage)
            mix_ups = (plan._replace(is_fitted=is_fitted) for plan in repairs.mix_ups(best))
            best = self._repaired(best, mix_ups, effort // 2)
            if was_thorough:
                self._figures.clear()
            best = self._with_doubts(self._repaired(best, repairs.unseen_changes(best), effort // 2))
        self.trail.append(outcome_of(best))

    def _before(self, index: int) -> Position:
        return self.trail[index - 1].position if index else self._start

    @property
    def _spent(self) -> int:
        return self.attempts - len(self.trail)

    def _allow(self, attempts: int) -> None:
        self._stop_at = self.attempts + min(attempts, MOST_ATTEMPTS - self._spent)

    def _effort_for(self, conflict: Attempt) -> int:
        if _faces_a_fault(conflict):
            return _TO_AVOID_A_FAULT
        if (spare := _ATTEMPTS_IN_GOOD_TIME - len(self._beats) - self._spent) > 0:
            return max(spare, _TO_TIDY)
        is_hopeless = any(each.is_expected for each in conflict.comparer.disagreements)
        return _TO_TIDY if conflict.misfit.damage and not is_hopeless else 0

    def _attempts(self, beat: Beat, start: Position, plan: Plan, most: int) -> Iterator[Attempt]:
        """Fewest departures from the first choices first. A reading that fits is varied only among equals."""
        waiting: deque[tuple[int, ...]] = deque([()])
        error, has_played = StuckError(), False
        for _ in range(most):
            picks = Picks(waiting.popleft())
            attempt = Attempt(self._context, beat, start, plan, picks)
            self.attempts += 1
            try:
                attempt.play()
            except (StuckError, UnreadableError) as stuck:
                error, fits = StuckError(stuck), False
            else:
                has_played, fits = True, not any(attempt.misfit)
                yield attempt
            waiting += picks.variations(only_equals=fits)
            if not waiting or self.attempts >= self._stop_at:
                break
        if not has_played:
            raise error

    def _best(self, beat: Beat, start: Position, plan: Plan, most: int) -> Attempt:
        attempts = self._attempts(beat, start, plan, most)
        best, tried = next(attempts), 1
        while any(best.misfit) and (tried < _AT_A_GLANCE or _faces_a_fault(best) or _counts_blind(best)):
            if (attempt := next(attempts, None)) is None:
                break
            best, tried = min(best, attempt, key=lambda each: each.misfit), tried + 1

        return best

    def _repaired(self, best: Attempt, plans: Iterable[Plan], effort: int) -> Attempt:
        self._allow(effort)
        earlier = best.plan
        for plan in plans if best.misfit.is_conflict else ():
            if not best.misfit.is_conflict or self.attempts >= self._stop_at:
                break
            # A forgotten zone brings a question with many answers.
            most = _PER_BEAT if plan.repair[0].startswith("forget") else _PER_REPAIR
            try:
                attempt = self._best(best.beat, best.start, earlier.then(plan), most)
            except StuckError:
                continue
            self._figures.update(each.computed for each, _ in _damage_disputes(attempt))
            if attempt.misfit.conflicts < best.misfit.conflicts and not (
                plan.is_fitted and attempt.misfit.damage
            ):
                best = attempt
        return best

    def _with_doubts(self, best: Attempt) -> Attempt:
        """A figure is no fault if the rest of its beat does not fit either, or the search was cut short."""
        if all(each.doubt for each in best.comparer.disagreements):
            return best
        misfit, doubts = best.misfit, {}
        if misfit.unexplained:
            doubts["Knock Outs"] = "the engine does not account for all that happened here"
            doubts["damage"] = doubts["Knock Outs"] * bool(best.unexplained)
        for figure, claim in _damage_disputes(best) if best.head.varies else ():
            step = gcd(*(each - figure.computed for each in self._figures))
            if step and (claim.figure - figure.computed) % step == 0:
                doubts["damage"] = "it counts something that earlier lines left open"
        if misfit.stray_cards:
            doubts["Prizes"] = "the log shows other cards on the Pokémon than the engine has"
        if self._spent >= MOST_ATTEMPTS:
            doubts[""] = "the log has more readings than can be tried"
        self._allow(_PER_BEAT)
        plan = best.plan._replace(doubts=tuple(doubts.items()))
        return self._best(best.beat, best.start, plan, _PER_BEAT) if doubts else best

    def _rethink(self, conflict: Attempt, effort: int) -> bool:
        """Takes earlier guesses about the Pokémon involved the other way, the latest first."""
        self._allow(effort)
        families, goal = {family(each) for each in repairs.suspects(conflict)}, len(self.trail)
        seen: set[tuple[int, Hashable]] = set()
        for index in reversed(range(goal)):
            if self.attempts >= self._stop_at:
                break
            seen.add((index, _outline(self.trail[index].position)))
            if not self.trail[index].guessed_among & families:
                continue
            stack = [self._readings(index, self._before(index), families, conflict)]
            path: list[Outcome] = []
            while stack and self.attempts < self._stop_at:
                place = index + len(stack) - 1
                del path[len(stack) - 1 :]
                if (outcome := next(stack[-1], None)) is None:
                    stack.pop()
                elif place == goal:
                    self.trail[index:] = [*path, outcome]
                    return True
                elif (key := (place, _outline(outcome.position))) not in seen:
                    seen.add(key)
                    path.append(outcome)
                    stack.append(self._readings(place + 1, outcome.position, families, conflict))
        return False

    def _readings(
        self, index: int, start: Position, families: set[Family], conflict: Attempt
    ) -> Iterator[Outcome]:
        """Those that fit a beat no worse than before. The beat in conflict must fit outright."""
        plan, bar = (conflict.plan, Misfit()) if index == len(self.trail) else self.trail[index][:2]
        try:
            for attempt in self._attempts(self._beats[index], start, plan, _PER_BEAT // 4):
                if attempt.misfit.conflicts <= bar.conflicts:
                    outcome = outcome_of(attempt)
                    yield outcome
                    if not outcome.guessed_among & families:
                        return
        except StuckError:
            return


def _faces_a_fault(attempt: Attempt) -> bool:
    has_loose_lines = attempt.unexplained and attempt.misfit.unexplained
    figures = attempt.comparer.disagreements
    return not has_loose_lines and any(not (each.doubt or each.is_settled) for each in figures)


def _rests_on_a_guess(attempt: Attempt) -> bool:
    """Once unmodelled text has touched a Pokémon, no reading need fit. Damage has a budget of its own."""
    start, involved = attempt.start, [each.id for each in repairs.suspects(attempt)]
    is_clouded = attempt.unmodelled or attempt.misfit.damage or any(each in start.loose for each in involved)
    return not is_clouded and any(each in start.guessed for each in involved)


def _damage_disputes(attempt: Attempt) -> list[tuple[Figure, Claim]]:
    return [each[:2] for each in attempt.comparer.disagreements if each.figure.kind == "damage"]


def _counts_blind(attempt: Attempt) -> bool:
    return attempt.misfit.is_conflict and any(each.shapes_damage for each in attempt.guesses)


def _outline(position: Position) -> Hashable:
    board = position.board
    return frozenset(Counter(likeness(board, each) for each in board.pokemon).items())
