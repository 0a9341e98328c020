"""The shapes that abilities come in: triggered, activated and continuous."""

from collections.abc import Sequence

from judge.engine.palworld.abilities import (
    ALWAYS,
    Act,
    Auto,
    Boost,
    Condition,
    Cost,
    Count,
    Discount,
    Effect,
    Match,
    Stat,
)
from judge.engine.palworld.board import Event, EventKind
from judge.engine.palworld.game import Scene
from judge.engine.palworld.script import Ability, Script
from judge.engine.palworld.vocabulary.costs import REST_THIS
from judge.engine.palworld.vocabulary.flow import choose, in_order
from judge.engine.palworld.vocabulary.lasting import pump
from judge.engine.palworld.vocabulary.matches import ANY_CARD, FARMING, PAL, THIS, as_count
from judge.engine.palworld.vocabulary.measures import YOUR_TURN


def card(number: str, name: str, *abilities: Ability, missing: str | None = None) -> Script:
    return Script(number, name, abilities, missing)


def event_of(scene: Scene) -> Event:
    assert scene.event is not None
    return scene.event


def involving(deed: str, subject: Match, other: Match | None = None) -> Condition:
    """`deed` says what happens, with {0} for the subject and {1} for the other card."""

    def holds(scene: Scene) -> bool:
        event = event_of(scene)
        if not event.subject or not subject.test(scene, event.subject):
            return False
        return other is None or (event.other is not None and other.test(scene, event.other))

    return Condition(deed.format(subject.text, other and other.text), holds)


def to_graveyard(subject: Match, opposing: Match | None = None) -> Condition:
    deed = "{0} goes to the graveyard " + ("in a battle with {1}" if opposing else "from the base")
    text, involved = involving(deed, subject, opposing)
    return Condition(text, lambda s: event_of(s).destination == "graveyard" and involved(s))


def trigger(
    name: str, kind: EventKind, condition: Condition, *effects: Effect, source: str = "palworld:cr:10.8.2"
) -> Auto:
    """Stored dispute files use `name` to say which waiting ability came first, so it never changes."""
    return Auto(name, kind, condition, in_order(*effects), source)


def on_deploy(*effects: Effect) -> Auto:
    return trigger(
        "On Deploy", "deployed", involving("{} is deployed", THIS), *effects, source="palworld:cr:12.3.2"
    )


def on_attack(*effects: Effect, against: Match | None = None) -> Auto:
    attacking = involving("{0} attacks {1}" if against else "{} attacks", THIS, against)
    return trigger("On Attack", "attacks", attacking, *effects, source="palworld:cr:12.4.2")


def on_farming(*effects: Effect) -> Auto:
    return trigger(
        "On Assign",
        "assigned",
        involving("{0} is assigned to {1}", THIS, FARMING),
        *effects,
        source="palworld:cr:12.5.2",
    )


def on_attacked(who: Match, *effects: Effect) -> Auto:
    return trigger("When attacked", "attacks", involving("{1} is attacked", ANY_CARD, who), *effects)


def on_arrival(who: Match, *effects: Effect) -> Auto:
    return trigger("When a Pal is deployed", "deployed", involving("{} is deployed", who), *effects)


def on_graveyard(*effects: Effect) -> Auto:
    return trigger("When defeated", "leaves", to_graveyard(THIS), *effects, source="palworld:cr:10.8.4")


def on_leaving(*effects: Effect) -> Auto:
    return trigger(
        "When it leaves",
        "leaves",
        involving("{} leaves the base", THIS),
        *effects,
        source="palworld:cr:10.8.4",
    )


def on_victory(*effects: Effect, itself: Match = THIS) -> Auto:
    """When its battle opponent goes to the graveyard."""
    return trigger("When its opponent falls", "leaves", to_graveyard(PAL, itself), *effects)


def at_turn_end(*effects: Effect) -> Auto:
    return trigger("End of turn", "turn ends", YOUR_TURN, *effects, source="palworld:cr:7.6.1")


def act(costs: Sequence[Cost], *effects: Effect, once: bool = False, or_pay: Sequence[Cost] = ()) -> Act:
    ways = (tuple(costs), tuple(or_pay)) if or_pay else (tuple(costs),)
    price = " or ".join(", ".join(cost.text for cost in way) for way in ways)
    effect = in_order(*effects)
    return Act(f"{price}: {effect.text}" if price else effect.text, (effect,), ways, once_per_turn=once)


def once(costs: Sequence[Cost], *effects: Effect) -> Act:
    """An activated ability that works once a turn."""
    return act(costs, *effects, once=True)


def equip(*effects: Effect, power: int = 200) -> Act:
    """What most gear does: it rests to strengthen a Pal, which any further effects also act on."""
    return act([REST_THIS], choose(1, PAL), pump(power), *effects)


def event(*effects: Effect, quick: bool = False) -> Act:
    effect = in_order(*effects)
    return Act(effect.text, (effect,), quick=quick, zone="resolution")


def one_of(*modes: Effect) -> Act:
    """An event with options."""
    return Act("; or ".join(mode.text for mode in modes), modes, zone="resolution")


def boost(who: Match, amount: int | Count, when: Condition = ALWAYS, stat: Stat = "power") -> Boost:
    return Boost("", stat, as_count(amount), who, when)


def cheaper(who: Match, amount: int) -> Discount:
    return Discount(f"cheaper by {amount} ({who.text})", as_count(amount), who)
