"""How two cards bear on each other, where nothing is asked but their names."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice

from cards.catalogue.pokemon import PokemonCard
from judge.ask.answer import Changer
from judge.ask.pokemon.explaining import Finding, cause_name, difference, source_of
from judge.ask.pokemon.judging import Difference, Trial
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.searching import is_well_staged, trials
from judge.ask.pokemon.staging.casting import Plan, helps_its_owner_act
from judge.ask.pokemon.staging.deeds import Deed, deeds_of, standing_parts, terms_of
from judge.ask.pokemon.staging.provoking import provocations
from judge.ask.pokemon.staging.reach import outward_rules, reaches
from judge.ask.pokemon.story import Claim, Story, Subject, Verb
from judge.engine.pokemon.vocabulary.destinations import Evolving
from judge.engine.pokemon.vocabulary.filters import ANY, HasAbility, HasAttack, Named
from judge.engine.pokemon.vocabulary.harm import Counters
from judge.engine.pokemon.vocabulary.history import Earlier
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.places import AttachedTo
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.traits import CannotPlay

NO_EFFECT = "no effect on each other"
MOST_PLAYED = 150
_MOST_TRIALS = 24
_PILES = {"deck": " from the deck", "discard": " from the discard pile"}


def between(
    cards: Pool, story: Story, one: Subject, other: Subject, assuming: Mapping[str, str]
) -> Finding | None:
    """What each does to the other, or else that neither does anything."""
    each_way = (_first_effect(cards, story, *pair, assuming) for pair in ((one, other), (other, one)))
    if found := list(filter(None, each_way)) or list(islice(_takings(cards, story, one, other), 1)):
        return found[0].adding(*(each.text for each in found[1:])).concluded(None)
    text = sentence(f"{title(one)} and {title(other)} have {NO_EFFECT}")
    for actor in (other, one):
        verb: Verb | None = "play" if actor.card.kind == "Stadium" else None
        deeds = deeds_of(cards, actor, verb) or deeds_of(cards, actor, "retreat")
        for trial in trials(cards, story, [(actor, deed) for deed in deeds], assuming):
            if not trial.played.breach:
                idle = Finding(trial, text, source_of(trial.played, None), interacts=False)
                return idle.adding(*_type_advantages(one.card, other.card))
    return None


def _type_advantages(*pair: PokemonCard) -> Iterator[str]:
    for attacker, hit in (pair, pair[::-1]):
        for name, modifiers in (("Weakness", hit.stats.weaknesses), ("Resistance", hit.stats.resistances)):
            if attacker.is_pokemon and any(each.type in attacker.types for each in modifiers):
                yield f"But {hit.name} has {name} to the type of {attacker.name}."


@lru_cache(maxsize=512)
def changers(cards: Pool, card: PokemonCard) -> tuple[Changer, ...]:
    """The much-played cards that change what this one does."""
    if any(part.reading is None for part in cards.script(card).parts()):
        return ()
    found = []
    for other in cards.much_played[:MOST_PLAYED]:
        cause, affected = Subject(other), Subject(card)
        if finding := _first_effect(cards, Story([cause, affected]), cause, affected, {}):
            found.append(Changer(other, finding.text, finding.source))
    return tuple(found)


def _first_effect(
    cards: Pool, story: Story, cause: Subject, affected: Subject, assuming: Mapping[str, str]
) -> Finding | None:
    pair = cause.card.function, affected.card.function
    is_usual = not assuming and _is_bare(story) and all(cards.is_played(each.card) for each in story.subjects)
    if is_usual and pair in cards.idle_pairs:
        return None
    found = next(_effects(cards, story, cause, affected, assuming), None)
    if is_usual and not found:
        cards.idle_pairs.add(pair)
    return found


def _is_bare(story: Story) -> bool:
    """Whether it holds nothing but the cards."""
    return story == Story(story.subjects) and all(
        vars(each) == vars(Subject(each.card, namesakes=each.namesakes, key=each.key))
        for each in story.subjects
    )


def _effects(
    cards: Pool, story: Story, cause: Subject, affected: Subject, assuming: Mapping[str, str]
) -> Iterator[Finding]:
    """The ways in which one card changes what another does."""
    story = replace(story, claim=Claim("open", cause=cause))
    for deed in deeds_of(cards, affected, affected.verb):
        if _may_bear_on(cards, cause, deed):
            changed = filter(
                is_well_staged, _changed_trials(cards, story, cause, [(affected, deed)], assuming)
            )
            yield from (difference(each, [cause], each.changed_by([cause])) for each in islice(changed, 1))
    if outward_rules(cards, cause.card):
        yield from _on_standing_text(cards, story, cause, affected, assuming)
        if affected.is_pokemon and standing_parts(cards, cause):
            yield from _on_the_pokemon(cards, story, cause, affected, assuming)


def _may_bear_on(cards: Pool, cause: Subject, deed: Deed) -> bool:
    """Spares the boards on which a card has no means of mattering."""
    own = deeds_of(cards, cause)
    if deed.has(Evolving) and cause.is_pokemon:
        # It would be taken for the Pokémon that evolves, which its stand-in could not be.
        return any(Deed("play", part).has(CannotPlay) for part in cards.script(cause.card).parts())
    if _reaches(cards, cause, [deed]):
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


def _reaches(cards: Pool, cause: Subject, deeds: Iterable[Deed]) -> bool:
    return any(reaches(rule, deed) for deed in deeds for rule in outward_rules(cards, cause.card))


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
    return not is_rule and (deed is None or bool(trial.played.start.marks))


def _on_standing_text(
    cards: Pool, story: Story, cause: Subject, affected: Subject, assuming: Mapping[str, str]
) -> Iterator[Finding]:
    """The affected card's own effect must differ."""
    if not outward_rules(cards, affected.card):
        return
    texts = standing_parts(cards, affected)
    actions = (
        (doer, deed)
        for doer, deed in provocations(cards, affected, [])
        if _reaches(cards, cause, [deed, *(deed._replace(part=part) for part in texts)])
    )
    for trial in _changed_trials(cards, story, cause, actions, assuming):
        alone = trial.changed_by([affected], [cause])
        changed = {fact: pair for fact, pair in trial.changed_by([cause]).items() if fact in alone}
        if changed and not _is_alike(alone, trial.changed_by([affected])):
            lead = f"{cause_name(trial, [cause])} changes what {cause_name(trial, [affected])} does"
            yield difference(trial, [cause], changed).after(lead)


