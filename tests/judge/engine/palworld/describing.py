from judge.engine.palworld.abilities import Act, Auto, Boost, Discount, Forbid
from judge.engine.palworld.vocabulary.keywords import INTERRUPT, NAMED_KEYWORDS


def described(ability):
    """Everything that a script says about one ability, keywords aside."""
    match ability:
        case _ if ability is INTERRUPT or ability in NAMED_KEYWORDS.values():
            return ""
        case Auto():
            return f"{ability.when.text} {ability.effect.text}"
        case Act():
            costs = [cost.text for way in ability.ways_to_pay for cost in way]
            return " ".join(costs + [mode.text for mode in ability.modes])
        case Boost() | Discount():
            return f"{ability.amount.text} {ability.who.text} {ability.when.text}"
        case Forbid():
            return ability.by.text if ability.by else ""
    return ability.name
