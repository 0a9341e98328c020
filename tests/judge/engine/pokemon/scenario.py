"""Reads and checks the scenarios in `scenarios/`. One looks like this:

    == Dragapult ex TWM 130: what it shows
    A active: a1 $; energy Fire, Psychic    a line of the board; $ is the title's card
    B bench: b2 Snorlax JTG 117
    > A attacks with Phantom Dive            an action
    - Phantom Dive target: b2                an answer
    = b1 damage 200; b2 damage 60; A hand 5  what must hold at the end
    ! pokemon:rules:attack.cost              or else the rule that the last action breaks
    ? B promotes                             or else the question that the last action stops at

A line of the board whose value is `?` leaves that value unknown. Unless a scenario says otherwise, both
Active Pokémon are Plain: a made-up Colorless Basic with 300 HP, Weakness to Fairy, Retreat Cost 2 and no
text, whose free attacks are Tap (10), Jab (50), Punch (100) and Crush (400). `Plain ex` is the same with a
Rule Box.

Claims about a Pokémon: `a1 damage 30, Poisoned, not Asleep, energy 2, tools 0, hp 330, retreat 1, active,
benched, is Kirlia, has Mist Energy, lacks Fire Energy`, and `a1 gone`. About a player: `A hand 4` (or deck,
discard, lost, prizes, bench), and `A hand has Judge` (or lacks, and for a deck top or bottom). About the
game: `turn B`, `stadium none`, `result Player A wins`, `cites ID`, `never cites ID`, `order one text <
another`.

Whatever is not mentioned must be unchanged: each Pokémon's card, place, damage, conditions and attached
cards, each pile's size but the deck's and the discard pile's, the Stadium and the result. A hand is
expected to lose the cards played, and to gain those drawn for new turns and taken as Prizes. Every answer
must be used, and no card may appear or vanish.
"""

import re
from functools import cache, cached_property
from pathlib import Path

from cards.catalogue.pokemon import Attack, PokemonCard, Stats, TypeModifier
from cards.catalogue.pokemon_index import PokemonIndex
from cards.catalogue.shipped import shipped_pokemon
from judge.engine.games import rules_for
from judge.engine.pokemon.mechanics import figures
from judge.engine.pokemon.state.board import CONDITIONS
from tests.judge.engine.pokemon.made_up import MADE_UP
from tests.judge.engine.replaying import trace_of
from tests.judge.engine.written_scenario import WrittenScenario

FOLDER = Path(__file__).parent / "scenarios"
_EACH = {"prizes": 6, "hand": "5 unknown", "deck": "30 unknown", "discard": "none", "lost zone": "none"}
USUAL_BOARD = {
    "turn": "A",
    "turn number": 5,
    "earlier this turn": "nothing else",
    "earlier turns": "nothing else",
}
USUAL_BOARD |= {
    "A active": "a1 Plain",
    "B active": "b1 Plain",
    "A rest of bench": "none",
    "B rest of bench": "none",
}
USUAL_BOARD |= {f"{player} {key}": value for player in "AB" for key, value in _EACH.items()}
_ZONES = ("hand", "deck", "discard", "lost", "prizes")
_POKEMON_FACTS = "|".join(
    (
        "damage",
        "energy",
        "tools",
        "hp",
        "retreat",
        "active",
        "benched",
        "is",
        "has",
        "lacks",
        "not",
        *CONDITIONS,
    )
)


def _plain(number, name, tags):
    attacks = tuple(
        Attack(each, (), size, "")
        for each, size in {"Tap": "10", "Jab": "50", "Punch": "100", "Crush": "400"}.items()
    )
    stats = Stats(300, 2, attacks=attacks, weaknesses=(TypeModifier("Fairy", "×2"),))
    facts = ("Pokémon", "Basic", ("Colorless",), tags, "J", "", stats.pack())
    return PokemonCard(f"me01-{number}", "MEG", str(number), name, f"plain.{number}", *facts)


@cache
def rules():
    shipped = shipped_pokemon()
    cards = [*shipped, _plain(901, "Plain", ()), _plain(902, "Plain ex", ("ex",)), *MADE_UP]
    index = PokemonIndex(cards, shipped.sets.values())
    index.wordings = {card.id: text for card, text in MADE_UP.items()}
    return rules_for("pokemon", index)


def cards_held(board, player):
    """How many cards a player has in all, wherever they are."""
    side = board.side(player)
    piles = sum(len(side.pile(zone).cards) for zone in (*_ZONES, "aside", "playing"))
    in_play = sum(
        1 + len(each.underneath) + len(each.attached) for each in board.pokemon if each.player == player
    )
    return (
        piles + in_play + (len(board.stadium.cards) if board.stadium and board.stadium.owner == player else 0)
    )


