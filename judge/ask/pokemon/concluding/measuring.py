"""Whether something happens, how much of it, and whether a card changes that."""

from collections.abc import Sequence
from dataclasses import replace

from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding, difference, is_lost, outcome, reading_of, source_of
from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.observing import FIGURES, Fact, Facts
from judge.ask.pokemon.saying import Speaker, sentence
from judge.ask.pokemon.staging.casting import helps_its_owner_act
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.steps import opponent
from judge.engine.pokemon.vocabulary.attacks import Base, Bonus
from judge.engine.pokemon.vocabulary.taking import Take
from judge.engine.pokemon.vocabulary.terms import listed

_MOST_STATED = 3
_DAMAGE = ("damage",)
_NEED_A_DETAIL = ((), ("effects",), ("condition",), ("taken",))


def changes(inquiry: Inquiry) -> Finding | None:
    cause = inquiry.claim.cause
    return _moved(inquiry, trial, [cause]) if cause and (trial := inquiry.trial([cause])) else None


def _moved(inquiry: Inquiry, trial: Trial, causes: Sequence[Subject]) -> Finding:
    claim, changed = inquiry.claim, trial.changed_by(causes)
    asked = {
        fact: (before, after)
        for fact, (before, after) in changed.items()
        if inquiry.is_asked(trial, fact) and (after - before) * claim.direction >= 0
        # Damage that lands on another Pokémon has not been raised.
        if before or fact.kind != "damage" or claim.direction <= 0
    }
    found = difference(trial, causes, asked or changed)
    if trial.played.breach:
        return found.concluded(None)
    if not asked and claim.figure == 0 and 0 in inquiry.asked(trial).values():
        # It is free already, with this card or without.
        return _stating(inquiry, trial, inquiry.asked(trial), causes)
    if not asked:
        is_clear = inquiry.is_fair(trial, causes) and bool(claim.kinds or not changed)
        return found.concluded(False if is_clear else None)
    if not all(trial.takes_part(each) for each in trial.others if each.is_target):
        return found
    figures = {figure for before, after in asked.values() for figure in (after, abs(after - before))}
    return found.concluded(True if claim.figure in (None, *figures) else False if claim.figure == 0 else None)


def happens(inquiry: Inquiry) -> Finding | None:
    claim = inquiry.claim
    causes = (
        [claim.cause] if claim.cause else inquiry.causes([inquiry.actor()] * (not claim.is_about_a_figure))
    )
    if not (trial := inquiry.trial(causes if claim.cause or claim.direction else ())):
        return None
    if trial.played.breach:
        is_misaimed = any(each.is_target and each.is_attack for each in trial.others)
        is_forced = trial.played.prompter.was_barred and (claim.cause or claim.direction or is_misaimed)
        return outcome(trial).concluded(None if is_forced else False)
    if claim.direction and not claim.cause and not (causes and trial.changed_by(causes)):
        # No other card adds anything, so the extra that is asked about may be the actor's own.
        if claim.kinds == _DAMAGE and claim.direction > 0 and trial.plan.deed.has(Bonus):
            return (
                _bonus(inquiry)
                if not any(helps_its_owner_act(inquiry.cards, each) for each in causes)
                else None
            )
        if (
            claim.kinds != _DAMAGE
            and trial.plan.deed.part
            and trial.plan.deed.part.reading
            and not claim.is_about_a_figure
        ):
            return _stating(inquiry, trial, inquiry.asked(trial), causes)
    if causes and (claim.direction or (claim.cause and claim.kinds != ("knocked out",))):
        return _moved(inquiry, trial, causes)
    asked = inquiry.asked(trial) if claim.kinds else _on_targets(trial)
    found = _stating(inquiry, trial, asked or (trial.facts(trial.played) if claim.detail else {}), causes)
    return found.concluded(_is_so(inquiry, trial, asked, causes))


