from functools import cache

from cards.catalogue.shipped import shipped_cards
from judge.engine import games
from judge.engine.kernel.trace import replay


@cache
def rules_of(game):
    """One object for the whole run, however many other catalogues the tests load."""
    return games.rules_for(game, shipped_cards(game))


def dispute_text(game, board, play=""):
    return f"floorjudge dispute 1\ngame: {game}\n[board]\n{board.strip()}\n[play]\n{play.strip()}\n"


def replay_text(text, rules=None, branch=0):
    dispute = games.read(text)
    return replay(rules or rules_of(dispute.game), dispute, branch)


def trace_of(game, board, play="", rules=None):
    return replay_text(dispute_text(game, board, play), rules)


def sources(trace):
    return [step.source for step in trace.steps]
