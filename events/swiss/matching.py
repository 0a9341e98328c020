"""Optimal pairing: make a plan, fill it with real players, and refine it where they do not fit."""

from random import Random

from events.swiss.field import BYE, Field, Pair
from events.swiss.plans import Plan, Slot, blossom_plan, neighbours_plan, scores_open_to_bye

# A fill can fail by bad luck, and trying again is much cheaper than a new plan.
_FILL_ATTEMPTS = 4


class _BracketDoesNotFitError(Exception):
    def __init__(self, score: int) -> None:
        self.score = score


def best_pairs(field: Field, rng: Random, *, allow_rematches: bool) -> list[Pair] | None:
    """A random one of the best pairings, or None if none is legal."""
    bye_score = min(scores_open_to_bye(field), default=None)
    if field.needs_bye and bye_score is None:
        return None
    exact: set[int] = set()
    plan: Plan | None = neighbours_plan(field, bye_score)
    # Each pass makes one more bracket exact, and a plan of exact brackets always fits.
    while plan is not None:
        for _ in range(_FILL_ATTEMPTS):
            try:
                return _Filler(field, exact, rng).fill(plan)
            except _BracketDoesNotFitError as error:
                misfit = error.score
        exact.add(misfit)
        plan = blossom_plan(field, exact, rng, allow_rematches=allow_rematches)
    return None


class _Filler:
    """One attempt to put real players in a plan's stand-in slots without a rematch."""

    def __init__(self, field: Field, exact: set[int], rng: Random) -> None:
        self.field = field
        self.rng = rng
        self.unseated = {score: list(each) for score, each in field.brackets.items() if score not in exact}

    def fill(self, plan: Plan) -> list[Pair]:
        pairs = [] if plan.bye is None else [(self._take(plan.bye, BYE), BYE)]
        # Slots with the least choice go first, so that it is a small bracket that fails, and early.
        links = [sorted(link, key=self._choices) for link in plan.links]
        for tighter, looser in sorted(links, key=lambda link: self._choices(link[0])):
            one = self._take(tighter, None)
            pairs.append((one, self._take(looser, one)))
        for score in sorted(self.unseated, key=lambda score: len(self.unseated[score])):
            pairs += self._pair_within(score)
        return pairs

    def _choices(self, slot: Slot) -> int:
        return len(self.unseated[slot.score]) if slot.player is None else 0

    def _take(self, slot: Slot, opponent: int | None) -> int:
        if slot.player is not None:
            return slot.player
        players = candidates = self.unseated[slot.score]
        if opponent == BYE:
            candidates = [player for player in players if self.field.may_have_bye(player)]
        elif opponent is not None:
            candidates = [player for player in players if not self.field.have_met(player, opponent)]
        if not candidates:
            raise _BracketDoesNotFitError(slot.score)
        chosen = self.rng.choice(candidates)
        players.remove(chosen)
        return chosen

    def _pair_within(self, score: int) -> list[Pair]:
        players = self.unseated[score]
        self.rng.shuffle(players)
        pairs = list(zip(players[::2], players[1::2], strict=True))
        for position, pair in enumerate(pairs):
            if self.field.have_met(*pair) and not self._swap_out_rematch(pairs, position):
                raise _BracketDoesNotFitError(score)
        return pairs

    def _swap_out_rematch(self, pairs: list[Pair], position: int) -> bool:
        one, other = pairs[position]
        for step in range(1, len(pairs)):
            elsewhere = (position + step) % len(pairs)
            for third, fourth in (pairs[elsewhere], pairs[elsewhere][::-1]):
                if not self.field.have_met(one, third) and not self.field.have_met(other, fourth):
                    pairs[position], pairs[elsewhere] = (one, third), (other, fourth)
                    return True
        return False
