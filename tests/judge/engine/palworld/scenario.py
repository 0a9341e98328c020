"""Reads and checks the scenarios in `scenarios/`. One looks like this:

    == Kitsun – Wyrmbane Fangs: what it shows
    B base: Vaelet                 a line of the board, in place of the usual one
    > A plays $                    an action; $ is the card in the title
    - $ target: b1                 an answer
    = b1 damage 1200; A hand 4     what must hold at the end
    ! palworld:cr:10.6.3           or else the rule that the play breaks
    ! refused                      or else that the last answer is not accepted at all

Whatever is not mentioned must be unchanged: every card in a base, and each player's life, resources and
total souls. Every answer must be used.
"""

import re
from functools import cached_property
from pathlib import Path

from judge.engine.kernel.run import NoAnswers, Run
from judge.engine.palworld import layers
from judge.engine.palworld.choices import find_piece
from judge.engine.palworld.game import Game
from judge.engine.palworld.vocabulary.keywords import NAMED_KEYWORDS
from tests.judge.engine.replaying import rules_of, sources, trace_of
from tests.judge.engine.written_scenario import WrittenScenario

FOLDER = Path(__file__).parent / "scenarios"
_EACH = {"life": 10, "souls": 10, "standing souls": 10, "material": 0, "ingredient": 0}
_EACH |= {"deck": "30 unknown", "graveyard": "none", "exile": "none", "has played": "yes"}
USUAL_BOARD = {"turn": "A", "night": "no", "earlier this turn": "nothing else"}
USUAL_BOARD |= {f"{player} {key}": value for player in "AB" for key, value in _EACH.items()}
USUAL_BOARD |= {"A hand": "5 unknown", "B hand": "none", "B deck": "30 Direhowl"}
_WATCHED = ("life", "souls", "material", "ingredient")


class Scenario(WrittenScenario):
    def add_line(self, line):
        super().add_line(re.sub(r"^- \$", f"- {self.subject.partition(' – ')[0]}", line))

    @cached_property
    def trace(self):
        return trace_of("palworld", "\n".join(self.board_over(USUAL_BOARD)), "\n".join(self.play))

    @property
    def applied(self):
        """The abilities that acted in the play, or that bear on the final board."""
        game = _looking_at(self.trace.board)
        _facts(game)
        return game.run.applied.union(*(played.resolution.applied for played in self.trace.played))

    def check(self):
        trace = self.trace
        story = "\n".join(step.text for step in trace.steps)
        if self.broken_rule == "refused":
            assert trace.outcome == "question", story
            assert self.play[-1].rpartition(": ")[2] in trace.stop.problem
            return
        if self.broken_rule:
            assert (trace.outcome, trace.stop and trace.stop.source) == ("illegal", self.broken_rule), story
            assert len(trace.played) == sum(not line.startswith("-") for line in self.play), story
            assert not any(played.unused for played in trace.played), story
            return
        assert self.claims, "a scenario must claim something"
        assert trace.outcome == "done", f"{story}\nstopped: {trace.stop.message} {trace.stop.problem}"
        assert not any(played.unused for played in trace.played), story
        assert all(fault.step == 0 or "let stand" in "".join(self.play) for fault in trace.faults), story
        before, after = _facts(_looking_at(trace.steps[0].board)), _facts(_looking_at(trace.board))
        expected = {key: value for key, value in before.items() if _is_watched(key)}
        for claim in self.claims:
            self._read_claim(claim, expected, after)
        for piece in trace.board.pieces:
            assert (piece.id, "rested") in expected or piece.card.name == self.subject, f"{piece} arrived"
        assert {key: after.get(key) for key in expected} == expected, story

    def _read_claim(self, claim, expected, after):
        trace = self.trace
        if cited := re.fullmatch(r"(never )?cites (\S+)", claim):
            assert (cited[2] in sources(trace)) != bool(cited[1]), claim
        elif claim.startswith("order "):
            texts = iter(step.text for step in trace.steps)
            assert all(any(part in text for text in texts) for part in claim[6:].split(" < ")), claim
        elif held := re.fullmatch(r"([AB]) (hand|deck|graveyard|exile) (has|lacks|top|bottom) (.+)", claim):
            cards = trace.board.side(held[1]).pile(held[2]).cards
            looked_at = {"top": cards[:1], "bottom": cards[-1:]}.get(held[3], cards)
            assert (rules_of("palworld").find_card(held[4]) in looked_at) != (held[3] == "lacks"), claim
        elif counted := re.fullmatch(r"([AB]) ([a-z ]+) (-?\d+)", claim):
            expected[counted[1], counted[2]] = int(counted[3])
        elif state := re.fullmatch(r"(night|turn|result) (.+)", claim):
            expected["game", state[1]] = state[2]
        elif gone := re.fullmatch(r"(\w+) gone", claim):
            assert (gone[1], "rested") in expected, claim
            expected.update({key: None for key in expected if key[0] == gone[1]})
        else:
            self._read_card_claim(claim, expected, after)

    def _read_card_claim(self, claim, expected, after):
        trace = self.trace
        name, details = re.fullmatch(
            r"(.+?) ((?:here|rested|standing|damage|power|strike|has)\b.*)", claim
        ).groups()
        piece = find_piece(trace.board, name).id
        expected.setdefault((piece, "rested"), False)
        for detail in details.split(", "):
            word, _, value = detail.partition(" ")
            if word in ("rested", "standing"):
                expected[piece, "rested"] = word == "rested"
            elif word == "has":
                assert value in after[piece, "keywords"], claim
            elif word != "here":
                expected[piece, word] = int(value)


def _is_watched(key):
    subject, name = key
    return name in _WATCHED if subject in "AB" else name not in ("keywords", "night", "turn")


def _looking_at(board):
    return Game(Run(board, NoAnswers(), ""), rules_of("palworld"))


def _facts(game):
    board = game.board
    night = "yes" if game.if_known(layers.is_night) is True else "no"
    facts = {("game", "night"): night, ("game", "turn"): board.turn, ("game", "result"): board.result}
    for player in "AB":
        side = board.side(player)
        facts |= {(player, name): getattr(side, name) for name in _WATCHED}
        facts |= {
            (player, zone): len(side.pile(zone).cards) for zone in ("hand", "deck", "graveyard", "exile")
        }
        facts[player, "standing souls"] = side.standing_souls
    for piece in board.pieces:
        facts |= {(piece.id, "rested"): piece.rested, (piece.id, "damage"): piece.damage}
        facts |= {(piece.id, stat): layers.value(game, piece, stat) for stat in ("power", "strike")}
        facts[piece.id, "keywords"] = [
            name for name, each in NAMED_KEYWORDS.items() if layers.has(game, piece, each)
        ]
    return facts


def read_scenarios(pattern):
    found = []
    for path in sorted(FOLDER.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("== "):
                # Cards that do the same thing share a scenario: `== One | Another: what it shows`.
                subjects, colon, about = line[3:].partition(":")
                current = [Scenario(f"{subject}{colon}{about}") for subject in subjects.split(" | ")]
                found += current
            elif line and not line.startswith("#"):
                for scenario in current:
                    scenario.add_line(line)
    return found
