"""Whether one card stops another, and whether a text works despite the other cards."""

from itertools import chain, islice

from judge.ask.pokemon.concluding.allowing import may
from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding, cause_name, difference, is_lost, reading_of, texts_of
from judge.ask.pokemon.judging import ILLEGAL, Trial
from judge.ask.pokemon.observing import FIGURES, Fact
from judge.ask.pokemon.saying import Speaker, sentence
from judge.ask.pokemon.staging.deeds import Deed, standing_parts
from judge.ask.pokemon.staging.provoking import provocations
from judge.ask.pokemon.story import Subject
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.vocabulary.forms import Trigger
from judge.engine.pokemon.vocabulary.traits import ExtraHp

_MOST_WALLED = 16
_UNITS = {"damage": (1,), "counters": (1, 10)}


def stops(inquiry: Inquiry) -> Finding | None:
    claim, is_of_kind = inquiry.claim, inquiry.is_of_kind
    causes = [claim.cause] if claim.cause else inquiry.causes([inquiry.actor()])
    if not causes or not (trial := inquiry.trial(causes)):
        return None
    if claim.figure is not None:
        return _stops_the_figure(inquiry, trial, causes)
    changed = {fact: pair for fact, pair in trial.changed_by(causes).items() if fact.kind != "shed"}
    found, before = difference(trial, causes, changed), trial.facts(trial.without(*causes))
    if any(is_lost(fact, pair) and (fact == ILLEGAL or is_of_kind(fact)) for fact, pair in changed.items()):
        is_whole = trial.played.breach or not Speaker(trial).facts(trial.played.facts, leaving_out=changed)
        return found.concluded(bool(is_whole) or not claim.needs_all)
    is_at_stake = ILLEGAL not in before and (not claim.kinds or any(map(is_of_kind, before)))
    is_altered = any(map(is_of_kind, changed))
    if is_altered and any(fact.kind == "silenced" for fact in trial.played.facts):
        return found.concluded(True)
    is_clear = is_at_stake and not is_altered and inquiry.is_fair(trial, causes)
    # More HP stops nothing, and yet it is not got past.
    is_no_wall = any(Deed("play", part).has(ExtraHp) for each in causes for part in texts_of(trial, each))
    return found.concluded(False if is_clear and not (claim.is_opposite and is_no_wall) else None)


def _stops_the_figure(inquiry: Inquiry, usual: Trial, causes: list[Subject]) -> Finding:
    """A figure picks out one part of an attack, and what becomes of the rest is no answer."""
    others = islice(inquiry.trials([(usual.plan.actor, usual.plan.deed)]), _MOST_WALLED)
    for trial in chain([usual], others):
        changed, figured = trial.changed_by(causes), _figured(inquiry, trial, causes)
        fates = [(fact, changed[fact]) for fact in (*figured, ILLEGAL) if fact in changed]
        if figured and fates:
            is_stopped = any(is_lost(*each) for each in fates)
            return difference(trial, causes, changed).concluded(is_stopped or None)
    found = difference(usual, causes, usual.changed_by(causes))
    if usual.played.breach or not (_figured(inquiry, usual, causes) and inquiry.is_fair(usual, causes)):
        return found.concluded(None)
    lead = f"{cause_name(usual, causes)} does not stop the {inquiry.claim.figure}"
    return found.after(lead).concluded(False)


def _figured(inquiry: Inquiry, trial: Trial, causes: list[Subject]) -> list[Fact]:
    """The harm of that size, were nothing to stop it. Six counters are also called "the 60"."""
    return [
        fact
        for fact, amount in trial.facts(trial.without(*causes)).items()
        if inquiry.is_of_kind(fact)
        and any(inquiry.claim.figure == amount * unit for unit in _UNITS.get(fact.kind, ()))
    ]


def works(inquiry: Inquiry) -> Finding | None:
    claim, story, subject = inquiry.claim, inquiry.story, inquiry.claim.cause
    assert subject
    is_felt_later = inquiry.is_lasting(subject) and (
        story.interlude or inquiry.actor([subject]) or not subject.is_pokemon
    )
    is_aimed = subject.is_pokemon and any(each.is_target for each in story.subjects)
    if not (subject.is_in_use and inquiry.deeds(subject)) or (is_felt_later and not is_aimed):
        return _standing_text_works(inquiry, subject)
    claim.actor, claim.cause = subject, None
    if not inquiry.causes([subject]):
        found = may(inquiry)
        if found and found.is_so and not Speaker(found.trial).facts(found.trial.played.facts):
            return _of_nothing_done(found)
        return found.concluded(None) if found and found.is_so and story.subjects[1:] else found
    if not (found := stops(inquiry)):
        return None
    if found.trial.played.breach:
        return found.concluded(False)
    is_partial = found.is_so and not claim.kinds and Speaker(found.trial).facts(inquiry.asked(found.trial))
    return found.concluded(None if found.is_so is None or is_partial else not found.is_so)


