"""The cards of a question: those that it names, those that it describes, and whose and where they are."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard
from judge.ask.linking import Mention
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading.names import Meaning, cards_meant, mentions_in
from judge.ask.pokemon.reading.sentence import CARD, Match, Sentence, owner_in
from judge.ask.pokemon.story import Spot, Story, Subject
from judge.ask.question import Word
from judge.engine.pokemon.blanks import Blank

TYPES = {name.lower(): name for name in ENERGY_SYMBOLS.values()} | {
    "dark": "Darkness",
    "electric": "Lightning",
    "steel": "Metal",
}
TYPE = "|".join(TYPES)
_NO_RULE_BOX: dict[str, Any] = {"tags": frozenset()}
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
    "nonex": _NO_RULE_BOX,
    "nonrulebox": _NO_RULE_BOX,
    "nontera": {"tags": {"ex"}},
    "team rocket s": {"owner": "Team Rocket's"},
    "team rocket": {"owner": "Team Rocket's"},
    **{word: {"type": name} for word, name in TYPES.items()},
}
_ADJECTIVE = "|".join(
    [*_ADJECTIVES, "active|benched|bench(?= pokemon)|defending|attacking|other|another|type|regular|normal"]
)
_DESCRIBED = (
    rf"(?:(?:my|their) )?(?:(?:{_ADJECTIVE}) )*"
    r"(?:pokemon(?: ex| v)?|ex|exs|basics?(?! energy)|stage [12]s?|attackers?|defender|holder"
    r"|(?<!is )(?<!in )(?<!to )active)"
    r"(?: (?:with|without|with no|that has) (?:rulebox|ability|abilities))?(?: s(?= ))?"
)
_TRAINERS = {
    "item": "Item",
    "supporter": "Supporter",
    "stadium": "Stadium",
    "tool": "Tool",
    "special energy": "Special Energy",
}
_SPOTS: dict[str, Spot] = {
    "bench": "Bench",
    "benched": "Bench",
    "active": "Active",
    "hand": "hand",
    "deck": "deck",
    "discard": "discard",
}


def sentence_of(cards: Pool, words: Sequence[Word], assuming: Mapping[str, str]) -> Sentence:
    story, texts = Story(), [word.text for word in words]
    mentions = mentions_in(cards, words)
    groups: list[list[Mention[Meaning]]] = []
    for mention in mentions:
        group = next((each for each in groups if _is_same_card(cards, each, mention, texts)), None)
        groups.append([mention]) if group is None else group.append(mention)
    for number, group in enumerate(groups):
        story.subjects.append(_named(cards, group, texts, assuming.get(f"card{number}")))
        story.subjects[-1].key = f"card{number}"
        for mention in group:
            texts[mention.start : mention.end] = [f"@{number}", *[""] * (mention.end - mention.start - 1)]
    sentence = Sentence(cards, story, " ".join(filter(None, texts)))
    _join_cards_to_their_moves(sentence)
    return sentence


def _join_cards_to_their_moves(sentence: Sentence) -> None:
    def name_part(found: Match) -> str:
        subject, script = sentence.subject(found[1]), sentence.cards.script(sentence.subject(found[1]).card)
        parts = script.abilities if found[3] == "ability" else [move.part for move in script.moves]
        if found[2]:
            parts = parts[found[2] == "second" :][:1]
        if not subject.part and subject.is_pokemon and len(parts) == 1:
            subject.part = parts[0]
        subject.verb = "attack" if found[3] == "attack" and parts and not subject.part else subject.verb
        return found[1]

    sentence.take(rf"({CARD}) (?:s|(?:uses|used) its) (?:(first|second) )?(attack|ability)", name_part)
    sentence.take(
        rf"({CARD}) (?:s |ability |attack |of |s attack |s ability |with |with the |with its |uses "
        r"|used |uses its )?\1",
        lambda found: found[1],
    )
    sentence.take(
        rf"({CARD}) attack", lambda found: found[1] if _is_attack(sentence.subject(found[1])) else found[0]
    )
    sentence.take(rf"({CARD}) s(?= )", lambda found: found[1])
    sentence.take(rf"({CARD}) ability", lambda found: found[1])


def _is_attack(subject: Subject) -> bool:
    return subject.part is not None and subject.part.kind == "attack"


def _part_in(group: Sequence[Mention[Meaning]]) -> str:
    return next(
        (each.meanings[0].part for each in group if all(meaning.part for meaning in each.meanings)), ""
    )


def _shared(group: Sequence[Mention[Meaning]]) -> list[Meaning]:
    """The cards that every mention in the group could mean."""
    cards_first = sorted(group, key=lambda each: bool(_part_in([each])))
    meanings = [each for each in cards_first[0].meanings if _part_in(cards_first[:1]) or not each.part]
    return [
        each for each in meanings if all(each.name in {one.name for one in other.meanings} for other in group)
    ]


def _is_same_card(
    cards: Pool, group: list[Mention[Meaning]], mention: Mention[Meaning], texts: list[str]
) -> bool:
    joined, part, other_part = [*group, mention], _part_in(group), _part_in([mention])
    if part and other_part and part != other_part:
        return False
    before, first_before = (set(texts[max(0, each.start - 2) : each.start]) for each in (mention, group[0]))
    owners = {"my": "mine", "their": "theirs", "opponent": "theirs"}
    sides = [{owners[word] for word in each if word in owners} for each in (before, first_before)]
    is_another = bool(before & {"another", "second", "other", "already"}) or (
        all(sides) and sides[0] != sides[1]
    )
    is_card_again = not other_part and any(not _part_in([each]) for each in group)
    return not (is_another and is_card_again) and bool(cards_meant(cards, _shared(joined), _part_in(joined)))


def _named(cards: Pool, group: list[Mention[Meaning]], texts: list[str], chosen: str | None) -> Subject:
    part = _part_in(group)
    meant = cards_meant(cards, _shared(group), part)
    if any(texts[each.end : each.end + 2] == ["s", "ability"] for each in group):
        meant = [each for each in meant if each.stats.abilities and each.marks] or meant
    card = _by_number(cards, group, texts) or next((each for each in meant if each.id == chosen), meant[0])
    named_part = next((each for each in cards.script(card).parts() if part and each.name == part), None)
    rivals = [each for each in meant if each != card and cards.is_legal(each) == cards.is_legal(meant[0])]
    return Subject(card, named_part, namesakes=tuple(rivals))


def _by_number(cards: Pool, group: list[Mention[Meaning]], texts: list[str]) -> PokemonCard | None:
    """`Dunsparce JTG 120` names a printing, whose code is then no longer part of the sentence."""
    for mention in group:
        names = {each.name for each in mention.meanings}
        for card in cards.cards.with_code(" ".join(texts[mention.end : mention.end + 2])):
            if card.name in names:
                texts[mention.end : mention.end + 2] = ["", ""]
                return card
    return None


def read_described(sentence: Sentence) -> None:
    sentence.take(_DESCRIBED + rf"(?! {CARD})", lambda found: _described(sentence, found[0]))
    sentence.take(
        rf"(?:(?:my|their|any|other) )?(ace spec )?({'|'.join(_TRAINERS)})s?(?: cards?)?(?! lock"
        rf"| {CARD})|ace specs?",
        lambda found: sentence.add(_trainer(found)),
    )


def _trainer(found: Match) -> Subject:
    blank = Blank(_TRAINERS.get(found[2], "Item"), tags=frozenset(["ACE SPEC"] * ("ace spec" in found[0])))
    return Subject(blank.card, blank=blank, player=owner_in(found[0]))


def _described(sentence: Sentence, phrase: str) -> str:
    traits: dict[str, Any] = {}
    for word in re.findall(rf"\b(?:{'|'.join(_ADJECTIVES)})(?=s?\b)", phrase):
        given = _ADJECTIVES[word]
        traits |= given | (
            {"tags": frozenset({*traits.get("tags", ()), *given["tags"]})} if "tags" in given else {}
        )
    if "abilit" in phrase:
        traits["ability"] = True
    if re.search("without|with no", phrase):
        traits |= {"ability": False} if "abilit" in phrase else _NO_RULE_BOX
    spot: Spot | None = (
        "Bench" if "bench" in phrase else "Active" if re.search("active|defend|attack", phrase) else None
    )
    player, subjects = owner_in(phrase), sentence.story.subjects
    attackers = list(filter(_is_attack, subjects))
    if (
        phrase.startswith(("attack", "my attack", "their attack"))
        and attackers
        and not traits
        and not sentence.text.count(f"when {phrase}")
    ):
        return sentence.written(attackers[0])
    for known in subjects if not re.search("other", phrase) else ():
        is_same = (player or known.player) == (known.player or player) and (spot or known.spot) == (
            known.spot or spot
        )
        if known.blank and known.is_pokemon and is_same and not traits:
            known.player, known.spot = known.player or player, known.spot or spot
            return sentence.written(known)
    blank = replace(Blank(), **traits)
    return sentence.add(Subject(blank.card, blank=blank, settled=set(traits), player=player, spot=spot))


def read_places(sentence: Sentence) -> None:
    def place(found: Match) -> str:
        subject = sentence.subject(found["card"])
        words = [word for word in found[0].split() if word in _SPOTS]
        subject.player = owner_in(found[0]) or subject.player
        subject.spot = _SPOTS[words[0]] if words and subject.card.kind != "Stadium" else subject.spot
        return found["card"]

    card = rf"(?P<card>{CARD})"
    sentence.take(rf"(?:(?:my|their) )?(?:benched|active|defending) {card}", place)
    sentence.take(rf"(?:my|their) {card}", place)
    sentence.take(
        rf"{card}(?: (?:is|was|sits|sitting|that is|which is))? (?:on|in|from) (?:(?:my"
        r"|their) )?(?:bench|active|hand|deck|discard)",
        place,
    )
    sentence.take(rf"{card}(?: is)? (?:benched|active)(?! this| last| {CARD})", place)
    sentence.take(rf"{card}(?: is)? (?:in play|out|on board|on (?:my|their) (?:side|board|field))", place)
    sentence.take(rf"(?:i|they) (?:only |already )?(?:have|has|had|got|control) {card}", place)


def read_attachments(sentence: Sentence) -> None:
    def attach(card: str, holder: str, found: Match) -> str:
        attached, pokemon = sentence.subject(card), sentence.subject(holder)
        if not (attached.is_attached and pokemon.is_pokemon):
            return found[0]
        attached.holder = pokemon
        return f"{holder} {card}" if found[0].startswith(holder) else f"{card} {holder}"

    has = (
        r"(?:that |which |who )?(?:has|had|have|having|with|holding|holds|wearing|is holding"
        r"|carrying)(?: only)?"
    )
    for _ in range(2):
        sentence.take(
            rf"({CARD}) {has} ({CARD})(?: attached(?: to it)?| on it)?",
            lambda found: attach(found[2], found[1], found),
        )
        sentence.take(
            rf"({CARD})(?: is| was)? (?:attached to|on|onto|to) ({CARD})",
            lambda found: attach(found[1], found[2], found),
        )

    def attach_to_nearest(found: Match) -> str:
        attached, pokemon = sentence.subject(found["card"]), next(sentence.pokemon_near(found), None)
        if attached.is_attached and not attached.holder:
            attached.holder = pokemon
        return found["card"] if attached.is_attached else found[0]

    sentence.take(
        rf"(?:it (?:only )?has|with(?: only)?(?= {CARD} (?:on it"
        rf"|attached))) (?P<card>{CARD})(?: attached(?: to it)?| on it)?",
        attach_to_nearest,
    )
