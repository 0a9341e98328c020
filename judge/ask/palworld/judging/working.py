"""Setting one of a card's abilities to work."""

from judge.ask.palworld.judging.case import Case
from judge.ask.palworld.judging.timing import timed
from judge.ask.palworld.reading.names import usual_card
from judge.ask.palworld.staging.setting import Actor, Deed, Setting, work
from judge.ask.palworld.staging.ways import Way, is_part

_STARTED = ("play", "use", "attack", "end")
_PAYING = ("assign", "butcher", "discard")
_WHAT_IT_DOES = {"bonus": "boost", "trigger": "", "double": "", "nocturnal": ""}


def ways_for(actor: Actor, part: str = "", verb: str = "") -> list[Way]:
    """Those that a player can start. `part` may name an ability, or give what it does or its figure."""
    if part.isdigit():
        ways = [way for way in actor.ways() if part in way.does]
    elif any(is_part(way.ability, part) for way in actor.ways()):
        ways = actor.ways(part)
    else:
        ways = actor.ways(able_to=_WHAT_IT_DOES.get(part, part.removesuffix("mode")))
    return [
        way for way in ways if way.occasion in _STARTED and (not verb or way.can(verb) or way.costs(verb))
    ]


def working(
    case: Case, setting: Setting, actor: Actor, way: Way, aim: Actor | None, verb: str = ""
) -> Setting:
    """A deed of the same card that the question has already given is filled in, and not done again."""
    if way.bearer and verb in ("deal", "kill"):
        return _firing(case, setting, actor, way, aim)
    (deed,) = work(actor, way, aim)
    if actor.place == "base" and deed.move == "play":
        actor.place = ""
    if verb in _PAYING and aim and (way.costs(verb) or verb == "butcher"):
        deed = deed._replace(aim=None, payer=aim)
    for earlier in setting.deeds:
        is_open = earlier.aim in (None, deed.aim) or deed.aim is None
        if earlier.actor is actor and earlier.move == deed.move and is_open:
            aim, payer = deed.aim or earlier.aim, deed.payer or earlier.payer
            return setting.replacing(earlier, earlier._replace(aim=aim, way=way, payer=payer))
        if earlier.aim is actor and deed.move == "play" and earlier.way and earlier.way.can("deploy"):
            return setting.replacing(earlier, earlier._replace(second_aim=aim))
    return timed(case, setting, deed)


def beforehand(case: Case, setting: Setting, actor: Actor, way: Way, aim: Actor | None) -> Setting:
    """Has each copy of the card do this before all that the question tells."""
    (deed,) = work(actor, way, aim)
    actor.place = "" if deed.move == "play" else actor.place
    return setting.first(*[deed] * actor.copies)


def _firing(case: Case, setting: Setting, gear: Actor, way: Way, aim: Actor | None) -> Setting:
    """Gear deals its damage through the Pal that it is used on."""
    named = (each for each in case.named if each.name == way.bearer and each is not aim)
    bearer = next(named, None) or case.extra(usual_card(case.rules.cards, way.bearer).name)
    equip, fire = work(gear, way, aim, bearer)
    if not setting.by(gear):
        setting = setting.first(*[equip] * gear.copies)
    earlier: Deed | None = next((each for each in setting.by(bearer) if each.move == fire.move), None)
    return setting.replacing(earlier, earlier._replace(aim=aim)) if earlier else setting.then(fire)
