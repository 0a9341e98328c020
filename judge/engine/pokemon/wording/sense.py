"""Texts that fit the grammar, and whose reading would not do what they say."""

import re
from collections.abc import Sequence

from judge.engine.pokemon.state.text import Reading, Term
from judge.engine.pokemon.vocabulary.amounts import DID, CardsIn
from judge.engine.pokemon.vocabulary.attacks import Recoil
from judge.engine.pokemon.vocabulary.cards import Draw, DrawUpTo, ShowHand, Shuffle
from judge.engine.pokemon.vocabulary.destinations import OntoBench, To
from judge.engine.pokemon.vocabulary.flow import As, Flip, If, Steps
from judge.engine.pokemon.vocabulary.forms import Does, Trigger
from judge.engine.pokemon.vocabulary.groups import IT, The
from judge.engine.pokemon.vocabulary.harm import Counters, Heal
from judge.engine.pokemon.vocabulary.places import AttachedTo, OnShow, Those
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.terms import Effect, Group

_DOERS: dict[str, tuple[type[Effect], ...]] = {
    "drew": (Draw, DrawUpTo),
    "healed": (Heal,),
    "placed": (Counters,),
    "attached": (Take,),
    "discarded": (Take,),
}
_IN_THIS_WAY = re.compile(rf"\byou ({'|'.join(_DOERS)}) (?:\w+ ){{0,4}}in this way")
_FROM_EACH = re.compile(r"\b(?:from|attached to) each\b")
# "Your opponent discards a card, and draw a card": the bare verb is an order to the player.
_CHANGE_OF_SUBJECT = re.compile(
    r"\b(?:your opponent|each player) (?!has)\w+s (?:(?!\b(?:you|if)\b)[^.])*"
    r"\band (?:choose|discard|draw|flip|heal|search)\b"
)


def nonsense(words: Sequence[str], reading: Reading) -> str:
    """Why the reading cannot be trusted, or nothing."""
    text, terms = " ".join(words).casefold(), [term for form in reading for term in form.walk()]
    if any(isinstance(term, As) for term in terms) and _CHANGE_OF_SUBJECT.search(text):
        return "it is not clear which player does what"
    if any(_dangles(term, terms[:place]) for place, term in enumerate(terms)):
        return "it points back at something that it has not named"
    asked = [_last_deed(terms[:place]) for place, term in enumerate(terms) if term == DID]
    if asked and not all(any(_is_deed(verb, deed) for deed in asked) for verb in _IN_THIS_WAY.findall(text)):
        return "“in this way” is not about the last thing done"
    if _FROM_EACH.search(text) and any(_takes_some_attached(term) for term in terms):
        return "it takes a number of cards from each Pokémon, and not from all of them together"
    if any(_means_what_was_counted(term, terms[:place]) for place, term in enumerate(terms)):
        return "it is not clear whether it means the cards moved or the cards counted"
    if "if you placed" in text and any(isinstance(term, Effect) and term.shapes_damage for term in terms):
        return "its damage turns on counters that are placed only after the damage"
    return ""


def _dangles(term: Term, earlier: Sequence[Term]) -> bool:
    if term == IT:
        return _holds(earlier, Does) and not _holds(earlier, Group, OntoBench, Recoil)
    if term == The("attacking"):
        return not _holds(earlier, Trigger)
    if isinstance(term, Those | OnShow):
        # The term that reads the cards comes just before their place, and did not put them there.
        return not _holds(earlier[:-1], Take, ShowHand, CardsIn)
    return term == DID and _last_deed(earlier) is None


def _takes_some_attached(term: Term) -> bool:
    return (
        isinstance(term, Take)
        and isinstance(term.place, AttachedTo)
        and any(some.how != "all" for some in term.wanted)
    )


def _means_what_was_counted(term: Term, earlier: Sequence[Term]) -> bool:
    """`Those` prefers the cards last moved, even when some of them have been counted since."""
    if not (isinstance(term, Take) and isinstance(term.place, Those) and _holds(earlier, Take)):
        return False
    last = next(each for each in reversed(earlier) if isinstance(each, Take | CardsIn))
    return isinstance(last, CardsIn) and isinstance(last.place, OnShow)


def _last_deed(earlier: Sequence[Term]) -> Effect | None:
    """The effect whose result `DID` will hold."""
    effects = (each for each in reversed(earlier) if isinstance(each, Effect) and DID not in each.walk())
    return next((each for each in effects if not isinstance(each, As | Flip | If | Shuffle | Steps)), None)


def _is_deed(verb: str, deed: Effect | None) -> bool:
    if isinstance(deed, Take) and (deed.to == To("discard")) != (verb == "discarded"):
        return False
    return isinstance(deed, _DOERS[verb])


def _holds(terms: Sequence[Term], *kinds: type[Term]) -> bool:
    return any(isinstance(term, kinds) for term in terms)
