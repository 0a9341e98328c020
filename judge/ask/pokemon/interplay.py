"""How two cards bear on each other, where nothing is asked but their names."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.casting import Deed, deeds_of, standing_parts
from judge.ask.pokemon.explaining import Finding, cause_name, difference, source_of
from judge.ask.pokemon.fitting import terms_of
from judge.ask.pokemon.judging import Difference, Trial, is_well_staged, trials
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.provoking import provocations
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.story import Claim, Story, Subject
from judge.engine.pokemon.vocabulary.filters import ANY, HasAbility, HasAttack, Named
from judge.engine.pokemon.vocabulary.history import Earlier
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.places import AttachedTo
from judge.engine.pokemon.vocabulary.taking import Take

_MOST_TRIALS = 24


def interplay(
    cards: Pool, story: Story, one: Subject, other: Subject, assuming: Mapping[str, str]
) -> list[Finding]:
    """What each does to the other. Empty where neither does anything."""
    found = (next(effects(cards, story, *pair, assuming), None) for pair in ((one, other), (other, one)))
    return [each for each in found if each] or list(islice(_takings(cards, story, one, other), 1))


def effects(
    cards: Pool, story: Story, cause: Subject, affected: Subject, assuming: Mapping[str, str]
) -> Iterator[Finding]:
    """The ways in which one card changes what another does."""
    story = replace(story, claim=Claim("open", cause=cause))
    deeds = [deed for deed in deeds_of(cards, affected, affected.verb) if _may_bear_on(cards, cause, deed)]
    for deed in deeds:
        for trial in islice(trials(cards, story, [(affected, deed)], assuming), _MOST_TRIALS):
            if (
                (changed := trial.changed_by([cause]))
                and _is_about_the_pair(trial, cause)
                and is_well_staged(trial)
            ):
                yield difference(trial, [cause], changed)
                break
    if _may_bear_on(cards, cause, Deed("end")):
        yield from _on_standing_text(cards, story, cause, affected, assuming)


def _may_bear_on(cards: Pool, cause: Subject, deed: Deed) -> bool:
    """Spares the boards on which a card has no means of mattering."""
    own = deeds_of(cards, cause)
    if standing_parts(cards, cause) or any(each.has(Lasting) for each in own):
        return True
    wanted = (
        term
        for term in (terms_of(deed.part) if deed.part else ())
        if isinstance(term, Named | HasAbility | HasAttack)
    )
    is_called_for = any(cards.fits(term, cause.card) for term in wanted)
    return (
        is_called_for
        or (deed.verb == "attack" and "Tera" in cause.card.tags)
        or (deed.has(Earlier) and bool(own))
    )


def _is_about_the_pair(trial: Trial, cause: Subject) -> bool:
    """One Supporter a turn, say, is a rule of the game and no doing of the first card."""
    deed = trial.plan.roles[cause].deed
    breach = trial.played.breach
    is_rule = (
        breach is not None
        and deed is not None
        and deed.part is not None
        and deed.part.name not in breach.message
    )
    return not is_rule and (deed is None or deed.has(Lasting))


def _on_standing_text(
    cards: Pool, story: Story, cause: Subject, affected: Subject, assuming: Mapping[str, str]
) -> Iterator[Finding]:
    """The affected card's own effect must differ, or it must be the Pokémon that things happen to."""
    for trial in islice(trials(cards, story, provocations(cards, affected, []), assuming), _MOST_TRIALS):
        alone = trial.changed_by([affected], [cause])
        if alone and _is_about_the_pair(trial, cause) and not _is_alike(alone, trial.changed_by([affected])):
            changed = {fact: pair for fact, pair in trial.changed_by([cause]).items() if fact in alone}
            if changed:
                found = difference(trial, [cause], changed)
                lead = sentence(
                    f"{cause_name(trial, [cause])} changes what {cause_name(trial, [affected])} does"
                )
                yield found._replace(text=f"{lead} {found.text}")
                return
    if affected.is_pokemon:
        for trial in islice(
            trials(cards, story, provocations(cards, cause, [affected]), assuming), _MOST_TRIALS
        ):
            piece = trial.id_of(affected)
            changed = trial.changed_by([cause])
            is_own_deed = trial.plan.actor is affected
            own = {
                fact: pair
                for fact, pair in changed.items()
                if fact.who == piece or (is_own_deed and fact.kind in ("illegal", "counters"))
            }
            if own and _is_about_the_pair(trial, cause) and is_well_staged(trial):
                yield difference(trial, [cause], own)
                return


def _is_alike(one: Difference, other: Difference) -> bool:
    return {fact: after - before for fact, (before, after) in one.items()} == {
        fact: after - before for fact, (before, after) in other.items()
    }


def _takings(cards: Pool, story: Story, one: Subject, other: Subject) -> Iterator[Finding]:
    """A search or a recovery that can find the other card."""
    for user, sought in ((one, other), (other, one)):
        for deed in deeds_of(cards, user):
            if _describes(cards, deed, sought.card):
                wanted = replace(sought, is_taken=True)
                told = replace(
                    story, subjects=[wanted if each is sought else each for each in story.subjects]
                )
                for trial in islice(trials(cards, told, [(user, deed)], {}), 2):
                    if trial.played.prompter.was_chosen and not trial.played.breach:
                        text = sentence(f"{Speaker(trial).action} can take {title(sought, sought.card.name)}")
                        yield Finding(trial, text, source_of(trial.played, None))


@lru_cache(maxsize=8192)
def _describes(cards: Pool, deed: Deed, card: PokemonCard) -> bool:
    takes = (term for term in (terms_of(deed.part) if deed.part else ()) if isinstance(term, Take))
    wanted = (
        some.cards
        for take in takes
        for some in take.wanted
        if card.category == "Energy" or card.kind == "Tool" or not isinstance(take.place, AttachedTo)
    )
    return any(each != ANY and cards.fits(each, card) for each in wanted)