class Scenario(WrittenScenario):
    question = ""

    def add_line(self, line):
        if line.startswith("? "):
            self.question = line[2:].replace("$", self.subject)
        else:
            super().add_line(line)

    @cached_property
    def trace(self):
        has_stadium = any(line.startswith("stadium:") for line in self.board)
        board = self.board_over(USUAL_BOARD | ({"stadium owner": "A"} if has_stadium else {}))
        return trace_of("pokemon", "\n".join(map(_with_no_energy, board)), "\n".join(self.play), rules())

    @property
    def applied(self):
        """The name and card function of each text that acted in the play, or bears on the final board."""
        game = rules().looking_at(self.trace.board)
        _facts(game)
        return game.run.applied.union(*(played.resolution.applied for played in self.trace.played))

    def check(self):
        trace = self.trace
        story = "\n".join(step.text for step in trace.steps)
        if trace.stop:
            key = trace.stop.question.key if trace.stop.question else ""
            story += f"\nSTOPPED at “{key}”: {trace.stop.message} {trace.stop.problem}"
        unused = [answer.key for played in trace.played for answer in played.unused]
        assert not unused, f"{story}\nUNUSED: {unused}"
        assert not trace.board_faults, trace.board_faults
        if self.broken_rule:
            assert (trace.outcome, trace.stop and trace.stop.source) == ("illegal", self.broken_rule), story
            assert len(trace.played) == sum(not line.startswith("-") for line in self.play), story
            return
        if self.question:
            assert trace.outcome in ("question", "manual"), story
            assert (trace.stop.question.key, trace.stop.problem) == (self.question, ""), story
            assert len(trace.played) == sum(not line.startswith("-") for line in self.play), story
            return
        assert self.claims, "a scenario must claim something"
        assert trace.outcome == "done", story
        before, after = (_facts(rules().looking_at(board)) for board in (trace.steps[0].board, trace.board))
        expected = {key: value for key, value in before.items() if key[1] not in _UNWATCHED}
        for claim in self.claims:
            self._read_claim(claim, expected, after, story)
        for player in "AB":
            self._allow_for_the_hand(player, expected, before, after)
        assert {key: after.get(key) for key in expected} == expected, story
        if not any(
            line.endswith(": ?") or "more" in line or "judge" in line for line in self.board + self.play
        ):
            for player in "AB":
                assert cards_held(trace.board, player) == cards_held(trace.steps[0].board, player), story

    def _allow_for_the_hand(self, player, expected, before, after):
        if not any(re.fullmatch(rf"{player} hand \d+", claim) for claim in self.claims):
            drawn = sum(step.text.startswith(f"For the turn: Player {player}") for step in self.trace.steps)
            played = sum(bool(re.match(rf"{player} (plays|attaches|evolves)", line)) for line in self.play)
            expected[player, "hand"] += drawn - played + before[player, "prizes"] - after[player, "prizes"]

    def _read_claim(self, claim, expected, after, story):
        trace = self.trace
        if cited := re.fullmatch(r"(never )?cites (\S+)", claim):
            assert any(step.source == cited[2] for step in trace.steps) != bool(cited[1]), f"{claim}\n{story}"
        elif claim.startswith("order "):
            texts = iter(step.text for step in trace.steps)
            assert all(any(part in text for text in texts) for part in claim[6:].split(" < ")), (
                f"{claim}\n{story}"
            )
        elif held := re.fullmatch(
            r"([AB]) (hand|deck|discard|lost|prizes) (has|lacks|top|bottom) (.+)", claim
        ):
            cards = trace.board.side(held[1]).pile(held[2]).cards
            looked_at = {"top": cards[:1], "bottom": cards[-1:]}.get(held[3], cards)
            assert _is_among(held[4], looked_at) != (held[3] == "lacks"), f"{claim}\n{story}"
        elif counted := re.fullmatch(r"([AB]) (hand|deck|discard|lost|prizes|bench) (\d+)", claim):
            expected[counted[1], counted[2]] = int(counted[3])
        elif state := re.fullmatch(r"(turn|stadium|result) (.+)", claim):
            expected["game", state[1]] = state[2]
        elif gone := re.fullmatch(r"(\w+) gone", claim):
            assert (gone[1], "damage") in expected, claim
            expected.update({key: None for key in expected if key[0] == gone[1]})
        else:
            name, details = re.fullmatch(rf"(.+?) ((?:{_POKEMON_FACTS})\b.*)", claim).groups()
            for detail in details.split(", "):
                _read_detail(trace.board.find(name), detail, expected)


_UNWATCHED = ("deck", "discard", "bench", "turn", "hp", "retreat")


def _with_no_energy(line):
    is_pokemon = re.match(r"[AB] (active|bench):", line)
    return line.replace("; energy ?", "") if not is_pokemon or "; energy" in line else f"{line}; energy none"


def _is_among(name, cards):
    return any(card and card.name in (name, f"{name} Energy") for card in cards)


def _read_detail(pokemon, detail, expected):
    word, _, value = detail.partition(" ")
    if word in ("has", "lacks"):
        assert _is_among(value, pokemon.attached) == (word == "has"), detail
    elif word in ("active", "benched"):
        expected[pokemon.id, "active"] = word == "active"
    elif word in CONDITIONS or word == "not":
        expected[pokemon.id, value or word] = word != "not"
    else:
        expected[pokemon.id, word] = value if word == "is" else int(value)


def _facts(game):
    board = game.board
    stadium = board.stadium.card.name if board.stadium else "none"
    facts = {("game", "turn"): board.turn, ("game", "stadium"): stadium, ("game", "result"): board.result}
    for player in "AB":
        facts |= {(player, zone): len(board.side(player).pile(zone).cards) for zone in _ZONES}
        facts[player, "bench"] = len(board.bench(player))
    for each in board.pokemon:
        own = {"is": each.card.name, "damage": each.damage, "active": each.active}
        own |= {"energy": len(each.energy.cards), "tools": len(each.tools)}
        own |= {"hp": game.if_known(lambda each=each: figures.hp(game, each))}
        own |= {"retreat": game.if_known(lambda each=each: figures.retreat_cost(game, each))}
        own |= {condition: condition in each.conditions for condition in CONDITIONS}
        facts |= {(each.id, name): value for name, value in own.items()}
    return facts


@cache
def read_scenarios(pattern="*.txt"):
    found = []
    for path in sorted(FOLDER.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("== "):
                found.append(Scenario(line[3:]))
            elif line and not line.startswith("#"):
                found[-1].add_line(line)
    return found
