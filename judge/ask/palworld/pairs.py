"""What two cards do to each other, found by playing each with the other and without it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cards.catalogue.palworld import PalworldCard
from judge.ask.answer import Changer
from judge.ask.palworld.judging.reaching import reached
from judge.ask.palworld.reading.names import much_played, usual_card
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import MIGHTY, Actor, Deed, Setting, blank, work
from judge.ask.palworld.staging.stage import perform
from judge.ask.palworld.staging.ways import Way, says
from judge.ask.palworld.telling import Finding, finding, notable, plain, refusal
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import PLAYERS

_PILES = {"deck": "on top of the deck", "hand": "in the hand", "graveyard": "in the graveyard"}
_MOST_SAID = 3
_LEADS = {"play": "is played", "use": "is used", "attack": "attacks", "end": "ends its master's turn"}


def interplay(rules: AnyRules, first: PalworldCard, second: PalworldCard) -> Finding:
    """What only these two do comes before what the one would do to any Pal."""
    orders = [(first, second)] if first == second else [(first, second), (second, first)]
    found = [each for kind in (_changes, _reaches) for pair in orders for each in kind(rules, *pair)]
    found += _battle(rules, first, second)
    if not found:
        run = perform(rules, Setting([Actor(first, "A"), Actor(second, "A")]))
        return finding(None, f"{first.main_name} and {second.main_name} have no effect on each other.", run)
    said = list({each.text: each for each in found}.values())[:_MOST_SAID]
    sources = tuple(dict.fromkeys(source for each in said for source in each.sources[:1]))
    return Finding(None, " ".join(each.text for each in said), said[0].performance, sources)


@lru_cache(maxsize=512)
def changers(rules: AnyRules, card: PalworldCard) -> tuple[Changer, ...]:
    """The much-played cards that change what this one does."""
    if card.is_soul or rules.coverage(card).status != "full":
        return ()
    others = [each for each in much_played(rules.cards) if rules.coverage(each).status == "full"]
    found = ((other, next(_changes(rules, other, card), None)) for other in others)
    return tuple(Changer(other, each.text, each.sources[0]) for other, each in found if each)


def _changes(rules: AnyRules, changer: PalworldCard, card: PalworldCard) -> Iterator[Finding]:
    for way in Actor(changer).ways():
        if way.bearer == card.main_name:
            yield _bearing(rules, changer, card, way)
        elif card.kind == "Gear" and "next gear" in way.does:
            yield _cheapening(rules, changer, card, way)
    if not says(changer, "^(Continuous|Taunt)|^Automatic: when (one of|an opp)"):
        return
    found = {side: next(_beside(rules, Actor(changer, side, "base"), card), None) for side in PLAYERS}
    own, opposing = found["A"], found["B"]
    if own and opposing and own.text.partition(":")[2] == opposing.text.partition(":")[2]:
        yield own._replace(text=own.text.replace("its master's", "either player's", 1))
    else:
        yield from filter(None, (own, opposing))


def _beside(rules: AnyRules, other: Actor, card: PalworldCard) -> Iterator[Finding]:
    other.rested = says(other.card, "this card is rested") or (other.has("taunt") and other.is_pal)
    whose = "its master's" if other.side == "A" else "an opposing"
    for doing, setting in _activities(rules, Actor(card, "A"), other):
        run = perform(rules, setting)
        if not run.has_applied(other):
            continue
        lead = f"When {card.main_name} {doing} with {whose} {'rested ' * other.rested}{other.name} in play:"
        if found := _difference(lead, run, perform(rules, setting.without(other)), other):
            yield found


def _activities(rules: AnyRules, actor: Actor, other: Actor) -> Iterator[tuple[str, Setting]]:
    victim, killer = blank("B"), blank("B", power=MIGHTY)
    for way in actor.ways():
        if way.bearer:
            bearer = Actor(usual_card(rules.cards, way.bearer), "A")
            yield (
                f"is used on a {way.bearer}",
                Setting([actor, bearer, victim, other], work(actor, way, victim, bearer)),
            )
        elif deeds := work(actor, way, victim if way.can("harm") else None):
            yield _LEADS[way.occasion], Setting([actor, victim, other], deeds)
    if actor.is_pal and (actor.has("ondeath") or actor.has("retaliate")):
        yield "falls in battle", Setting([actor, killer, other], [Deed("attack", killer, target=actor)])
    if actor.is_pal:
        yield "attacks", Setting([actor, victim, other], [Deed("attack", actor, target=victim)])
    yield "is played", Setting([actor, other], [Deed("play", actor)])


def _difference(lead: str, run: Performance, without: Performance, other: Actor) -> Finding | None:
    if run.stop:
        return None if without.stop else refusal(None, lead, run)
    usual = {plain(moment.text) for moment in without.moments}
    parted = [each for each in notable(run.moments) if plain(each.text) not in usual]
    if run.setting.deeds[-1].move == "end":  # the other card's own end of turn is no change to this one
        own = run.triggers(other)
        parted = [each for each in parted if each.cause != other.card.function and each not in own]
    return finding(None, lead, run, parted[:1]) if parted else None


def _bearing(rules: AnyRules, gear: PalworldCard, card: PalworldCard, way: Way) -> Finding:
    actor, bearer, victim = Actor(gear, "A"), Actor(card, "A"), blank("B")
    run = perform(rules, Setting([actor, bearer, victim], work(actor, way, victim, bearer)))
    told = run.about(bearer, " (gets .* for|gains)")[:2]
    return finding(None, f"When {actor.name} is used on {bearer.name}:", run, told)


def _cheapening(rules: AnyRules, source: PalworldCard, gear: PalworldCard, way: Way) -> Finding:
    actor, bought = Actor(source, "A"), Actor(gear, "A")
    run = perform(rules, Setting([actor, bought], [*work(actor, way), Deed("play", bought)]))
    lead = f"Each Material spent on {actor.name} takes 1 off the next gear, down to 1. With one spent:"
    return finding(None, lead, run, run.saying("falls to"))


def _reaches(rules: AnyRules, source: PalworldCard, card: PalworldCard) -> Iterator[Finding]:
    for way in Actor(source).ways():
        if not way.can("choose") or way.occasion not in _LEADS or way.bearer == card.main_name:
            continue
        is_own = not way.is_hostile or "that the opponent picks" in way.does
        actor, aim = Actor(source, "A"), Actor(card, "A" if is_own else "B")
        if way.can("fetch") or way.can("reveal"):
            aim.place = way.pile
        if aim.place or card.kind != "Event":
            run = perform(rules, Setting([actor, aim], work(actor, way, aim)))
            if found := _outcome(run, actor, aim, way):
                yield found


def _outcome(run: Performance, actor: Actor, aim: Actor, way: Way) -> Finding | None:
    if run.stop:
        is_of_its_kind = aim.card.kind.lower() in run.stop.message.partition("asks for")[2].lower()
        return refusal(None, "", run) if is_of_its_kind or "cannot be" in run.stop.message else None
    if aim.place:
        taken = run.saying(f"moves {re.escape(aim.card.name)} from the graveyard")
        signs = [each for each in (run.arrival(aim), *run.saying(r"gets \+", actor), *taken) if each]
    else:
        signs = reached(run, aim, "choose")
    if not signs:
        return None
    occasion = f"When {actor.name} {_LEADS[way.occasion]}"
    option = f" for option {way.mode}" * (len([e for e in actor.ways() if e.ability is way.ability]) > 1)
    option += ", butchers a Pal of its own side" * (way.can("butcher") and aim.side != actor.side)
    is_chosen = "each " not in way.does.partition(";")[0]
    choice = f" with {aim.name} {_PILES[aim.place]}" if aim.place else f" and picks {aim.name}" * is_chosen
    found = finding(None, f"{occasion}{option}{choice}:", run, signs[:2])
    is_hurt = any(run.hits(victim=aim)) and not run.departure(aim)
    survival = f" {aim.name} survives{' one such hit' * ('X times' in way.does)}."
    return found._replace(text=found.text + survival * is_hurt)


def _battle(rules: AnyRules, first: PalworldCard, second: PalworldCard) -> Iterator[Finding]:
    for attacking, defending in ((first, second), (second, first)):
        attacker, defender = Actor(attacking, "A"), Actor(defending, "B")
        attack = Deed("attack", attacker)
        if attacker.is_pal and defender.has("interrupt"):
            run = perform(rules, Setting([attacker, defender], [attack, Deed("respond", defender)]))
            claim = f"From the hand, {defender.name} can Interrupt an attack by {attacker.name}"
            late = ", but only after its attack trigger" * bool(run.triggers(attacker, "onattack"))
            yield finding(None, f"{claim}{late}.", run, (), "palworld:cr:12.8.2")
        elif attacker.is_pal and says(defending, "cannot be attacked|^Retaliate|this card is attacked"):
            run = perform(rules, Setting([attacker, defender], [attack._replace(target=defender)]))
            told = [*run.triggers(defender)[:1], run.death(attacker)]
            lead = f"{attacker.name} can attack a rested {defender.name}."
            yield refusal(None, "", run) if run.stop else finding(None, lead, run, told)