def _on_the_pokemon(
    cards: Pool, story: Story, cause: Subject, affected: Subject, assuming: Mapping[str, str]
) -> Iterator[Finding]:
    """The affected card must be the Pokémon that things happen to."""
    actions, meet = provocations(cards, cause, [affected]), partial(_can_meet, cards, cause, affected)
    for trial in _changed_trials(cards, story, cause, actions, assuming, meet):
        if trial.plan.deed.verb == "attack" and trial.plan.actor.blank and helps_its_owner_act(cards, cause):
            # Any Pokémon would take the more for a stronger attack.
            return
        kinds = ("illegal", "counters") if trial.plan.actor is affected else ()
        changes = trial.changed_by([cause]).items()
        own = {
            fact: pair for fact, pair in changes if fact.who == trial.id_of(affected) or fact.kind in kinds
        }
        if own and is_well_staged(trial):
            yield difference(trial, [cause], own)


def _can_meet(cards: Pool, cause: Subject, affected: Subject, plan: Plan) -> bool:
    """Whether the Pokémon is where a stand-in's attack lands, and holds the card if it is one to attach."""
    role, striker = plan.roles[affected], plan.actor.blank
    if striker and plan.deed.verb == "attack":
        lands = "Bench" if "bench" in striker.attack else "Active"
        if role.player == plan.player or role.spot != lands:
            return False
    hits_back = any(Deed("attack", part).has(Counters) for part in standing_parts(cards, cause))
    is_held = plan.roles[cause][:2] == role[:2]
    return is_held or not cause.is_attached or (hits_back and plan.actor is affected)


def _changed_trials(
    cards: Pool,
    story: Story,
    cause: Subject,
    actions: Iterable[tuple[Subject, Deed]],
    assuming: Mapping[str, str],
    only: Callable[[Plan], bool] = lambda plan: True,
) -> Iterator[Trial]:
    def is_worth_playing(plan: Plan) -> bool:
        deed = plan.roles[cause].deed
        return (deed is None or deed.has(Lasting)) and only(plan)

    for trial in islice(trials(cards, story, actions, assuming, is_worth_playing), _MOST_TRIALS):
        if _is_about_the_pair(trial, cause) and trial.changed_by([cause]):
            yield trial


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
                        got = title(sought, sought.card.name) + _PILES.get(trial.plan.roles[wanted].spot, "")
                        text = sentence(f"{Speaker(trial).action} can get {got}")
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
