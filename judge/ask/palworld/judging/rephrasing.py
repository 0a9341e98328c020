"""Loose verbs, such as "get", made exact by what the cards can do."""

from collections.abc import Callable

from judge.ask.palworld.judging.affecting import changes_figures
from judge.ask.palworld.judging.case import Case
from judge.ask.palworld.judging.triggering import SUPPLIES
from judge.ask.palworld.reading.clause import OPEN_WORDS, Clause
from judge.ask.palworld.staging.ways import says

_BONUSES = ("", "nocturnal", "bonus", "boost")


def rephrase(case: Case, asked: Clause) -> None:
    _finding(case, asked)
    if asked.verb in _REPHRASINGS:
        _REPHRASINGS[asked.verb](case, asked)


def _without_a_verb(case: Case, asked: Clause) -> None:
    if asked.says("can") and asked.subject and not asked.object and not asked.says("skip", "must"):
        asked.verb = "hit" if asked.goal else "use" if asked.subject.has("interrupt") else "play"
        asked.is_doubtful |= not (asked.goal or case.times or case.setting.entries)
    elif asked.says("do") and asked.part(asked.subject) in ("retaliate", "breakthrough"):
        asked.verb, asked.goal, asked.object = "trigger", asked.goal or asked.object, None


def _piercing(case: Case, asked: Clause) -> None:
    asked.subject, asked.object = asked.object, asked.subject


def _killing(case: Case, asked: Clause) -> None:
    if asked.is_passive and not asked.subject:
        asked.recast("die", asked.object, None)
    elif asked.subject and asked.object and asked.object.damage and says(asked.subject.card, "Pal has -"):
        case.oppose(asked.subject, asked.object)
        case.suppose_night(asked.subject)
        asked.recast("die", asked.object, None)


def _taking(case: Case, asked: Clause) -> None:
    if asked.subject and asked.tool and asked.says("damage") and not asked.has_figure:
        asked.recast("deal", asked.tool, asked.subject)


def _choosing(case: Case, asked: Clause) -> None:
    if asked.take("none", "nothing", "0", "cards0"):
        asked.words.append("skip")


def _triggering(case: Case, asked: Clause) -> None:
    if asked.part(asked.subject) == "nocturnal":
        asked.verb = "get"
    elif asked.subject and asked.object and any(way.bearer for way in asked.object.ways()):
        asked.verb = "use"


def _affecting(case: Case, asked: Clause) -> None:
    """Whether an ability that waits for something "works on" a card is whether that card sets it off."""
    waiter = asked.subject
    if waiter and asked.object and asked.part(waiter) in ("retaliate", "ondeath"):
        asked.verb, asked.tool, asked.object = "trigger", asked.object, None


def _counting(case: Case, asked: Clause) -> None:
    asked.verb = "" if asked.says("as") else asked.verb


def _finding(case: Case, asked: Clause) -> None:
    giver = asked.tool or asked.subject
    finders = [each for each in case.named if each.ways(able_to="fetch") and giver in (None, each)]
    is_loose = asked.verb in ("get", "return", "take") and not asked.has_figure
    if is_loose and finders and asked.object and not asked.part(asked.object):
        asked.verb = "revive" if finders[0].ways(able_to="revive") else "fetch"


def _getting(case: Case, asked: Clause) -> None:
    if asked.unit(*SUPPLIES):
        return
    subject, other = asked.subject, asked.object or asked.tool
    if asked.player and asked.object and asked.tool:
        asked.recast("boost", asked.tool, asked.object)
    elif subject and other and other is not subject and not asked.says(*OPEN_WORDS):
        is_giver = asked.object and changes_figures(subject) and not asked.part(other)
        if is_giver or changes_figures(other):
            asked.recast("give", *((subject, other) if is_giver else (other, subject)))
        else:
            asked.is_doubtful = True
    elif (holder := asked.object or subject) and asked.part(holder) not in _BONUSES:
        asked.recast("trigger", holder, None)
        asked.player = None


def _dealing(case: Case, asked: Clause) -> None:
    """With nothing to hit, "does it still shoot" asks whether it triggers."""
    dealer = asked.subject
    if dealer and not (asked.object or asked.goal or asked.at_player or asked.has_figure):
        is_automatic = set(dealer.ways("auto")) & set(dealer.ways(able_to="deal"))
        asked.verb = "trigger" if is_automatic and not asked.says("damage", "back") else "deal"


_REPHRASINGS: dict[str, Callable[[Case, Clause], None]] = {
    "": _without_a_verb,
    "affect": _affecting,
    "choose": _choosing,
    "count": _counting,
    "deal": _dealing,
    "get": _getting,
    "hit": _dealing,
    "kill": _killing,
    "pierce": _piercing,
    "take": _taking,
    "trigger": _triggering,
}
