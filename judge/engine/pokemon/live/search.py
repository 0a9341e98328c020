"""The best reading of a whole log. Guesses are revisited only when a later line contradicts them."""

from collections import Counter, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from judge.engine.kernel.dispute import Action
from judge.engine.kernel.errors import UnreadableError
from judge.engine.pokemon.live import repairs
from judge.engine.pokemon.live.attempt import Attempt, Misfit, Plan, StuckError
from judge.engine.pokemon.live.beats import Beat
from judge.engine.pokemon.live.context import Context
from judge.engine.pokemon.live.position import Family, Picks, Position, family, likeness

MOST_ATTEMPTS = 2500
"""For a whole log, beyond one for each beat."""
_PER_BEAT = 48
_PER_REPAIR = 6
_PER_RETHINK = 150


class Read(NamedTuple):
    """A beat, as it has been read."""

    plan: Plan
    misfit: Misfit
    actions: Sequence[Action]
    position: Position
    guessed_among: frozenset[Family]


def _read(attempt: Attempt) -> Read:
    among = frozenset(map(family, attempt.chooser.rivals))
    return Read(attempt.plan, attempt.misfit, attempt.actions, attempt.position, among)


class Search:
    def __init__(self, context: Context, beats: Sequence[Beat], start: Position) -> None:
        self._context, self._beats, self._start = context, beats, start
        self.trail: list[Read] = []
        self.attempts = 0
        self._limit = MOST_ATTEMPTS + len(beats)

    @property
    def position(self) -> Position:
        return self._before(len(self.trail))

    def advance(self) -> None:
        """Reads the next beat. Raises StuckError if not even the log's word can be followed."""
        beat, start = self._beats[len(self.trail)], self.position
        try:
            best = self._best(beat, start, Plan(), _PER_BEAT)
        except StuckError as error:
            best = self._best(beat, start, Plan(refusal=f"The engine stopped at this ({error})"), _PER_BEAT)
        if best.misfit.is_conflict and not best.plan.refusal:
            best = self._repaired(best, repairs.reprints(best))
        if best.misfit.is_conflict and not best.plan.refusal:
            found, was_thorough = self._rethink(best)
            if found:
                return
            best = self._repaired(best, [] if was_thorough else repairs.mix_ups(best))
            best = self._repaired(best, repairs.unseen_changes(best))
            best = self._with_doubts(best)
        self.trail.append(_read(best))

    def _before(self, index: int) -> Position:
        return self.trail[index - 1].position if index else self._start

    def _attempts(self, beat: Beat, start: Position, plan: Plan, most: int) -> Iterator[Attempt]:
        """Fewest departures from the first choices first. A reading that fits is varied only among equals."""
        waiting: deque[tuple[int, ...]] = deque([()])
        error, has_played = StuckError(), False
        for _ in range(most if self.attempts < self._limit else 1):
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
            if not waiting:
                break
        if not has_played:
            raise error

    def _best(self, beat: Beat, start: Position, plan: Plan, most: int) -> Attempt:
        tried = []
        for attempt in self._attempts(beat, start, plan, most):
            tried.append(attempt)
            if not any(attempt.misfit):
                break
        return min(tried, key=lambda each: each.misfit)

    def _repaired(self, best: Attempt, plans: Iterable[Plan]) -> Attempt:
        earlier = best.plan
        for plan in plans:
            if not best.misfit.is_conflict or self.attempts >= self._limit:
                break
            both = plan._replace(
                repair=earlier.repair + plan.repair, repair_line=plan.repair_line or earlier.repair_line
            )
            try:
                attempt = self._best(best.beat, best.start, both, _PER_REPAIR)
            except StuckError:
                continue
            if attempt.misfit[:-1] < best.misfit[:-1]:
                best = attempt
        return best

    def _with_doubts(self, best: Attempt) -> Attempt:
        """A figure is no fault if the rest of its beat does not fit either, or if the search was cut short."""
        misfit, doubts = best.misfit, {}
        if all(each.doubt for each in best.comparer.disagreements):
            return best
        if misfit.unexplained:
            doubts["Knock Outs"] = "the engine does not account for all that happened here"
            doubts["damage"] = doubts["Knock Outs"] * bool(best.unexplained)
        if misfit.stray_cards:
            doubts["Prizes"] = "the log shows other cards on the Pokémon than the engine has"
        if self.attempts >= self._limit:
            doubts[""] = "the log has more readings than can be tried"
        return self._best(best.beat, best.start, best.plan._replace(doubts=tuple(doubts.items())), _PER_BEAT)

    def _rethink(self, conflict: Attempt) -> tuple[bool, bool]:
        """Takes earlier guesses the other way. Gives whether that helped, and whether every way was tried."""
        families = {family(each) for each in repairs.suspects(conflict)}
        goal, stop_at = len(self.trail), min(self.attempts + _PER_RETHINK, self._limit)
        seen = {(index, _outline(read.position)) for index, read in enumerate(self.trail)}
        for index in reversed(range(goal)):
            if self.trail[index].guessed_among & families:
                stack = [self._readings(index, self._before(index), families, conflict)]
                path: list[Read] = []
                while stack and self.attempts < stop_at:
                    place = index + len(stack) - 1
                    del path[len(stack) - 1 :]
                    if (read := next(stack[-1], None)) is None:
                        stack.pop()
                    elif place == goal:
                        self.trail[index:] = [*path, read]
                        return True, True
                    elif (key := (place, _outline(read.position))) not in seen:
                        seen.add(key)
                        path.append(read)
                        stack.append(self._readings(place + 1, read.position, families, conflict))
        return False, self.attempts < stop_at

    def _readings(
        self, index: int, start: Position, families: set[Family], conflict: Attempt
    ) -> Iterator[Read]:
        """Those that fit a beat no worse than before. The beat in conflict must fit outright."""
        is_goal = index == len(self.trail)
        plan, bar = (conflict.plan, Misfit()) if is_goal else self.trail[index][:2]
        try:
            for attempt in self._attempts(self._beats[index], start, plan, _PER_BEAT // 4):
                if attempt.misfit[:-1] <= bar[:-1]:
                    read = _read(attempt)
                    yield read
                    if not read.guessed_among & families:
                        return
        except StuckError:
            return


def _outline(position: Position) -> Hashable:
    board = position.board
    return frozenset(Counter(likeness(board, each) for each in board.pokemon).items())
