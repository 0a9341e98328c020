"""What a card is: lucky, a Dragon, of some colour, or with some keyword."""

import re

from judge.ask.palworld.judging.case import Case, UnclearError
from judge.ask.palworld.reading.clause import Clause
from judge.ask.palworld.reading.names import PARTS
from judge.ask.palworld.staging.setting import Setting
from judge.ask.palworld.telling import Finding, finding

_TRAIT = re.compile(rf"lucky|dragon|red|blue|green|purple|colorless|{PARTS}")


def is_a_fact(asked: Clause) -> bool:
    is_described = bool(asked.object and asked.object.is_blank) or bool(
        _TRAIT.fullmatch(asked.part(asked.subject))
    )
    is_claimed = is_described or any(map(_TRAIT.fullmatch, asked.words))
    return (
        asked.verb in ("", "have", "count")
        and is_claimed
        and not asked.has_figure
        and not asked.unit("damage")
    )


def is_so(case: Case, setting: Setting, asked: Clause) -> Finding:
    actor, kind = asked.subject, asked.object
    if actor is None or setting.deeds or [each for each in case.named if not each.is_blank] != [actor]:
        raise UnclearError
    card = actor.card
    claimed = [*filter(_TRAIT.fullmatch, asked.words), asked.part(actor)]
    asked.take(*claimed, "icon", "incheck")
    if kind and kind.is_blank:
        claimed += [*kind.traits.values(), kind.keyword.lower(), kind.card.kind.lower() * (not kind.traits)]
    keywords = [each for each in claimed if re.fullmatch(PARTS, each)]
    true = {card.tone, card.kind.lower(), *map(str.lower, card.elements), "lucky" * card.lucky, ""}
    holds = all(each in true or (each in keywords and actor.has(each)) for each in claimed)
    case.is_doubtful |= not any(claimed) or any(each.isdigit() for each in claimed) or bool(case.times)
    having = "".join(f", and it {'has' if actor.has(e) else 'does not have'} {e.title()}" for e in keywords)
    what = " ".join(
        filter(None, (card.tone, "/".join(card.elements), "Pal" if actor.is_pal else card.kind.lower()))
    )
    claim = f"{actor.name} is a {what} {'with' if card.lucky else 'without'} the lucky icon{having}."
    return finding(holds, claim, case.run(setting), (), "palworld:cr:2.17.1")
