"""Whether an Ability that greets a Pokémon's arrival works when another card puts it into play."""

from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding, source_of
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.searching import best
from judge.ask.pokemon.staging.deeds import Deed, deeds_of
from judge.ask.pokemon.story import Subject
from judge.engine.pokemon.vocabulary.destinations import Evolving, OntoBench


def carrier_of(inquiry: Inquiry, pokemon: Subject) -> Subject | None:
    """The card that brings it into play, where that is what the question tells of."""
    if not _greeting(inquiry, pokemon):
        return None
    others = (each for each in inquiry.story.named if each.card != pokemon.card)
    return next(
        (each for each in others if any(deed.has(Evolving, OntoBench) for deed in inquiry.deeds(each))), None
    )


def _greeting(inquiry: Inquiry, pokemon: Subject) -> Deed | None:
    deeds = deeds_of(inquiry.cards, pokemon) if pokemon.card.is_pokemon else []
    return next((deed for deed in deeds if deed.is_an_arrival and deed.part), None)


def on_arrival(inquiry: Inquiry, pokemon: Subject, carrier: Subject) -> Finding | None:
    greeting = _greeting(inquiry, pokemon)
    assert greeting
    assert greeting.part
    ability, pokemon.is_taken, pokemon.is_target, pokemon.verb = greeting.part, True, False, None
    trial = best(inquiry.trials(inquiry.actions(carrier)))
    if not trial or all(each.card != pokemon.card for each in trial.played.resolution.board.pokemon):
        return None
    is_so = any(ability.name in step.text for step in trial.played.steps)
    told = (
        f"{title(pokemon, ability.name)} {'works' if is_so else 'does not work'} with {Speaker(trial).action}"
    )
    text = f"{sentence(told)} {ability.name}: {ability.description}"
    return Finding(trial, text, source_of(trial.played, None), is_so)
