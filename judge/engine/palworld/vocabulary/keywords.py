"""The keyword abilities of section 12. Quick, On Deploy, On Attack and On Assign are in `forms`."""

from foundation.languages.marking import say
from judge.engine.palworld import damage, layers, triggers
from judge.engine.palworld.abilities import (
    ASSAULT,
    LEGENDARY,
    STEALTH,
    TAUNT,
    Act,
    Auto,
    Boost,
    Count,
    Effect,
)
from judge.engine.palworld.board import Event
from judge.engine.palworld.game import Scene
from judge.engine.palworld.script import Ability
from judge.engine.palworld.vocabulary.costs import DISCARD_THIS, discarding, souls
from judge.engine.palworld.vocabulary.flow import BATTLE_OPPONENT, ITSELF, choose
from judge.engine.palworld.vocabulary.forms import event_of, involving, to_graveyard, trigger
from judge.engine.palworld.vocabulary.lasting import pump
from judge.engine.palworld.vocabulary.matches import ATTACKING, PAL, THIS, as_count
from judge.engine.palworld.vocabulary.measures import NIGHT, YOUR_TURN
from judge.engine.palworld.vocabulary.targets import DESTROY, STAND


def brave(power: int) -> Auto:
    return trigger(
        "Brave", "attacks", involving("{} attacks", THIS), ITSELF, pump(power), source="palworld:cr:12.6.2"
    )


def serious(power: int) -> Auto:
    return trigger(
        "Serious",
        "assigned",
        involving("{} is assigned", THIS),
        choose(1, PAL),
        pump(power),
        source="palworld:cr:12.7.2",
    )


def _nullify(scene: Scene) -> None:
    game = scene.game
    assert game.board.battle is not None
    board = game.board._replace(battle=game.board.battle._replace(nullified=True))
    game.run.change(
        board, say("The attack is nullified, so the battle skips to its end."), "palworld:cr:5.18.1"
    )
    triggers.emit(game, Event("interrupts", scene.this._replace(zone="graveyard")))


def _break_through(scene: Scene) -> None:
    fallen = event_of(scene).subject
    assert fallen is not None
    damage.deal(scene.game, scene.this, fallen.player, scene.x)


INTERRUPT = Act(
    "Interrupt",
    (Effect("nullify the attack", _nullify),),
    ((souls(1), DISCARD_THIS), (DISCARD_THIS, discarding(1))),
    quick=True,
    zone="hand",
)
VIGILANCE = trigger("Vigilance", "turn ends", YOUR_TURN, ITSELF, STAND, source="palworld:cr:12.9.2")
RETALIATE = trigger(
    "Retaliate", "leaves", to_graveyard(THIS, PAL), BATTLE_OPPONENT, DESTROY, source="palworld:cr:12.12.2"
)
NOCTURNAL = Boost("Nocturnal", "power", as_count(300), THIS, NIGHT, "palworld:cr:12.13.2")
BREAKTHROUGH = Auto(
    "Breakthrough",
    "leaves",
    to_graveyard(PAL, THIS & ATTACKING),
    Effect("deal this card's strike as damage to that Pal's master", _break_through),
    "palworld:cr:12.14.2",
    # Q&A 65: the strike is what it was while the fallen Pal was still in the base.
    x=Count("its strike", lambda scene: layers.value(scene.game, scene.this, "strike")),
)

NAMED_KEYWORDS: dict[str, Ability] = {
    keyword.name: keyword
    for keyword in (ASSAULT, BREAKTHROUGH, LEGENDARY, NOCTURNAL, RETALIATE, STEALTH, TAUNT, VIGILANCE)
}
"""Those that a judge can give to a card by name."""
