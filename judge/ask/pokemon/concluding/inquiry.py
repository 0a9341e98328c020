"""One story under inquiry: who acts in it, which cards could bear on that, and the board to judge it on."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.observing import FIGURES, Fact, Facts
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.searching import best, trials
from judge.ask.pokemon.staging.deeds import Deed, deeds_of, standing_parts
from judge.ask.pokemon.staging.provoking import felling, looking_on, provocations
from judge.ask.pokemon.staging.reach import outward_rules, reaches
from judge.ask.pokemon.story import Story, Subject
from judge.engine.pokemon.vocabulary.forms import Trigger
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.traits import CannotPlay

_NOT_EFFECTS = {"damage", "knocked out", "prizes", "weak", "resisted", "attacks", "turn ends", "result"}


class Inquiry:
    def __init__(self, cards: Pool, story: Story, assuming: Mapping[str, str]) -> None:
        self.cards, self.story, self.claim, self.assuming = cards, story, story.claim, assuming

    def deeds(self, actor: Subject) -> list[Deed]:
        verb = self.claim.verb if actor is self.claim.actor else None
        is_put_in_play = actor.card.kind == "Stadium" and (actor.blank or actor is self.story.last_used)
        return deeds_of(self.cards, actor, verb or actor.verb or ("play" if is_put_in_play else None))

    def actions(self, actor: Subject) -> list[tuple[Subject, Deed]]:
        return [(actor, deed) for deed in self.deeds(actor)]

    def actor(self, causes: Sequence[Subject] = ()) -> Subject | None:
        """Unless the claim names it: this turn's attack, the card used last, or any Pokémon that can act."""
        if self.claim.actor:
            return self.claim.actor
        others = [each for each in self.story.subjects if each not in causes and self.deeds(each)]
        others = [each for each in others if not self._is_only_a_lock(each, causes)]
        acting = [each for each in others if each.is_in_use or (each.is_attached and each.card.stats.attacks)]
        if acting:
            return max(reversed(acting), key=self._lateness)
        if self.story.last_used in others:
            return self.story.last_used
        busy = {each.holder for each in causes}
        idle = (each for each in others if not (each.is_target or each.falls or each.blank or each in busy))
        pokemon = (each for each in idle if each.is_pokemon and self._can_act_from_its_place(each))
        return min(pokemon, key=lambda each: bool(standing_parts(self.cards, each)), default=None)

    def _can_act_from_its_place(self, pokemon: Subject) -> bool:
        return pokemon.spot != "Bench" or any(deed.verb != "attack" for deed in self.deeds(pokemon))

    def _is_only_a_lock(self, subject: Subject, causes: Sequence[Subject]) -> bool:
        """It was used earlier for its lasting effect, and what is asked about has no bearing on that use."""
        rules = [rule for each in causes for rule in outward_rules(self.cards, each.card)]
        is_reached = any(reaches(rule, deed) for rule in rules for deed in self.deeds(subject))
        is_earlier = (
            self.claim.ask in ("works", "happens") and bool(subject.verb) and self.is_lasting(subject)
        )
        return is_earlier and bool(rules) and not is_reached

    def _lateness(self, subject: Subject) -> tuple[bool, bool]:
        is_attacking_now = self.deeds(subject)[0].verb == "attack" and not subject.was_last_turn
        return is_attacking_now, subject is self.story.last_used

    def causes(self, but: Sequence[object] = ()) -> list[Subject]:
        """The cards that could change what another does."""
        return [each for each in self.story.subjects if each not in but and self._could_matter(each)]

    def _could_matter(self, subject: Subject) -> bool:
        is_shielded = subject.is_target and "Tera" in subject.card.tags
        return bool(standing_parts(self.cards, subject)) or self.is_lasting(subject) or is_shielded

    def is_lasting(self, subject: Subject) -> bool:
        is_used = subject.is_in_use or not subject.is_pokemon
        return is_used and any(deed.has(Lasting) for deed in deeds_of(self.cards, subject))

    def bars_playing(self, subject: Subject) -> bool:
        parts = [subject.part] if subject.part else self.cards.script(subject.card).parts()
        return any(Deed("play", part).has(CannotPlay) for part in parts)

    def trials(self, actions: Iterable[tuple[Subject, Deed]]) -> Iterator[Trial]:
        return trials(self.cards, self.story, actions, self.assuming)

    def trial(self, causes: Sequence[Subject] = ()) -> Trial | None:
        if self.claim.is_about_a_figure:
            return best(self.trials([looking_on()]), causes or self.causes([self.claim.about]))
        if not (actor := self.actor(causes)):
            return self._provoked(causes)
        found = best(self.trials(self.actions(actor)), causes)
        is_guessed = actor.is_pokemon and not (self.claim.actor or actor.is_in_use)
        if is_guessed and causes and not (found and found.changed_by(causes)):
            both = filter(None, (found, self._provoked(causes)))
            return max(both, key=lambda each: each.merit(causes), default=None)
        return found

    def _provoked(self, causes: Sequence[Subject]) -> Trial | None:
        pokemon = [each for each in self.story.subjects if each.is_pokemon and each not in causes]
        actions = (provocations(self.cards, each, pokemon) for each in causes or self.causes())
        blow = [felling(self.cards)] * any(each.falls for each in self.story.subjects)
        return best(self.trials(chain(*actions, blow)), causes)

    def is_of_kind(self, fact: Fact) -> bool:
        kinds = self.claim.kinds
        if kinds == ("effects",):
            return fact.kind not in _NOT_EFFECTS and fact.kind not in FIGURES
        if fact.kind == "lasting" and kinds == ("retreat",):
            return "retreat" in fact.detail.lower()
        return not kinds or fact.kind in kinds or (self.claim.is_loose and fact.kind == "counters")

    def about(self, trial: Trial) -> str | None:
        """The id of the Pokémon that the claim is about, or the player."""
        return trial.id_of(self.claim.about) if isinstance(self.claim.about, Subject) else self.claim.about

    def is_asked(self, trial: Trial, fact: Fact) -> bool:
        is_of_them = self.about(trial) in (None, "", fact.who)
        return self.is_of_kind(fact) and is_of_them and self.claim.detail in fact.detail.lower()

    def asked(self, trial: Trial) -> Facts:
        return {fact: n for fact, n in trial.facts(trial.played).items() if self.is_asked(trial, fact)}

    def is_fair(self, trial: Trial, causes: Sequence[Subject]) -> bool:
        """Whether a card that did nothing had its chance: each Pokémon took part, and it can act at all."""
        return not trial.merit(causes)[0] and all(map(self._can_act, causes))

    def _can_act(self, cause: Subject) -> bool:
        alone = Subject(cause.card, cause.part, cause.blank)
        rules = (rule for _, rule in self.cards.script(alone.card).rules)
        is_conditional = any(isinstance(rule, Trigger) or getattr(rule, "when", None) for rule in rules)
        if not is_conditional and self.story.subjects[1:]:
            return True
        story = Story([alone], replace(self.claim, actor=None, cause=alone, kinds=()))
        trial = best(trials(self.cards, story, provocations(self.cards, alone, []), {}), [alone])
        return not standing_parts(self.cards, alone) or bool(trial and trial.changed_by([alone]))
