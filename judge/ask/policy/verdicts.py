"""Yes or no, given only where a question says what a claim says and nothing that could change it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.ask.policy.claims import Claim, Part
from judge.ask.policy.sense import Sense
from judge.ask.policy.shelf import Shelf
from judge.ask.policy.vocabulary import Terms, Token, stems_of, tokens_of, wording

_CIRCUMSTANCES = {
    "while",
    "whilst",
    "when",
    "if",
    "with",
    "from",
    "on",
    "in",
    "at",
    "for",
    "during",
    "go",
    "going",
}
_NUMBERS = {"zero", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
_MOST_STRAY_WORDS = 2


@dataclass(frozen=True)
class Finding:
    claim: Claim
    is_so: bool


def finding(sense: Sense, shelf: Shelf) -> Finding | None:
    """None where no claim fits, or those that fit disagree."""
    asked, background = (tokens_of(text, shelf.lexicon) for text in (sense.asked, sense.background))
    found = [
        Finding(claim, is_so != is_opposite)
        for tokens, is_opposite in ((asked, False), *((each, True) for each in _opposites(asked, shelf)))
        for claim in shelf.claims
        if not (is_opposite and claim.mode != "is")
        and _fits(claim, tokens, background, sense, shelf)
        and (is_so := _truth(claim, sense)) is not None
    ]
    if len({each.is_so for each in found}) != 1:
        return None
    return max(found, key=lambda each: len(each.claim.parts))


def _truth(claim: Claim, sense: Sense) -> bool | None:
    """What must be done may be done, and what cannot be done need not be."""
    is_entailed = {
        ("must", "may"): claim.is_affirmed,
        ("must", "is"): claim.is_affirmed,
        ("may", "must"): not claim.is_affirmed,
        ("may", "is"): not claim.is_affirmed or claim.is_passive,
    }.get((claim.mode, sense.mode), claim.mode == sense.mode)
    return claim.is_affirmed != sense.is_reversed if is_entailed else None


def _opposites(tokens: list[Token], shelf: Shelf) -> list[list[Token]]:
    return [
        [replace(token, terms=other) if token.terms & one else token for token in tokens]
        for one, other in shelf.opposites
        if any(token.terms & one for token in tokens)
    ]


def _fits(claim: Claim, asked: list[Token], background: list[Token], sense: Sense, shelf: Shelf) -> bool:
    places = {}
    for part in claim.parts:
        places[part] = part.places(asked)
        if not places[part] and not (part.is_subject and part.places(background)):
            return False
    stray = _unexplained(claim, asked)
    allowed = 0 if sense.is_tag else min(_MOST_STRAY_WORDS, len(claim.parts) - claim.is_affirmed)
    if len(stray) > allowed or any(_could_change(claim, token, shelf) for token in stray):
        return False
    if _is_about_theirs(claim, asked) or _is_qualified(claim, sense):
        return False
    if not all(_is_an_aside(token, asked, sense, shelf.terms_of(claim)) for token in stray):
        return False
    if any(_could_change(claim, token, shelf) for token in _unexplained(claim, background)):
        return False
    return _is_in_order(claim, places) and _has_same_roles(claim, places, asked, sense)


def _unexplained(claim: Claim, tokens: Sequence[Token]) -> list[Token]:
    """A "not" is never explained: what a yes would mean is then in doubt."""
    explained = claim.terms | stems_of("settings") | ({"after"} if claim.mode == "is" else set())
    return [
        token
        for token in tokens
        if token.word == "not"
        or not (token.terms & explained or (token.is_idle and not token.terms & stems_of("pivotal")))
    ]


def _could_change(claim: Claim, token: Token, shelf: Shelf) -> bool:
    """A detail seldom makes a forbidden thing allowed, but any word of the game may forbid an allowed one."""
    if (
        token.word.isdigit()
        or token.word in _NUMBERS
        or token.terms & (stems_of("pivotal") | claim.exceptions)
    ):
        return True
    is_a_ban = claim.mode != "must" and not claim.is_affirmed
    return bool(token.terms & (shelf.against(claim) if is_a_ban else shelf.claimed))


def _is_an_aside(token: Token, tokens: list[Token], sense: Sense, spoken_of: Terms) -> bool:
    """It is a circumstance that the entry speaks of. Any other may be an exception."""
    at = tokens.index(token)
    is_a_detail = any(
        each.word in _CIRCUMSTANCES or each.word == "by" for each in tokens[sense.opens_at : at]
    )
    return (at < sense.opens_at or is_a_detail) and bool(token.terms & spoken_of)


def _is_qualified(claim: Claim, sense: Sense) -> bool:
    """By a phrase whose words are each idle."""
    said = re.findall(rf"\b(?:{wording()['qualifiers']})\b", sense.asked)
    return any(phrase not in claim.written.lower() for phrase in said)


def _is_about_theirs(claim: Claim, tokens: Sequence[Token]) -> bool:
    said = " ".join(token.word for token in tokens)
    is_theirs = "opponent s" in said or ("their" in said.split() and "i" in said.split())
    return is_theirs and "opponent" not in claim.written


def _is_in_order(claim: Claim, places: dict[Part, list[int]]) -> bool:
    """Attaching after attacking is not attacking after attaching."""
    for turn, pivot in enumerate(claim.parts):
        if pivot.is_order:
            earlier = all(min(places[part], default=-1) < places[pivot][0] for part in claim.parts[:turn])
            return earlier and all(max(places[part]) > places[pivot][0] for part in claim.parts[turn + 1 :])
    return True


def _has_same_roles(
    claim: Claim, places: dict[Part, list[int]], tokens: Sequence[Token], sense: Sense
) -> bool:
    """A rested Pal attacking is not a rested Pal being attacked."""
    predicate = [part for part in claim.parts if not part.is_subject]
    if not predicate or (claim.mode == "is" and (claim.is_affirmed or len(predicate) == len(claim.parts))):
        return True
    verb = places[predicate[0]][0]
    before = tokens[verb - 1].word if verb else ""
    is_passive = before in ("be", "being") or (before == "get" and tokens[verb].word.endswith("ed"))

    def is_placed(part: Part, *, is_before: bool) -> bool:
        return not places[part] or any(
            at < sense.opens_at
            or (at < verb) == is_before
            or any(token.word in _CIRCUMSTANCES for token in tokens[verb + 1 : at + 1])
            for at in places[part]
        )

    subjects = [part for part in claim.parts if part.is_subject]
    if subjects:
        return all(is_placed(part, is_before=is_passive == claim.is_passive) for part in subjects)
    return sense.is_tag or is_passive or all(is_placed(part, is_before=False) for part in predicate[1:2])
