"""The same boards as a judge would really enter them, with most things left out."""

import random
from dataclasses import replace

from judge.engine.kernel.dispute import Action, Answer, Entry
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.run import ILLEGAL, Stopped
from tests.judge.engine.pokemon.sweep.boards import BoardMaker
from tests.judge.engine.pokemon.sweep.casting import RULES, extras
from tests.judge.engine.pokemon.sweep.running import Provokers, set_board
from tests.judge.engine.random_play import Played

_PILES = ("hand", "deck", "discard", "prize cards")


class Witness(Provokers):
    """Names any card that the question would accept, and now and then lets a broken rule stand."""

    def attempt(self, board, text):
        """As on the page: the action stops at each question, and is run again with the answer."""
        action, command = Action(text), RULES.read_action(text)
        while (resolution := RULES.resolve(board, command, action)).stop and resolution.stop.question:
            stop = resolution.stop
            assert not stop.problem, (action, stop.problem)
            action = action.answering(Answer(stop.question.key, stop.occurrence, self.answer(stop.question)))
        return action, resolution

    def answer(self, question):
        assert question.prompt.endswith((".", "?")), question.prompt
        assert "None" not in question.prompt, question.prompt
        if question.key == ILLEGAL:
            return self.rng.choice(("let stand", "take back"))
        if question.entry == "override":
            return "done"
        if question.entry != "card":
            return super().answer(question)
        offered = [each.value for each in question.options if not each.barred]
        if offered and self.rng.random() < 0.6:
            return self.rng.choice(offered)
        # With nothing else on offer, some card must do.
        named = (card.id for card in self.rng.sample(extras(), 20 if offered else len(extras())))
        answer = next((each for each in named if _accepts(question, each)), offered[0] if offered else None)
        assert answer, f"nothing may be answered to: {question.prompt}"
        return answer


def _accepts(question, text):
    try:
        return not question.interpret(text).barred
    except UnreadableError:
        return False
    except Stopped:
        return True  # whether it fits turns on a further question


def _half_remembered(rng, entry, card):
    """None for a line that is left out."""
    what, items = entry.key[2:], entry.value.split(", ")
    if what in _PILES:
        return rng.choice(
            (None, None, f"{items[0]}, more", f"{len(items)} unknown", f"{items[0]}, 2 unknown")
        )
    if what in ("active", "bench"):
        name, *details = entry.value.split("; ")
        kept = [each for each in details if card.id in each or rng.random() < 0.4]
        return (
            "; ".join([name, *kept])
            if what == "active" or card.id in entry.value or rng.random() < 0.3
            else None
        )
    return entry.value if entry.key in ("turn", "stadium") or rng.random() < 0.15 else None


def run_half_known(card, part, seed=0):
    """Every action must end, with each question on the way answered. Gives what was played."""
    rng = random.Random(f"{seed} {card.function} {part.name}")
    whole, script = set_board(BoardMaker(rng, card, part))
    remembered = ((entry.key, _half_remembered(rng, entry, card)) for entry in whole.board)
    dispute = replace(whole, board=tuple(Entry(key, value) for key, value in remembered if value))
    players, played = Witness(rng), Played.starting(RULES, dispute)
    from_the_hand = [f"A plays {RULES.write_card(card)}"] * (
        card.category == "Trainer" and card.kind != "Tool"
    )
    try:
        for words in script:
            offers = [offer.text for offer in RULES.possible_actions(played.board)]
            offers = [each for each in offers + from_the_hand if words in each]
            if offers:
                action, resolution = players.attempt(played.board, rng.choice(offers))
                played.add(action, resolution)
                assert resolution.outcome == "done", resolution.stop
                assert played.board.result or not played.board.a.aside.cards + played.board.b.aside.cards
        assert RULES.draw(played.board).halves
        played.check_record()
    except Exception as error:
        error.add_note(played.text)
        raise
    return played
