"""What two cards do to each other, found by playing each with the other and without it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.catalogue.palworld import PalworldCard
from judge.ask.palworld.judging.reaching import reached
from judge.ask.palworld.reading.names import much_played
from judge.ask.palworld.staging.performance import Performance
from judge.ask.palworld.staging.setting import MIGHTY, Actor, Deed, Setting, blank, work
from judge.ask.palworld.staging.stage import perform
from judge.ask.palworld.staging.ways import Way, says
from judge.ask.palworld.telling import Finding, finding, notable, plain, refusal
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.steps import PLAYERS, Player

_MOST_SAID = 3
_LEADS = {"play": "is played", "use": "is used", "attack": "attacks", "end": "ends its master's turn"}


class Changer(NamedTuple):
    card: PalworldCard
    sentence: str
    source: str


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
    if not says(changer, "^(Continuous|Taunt)|^Automatic: when (one of|an opp)"):
        return
    for side in PLAYERS:
        other = Actor(changer, side, "base", rested=changer.kind == "Pal")
        for lead, setting in _activities(card, other):
            run = perform(rules, setting)
            if run.has_applied(other) and (
                found := _difference(lead, run, perform(rules, setting.without(other)), other)
            ):
                yield found
                break


def _activities(card: PalworldCard, other: Actor) -> Iterator[tuple[str, Setting]]:
    actor, victim, side = Actor(card, "A"), blank("B"), other.side
    state = "rested " * bool(says(other.card, "while this card is rested|as long as this card is rested"))
    beside = f"{'beside' if side == 'A' else 'against'} {'a ' if state else ''}{state}{other.name}"
    for way in actor.ways():
        if deeds := work(actor, way, victim if way.can("harm") else None):
            yield f"When {actor.name} {_LEADS[way.occasion]} {beside}", Setting([actor, victim, other], deeds)
    if actor.is_pal:
        if actor.has("ondeath") or actor.has("retaliate"):
            killer = blank("B", power=MIGHTY)
            yield (
                f"When {actor.name} falls {beside}",
                Setting([actor, killer, other], [Deed("attack", killer, target=actor)]),
            )
        attack = Deed("attack", actor, target=victim)
        yield f"When {actor.name} attacks {beside}", Setting([actor, victim, other], [attack])
    yield f"When {actor.name} is played {beside}", Setting([actor, other], [Deed("play", actor)])


def _difference(lead: str, run: Performance, without: Performance, other: Actor) -> Finding | None:
    if run.stop:
        return None if without.stop else refusal(None, f"{lead}:", run)
    usual = {plain(moment.text) for moment in without.moments}
    parted = [each for each in notable(run.moments) if plain(each.text) not in usual]
    own = [each for each in parted if each.cause == other.card.function or each in run.triggers(other)]
    if run.setting.deeds[-1].move == "end":
        parted = [each for each in parted if each not in own]
    return finding(None, f"{lead}:", run, parted[:2]) if parted else None


def _bearing(rules: AnyRules, gear: PalworldCard, card: PalworldCard, way: Way) -> Finding:
    actor, bearer, victim = Actor(gear, "A"), Actor(card, "A"), blank("B")
    run = perform(rules, Setting([actor, bearer, victim], work(actor, way, victim, bearer)))
    return finding(None, f"With {actor.name} used on it:", run, run.about(bearer, " (gets .* for|gains)")[:2])


def _reaches(rules: AnyRules, source: PalworldCard, card: PalworldCard) -> Iterator[Finding]:
    for way in Actor(source).ways():
        verb = next((each for each in ("harm", "fetch", "reveal", "boost", "stand") if way.can(each)), "")
        is_for_others = (verb and way.can("choose")) or verb == "reveal"
        if not is_for_others or way.occasion not in _LEADS or way.bearer == card.main_name:
            continue
        side: Player = "B" if verb == "harm" else "A"
        actor, aim = Actor(source, "A"), Actor(card, side, "anywhere" if verb in ("fetch", "reveal") else "")
        if aim.place or card.kind != "Event":
            run = perform(rules, Setting([actor, aim], work(actor, way, aim)))
            if found := _outcome(run, actor, aim, way):
                yield found


def _outcome(run: Performance, actor: Actor, aim: Actor, way: Way) -> Finding | None:
    if run.stop:
        is_of_its_kind = aim.card.kind.lower() in run.stop.message.partition("asks for")[2].lower()
        return refusal(None, "", run) if is_of_its_kind or "cannot be" in run.stop.message else None
    signs = reached(run, aim, "choose")
    if aim.place:
        signs = [each for each in (run.arrival(aim), *run.saying("gets \\+", actor)) if each]
        signs = signs or (
            run.saying(f"moves {aim.card.name} from the graveyard") if "up to" in way.does else []
        )
    if not signs:
        return None
    ended = run.departure(aim) or aim.place or not any(run.hits(victim=aim))
    found = finding(None, f"When {actor.name} {_LEADS[way.occasion]}:", run, [*signs, *run.triggers(aim)][:3])
    return found if ended else found._replace(text=f"{found.text} {aim.name} survives.")


def _battle(rules: AnyRules, first: PalworldCard, second: PalworldCard) -> Iterator[Finding]:
    for attacking, defending in ((first, second), (second, first)):
        attacker, defender = Actor(attacking, "A"), Actor(defending, "B")
        if attacker.is_pal and defender.has("interrupt"):
            run = perform(
                rules, Setting([attacker, defender], [Deed("attack", attacker), Deed("respond", defender)])
            )
            claim = f"From the hand, {defender.name} can Interrupt an attack by {attacker.name}"
            late = ", but only after its attack trigger" * bool(run.triggers(attacker, "onattack"))
            yield finding(None, f"{claim}{late}.", run, (), "palworld:cr:12.8.2")
        elif attacker.is_pal and says(defending, "cannot be attacked|^Retaliate|this card is attacked"):
            run = perform(rules, Setting([attacker, defender], [Deed("attack", attacker, target=defender)]))
            told = [*run.triggers(defender)[:1], run.death(defender), run.death(attacker)]
            lead = f"{attacker.name} can attack a rested {defender.name}."
            yield refusal(None, "", run) if run.stop else finding(None, lead, run, told)
