"""For a game of which we have only the deck rules."""

from judge.ask.answer import Answer, declined
from judge.ask.question import Question
from judge.engine.games import why_no_engine


def answer(question: Question) -> Answer:
    return declined(f"{why_no_engine(question.game)} It checks lists, and the lookup has the deck rules.")
