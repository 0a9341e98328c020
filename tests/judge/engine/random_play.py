"""What random play shares between the games: recording it as a dispute, and checking the record."""

import itertools
from dataclasses import dataclass, field
from functools import cache

from judge.engine import games
from judge.engine.kernel.dispute import Action, Answer, Dispute
from judge.engine.kernel.notation import MAX_ACTIONS, write_dispute
from judge.engine.kernel.trace import replay
from judge.rulings.library import entries_citing
from tests.judge.engine.replaying import rules_of

_opens_an_entry = cache(lambda source: bool(entries_citing(source)))


@dataclass
class Played:
    start: Dispute
    board: object
    """As it stands after the last action."""
    actions: list = field(default_factory=list)
    steps: list = field(default_factory=list)
    applied: set = field(default_factory=set)

    @classmethod
    def starting(cls, rules, dispute):
        return cls(dispute, rules.build_board(rules.read_sheet(dispute.board)))

    @property
    def text(self):
        return write_dispute(self.start.with_actions(0, tuple(self.actions)))

    def add(self, action, resolution):
        self.actions.append(action)
        self.steps += resolution.steps
        self.applied |= resolution.applied
        self.board = resolution.board

    def check_record(self):
        """Every step cites the digest, and the written file replays to the same steps and board."""
        for step in self.steps:
            assert step.source.startswith(f"{self.start.game}:"), step.text
            assert _opens_an_entry(step.source), step[:2]
        rules = rules_of(self.start.game)
        again = replay(rules, games.read(self.text))
        assert again.outcome == "done", again.stop
        assert [step[:2] for step in again.steps[1:]] == [step[:2] for step in self.steps]
        assert again.board == self.board or rules.draw(again.board) == rules.draw(self.board)
        return again


class Players:
    """Both players. A game's subclass makes their choices."""

    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng
        self._answers = []

    def answer(self, question):
        """None leaves it unanswered."""
        raise NotImplementedError

    def ideas(self, board):
        """Actions to try, in order."""
        raise NotImplementedError

    def restrictions(self, resolution):
        """Text that did its work by making this attempt illegal."""
        raise NotImplementedError

    def check_rest(self, board):
        """Asserts what must hold between any two actions."""

    def to(self, question, occurrence):
        value = self.answer(question)
        if value is not None:
            self._answers.append(Answer(question.key, occurrence, value))
        return value

    def attempt(self, board, text):
        self._answers = []
        resolution = self.rules.resolve(board, self.rules.read_action(text), self)
        return Action(text, tuple(self._answers)), resolution

    def play(self, dispute, set_up):
        played = Played.starting(self.rules, dispute)
        while not played.board.result and len(played.actions) < MAX_ACTIONS:
            for text in self.ideas(played.board) if played.actions else itertools.repeat(set_up):
                action, resolution = self.attempt(played.board, text)
                if resolution.outcome != "illegal":
                    break
                played.applied |= self.restrictions(resolution)
            assert resolution.outcome == "done", (action, resolution.stop)
            played.add(action, resolution)
            self.check_rest(played.board)
        assert played.board.result, "the game did not finish"
        return played


def by_eagerness(rng, ideas, eagerness):
    """A random order, in which an idea with twice the eagerness is twice as likely to come first."""
    return sorted(ideas, key=lambda text: -(rng.random() ** (1 / eagerness(text))))
