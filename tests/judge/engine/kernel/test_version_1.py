"""Files that judges have stored must open for ever. Add to these two; never change a line of them."""

import pytest

from judge.engine import games
from tests.judge.engine.replaying import replay_text

PALWORLD = """floorjudge dispute 1
game: palworld
title: Every word of version 1
player A: First
player B: Second
[board]
turn: A
night: next turn
earlier this turn: nothing else
A base: a1 Direhowl; damage 100; power +300; strike 1; has Stealth
A base: a2 ETD01-023; rested; assigned; frozen; held by b1
A base: a3 Wooden Chest; underneath Pyrin, 1 unknown
A base: a4 Viewing Cage; used; exiled own Pyrin; exiled opposing Surfent
B base: b1 Relaxaurus; rested
A life: 7
A standing souls: 9
A souls: 10
A material: 1
A ingredient: 2
A hand: 2 Pal Sphere, more
A deck: Pyrin, 20 unknown
A graveyard: none
A exile: 1
A has played: yes
[play]
A attacks B with a1 Direhowl
- quick step: pass
- damage check: not lucky
- damage check #2: lucky
A plays Pal Sphere
A uses a3
- Wooden Chest ability: 1
A pays to draw
judge sets B life to 4
judge sets power of a1 to 100
judge stands a2
judge gives Taunt to a2
judge removes b1 to hand
judge moves top 1 from A deck to graveyard
judge moves Pyrin from A hand to base
judge sets night to no
judge sets turn to A
A ends the turn
B concedes
[play: Another game]
the game is set up
- first player: B
- B redraws: yes
- A redraws: no
"""
POKEMON = """floorjudge dispute 1
game: pokemon
[board]
turn: A
first turn: no
stadium: Sky Field
A active: a1 Metang JTG 62; damage 10; energy 2 Psychic, more; tool Maximum Belt; underneath Beldum JTG 61
B active: b1 MEG 72
B bench: b2 Piloswine JTG 78
A prizes: 4
B discard: 3 unknown
[play]
A attacks with Zen Headbutt
- other text matters: no
- knocked out: yes
- prizes given: 1
- B promotes: b2 Piloswine
judge sets damage of a1 to 20
judge sets B prizes to 2
judge attaches Fire Energy to b2
judge discards Maximum Belt from a1
judge makes b2 active
judge sets turn to B
B ends the turn
"""


@pytest.mark.parametrize("text", [PALWORLD, POKEMON], ids=["palworld", "pokemon"])
def test_it_replays_to_the_end_and_uses_every_answer(text):
    for line, branch in enumerate(games.read(text).branches):
        trace = replay_text(text, branch=line)
        assert (trace.outcome, trace.faults, len(trace.played)) == ("done", [], len(branch.actions))
        assert not any(played.unused for played in trace.played)
