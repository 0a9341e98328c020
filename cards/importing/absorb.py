"""Takes records into a game's catalogue, and says which of them were news."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from cards.catalogue.card import Card
from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.pokemon_index import PokemonIndex
from cards.catalogue.shipped import shipped_palworld, shipped_pocket, shipped_pokemon
from cards.importing import palworld_merge, pocket_merge, pokemon_merge, translations
from cards.importing.records import BY_HAND, PrintedText, Records, text_hash


@dataclass
class Absorbed:
    cards: CardIndex[Card]
    news: Records = field(default_factory=Records)
    """The records that changed something, and every printed text under the catalogue's own ids."""
    unknown_sets: set[str] = field(default_factory=set)
    """Sets that cards were given for, with no record of their own and so no release date."""


def _palworld(stored: Records, found: Records, generation: int) -> Absorbed:
    merge = palworld_merge.PalworldMerge(shipped_palworld())
    news = Records()
    kept = {id(card) for card in stored.palworld}
    for card in palworld_merge.in_rank_order([*stored.palworld, *found.palworld]):
        if merge.add_card(card) and id(card) not in kept:
            news.palworld.append(card)
    news.palworld_sets = list(dict.fromkeys(found.palworld_sets))
    cards = merge.result(generation, [*stored.palworld_sets, *found.palworld_sets])
    news.texts = [
        text._replace(card_id=printing.function)
        for text in found.texts
        if text.game == PALWORLD and (printing := cards.get(text.card_id))
    ]
    return Absorbed(cards, news)


def _pokemon(stored: Records, found: Records, generation: int) -> Absorbed:
    merge = pokemon_merge.PokemonMerge(shipped_pokemon())
    news, unknown_sets = Records(), set()
    kept = {id(record) for record in (*stored.pokemon_sets, *stored.pokemon)}
    new_sets = [each for each in [*stored.pokemon_sets, *found.pokemon_sets] if merge.add_set(each)]
    own_ids: dict[tuple[str, str], str] = {}
    for card in pokemon_merge.in_rank_order([*stored.pokemon, *found.pokemon]):
        identified = merge.identify(card)
        if identified is None:
            unknown_sets |= {card.set_id} - {""}
        elif card.source == BY_HAND and merge.with_code(identified):
            merge.lend_mark(identified)
        else:
            if merge.add_card(identified) and id(card) not in kept:
                news.pokemon.append(identified)
            if merge.is_same_card(identified):
                own_ids[card.source, card.id] = identified.id
    cards = merge.result(generation)
    news.pokemon_sets = [each for each in new_sets if id(each) not in kept and each.id in cards.sets]
    news.texts = [
        PrintedText(POKEMON, own_ids[text.source, text.card_id], text.text, text.source)
        for text in found.texts
        if text.game == POKEMON and (text.source, text.card_id) in own_ids
    ]
    cards.wordings = _new_wordings(cards, [*stored.texts, *news.texts])
    news.pokemon_names = translations.new_names(cards, stored.pokemon_names, found.translations)
    cards.translations = translations.with_names(
        cards.translations, [*stored.pokemon_names, *news.pokemon_names]
    )
    return Absorbed(cards, news, unknown_sets)


def _pocket(stored: Records, found: Records, generation: int) -> Absorbed:
    merge = pocket_merge.PocketMerge(shipped_pocket())
    kept = {id(record) for record in (*stored.pocket_sets, *stored.pocket)}
    sets, cards = [*stored.pocket_sets, *found.pocket_sets], [*stored.pocket, *found.pocket]
    news = Records(
        pocket_sets=[each for each in sets if merge.add_set(each) and id(each) not in kept],
        pocket=[
            each
            for each in pocket_merge.in_rank_order(cards)
            if merge.add_card(each) and id(each) not in kept
        ],
    )
    return Absorbed(merge.result(generation), news)


def _new_wordings(cards: PokemonIndex, texts: Iterable[PrintedText]) -> dict[str, str]:
    wordings = {}
    for game, card_id, text, _ in texts:
        card, shipped = cards.get(card_id), shipped_pokemon().get(card_id)
        is_new = game == POKEMON and card and not (shipped and shipped.text_hash == card.text_hash)
        if card and is_new and text_hash(text) == card.text_hash:
            wordings[card_id] = text
    return wordings


_BY_GAME: dict[str, Callable[[Records, Records, int], Absorbed]] = {
    PALWORLD: _palworld,
    POKEMON: _pokemon,
    POCKET: _pocket,
}


def absorb(game: str, stored: Records, found: Records, generation: int = 0) -> Absorbed:
    """Merges the shipped catalogue, the records stored earlier and those just found."""
    return _BY_GAME[game](stored, found, generation)
