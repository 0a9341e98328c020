"""Whole games between players who choose at random. Also used by benchmarks/replay.py.

The engine forgets the order of a deck, so a player names a hidden card by drawing it from those of their
fifty that are not yet in sight.
"""

import random
from collections import Counter

from cards.catalogue.shipped import shipped_palworld
from judge.engine.kernel.dispute import Dispute, Entry
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.run import ILLEGAL
from judge.engine.palworld.abilities import Forbid
from judge.engine.palworld.actions import PLAY, SET_UP
from judge.engine.palworld.cards import SCRIPTS
from judge.engine.palworld.rules import PalworldRules
from tests.judge.engine.palworld.describing import described
from tests.judge.engine.random_play import Players, by_eagerness
from tests.shared_data import read_json

DECK_SIZE = 50
ALL_ABILITIES = {(script.function, ability) for script in SCRIPTS.values() for ability in script.abilities}


def tournament_decks():
    cards = shipped_palworld()
    return [
        [
            cards.get(cards.with_code(code)[0].function)
            for code, copies in deck["cards"].items()
            for _ in range(copies)
        ]
        for deck in read_json("palworld/tournament-decks.json")
    ]


def random_deck(rng):
    """Two colours, at most four of a name and eight lucky icons."""
    cards = shipped_palworld()
    colours = {*rng.sample(["Red", "Blue", "Green", "Purple"], 2), "Colorless"}
    pool = [card for card in cards.distinct(cards) if card.color in colours]
    deck = []
    for picked in rng.sample(pool, len(pool)):
        for card in [picked, *(each for each in pool if _is_partner(picked.function, each))]:
            if card not in deck:
                room = 8 - sum(each.lucky for each in deck) if card.lucky else 4
                deck += [card] * min(rng.randint(1, 4), room, DECK_SIZE - len(deck))
        if len(deck) == DECK_SIZE:
            break
    return deck


def _is_partner(function, card):
    """A card that names others is played with them, or it would hardly ever do anything."""
    text = " ".join(map(described, SCRIPTS[function].abilities)) if function in SCRIPTS else ""
    return f"a {card.main_name}" in text or any(f"with {trait}" in text for trait in card.traits)


def cards_of(board, player):
    side = board.side(player)
    cards = [*side.hand.cards, *side.deck.cards, *side.graveyard.cards, *side.exile.cards, *side.orphans]
    for piece in board.pieces + board.resolving:
        if piece.player == player:
            cards += (piece.card, *piece.underneath)
    return cards


class _WatchedRules(PalworldRules):
    """Lets the players see the board in the middle of an action."""

    def perform(self, run, command):
        self.run = run
        super().perform(run, command)


class RandomPlayers(Players):
    def __init__(self, rng, decks, reckless=0.0):
        """`reckless` is how often they break a rule, which is then left to stand."""
        super().__init__(_WatchedRules(shipped_palworld()), rng)
        self.reckless = reckless
        self.decks = {
            player: Counter(card.name for card in deck) for player, deck in zip("AB", decks, strict=True)
        }

    def answer(self, question):
        if question.key == ILLEGAL:
            return "let stand" if self.rng.random() < self.reckless else None
        if question.presumed and self.rng.random() >= self.reckless:
            return None
        return self._pick(question)

    def restrictions(self, resolution):
        return {each for each in resolution.applied if isinstance(each[1], Forbid)}

    def unseen(self, board, player):
        named = Counter(card.name for card in cards_of(board, player) if card)
        return list((self.decks[player] - named).elements())

    def _pick(self, question):
        if question.entry == "number":
            return str(self.rng.randint(*question.bounds))
        careless = self.rng.random() < self.reckless
        values = [option.value for option in question.options if careless or not option.barred]
        if question.entry == "card":
            board = self.rules.run.board
            names = self.unseen(board, question.owner or board.turn) or list(self.decks[board.turn])
            if question.key == "damage check":
                return self.rng.choice(names)
            drawn = self.rng.sample(names, min(len(names), 4))
            values += [name for name in drawn if self._allowed(question, name)]
        return self.rng.choice(values or [option.value for option in question.options])

    def _allowed(self, question, name):
        try:
            return not question.interpret(name).barred
        except UnreadableError:
            return False

    def ideas(self, board):
        player = board.turn
        ideas = [offer.text for offer in self.rules.possible_actions(board)]
        unseen = self.unseen(board, player)
        hidden = min(len(unseen), board.side(player).hand.cards.count(None))
        ideas += [PLAY.write(player=player, card=name) for name in self.rng.sample(unseen, hidden)]
        # Players who mostly leave each other alone build the large boards on which cards interact.
        eagerness = {"attacks": 0.6, "ends": 0.1, "pays": 0.3}
        ideas = by_eagerness(self.rng, ideas, lambda text: eagerness.get(text.split()[1], 2))
        # A compulsory attack may be given up over a Quick card that cannot be paid for, so it is tried again.
        return ideas * 20


def play_and_check(seed, decks=None, reckless=0.0):
    """Plays one game, and asserts what must hold of every game."""
    rng = random.Random(seed)
    chosen = rng.choices(decks, k=2) if decks else [random_deck(rng), random_deck(rng)]
    players = RandomPlayers(rng, chosen, reckless)
    played = players.play(Dispute("palworld", board=(Entry("turn", "A"),)), SET_UP.write())
    final = played.board
    for step in played.steps:
        assert reckless or step.kind != "fault"
        for player in "AB" if not reckless else "":
            assert len(cards_of(step.board, player)) == DECK_SIZE, (seed, step.text)
    for player in "AB" if not reckless else "":
        assert len(players.unseen(final, player)) == cards_of(final, player).count(None), seed
    assert not played.check_record().unchecked, seed
    return played
