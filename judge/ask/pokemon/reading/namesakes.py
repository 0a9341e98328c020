"""Which of several cards with one name is meant."""

from collections.abc import Collection, Sequence

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading.names import WELL_KNOWN, Meaning, moves_of
from judge.rulings.search.words import FILLER, stem

_MOST_COMPARED = 10
_CLEAR_LEAD = 2
_ON_EVERY_CARD = (
    "pokemon player opponent s ability attack card turn damage use active bench play put prize take"
)


def cards_meant(cards: Pool, meanings: Sequence[Meaning], part: str = "") -> list[PokemonCard]:
    """The likeliest first: a much-played card, then a legal one, and of those the one whose name is exact."""
    exact = {each.name for each in meanings if not each.is_short}
    names = dict.fromkeys(each.name for each in meanings)
    printings = (card for name in names for card in cards.cards.by_name[fold(name)])
    different = [card for card in cards.likeliest_first(printings) if not part or part in moves_of(card)]

    def likelihood(card: PokemonCard) -> tuple[bool, ...]:
        is_played = cards.rank(card) < WELL_KNOWN
        has_text = is_played or not card.is_pokemon or bool(card.stats.abilities)
        return is_played, cards.is_legal(card), card.name in exact, bool(card.marks), has_text

    return sorted(different, key=likelihood, reverse=True)


def best_described(
    cards: Pool, meant: Sequence[PokemonCard], exact: Collection[str], text: str
) -> PokemonCard:
    """The likeliest, unless the question tells of what another's text does."""
    said = {stem(word) for word in text.split() if word.isalnum() and word not in FILLER}
    said -= set(map(stem, _ON_EVERY_CARD.split()))
    rivals = [card for card in meant[1:] if card.marks][:_MOST_COMPARED]
    if len(said) < _CLEAR_LEAD or not rivals:
        return meant[0]

    def fit(card: PokemonCard) -> int:
        shared = max((len(said & cards.words_of(part)) for part in cards.script(card).parts()), default=0)
        return shared + (card.name in exact)

    best = max(rivals, key=fit)
    lead = _CLEAR_LEAD + cards.is_played(meant[0])
    return best if fit(best) >= fit(meant[0]) + lead else meant[0]
