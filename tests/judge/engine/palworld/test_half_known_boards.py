"""Random play, legal or not, from boards with most things unknown: what a judge really enters."""

import random

import pytest

from cards.catalogue.shipped import shipped_palworld
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.picture import physical_fixes
from tests.judge.engine.replaying import rules_of, trace_of

RULES = rules_of("palworld")
CARDS = shipped_palworld().distinct(shipped_palworld())
_DETAILS = ["", "", "", "; rested", "; damage 200", "; has Retaliate", "; used", "; underneath 2"]
_LINES = ["life: 3", "souls: 10", "standing souls: 4", "material: 5", "deck: 2", "hand: none"]


class CarelessJudge:
    def __init__(self, rng):
        self.rng = rng

    def to(self, question, occurrence):
        if question.presumed and self.rng.random() < 0.9:
            return None
        if question.entry == "number":
            return str(self.rng.randint(question.bounds[0], min(question.bounds[1], question.bounds[0] + 10)))
        values = [option.value for option in question.options]
        names = [card.name for card in self.rng.sample(CARDS, 30)] if question.entry == "card" else []
        return self.rng.choice(values + [name for name in names if self._fits(question, name)][:2] or names)

    def _fits(self, question, name):
        try:
            return not question.interpret(name).barred
        except UnreadableError:
            return False


def random_board(rng):
    lines = ["turn: A"]
    for player in "AB":
        lines += [f"{player} {line}" for line in rng.sample(_LINES, 2)]
        lines += [f"{player} base: {card.name}{rng.choice(_DETAILS)}" for card in rng.sample(CARDS, 6)]
    return trace_of("palworld", "\n".join(lines)).board


@pytest.mark.parametrize("seed", range(40))
def test_every_action_ends_and_every_board_can_be_drawn(seed):
    rng = random.Random(seed)
    board = start = random_board(rng)
    for _ in range(12):
        ideas = [offer.text for offer in RULES.possible_actions(board)]
        text = rng.choice(ideas + [f"{board.turn} plays {card.name}" for card in rng.sample(CARDS, 5)])
        resolution = RULES.resolve(board, RULES.read_action(text), CarelessJudge(rng))
        # An earlier rule action may have removed the card that the action names.
        assert resolution.outcome == "done" or "No card in play" in resolution.stop.message, text
        assert all(RULES.draw(step.board).halves for step in resolution.steps)
        board = resolution.board
    assert all(fix.endswith(".") for fix in physical_fixes(RULES.draw(board), RULES.draw(start)))
