"""What a question asks, apart from its subject: whether something may be, must be or is so."""

import re
from dataclasses import dataclass

from judge.ask.policy.claims import Mode

_AUXILIARY = "can|could|may|must|should|is|are|am|was|does|do|did|will|would"
_OPENING = re.compile(
    rf"(?:^|[,;:] |\b(?:so|but|and|then|question|know if|know whether|wondering if) )({_AUXILIARY}) (?=\w)"
    r"|\b(can) (?=i |you |we |he |she |they )|\b(am|do|does) (?=i |you |we |it |he |she |they )"
)
_OPEN_QUESTION = re.compile(
    r"(?:^|[,;:] |\b(?:so|but|and) )(?:how|what|who|which|where|why|when (?:is|are|does|do|can))\b"
)
_PERMITTED = (
    r"(?:allowed|permitted|able) to|allowed|permitted|(?:tournament )?legal|ok|okay|fine|acceptable|possible"
)
_FORBIDDEN = (
    r"illegal|forbidden|prohibited|banned|disallowed|against the rules|not (?:allowed|permitted|legal)"
)
_REQUIRED = (
    r"(?:have|has|needs?|required|obliged|obligated|forced|supposed) to"
    r"|required|mandatory|compulsory|necessary|needs?"
)
_TAG = re.compile(
    rf"(?:[,;:] |^)(?:is (?:that|this|it) (?:ever |still )?)?(?:{_PERMITTED}|{_FORBIDDEN})$|(?:{_PERMITTED})$"
)
_STOPS = re.compile(
    r"\b(?:stop|stops|prevent|prevents|keep|keeps)\b(?=.* from \w+ing| (?:me|you|it|them) \w+ing)"
)


@dataclass(frozen=True)
class Sense:
    mode: Mode
    is_reversed: bool
    """A yes to the question is a no to its subject, as in "is it illegal to"."""
    asked: str
    """The sentence that asks, without the words that gave its sense."""
    opens_at: int
    """How many of its words only set the scene."""
    background: str
    is_tag: bool = False
    """It asks "is that allowed?" of everything before, so no word may be passed over."""


def sentences_of(plain: str) -> list[str]:
    return [each.strip() for each in re.split(r"[.?!]", plain) if each.strip()]


def asking_sentence(plain: str) -> str:
    sentences = sentences_of(plain)
    return " ".join(filter(_asks, sentences)) or " ".join(sentences)


def main_clause(plain: str) -> str:
    """Of a yes-or-no question, without its conditions. Empty for any other."""
    sentence = asking_sentence(plain)
    opening = None if _OPEN_QUESTION.search(sentence) else _OPENING.search(sentence)
    return (
        re.split(r" (?:,|if|when|while|after|before|even) ", sentence[opening.end() :])[0] if opening else ""
    )


def _asks(sentence: str) -> bool:
    return any(pattern.search(sentence) for pattern in (_OPENING, _OPEN_QUESTION, _TAG))


def senses_of(plain: str) -> list[Sense]:
    """A question about "it" is also read as one sentence with those before it."""
    readings = [plain]
    if re.search(r"\b(?:it|them)\b", asking_sentence(plain)):
        readings.append(" , ".join(sentences_of(plain)))
    return [sense for sense in map(_sense_of, readings) if sense]


def _sense_of(plain: str) -> Sense | None:
    """None unless it asks one thing that a yes or a no would answer."""
    sentences = sentences_of(plain)
    asking = list(filter(_asks, sentences))
    if len(asking) != 1 or _OPEN_QUESTION.search(asking[0]) or len(_OPENING.findall(asking[0])) > 1:
        return None
    sentence, opening = asking[0], _OPENING.search(asking[0])
    tag = _TAG.search(sentence)
    is_tag = bool(tag and (not opening or tag.start() <= opening.start()))
    asked = " , ".join(sentences) if is_tag else sentence
    if re.search(r"\bor\b", asked):
        return None
    verb = "" if is_tag or not opening else opening[opening.lastindex or 0]
    mode, is_reversed, asked = _mode(asked, verb)
    background = "" if is_tag else " ".join(each for each in sentences if each != sentence)
    scene = "" if is_tag or not opening else sentence[: opening.start()]
    return Sense(mode, is_reversed, asked, len(re.findall(r"\w+", scene)), background, is_tag)


def _mode(asked: str, verb: str) -> tuple[Mode, bool, str]:
    readings: tuple[tuple[str, Mode, bool], ...] = (
        (_FORBIDDEN if verb in ("", "is", "are") else "$^", "may", True),
        (_STOPS.pattern if verb in ("does", "do", "will", "would") else "$^", "may", True),
        ("optional", "must", True),
        (_REQUIRED if verb not in ("can", "could", "may") else "$^", "must", False),
        (_PERMITTED, "may", False),
    )
    for pattern, mode, is_reversed in readings:
        rest, count = re.subn(rf"\b(?:{pattern})\b", "to", asked, count=1)
        if count:
            return mode, is_reversed, rest
    plain: dict[str, Mode] = {"can": "may", "could": "may", "may": "may", "must": "must", "should": "must"}
    return plain.get(verb, "is"), False, asked