def _is_so(inquiry: Inquiry, trial: Trial, asked: Facts, causes: Sequence[Subject]) -> bool | None:
    claim = inquiry.claim
    if claim.direction or trial.merit(())[0] or not (claim.kinds or trial.targets):
        was_shielded = causes and any(is_lost(*each) for each in trial.changed_by(causes).items())
        return False if was_shielded and not asked else None
    if (
        asked
        and not claim.kinds
        and causes
        and any(is_lost(*each) for each in trial.changed_by(causes).items())
    ):
        # Part of it lands, so a plain yes would mislead.
        return None
    if asked and claim.figure is not None:
        return any(
            n == claim.figure or (fact.kind == "room" and n > claim.figure) for fact, n in asked.items()
        )
    if claim.kinds == ("taken",) and not asked and not trial.plan.deed.has(Take):
        return None
    is_only_counters = claim.kinds == _DAMAGE and _has(trial.facts(trial.played), "counters")
    return None if is_only_counters and not asked else bool(asked)


def _has(facts: Facts, *kinds: str) -> bool:
    return any(fact.kind in kinds for fact in facts)


def _on_targets(trial: Trial) -> Facts:
    facts = trial.played.facts.items()
    return {fact: n for fact, n in facts if fact.who in trial.targets and fact.kind not in FIGURES}


def _bonus(inquiry: Inquiry) -> Finding | None:
    """Whether an attack does more than is printed, by its own text."""
    if not (found := amount(inquiry)):
        return None
    plan, facts = found.trial.plan, found.trial.played.facts
    moves = inquiry.cards.script(plan.actor.card).moves
    printed = next((move.attack.damage.strip("+×-") for move in moves if move.part == plan.deed.part), "")
    most = max((n for fact, n in facts.items() if fact.kind == "damage"), default=0)
    return found.concluded(None if _has(facts, "weak", "resisted") else most > int(printed or 0))


def amount(inquiry: Inquiry) -> Finding | None:
    """Stand-ins are left plain where they can be, so that no bonus is counted that was not asked for."""
    trial = Inquiry(inquiry.cards, replace(inquiry.story, is_literal=True), inquiry.assuming).trial()
    if not trial or trial.played.breach or not inquiry.asked(trial):
        trial = inquiry.trial()
    if not trial or trial.played.breach:
        return outcome(trial).concluded(None) if trial else None
    asked, kind = inquiry.asked(trial), inquiry.claim.kinds[0]
    if not asked and kind == "damage":
        asked = {fact: n for fact, n in trial.facts(trial.played).items() if fact.kind == "counters"}
    found = _stating(inquiry, trial, asked, inquiry.causes([trial.plan.actor]))
    if kind == "damage":
        modifiers = (step for step in trial.played.steps if step.source.endswith(("weakness", "resistance")))
        found = found.adding(
            *(step.text.partition(", ")[2] for step in modifiers if " becomes " in step.text)
        )
    is_as_printed = _has(asked, "damage") and not trial.plan.deed.has(Bonus, Base)
    return found if is_as_printed or kind in FIGURES else found.adding(reading_of(trial, [trial.plan.actor]))


def _stating(inquiry: Inquiry, trial: Trial, asked: Facts, causes: Sequence[Subject]) -> Finding:
    """The facts that were asked about, and then what any other card did to them."""
    speaker, actor = Speaker(trial), trial.plan.actor
    effective = [each for each in causes if trial.changed_by([each])]
    told = difference(trial, effective, trial.changed_by(effective)) if effective else None
    if told and set(asked) <= set(trial.changed_by(effective)):
        return told
    stated = listed(speaker.fact(*each) for each in list(asked.items())[:_MOST_STATED])
    stated = stated or _denial(inquiry, trial)
    rest = speaker.facts(trial.played.facts, leaving_out=asked)
    if actor in inquiry.story.subjects:
        said = [f"with {speaker.action}, {stated or rest or 'nothing of the kind happens'}"]
        said += [rest] * bool(rest and stated and not asked)
    else:
        said = [stated or rest or "nothing of the kind happens"]
    source = source_of(trial.played, next(iter(asked), None))
    found = Finding(trial, " ".join(map(sentence, said)), source)
    return found.adding(told.text if told else reading_of(trial, [*causes, *[actor] * (not asked)]))


def _denial(inquiry: Inquiry, trial: Trial) -> str:
    if inquiry.claim.kinds[:1] in _NEED_A_DETAIL:
        return ""
    usual = next(iter(trial.targets), trial.played.stage.table.active(opponent(trial.plan.player)).id)
    return Speaker(trial).fact(Fact(inquiry.claim.kinds[0], inquiry.about(trial) or usual), 0)
