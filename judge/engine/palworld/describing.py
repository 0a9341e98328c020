"""What each ability does, as a judge would say it. The words come from the declarations that are run."""

from judge.engine.kernel.rules import Described
from judge.engine.palworld.abilities import (
    ALWAYS,
    ASSAULT,
    LEGENDARY,
    STEALTH,
    TAUNT,
    Act,
    Auto,
    Boost,
    Discount,
    Forbid,
)
from judge.engine.palworld.script import Ability

_KEYWORDS = {
    ASSAULT.name: "it may attack standing Pals as well as rested ones",
    LEGENDARY.name: "of two with this full name in your base, you keep one, and the other is lost",
    STEALTH.name: "its attacks cannot be blocked",
    TAUNT.name: "whenever it could be attacked, the opponent has to pick a card with Taunt as the target",
    "Interrupt": (
        "during the opponent's attack, discard it from your hand, with either 1 soul or one more card "
        "from your hand, to cancel that attack before damage"
    ),
}
_NAMED_TRIGGERS = {"On Deploy", "On Attack", "On Assign", "Brave", "Serious"}
_PLAIN_KEYWORDS = {*_KEYWORDS, "Breakthrough", "Nocturnal", "Retaliate", "Vigilance"}


def describe(ability: Ability) -> Described:
    words = meaning(ability)
    return Described(heading(ability), f"{words[0].upper()}{words[1:]}.", is_modelled=True)


def heading(ability: Ability) -> str:
    if ability.name in _PLAIN_KEYWORDS | _NAMED_TRIGGERS:
        return ability.name
    if isinstance(ability, Act):
        return "Quick" if ability.quick else "Effect" if ability.zone == "resolution" else "Activated"
    return "Automatic" if isinstance(ability, Auto) else "Continuous"


def as_gained(ability: Ability) -> str:
    return ability.name if ability.name in _PLAIN_KEYWORDS else f"“{meaning(ability)}”"


def meaning(ability: Ability) -> str:
    match ability:
        case _ if ability.name in _KEYWORDS:
            return _KEYWORDS[ability.name]
        case Auto():
            lead = "at the end of your turn" if ability.kind == "turn ends" else f"when {ability.when.text}"
            return f"{lead}, {ability.effect.text}"
        case Act():
            return _activated(ability)
        case Boost():
            stat = "durability" if ability.who.naming.nouns == ("structure",) else ability.stat
            number, per, unit = ability.amount.text.partition(" for each ")
            return f"{_while(ability)}{ability.who.naming.each} has {int(number):+} {stat}{per}{unit}"
        case Discount() if not ability.next_play:
            who = "this card" if ability.own else ability.who.naming.each
            number, per, unit = ability.amount.text.partition(" for each ")
            floor = f", down to a cost of {ability.floor}" if ability.floor else ""
            return f"{_while(ability)}{who} costs {number} less{per}{unit}{floor}"
        case Forbid() if ability.deed != "be assigned":
            agent = f" by {ability.by.text}" if ability.by else ""
            return f"{ability.who.naming.each} cannot {ability.deed}{agent}"
    return ability.name


def _while(ability: Boost | Discount) -> str:
    return "" if ability.when is ALWAYS else f"while {ability.when.text}, "


def _activated(act: Act) -> str:
    effect = act.modes[0].text
    if len(act.modes) > 1:
        options = "; ".join(f"({number}) {mode.text}" for number, mode in enumerate(act.modes, start=1))
        effect = f"pick one option{', each at most once a turn' * act.each_mode_once}: {options}"
    price = ", or ".join(" and ".join(cost.text for cost in way) for way in act.ways_to_pay)
    return f"{'once a turn, ' * act.once_per_turn}{f'{price}: ' if price else ''}{effect}"
