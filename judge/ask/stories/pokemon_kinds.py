"""A Pokémon card as a story needs it: its kind and, for a Trainer, how hard it is to take back."""

from cards.catalogue.pokemon import PokemonCard
from judge.ask.named import Named
from judge.ask.question import Question
from judge.engine.games import rules_for
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.vocabulary.cards import Draw, DrawUpTo
from judge.engine.pokemon.vocabulary.destinations import To
from judge.engine.pokemon.vocabulary.forms import effect_of
from judge.engine.pokemon.vocabulary.places import Zone
from judge.engine.pokemon.vocabulary.positions import Switch
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.terms import Effect

# Much-played Supporters that the engine has no reading of.
_UNREAD = {
    "reshuffles": ("Iono", "N", "Cynthia", "Marnie", "Roxanne"),
    "draws": ("Lillie", "Mars", "Professor Sycamore", "Professor Juniper"),
    "public": ("Guzma", "Lysandre"),
}


def kind_and_effect(named: Named, question: Question) -> str:
    """Such as `pokemon`, `ability`, `stadium` or `supporter_draws`."""
    card = named.card
    assert isinstance(card, PokemonCard)
    if named.move or card.category != "Trainer":
        return named.move or ("pokemon" if card.is_pokemon else "energy")
    if card.kind not in ("Supporter", "Item"):
        return card.kind.lower()
    rules = rules_for(question.game, question.cards)
    assert isinstance(rules, PokemonRules)
    known = next((effect for effect, names in _UNREAD.items() if card.name in names), "")
    return f"{card.kind.lower()}_{known or _hardest_to_undo(effect_of(rules.library.script(card).own))}"


def _hardest_to_undo(effect: Effect | None) -> str:
    parts = list(effect.walk()) if effect else []
    moves = [
        (part.place.zone, part) for part in parts if isinstance(part, Take) and isinstance(part.place, Zone)
    ]
    if any(zone == "hand" and _buries_everything(take) for zone, take in moves):
        return "reshuffles"
    if any(isinstance(part, Draw | DrawUpTo) for part in parts):
        return "draws"
    if any(zone == "deck" for zone, _ in moves):
        return "searches"
    return "public" if any(isinstance(part, Switch) for part in parts) else "other"


def _buries_everything(take: Take) -> bool:
    return isinstance(take.to, To) and take.to.landing != "discard" and take.wanted[0].how == "all"
