"""Whole games between tournament lists, with every choice made at random. Also used by benchmarks/."""

import random
from collections import Counter
from functools import cache

from judge.engine.kernel.dispute import Dispute, Entry
from judge.engine.kernel.run import ILLEGAL
from judge.engine.pokemon.actions.phrases import SET_UP
from judge.engine.pokemon.state.board import MOST_DAMAGE
from tests.judge.engine.pokemon.checks import cards_of, check_at_rest, check_conservation
from tests.judge.engine.random_play import Players, by_eagerness
from tests.judge.engine.replaying import rules_of
from tests.shared_data import read_jsonl

DECK_SIZE = 60
_MOST_HEADS = 8
# A turn is mostly played out before the attack that ends it.
_EAGERNESS = {"attacks": 0.2, "ends": 0.01, "retreats": 0.003, "discards": 0.003, "attaches": 0.1}
_PATIENCE = 60
"""Turns after which they only attack or pass, as some cards would let them put off the end for ever."""


@cache
def tournament_decks():
    """Each list as its copies of each printing."""
    printing = cache(lambda *words: rules_of("pokemon").find_card(" ".join(words)))
    decks = []
    for row in read_jsonl("pokemon/decklists/standard-HIJ.jsonl"):
        decks.append(Counter())
        for copies, *words in row["pokemon"] + row["trainer"] + row["energy"]:
            decks[-1][printing(*words)] += copies
    return decks


class RandomPlayers(Players):
    """They see every card, keep to the rules, and would rather do a thing than pass it up."""

    def __init__(self, rng, copies=None):
        super().__init__(rules_of("pokemon"), rng)
        self._copies = copies or {}

    def answer(self, question):
        if question.key == ILLEGAL or question.presumed:
            return None
        if question.entry == "number":
            least, most = question.bounds
            if most == MOST_DAMAGE:
                return str(self.rng.randrange(0, 100, 10))
            return str(self.rng.randint(least, min(most, least + _MOST_HEADS)))
        legal = [each for each in question.options if not each.barred and each.value != "unknown"]
        assert legal, f"nothing may be answered to: {question.prompt}"
        return self.rng.choices(legal, [self._weight(question, each) for each in legal])[0].value

    def _weight(self, question, option):
        if option.value in ("none", "no"):
            return 0.3
        return self._copies.get((question.owner, option.value), 1)

    def ideas(self, board):
        ideas = [offer.text for offer in self.rules.possible_actions(board)]
        ideas = [text for text in ideas if _verb(text) != "works"]
        if board.clock > _PATIENCE:
            ideas = [text for text in ideas if _verb(text) in ("attacks", "ends")]
        return by_eagerness(self.rng, ideas, lambda text: self._eagerness(board, text))

    def _eagerness(self, board, text):
        """They put Energy where an attack needs it, and retreat for a Pokémon that has more."""
        words = self.rules.read_action(text).words if _verb(text) in ("attaches", "retreats") else {}
        if words:
            target, active = board.get(words["piece"].split()[0]), board.active(board.turn)
            if "card" not in words and len(target.energy.cards) > len(active.energy.cards):
                return 0.1
            if "card" in words and _needs(target, self.rules.find_card(words["card"])):
                return 6 if target.active else 2
        return _EAGERNESS.get(_verb(text), 1)

    def restrictions(self, resolution):
        return {each for each in resolution.applied if resolution.stop.message.startswith(each[0])}

    def check_rest(self, board):
        check_at_rest(board)


def _verb(text):
    return text.split()[1]


def _needs(pokemon, card):
    attached = Counter(kind for each in pokemon.energy.known for kind in each.types[:1])
    return card.category == "Energy" and any(
        len(attack.cost) > len(pokemon.energy.cards)
        and (
            not card.is_basic_energy or (Counter(attack.cost) - attached).keys() & {*card.types, "Colorless"}
        )
        for attack in pokemon.card.stats.attacks
    )


def play_and_check(seed, decks):
    """Plays one game from set-up to its result, and asserts what must hold of every game."""
    rng, rules = random.Random(seed), rules_of("pokemon")
    chosen = dict(zip("AB", rng.choices(decks, k=2), strict=True))
    entries, copies = [Entry("turn", rng.choice("AB"))], Counter()
    for player, deck in chosen.items():
        listed = ", ".join(f"{number} {card.id}" for card, number in deck.items())
        entries += [Entry(f"{player} deck", listed), Entry(f"{player} deck order", "unknown")]
        for card, number in deck.items():
            copies[player, rules.write_card(card)] += number
    played = RandomPlayers(rng, copies).play(Dispute("pokemon", board=tuple(entries)), SET_UP.write())
    again = played.check_record()
    assert not again.unchecked + again.faults
    start = again.steps[0].board
    for player, deck in chosen.items():
        assert cards_of(start, player) == sorted(card.function for card in deck.elements())
        assert deck.total() == DECK_SIZE
    check_conservation(start, played.steps)
    return played
