"""The cards that a question names, with each card's mentions gathered into one subject."""

import re
from collections.abc import Sequence

from cards.catalogue.pokemon import PokemonCard
from judge.ask.linking import Mention
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading.names import Meaning, mentions_in
from judge.ask.pokemon.reading.namesakes import best_described, cards_meant
from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.story import Story, Subject
from judge.ask.question import Question

Mentions = Sequence[Mention[Meaning]]
_OWNERS = {"my": "A", "their": "B", "opponent": "B", "opposing": "B"}
_ANOTHER = {"another", "second", "other", "already"}


def sentence_of(cards: Pool, question: Question) -> Sentence:
    texts = [word.text for word in question.words]
    groups: list[list[Mention[Meaning]]] = []
    for mention in mentions_in(cards, question.words):
        if group := next((each for each in groups if _is_same_card(cards, each, mention, texts)), None):
            group.append(mention)
        else:
            groups.append([mention])
    for number, group in enumerate(groups):
        for mention in group:
            texts[mention.start : mention.end] = [f"@{number}", *[""] * (mention.end - mention.start - 1)]
    subjects = [_subject(cards, group, number, texts, question) for number, group in enumerate(groups)]
    return Sentence(cards, Story(subjects), " ".join(filter(None, texts)))


def _part_in(group: Mentions) -> str:
    """The attack or Ability that is named, if any."""
    moves = (each for each in group if all(meaning.part for meaning in each.meanings))
    return next((each.meanings[0].part for each in moves), "")


def _shared(group: Mentions) -> list[Meaning]:
    """The cards that every mention in the group could mean."""
    first = min(group, key=lambda each: bool(_part_in([each])))
    names = set.intersection(*({meaning.name for meaning in each.meanings} for each in group))
    return [each for each in first.meanings if each.name in names and (_part_in([first]) or not each.part)]


def _is_same_card(cards: Pool, group: Mentions, mention: Mention[Meaning], texts: list[str]) -> bool:
    joined, part, other_part = [*group, mention], _part_in(group), _part_in([mention])
    if part and other_part and part != other_part:
        return False
    codes = {" ".join(texts[each.end : each.end + 2]) for each in joined}
    if sum(bool(cards.cards.with_code(code)) for code in codes) > 1:
        return False
    before, first_before = (set(texts[max(0, each.start - 2) : each.start]) for each in (mention, group[0]))
    side, first_side = ({_OWNERS[word] for word in each & _OWNERS.keys()} for each in (before, first_before))
    is_opposed = side != first_side and (bool(side and first_side) or "opposing" in before)
    is_card_again = not other_part and any(not _part_in([each]) for each in group)
    if is_card_again and (is_opposed or before & _ANOTHER):
        return False
    return bool(cards_meant(cards, _shared(joined), _part_in(joined)))


def _subject(cards: Pool, group: Mentions, number: int, texts: list[str], question: Question) -> Subject:
    part, key, text = _part_in(group), f"card{number}", " ".join(filter(None, texts))
    meant = cards_meant(cards, _shared(group), part)
    if re.search(rf"@{number} (?:s|whose|uses its) ability|@{number} [^@]*\bits ability", text):
        meant = [each for each in meant if each.stats.abilities and each.marks] or meant
    meant = [each for each in meant if each.function in question.listed] or meant
    exact = {each.name for each in _shared(group) if not each.is_short}
    printing = _by_number(cards, group, texts)
    chosen = next((each for each in meant if each.id == question.assuming.get(key)), None)
    card = printing or chosen or best_described(cards, meant, exact, text)
    named_part = next((each for each in cards.script(card).parts() if part and each.name == part), None)
    rivals = () if printing else tuple(each for each in meant if each != card and each.marks)
    return Subject(card, named_part, namesakes=rivals, key=key)


def _by_number(cards: Pool, group: Mentions, texts: list[str]) -> PokemonCard | None:
    """`Dunsparce JTG 120` names a printing, whose code is then no longer part of the sentence."""
    for mention in group:
        names = {each.name for each in mention.meanings}
        for card in cards.cards.with_code(" ".join(texts[mention.end : mention.end + 2])):
            if card.name in names:
                texts[mention.end : mention.end + 2] = ["", ""]
                return card
    return None
