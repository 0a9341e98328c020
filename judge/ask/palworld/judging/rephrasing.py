"""Loose verbs, such as "get", made exact by what the cards can do."""

from judge.ask.palworld.judging.affecting import changes_figures
from judge.ask.palworld.judging.case import Case
from judge.ask.palworld.judging.triggering import SUPPLIES
from judge.ask.palworld.reading.clause import OPEN_WORDS, Clause

_BONUSES = ("", "nocturnal", "bonus", "boost")


def rephrase(case: Case, asked: Clause) -> None:
    _finding(case, asked)
    if asked.verb == "pierce":
        asked.subject, asked.object = asked.object, asked.subject
    elif asked.verb == "get" and not asked.unit(*SUPPLIES):
        _getting(asked)
    elif (
        asked.verb == "take"
        and asked.subject
        and asked.tool
        and asked.says("damage")
        and not asked.has_figure
    ):
        asked.recast("deal", asked.tool, asked.subject)
    elif asked.verb in ("deal", "hit"):
        _dealing(asked)
    elif not asked.verb and asked.says("can") and asked.subject and not asked.object:
        asked.verb = "hit" if asked.goal else "use" if asked.subject.has("interrupt") else "play"
        asked.is_doubtful |= not (asked.goal or case.times or case.setting.entries)
    elif asked.verb == "choose" and asked.take("none", "nothing", "0", "cards0"):
        asked.words.append("skip")
    elif asked.verb == "trigger" and asked.part(asked.subject) == "nocturnal":
        asked.verb = "get"
    elif (
        asked.verb == "trigger"
        and asked.subject
        and asked.object
        and any(e.bearer for e in asked.object.ways())
    ):
        asked.verb = "use"


def _finding(case: Case, asked: Clause) -> None:
    giver = asked.tool or asked.subject
    finders = [each for each in case.named if each.ways(able_to="fetch") and giver in (None, each)]
    is_loose = asked.verb in ("get", "return", "take") and not asked.has_figure
    if is_loose and finders and asked.object and not asked.part(asked.object):
        asked.verb = "revive" if finders[0].ways(able_to="revive") else "fetch"


def _getting(asked: Clause) -> None:
    subject, other = asked.subject, asked.object or asked.tool
    if asked.player and asked.object and asked.tool:
        asked.recast("boost", asked.tool, asked.object)
    elif subject and other and other is not subject and not asked.says(*OPEN_WORDS):
        is_giver = asked.object and changes_figures(subject) and not asked.part(other)
        if is_giver or changes_figures(other):
            asked.recast("affect", *((subject, other) if is_giver else (other, subject)))
        else:
            asked.is_doubtful = True
    elif (holder := asked.object or subject) and asked.part(holder) not in _BONUSES:
        asked.recast("trigger", holder, None)
        asked.player = None


def _dealing(asked: Clause) -> None:
    """With nothing to hit, "does it still shoot" asks whether it triggers."""
    dealer = asked.subject
    if dealer and not (asked.object or asked.goal or asked.at_player or asked.has_figure):
        is_automatic = set(dealer.ways("auto")) & set(dealer.ways(able_to="deal"))
        asked.verb = "trigger" if is_automatic and not asked.says("damage", "back") else "deal"
