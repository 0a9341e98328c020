"""The sentence that says what a card changed on a board, and the step that decides it."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.ask.pokemon.judging import ILLEGAL, Difference, Trial
from judge.ask.pokemon.observing import FIGURES, Fact
from judge.ask.pokemon.playing import Played
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.staging.deeds import standing_parts
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.steps import Step
from judge.engine.pokemon.state.board import Board
from judge.engine.pokemon.state.scene import SOURCES
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.terms import listed

_MOST_DIFFERENCES = 3
_FOLLOWS_FROM_THE_REST = ("attacks", "turn ends", "result")
_FOLLOWS_FROM_HARM = ("knocked out", "prizes")
_SOURCES = {
    "hp": "pokemon:rules:knock-out.hp",
    "retreat": "pokemon:rules:retreat.cost",
    "cost": "pokemon:rules:attack.cost-changes",
    "room": "pokemon:rules:bench.full",
    "weakness": "pokemon:rules:damage.weakness",
    "weak": "pokemon:rules:damage.weakness",
    "resisted": "pokemon:rules:damage.resistance",
    "silenced": "pokemon:rules:abilities.lock",
    "provides": "pokemon:rules:energy.special",
}


class Finding(NamedTuple):
    trial: Trial
    text: str
    source: str
    is_so: bool | None = None
    interacts: bool = True

    @property
    def is_settled(self) -> bool:
        claim = self.trial.story.claim
        return not claim.is_yes_or_no or (claim.is_sure and self.is_so is not None)

    def concluded(self, is_so: bool | None) -> "Finding":
        return self._replace(is_so=is_so)

    def after(self, lead: str) -> "Finding":
        return self._replace(text=f"{sentence(lead)} {self.text}")

    def adding(self, *sentences: str) -> "Finding":
        new = (each for each in sentences if each not in self.text)
        return self._replace(text=" ".join([self.text, *new]))


def is_lost(fact: Fact, amounts: tuple[int, int]) -> bool:
    """Whether the card kept something from happening."""
    if fact == ILLEGAL or fact.kind == "silenced":
        return bool(amounts[1])
    return fact.kind not in FIGURES and not amounts[1]


def texts_of(trial: Trial, subject: Subject) -> list[Part]:
    """Those that were in force on this board."""
    deed = trial.plan.roles[subject].deed
    used = [deed.part] if deed and deed.part and deed.part.reading else []
    return used or standing_parts(trial.cards, subject)


def cause_name(trial: Trial, causes: Sequence[Subject]) -> str:
    def name(subject: Subject) -> str:
        parts = texts_of(trial, subject)
        named = title(subject, parts[0].name if len(parts) == 1 else "")
        deed = trial.plan.roles[subject].deed
        if deed and trial.played.has_earlier_coin and deed.has(Lasting):
            return f"{named} on {'tails' if trial.story.coin is False else 'heads'}"
        return f"a second {named}" if subject.original else named

    return listed(dict.fromkeys(map(name, causes)))


def reading_of(trial: Trial, subjects: Sequence[Subject]) -> str:
    parts = (part for subject in subjects if not subject.blank for part in texts_of(trial, subject))
    return " ".join(dict.fromkeys(f"{part.name}: {part.description}" for part in parts if part.description))


def outcome(trial: Trial) -> Finding:
    """What happens, with nothing to compare it to."""
    speaker, played = Speaker(trial), trial.played
    if played.breach:
        reason = speaker.plain(played.breach.message)
        return Finding(
            trial,
            f"{sentence(f'{speaker.action} is not allowed here')} {sentence(reason)}",
            played.breach.source,
            False,
        )
    facts = speaker.facts(trial.facts(played))
    text = sentence(f"{speaker.action} is allowed{f': {facts}' if facts else ''}")
    return Finding(trial, text, source_of(played, None), True)


def source_of(played: Played, fact: Fact | None) -> str:
    if played.breach:
        return played.breach.source
    if fact and (step := played.step_of(fact)):
        return step.source
    deed = played.stage.plan.deed
    usual = (
        SOURCES[deed.part.kind]
        if deed.part
        else next((step.source for step in played.steps), "pokemon:rules:turn")
    )
    return _SOURCES.get(fact.kind, usual) if fact else usual


def difference(trial: Trial, causes: Sequence[Subject], changed: Difference) -> Finding:
    speaker, played, name = Speaker(trial), trial.played, cause_name(trial, causes)
    is_provoked = trial.plan.actor not in trial.story.subjects
    if played.breach:
        told = outcome(trial)
        lead = (
            f"{name} stops {speaker.action}"
            if changed
            else f"{name} makes no difference, but {speaker.action} is not allowed"
        )
        return told._replace(
            text=f"{sentence(lead)} {sentence(speaker.plain(played.breach.message))}", interacts=bool(changed)
        )
    if not changed:
        facts = speaker.facts(trial.facts(played))
        does = "do" if len(causes) > 1 else "does"
        what = "nothing here" if is_provoked else f"not affect {speaker.action}{f': {facts}' * bool(facts)}"
        lead = f"{name} {does} {what}"
        return Finding(
            trial,
            f"{sentence(lead)} {reading_of(trial, causes)}".strip(),
            _idle_source(trial),
            interacts=False,
        )
    other = trial.without(*causes)
    if ILLEGAL in changed:
        reason = speaker.plain(other.breach.message) if other and other.breach else ""
        text = (
            f"{sentence(f'{name} allows {speaker.action}')} "
            f"{reading_of(trial, causes) or f'Without it: {reason}'}"
        )
        return Finding(
            trial, text, other.breach.source if other and other.breach else source_of(played, None)
        )
    return Finding(
        trial, _changes(speaker, name, changed, is_provoked), _parting_source(trial, causes, changed, other)
    )


def _changes(speaker: Speaker, name: str, changed: Difference, is_provoked: bool) -> str:
    worth_saying = {
        fact: pair for fact, pair in changed.items() if fact.kind not in _FOLLOWS_FROM_THE_REST
    } or changed
    is_harm_stopped = any(fact.kind in ("damage", "counters") and not changed[fact][1] for fact in changed)
    if is_harm_stopped and not speaker.trial.story.claim.kinds:
        worth_saying = {
            fact: pair for fact, pair in worth_saying.items() if fact.kind not in _FOLLOWS_FROM_HARM
        }
    replaced = {(fact.kind, fact.who) for fact, pair in changed.items() if pair[1] and fact.kind in FIGURES}
    shown = [
        fact
        for fact, pair in worth_saying.items()
        if pair[1] or (fact.kind, fact.who) not in replaced or fact.kind == "retreat"
    ]
    phrases = [
        _phrase(speaker, fact, changed[fact])
        for fact in sorted(shown, key=lambda fact: fact.kind in ("stripped", "cured"))
    ]
    told = listed(list(dict.fromkeys(phrases))[:_MOST_DIFFERENCES])
    if all(fact.kind == "shed" for fact in shown):
        return sentence(f"with {speaker.action}, {told}")
    is_of_the_pokemon = all(fact.kind in FIGURES and fact.kind != "cost" for fact in shown)
    if is_provoked or (is_of_the_pokemon and speaker.trial.plan.deed.verb != "retreat"):
        return sentence(f"{speaker.occasion * (not is_of_the_pokemon)}with {name}, {told}")
    if not all(is_lost(fact, changed[fact]) for fact in shown):
        return sentence(f"{name} changes {speaker.action}: {told}")
    if rest := speaker.facts(speaker.trial.played.facts, leaving_out=changed):
        return sentence(f"{name} stops part of {speaker.action}: {told}, but {rest}")
    return sentence(f"{name} stops {speaker.action}: {told}")


def _phrase(speaker: Speaker, fact: Fact, amounts: tuple[int, int]) -> str:
    before, after = amounts
    is_figure = fact.kind in ("hp", "retreat", "cost", "room")
    return speaker.fact(fact, after) + f" instead of {before}" * bool(is_figure or (before and after))


def _parting_source(
    trial: Trial, causes: Sequence[Subject], changed: Difference, other: Played | None
) -> str:
    """Of the first step that names the card and that the run without it lacks."""
    names = [
        name
        for subject in causes
        for name in [part.name for part in texts_of(trial, subject)] or [subject.card.name]
    ]
    usual = {step.text for step in other.steps} if other else set()
    parted: list[Step[Board]] = [step for step in trial.played.steps if step.text not in usual]
    telling = (step for step in parted if any(name in step.text for name in names))
    fact = next(iter(changed))
    if "Tera" in causes[0].card.tags and (tera := [step for step in parted if step.source.endswith("tera")]):
        return tera[0].source
    return next((step.source for step in telling), None) or source_of(trial.played, fact)


def _idle_source(trial: Trial) -> str:
    """The rule for what the action does, which is what the card fails to reach."""
    facts = [fact for fact in trial.facts(trial.played) if trial.played.step_of(fact)]
    asked = [fact for fact in facts if fact.kind in trial.story.claim.kinds]
    return source_of(trial.played, next(iter(asked or facts[::-1]), None))
