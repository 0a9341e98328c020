"""The forms that a question takes, in the order that they are tried."""

import re
from collections.abc import Callable

from judge.ask.pokemon.reading.claims import amounts, effects, permission, stopping
from judge.ask.pokemon.reading.claims.clause import Clause
from judge.ask.pokemon.reading.words import AUX, CARD, LESS, MORE, STOP, Match
from judge.ask.pokemon.story import Claim

_MAY = r"(?:can|could|may|am|is|are)"
_BURDENED = rf"(?:(?<=\d) (?:affected by |hit by |under )?{CARD})*"
_WHO = rf"(?P<who>i|they|it|{CARD}){_BURDENED}"
_WHOM = rf"(?:me|i|them|they|it|(?P<who>{CARD}){_BURDENED})"
_CAUSE = rf"(?P<cause>{CARD}|it|that)(?: {CARD})?"
_REST = r"(?P<rest>.*)"
_HOW_MUCH = r"how (?:much|many|big|is damage)|what (?:is|are|does|do|will|would)(?= .*(?:cost|damage|hp))"
_SEQUENCE = r"(?:happens?|resolves?|goes|comes|applies|applied|resolved) (?:first|before|after)"
_STOPPED = (
    r"stopped|blocked|prevented|negated|cancell?ed|nullified|disabled|locked"
    r"|(?:shut|turned|switched) (?:off|down)"
)
_CHANGED = "increas|boost|reduc|lower|rais"
_THROUGH = r"(?:get|go|hit|punch|break|work|land|come)s? (?:through|past|around)|bypass|ignore|pierce|beat"
_WORK = (
    r"work|apply|trigger|activate|go off|proc|count|function|kick in|fire|happen|do anything|active|working"
    r"|have (?:any )?effect|matter|help|stay|remain|last|persist|set off|affect|interact"
)
_A_TEXT = rf"(?P<who>.*?(?:{CARD}|it|effect|ability|counters))"
_LEAVING = rf"evolving|evolution|retreating|switching|benching|moving|going|{CARD}"

_FORMS: tuple[tuple[str, Callable[[Clause, Match], bool]], ...] = (
    (rf"(?:.* )?(?:{_HOW_MUCH}){_REST}", amounts.how_much),
    (rf"(?!{AUX} )(?P<rest>(?:.* )?(?:damage|cost))", amounts.how_much),
    (rf"(?!{AUX} ).*\b(?:order|{_SEQUENCE})\b.*|.*\b(?:{_SEQUENCE}|before or after)\b.*", amounts.in_order),
    (rf"{AUX} .*(?:stack|(?:apply|count|work) twice).*", amounts.stacks),
    (rf"{AUX} (weakness|resistance) (?:be )?(?:apply|applied|count|work)\b.*", effects.modifier_applies),
    (rf"{AUX} counters (?:be )?(?:placed|put) on (?P<who>it|{CARD}){_REST}", effects.is_placed),
    (rf"{AUX} (?P<how>(?:{_LEAVING}).*?) (?:remove|clear|end|reset|get rid of) {_REST}", stopping.sheds),
    (rf"{AUX} {_CAUSE} (?:let|allow|enable) {_WHOM}(?: to)? {_REST}", permission.lets),
    (rf"(?!is |are |was ){AUX} {_CAUSE} (?P<verb>{STOP})s?(?P<rest> .*|)", stopping.stops),
    (
        rf"{AUX} (?P<object>.*?) (?:be |get )?(?:{_STOPPED})(?: (?:by|under|with) (?P<cause>{CARD}))?{_REST}",
        stopping.is_stopped,
    ),
    (rf"{AUX} {_WHO} (?:be )?(?:protected|safe|immune|shielded){_REST}", stopping.is_protected),
    (rf"{AUX} (?P<object>.*?) (?:{_THROUGH}){_REST}", stopping.gets_through),
    (
        rf"{_MAY} it (?:legal|allowed|possible|ok|okay|(?P<bad>illegal))(?: for (?P<who>\S+))? to {_REST}",
        permission.may,
    ),
    (rf"{_MAY} {_WHO} (?:(?:allowed|able|permitted) to )?{_REST}", permission.may),
    (rf"{AUX} {_CAUSE} (?P<verb>{MORE}|{LESS}|change|give|make)s? {_REST}", amounts.changes),
    (
        rf"{AUX} (?P<rest>.*?) (?:be |get )?(?P<verb>{_CHANGED})ed by (?P<cause>{CARD}).*",
        amounts.is_changed,
    ),
    (rf"{AUX} {_A_TEXT}(?: be)? (?P<verb>{_WORK})s?(?![^ ]){_REST}", effects.works),
    (rf"{AUX} {_WHO} {_REST}", effects.happens),
)


def read_claim(clause: Clause) -> bool:
    for pattern, understand in _FORMS:
        if (found := re.fullmatch(pattern, clause.text)) and understand(clause, found):
            return True
        clause.story.claim = Claim()
    return False
