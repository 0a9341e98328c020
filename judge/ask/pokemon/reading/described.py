"""The cards that a question only describes, such as "their Benched Tera Pokémon" or "an Item"."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from judge.ask.pokemon.reading.sentence import Sentence, owner_in
from judge.ask.pokemon.reading.words import CARD, TYPES, Match, says
from judge.ask.pokemon.story import Spot, Subject
from judge.engine.pokemon.blanks import Blank

_ADJECTIVES: dict[str, dict[str, Any]] = {
    "basic": {"kind": "Basic"},
    "stage 1": {"kind": "Stage 1"},
    "stage 2": {"kind": "Stage 2"},
    "evolution": {"kind": "Stage 1"},
    "evolved": {"kind": "Stage 1"},
    "tera": {"tags": {"Tera", "ex"}},
    "mega": {"tags": {"MEGA", "ex"}},
    "ex": {"tags": {"ex"}},
    "v": {"tags": {"V"}},
    "rulebox": {"tags": {"ex"}},
    "nonex": {"tags": ()},
    "nonrulebox": {"tags": ()},
    "nontera": {"tags": {"ex"}},
    "team rocket s": {"owner": "Team Rocket's"},
    "team rocket": {"owner": "Team Rocket's"},
    **{word: {"type": name} for word, name in TYPES.items()},
}
_TRAIT = "|".join(_ADJECTIVES)
_PLACING = "active|benched|bench(?= pokemon)|defending|attacking|other|another|type|regular|normal"
_A_POKEMON = (
    rf"(?:(?:my|their) )?(?:(?:{_TRAIT}|{_PLACING}) )*"
    r"(?:pokemon(?: ex| v)?|ex|exs|tera(?= in play| out)|(?<=without )tera"
    r"|(?<=benched )tera|nonex|nonrulebox|megas?(?= [,.?]|$)"
    r"|basics?(?! energy)|stage [12]s?|attackers?|defender|holder|(?:(?<=to )|(?<=ex ))target"
    r"|(?<!is )(?<!in )(?<!to )active)"
    rf"(?: (?:with|without|with no|that has) (?:rulebox|ability|abilities))?(?: s(?= ))?(?! {CARD})"
)
_KINDS = {kind.lower(): kind for kind in ("Item", "Supporter", "Stadium", "Tool", "Special Energy")}
_ANOTHER_CARD = (
    rf"(?:(?:my|their|any|other) )?(?:ace spec )?({'|'.join(_KINDS)})s?(?: cards?)?(?! lock| {CARD})"
    r"|ace specs?"
)


def read_described(sentence: Sentence) -> None:
    sentence.remove(rf"(?:on |to )?(?:basic )?(?:pokemon|basics) (?:benched|put on bench)(?= by {CARD})")
    sentence.take(rf"({CARD}) is stadium(?= in play)", lambda found: found[1])
    sentence.take(
        rf"basic ({CARD})", lambda found: found[1 if sentence.subject(found[1]).card.is_basic_energy else 0]
    )
    sentence.take(_A_POKEMON, partial(_pokemon, sentence))
    sentence.take(rf"({CARD}) (?:that|which) (?:uses|used|is using) ({CARD})", partial(_its_user, sentence))
    sentence.take(_ANOTHER_CARD, partial(_other_card, sentence))


def _its_user(sentence: Sentence, found: Match) -> str:
    described, used = sentence.subject(found[1]), sentence.subject(found[2])
    if not (described.is_plain and used.part) or described.player or described.spot:
        return found[0]
    sentence.forgotten.append(described)
    return found[2]


def _other_card(sentence: Sentence, found: Match) -> str:
    blank = Blank(_KINDS.get(found[1], "Item"), tags=frozenset(["ACE SPEC"] * ("ace spec" in found[0])))
    return sentence.written(sentence.stand_in(blank, player=owner_in(found[0])))


def _pokemon(sentence: Sentence, found: Match) -> str:
    phrase, traits = found[0], _traits(found[0])
    player, is_active = owner_in(phrase), re.search("active|defend|attack", phrase)
    spot: Spot | None = "Bench" if "bench" in phrase else "Active" if is_active else None
    subject = Subject(Blank().card, blank=Blank(), player=player, spot=spot)
    subject.describe(replace(Blank(), **traits), *traits)
    subject.is_attacker = "attack" in phrase
    subject.is_target = phrase.endswith("target")
    if not traits and (known := _already_named(sentence, phrase, subject)):
        known.player, known.spot = known.player or player, known.spot or spot
        return sentence.written(known)
    return sentence.add(subject)


def _already_named(sentence: Sentence, phrase: str, new: Subject) -> Subject | None:
    attackers = [each for each in sentence.subjects if each.is_attack]
    if attackers and re.match("(?:my |their )?attack", phrase) and f"when {phrase}" not in sentence.text:
        return attackers[0]
    if re.match("(?:my |their )?attack", phrase) and not says("attacks|attacking @", sentence.text):
        # It is not the Pokémon that was described for being hit.
        return next((each for each in sentence.subjects if each.is_attacker), None)
    described = (each for each in sentence.subjects if each.blank and each.is_pokemon)
    fitting = (each for each in described if _agree(each.player, new.player) and _agree(each.spot, new.spot))
    return None if "other" in phrase else next(fitting, None)


def _agree(one: str | None, other: str | None) -> bool:
    return not one or not other or one == other


def _traits(phrase: str) -> dict[str, Any]:
    """The fields of a `Blank` that the phrase gives."""
    traits: dict[str, Any] = {}
    for word in re.findall(rf"\b(?:{_TRAIT})(?=s?\b)", phrase):
        for key, value in _ADJECTIVES[word].items():
            traits[key] = frozenset({*traits.get(key, ()), *value}) if key == "tags" else value
    is_denied = says("without|with no", phrase)
    if "abilit" in phrase:
        traits["ability"] = not is_denied
    elif is_denied:
        traits["tags"] = frozenset()
    return traits