def _of_nothing_done(found: Finding) -> Finding:
    trial = found.trial
    text = f"{sentence(f'{Speaker(trial).action} does nothing here')} {reading_of(trial, [trial.plan.actor])}"
    is_told_why = trial.story.absent or trial.story.has_no_stadium
    return found._replace(text=text, is_so=False if is_told_why else None)


def _standing_text_works(inquiry: Inquiry, subject: Subject) -> Finding | None:
    _fell_its_holder(inquiry, subject)
    if not (trial := _walled_trial(inquiry, subject) or inquiry.trial([subject])):
        return None
    changes = trial.changed_by([subject]).items()
    changed = {fact: pair for fact, pair in changes if _counts(inquiry, trial, fact)}
    found = difference(trial, [subject], changed)
    if changed:
        return found.concluded(True)
    for wall in inquiry.causes([subject, trial.plan.actor]):
        if trial.changed_by([subject], [wall]):
            told = difference(trial, [wall], trial.changed_by([wall]))
            lead = f"{cause_name(trial, [wall])} stops {cause_name(trial, [subject])}"
            return told.after(lead).concluded(False)
    is_idle = not trial.played.breach and texts_of(trial, subject) and inquiry.is_fair(trial, [subject])
    return found.concluded(False if is_idle else None)


def _fell_its_holder(inquiry: Inquiry, card: Subject) -> None:
    """A card that waits for a Knock Out can be seen to work only if there is one."""
    triggers = (each for part in standing_parts(inquiry.cards, card) for each in part.forms(Trigger))
    actor, subjects = inquiry.claim.actor, inquiry.story.subjects
    if not (actor and card.is_attached and any(each.event == "is Knocked Out" for each in triggers)):
        return
    pokemon = [each for each in subjects if each.is_pokemon and each is not actor]
    if not pokemon:
        pokemon = [Subject(Blank().card, blank=Blank())]
        subjects += pokemon
    if len(pokemon) == 1 and card.holder in (None, *pokemon) and not pokemon[0].has_a_state:
        card.holder, pokemon[0].falls = pokemon[0], True


def _counts(inquiry: Inquiry, trial: Trial, fact: Fact) -> bool:
    """Where it is asked whether a text works on one Pokémon, what it does to a stand-in is no answer."""
    about, actor = inquiry.about(trial), trial.id_of(trial.plan.actor)
    is_its_doing = (
        about in (actor, trial.id_of(inquiry.claim.cause or trial.plan.actor)) and fact.kind not in FIGURES
    )
    is_of_it = about in (None, fact.who) or is_its_doing or fact.kind == "illegal"
    return is_of_it and (fact == ILLEGAL or inquiry.is_of_kind(fact))


def _walled_trial(inquiry: Inquiry, subject: Subject) -> Trial | None:
    """A board on which another card of the question keeps this one from working."""
    actor = inquiry.actor([subject])
    if actor and (actor is inquiry.claim.actor or actor.part or actor.verb):
        actions, walls = inquiry.actions(actor), inquiry.causes([subject, actor])
    else:
        actions, walls = list(provocations(inquiry.cards, subject, [])), inquiry.causes([subject])
    tried = islice(inquiry.trials(actions), _MOST_WALLED if walls else 0)
    return next(
        (each for each in tried if each.changed_by([subject], walls) and not each.changed_by([subject])), None
    )


def of_standing_text(inquiry: Inquiry, subject: Subject) -> Finding | None:
    """What was taken for the actor has nothing to use, so the question is whether its text works."""
    claim = inquiry.claim
    if claim.ask not in ("may", "stops") or not standing_parts(inquiry.cards, subject):
        return None
    wall = claim.cause or next(iter(inquiry.causes([subject])), None)
    claim.actor, claim.verb, claim.cause, claim.kinds = None, None, subject, ()
    found = _standing_text_works(inquiry, subject)
    if not found or found.is_so is None or claim.ask == "may":
        return found
    if found.is_so and wall and not found.trial.changed_by([wall]):
        lead = f"{cause_name(found.trial, [wall])} does not stop {cause_name(found.trial, [subject])}"
        return found.after(lead).concluded(False)
    lessened = found.trial.changed_by([wall]) if wall and found.is_so else {}
    if wall and any(is_lost(*each) for each in lessened.items()):
        return difference(found.trial, [wall], lessened).concluded(not claim.needs_all)
    return found.concluded(True if found.interacts and not found.is_so else None)
