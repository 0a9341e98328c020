"""From what a story asks to the boards that settle it, and to a yes or a no where they do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice

from judge.ask.pokemon.casting import Deed, deeds_of, plans, standing_parts
from judge.ask.pokemon.explaining import (
    Finding,
    cause_name,
    difference,
    is_lost,
    outcome,
    reading_of,
    source_of,
    texts_of,
)
from judge.ask.pokemon.judging import ILLEGAL, Difference, Trial, best, retold, trials
from judge.ask.pokemon.observing import FIGURES, Fact, Facts
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.provoking import looking_on, provocations
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.story import Story, Subject
from judge.engine.pokemon.vocabulary.attacks import Base, Bonus
from judge.engine.pokemon.vocabulary.destinations import OntoBench
from judge.engine.pokemon.vocabulary.forms import OnlyIf
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.terms import listed

_NOT_EFFECTS = (
    "damage",
    "knocked out",
    "prizes",
    "weak",
    "resisted",
    "attacks",
    "turn ends",
    "result",
    *FIGURES,
)
_MOST_STEPS = 6
_MOST_WALLED = 16


class Concluder:
    def __init__(self, cards: Pool, story: Story, assuming: Mapping[str, str]) -> None:
        self.cards, self.story, self.claim, self.assuming = cards, story, story.claim, assuming

    def conclude(self) -> Finding | None:
        claim, actor = self.claim, self._actor([self.claim.cause] if self.claim.cause else [])
        for target in (
            self.story.subjects if actor and any(deed.has(OntoBench) for deed in self._deeds(actor)) else ()
        ):
            if target.is_target and target.card.is_basic_pokemon and not target.spot:
                target.is_taken, target.is_target, claim.about = True, False, None
        if claim.actor and not self._deeds(claim.actor):
            return self._about_standing_text(claim.actor)
        found = {
            "may": self._may,
            "stops": self._stops,
            "changes": self._changes,
            "works": self._works,
            "happens": self._happens,
            "amount": self._amount,
            "order": self._order,
            "open": self._tell,
        }[claim.ask]()
        return found and self._for_either_first_turn(found)

    def _deeds(self, actor: Subject) -> list[Deed]:
        verb = self.claim.verb if actor is self.claim.actor else None
        is_put_in_play = actor.card.kind == "Stadium" and actor is self.story.last_used
        return deeds_of(self.cards, actor, verb or actor.verb or ("play" if is_put_in_play else None))

    def _actor(self, causes: Sequence[Subject]) -> Subject | None:
        if self.claim.actor:
            return self.claim.actor
        others = [each for each in self.story.subjects if each not in causes and self._deeds(each)]
        acting = [
            each
            for each in others
            if each.part
            or each.verb
            or each.card.kind in ("Item", "Supporter")
            or (each.is_attached and each.card.stats.attacks)
        ]
        acting.sort(
            key=lambda each: (
                self._deeds(each)[0].verb == "attack" and not each.was_last_turn,
                each is self.story.last_used,
            )
        )
        if acting or self.story.last_used in others:
            return acting[-1] if acting else self.story.last_used
        able = [
            each for each in others if each.is_pokemon and not (each.is_target or each.falls or each.blank)
        ]
        is_held = {each.holder for each in causes}
        return next((each for each in able if each not in is_held), None)

    def _standing(self, but: Sequence[object] = ()) -> list[Subject]:
        """The cards that could change what another does."""
        others = (each for each in self.story.subjects if each not in but)
        return [
            each
            for each in others
            if standing_parts(self.cards, each)
            or self._is_lasting(each)
            or (each.is_target and "Tera" in each.card.tags)
        ]

    def _is_lasting(self, subject: Subject) -> bool:
        is_used = subject.part or subject.verb or not subject.is_pokemon
        return bool(is_used) and any(deed.has(Lasting) for deed in deeds_of(self.cards, subject))

    def _trial(self, causes: Sequence[Subject] = (), story: Story | None = None) -> Trial | None:
        story, actor = story or self.story, self._actor(causes)
        pokemon = [each for each in story.subjects if each.is_pokemon and each not in causes]
        provoked = chain.from_iterable(
            provocations(self.cards, each, pokemon) for each in causes or self._standing()
        )
        if self.claim.is_about_a_figure:
            return best(
                trials(self.cards, story, [looking_on()], self.assuming),
                causes or self._standing([self.claim.about]),
            )
        if actor is None:
            return best(trials(self.cards, story, provoked, self.assuming), causes)
        found = best(
            trials(self.cards, story, [(actor, deed) for deed in self._deeds(actor)], self.assuming), causes
        )
        is_guessed = actor.is_pokemon and not (self.claim.actor or actor.part or actor.verb)
        if is_guessed and causes and not (found and found.changed_by(causes)):
            other = best(trials(self.cards, story, provoked, self.assuming), causes)
            return other if other and (not found or other.merit(causes) > found.merit(causes)) else found
        return found

    def _of_kind(self, fact: Fact) -> bool:
        kinds = self.claim.kinds
        if kinds == ("effects",):
            return fact.kind not in _NOT_EFFECTS
        return not kinds or fact.kind in kinds or (self.claim.is_loose and fact.kind == "counters")

    def _is_asked(self, trial: Trial, fact: Fact) -> bool:
        about = self.claim.about
        who = trial.id_of(about) if isinstance(about, Subject) else about
        return (
            self._of_kind(fact) and who in (None, "", fact.who) and self.claim.detail in fact.detail.lower()
        )

    def _asked(self, trial: Trial, facts: Facts) -> Facts:
        return {fact: amount for fact, amount in facts.items() if self._is_asked(trial, fact)}

    def _may(self) -> Finding | None:
        if not (trial := self._trial()):
            return None
        found, actor = outcome(trial), trial.plan.actor
        if trial.played.breach:
            legal = (
                each
                for each in trials(
                    self.cards,
                    self.story,
                    [(actor, deed) for deed in self._deeds(actor) if deed.part != trial.plan.deed.part],
                    {},
                )
            )
            has_another_way = actor.energy is not None and any(not each.played.breach for each in legal)
            return found._replace(is_so=None) if has_another_way else found
        causes = self._standing([actor])
        if changed := causes and trial.changed_by(causes):
            effective = [each for each in causes if trial.changed_by([each])] or causes
            told = difference(trial, effective, changed)
            is_blocked = any(is_lost(*each) for each in changed.items())
            if actor.original:
                return (
                    told._replace(
                        text=f"The second {title(actor)} does nothing. {reading_of(trial, [actor])}",
                        is_so=False,
                    )
                    if is_blocked
                    else found
                )
            text = (
                told.text
                if ILLEGAL in changed
                else f"{sentence(f'{Speaker(trial).action} is allowed')} {told.text}"
            )
            return told._replace(text=text, is_so=None if is_blocked and self.claim.is_aimed else True)
        if causes:
            found = found._replace(
                text=(
                    f"{found.text} {sentence(f'{cause_name(trial, causes)} does not prevent it')} "
                    f"{reading_of(trial, causes)}"
                )
            )
        if not all(
            trial.takes_part(each) for each in trial.others if each.is_target
        ) or self._leans_on_stand_ins(trial):
            return found._replace(text=f"{found.text} {reading_of(trial, [actor])}", is_so=None)
        return found

    def _leans_on_stand_ins(self, trial: Trial) -> bool:
        """The question names Pokémon for a condition that only a stand-in meets."""
        named = [
            each
            for each in trial.others
            if each.is_pokemon and not (each.is_target or each.is_taken or each.falls or each.verb)
        ]
        parts = [trial.plan.deed.part, *standing_parts(self.cards, trial.plan.actor)]
        has_condition = any(part and (part.forms(OnlyIf) or part.kind == "Ability") for part in parts)
        if not has_condition or all(standing_parts(self.cards, each) or each.part for each in named):
            return False
        own = (
            retold(replace(trial, plan=plan), is_literal=True)
            for plan in islice(
                plans(self.cards, self.story, trial.plan.actor, trial.plan.deed, {}), _MOST_WALLED
            )
        )
        return all(
            not each or (each.breach and each.breach.source != "pokemon:rules:trainers.no-effect")
            for each in own
        )

    def _stops(self) -> Finding | None:
        claim = self.claim
        causes = [claim.cause] if claim.cause else self._standing([self._actor(())])
        if not causes or not (trial := self._trial(causes)):
            return None
        changed = trial.changed_by(causes)
        found, before = difference(trial, causes, changed), trial.facts(trial.without(*causes))
        lost = [
            fact
            for fact, pair in changed.items()
            if is_lost(fact, pair) and (fact == ILLEGAL or self._of_kind(fact))
        ]
        if lost:
            is_whole = not Speaker(trial).facts(trial.played.facts, leaving_out=changed) or bool(
                trial.played.breach
            )
            return found._replace(is_so=is_whole or not claim.needs_all)
        is_at_stake = ILLEGAL not in before and (not claim.kinds or any(map(self._of_kind, before)))
        is_lessened = any(self._of_kind(fact) and pair[1] < pair[0] for fact, pair in changed.items())
        is_clear = is_at_stake and not is_lessened and self._is_fair(trial, causes)
        return found._replace(is_so=False if is_clear else None)

    def _is_fair(self, trial: Trial, causes: Sequence[Subject]) -> bool:
        """Whether a card that did nothing had its chance: each Pokémon took part, and it can act."""
        return not trial.merit(causes)[0] and all(map(self._can_act, causes))

    def _can_act(self, cause: Subject) -> bool:
        alone = Subject(cause.card, cause.part, cause.blank)
        if not standing_parts(self.cards, alone):
            return True
        story = Story([alone], replace(self.claim, actor=None, cause=alone, kinds=()))
        trial = best(trials(self.cards, story, provocations(self.cards, alone, []), {}), [alone])
        return bool(trial and trial.changed_by([alone])) or not any(
            getattr(rule, "when", None) for _, rule in self.cards.script(alone.card).rules
        )

    def _changes(self) -> Finding | None:
        cause = self.claim.cause
        if not cause or not (trial := self._trial([cause])):
            return None
        return self._moved(trial, [cause])

    def _moved(self, trial: Trial, causes: Sequence[Subject]) -> Finding:
        claim, changed = self.claim, trial.changed_by(causes)
        asked: Difference = {
            fact: pair
            for fact, pair in changed.items()
            if self._is_asked(trial, fact) and (pair[1] - pair[0]) * claim.direction >= 0
        }
        found = difference(trial, causes, asked or changed)
        if trial.played.breach:
            return found
        if not asked:
            return found._replace(is_so=False if self._is_fair(trial, causes) else None)
        figures = {figure for before, after in asked.values() for figure in (after, abs(after - before))}
        return found._replace(
            is_so=True if claim.figure in (None, *figures) else False if claim.figure == 0 else None
        )

    def _works(self) -> Finding | None:
        claim, subject = self.claim, self.claim.cause
        assert subject
        is_used = bool(subject.part or subject.verb or subject.card.kind in ("Item", "Supporter")) and bool(
            self._deeds(subject)
        )
        is_later = self._is_lasting(subject) and (
            claim.actor or self.story.interlude or self._actor([subject])
        )
        if not is_used or (is_later and not any(each.is_target for each in self.story.subjects)):
            return self._standing_text_works(subject)
        claim.actor, claim.cause = subject, None
        if not (causes := self._standing([subject])):
            found = self._may()
            return (
                found
                if found and (found.is_so is False or not self.story.subjects[1:])
                else found and found._replace(is_so=None)
            )
        found = self._stops()
        if found and found.trial.played.breach:
            return found._replace(is_so=False)
        rest = found and Speaker(found.trial).facts(
            self._asked(found.trial, found.trial.facts(found.trial.played))
        )
        is_partial = found and found.is_so and rest and not claim.kinds and causes
        return found and found._replace(is_so=None if found.is_so is None or is_partial else not found.is_so)

    def _walled_trial(self, subject: Subject) -> Trial | None:
        """A board on which another card of the question keeps this one from working."""
        actor = self._actor([subject])
        walls = self._standing([subject, actor])
        is_named = actor and (actor is self.claim.actor or actor.part or actor.verb)
        deeds = (
            [(actor, deed) for deed in self._deeds(actor)]
            if actor and is_named
            else provocations(self.cards, subject, [])
        )
        walls = walls if is_named else self._standing([subject])
        for trial in (
            islice(trials(self.cards, self.story, deeds, self.assuming), _MOST_WALLED) if walls else ()
        ):
            if trial.changed_by([subject], walls) and not trial.changed_by([subject]):
                return trial
        return None

    def _standing_text_works(self, subject: Subject) -> Finding | None:
        if not (trial := self._walled_trial(subject) or self._trial([subject])):
            return None
        changed = {
            fact: pair
            for fact, pair in trial.changed_by([subject]).items()
            if fact == ILLEGAL or self._of_kind(fact)
        }
        found = difference(trial, [subject], changed)
        if changed:
            return found._replace(is_so=True)
        for other in self._standing([subject, trial.plan.actor]):
            if trial.changed_by([subject], [other]):
                told = difference(trial, [other], trial.changed_by([other]))
                lead = sentence(f"{cause_name(trial, [other])} stops {cause_name(trial, [subject])}")
                return told._replace(text=f"{lead} {told.text}", is_so=False)
        is_idle = (
            not trial.played.breach and bool(texts_of(trial, subject)) and self._is_fair(trial, [subject])
        )
        return found._replace(is_so=False if is_idle else None)

    def _about_standing_text(self, subject: Subject) -> Finding | None:
        """What was taken for the actor has nothing to use, so the question is whether its text works."""
        claim = self.claim
        if claim.ask not in ("may", "stops") or not standing_parts(self.cards, subject):
            return None
        claim.actor, claim.verb, wall, claim.kinds = None, None, claim.cause, ()
        claim.cause = subject
        found = self._standing_text_works(subject)
        if not found or found.is_so is None or claim.ask == "may":
            return found
        if found.is_so and wall and not found.trial.changed_by([wall]):
            lead = sentence(
                f"{cause_name(found.trial, [wall])} does not stop {cause_name(found.trial, [subject])}"
            )
            return found._replace(text=f"{lead} {found.text}", is_so=False)
        return found._replace(is_so=True if found.interacts and not found.is_so else None)

    def _happens(self) -> Finding | None:
        claim = self.claim
        causes = (
            [claim.cause]
            if claim.cause
            else self._standing([] if claim.is_about_a_figure else [self._actor(())])
        )
        if not (trial := self._trial([claim.cause] if claim.cause else causes if claim.direction else ())):
            return None
        if trial.played.breach:
            return outcome(trial)
        if claim.direction and self._is_own_bonus(trial):
            return self._bonus(trial)
        if causes and (claim.direction or (claim.cause and claim.kinds != ("knocked out",))):
            return self._moved(trial, causes)
        asked = self._asked(trial, trial.facts(trial.played)) if claim.kinds else self._on_targets(trial)
        found = self._stating(trial, asked, causes)
        if claim.direction or trial.merit(())[0]:
            return found._replace(is_so=False if not asked and self._was_shielded(trial, causes) else None)
        if claim.figure is not None and asked:
            is_so = any(
                amount == claim.figure or (fact.kind == "room" and amount > claim.figure)
                for fact, amount in asked.items()
            )
            return found._replace(is_so=is_so)
        if claim.detail and not asked:
            found = self._stating(trial, trial.facts(trial.played), causes)
        is_only_counters = claim.kinds == ("damage",) and any(
            fact.kind == "counters" for fact in trial.facts(trial.played)
        )
        return found._replace(is_so=None if not asked and is_only_counters else bool(asked))

    def _was_shielded(self, trial: Trial, causes: Sequence[Subject]) -> bool:
        return bool(causes) and any(is_lost(*each) for each in trial.changed_by(causes).items())

    def _on_targets(self, trial: Trial) -> Facts:
        return {
            fact: amount
            for fact, amount in trial.played.facts.items()
            if fact.who in trial.targets and fact.kind not in FIGURES
        }

    def _is_own_bonus(self, trial: Trial) -> bool:
        is_of_damage = self.claim.kinds == ("damage",) and self.claim.direction > 0 and not self.claim.cause
        return is_of_damage and trial.plan.deed.has(Bonus) and not self._standing([trial.plan.actor])

    def _bonus(self, trial: Trial) -> Finding | None:
        found = self._amount()
        if not found or not (part := found.trial.plan.deed.part):
            return None
        attack = next(
            move.attack for move in self.cards.script(trial.plan.actor.card).moves if move.part == part
        )
        facts = found.trial.played.facts
        is_plain = not any(fact.kind in ("weak", "resisted") for fact in facts)
        most = max((amount for fact, amount in facts.items() if fact.kind == "damage"), default=0)
        return found._replace(is_so=most > int(attack.damage.strip("+×-") or 0) if is_plain else None)

    def _stating(self, trial: Trial, asked: Facts, causes: Sequence[Subject]) -> Finding:
        """The facts that were asked about, and then what any other card did to them."""
        speaker, claim = Speaker(trial), self.claim
        about = trial.id_of(claim.about) if isinstance(claim.about, Subject) else claim.about
        effective = [each for each in causes if trial.changed_by([each])]
        told = difference(trial, effective, trial.changed_by(effective)) if effective else None
        stated = listed(speaker.fact(*each) for each in list(asked.items())[:3])
        if not asked and claim.kinds[:1] not in ((), ("effects",), ("condition",), ("taken",)) and not told:
            stated = speaker.fact(
                Fact(
                    claim.kinds[0],
                    about or next(iter(trial.targets), "b1" if trial.plan.player == "A" else "a1"),
                ),
                0,
            )
        rest = speaker.facts(trial.played.facts, leaving_out=asked)
        if told and (not asked or set(asked) <= set(trial.changed_by(effective))):
            return told
        is_provoked = trial.plan.actor not in self.story.subjects
        lead = (
            stated
            if is_provoked
            else f"with {speaker.action}, {stated or rest or 'nothing of the kind happens'}"
        )
        reason = told.text if told else reading_of(trial, [*causes, *[trial.plan.actor] * (not asked)])
        also = sentence(rest) if rest and stated and not asked and not is_provoked else ""
        return Finding(
            trial,
            " ".join(filter(None, [sentence(lead or rest), also, reason])),
            source_of(trial.played, next(iter(asked), None)),
        )

    def _amount(self) -> Finding | None:
        literal = self._trial(story=replace(self.story, is_literal=True))
        is_telling = literal and not literal.played.breach and self._asked(literal, literal.played.facts)
        if not (trial := literal if is_telling else self._trial()):
            return None
        if trial.played.breach:
            return outcome(trial)._replace(is_so=None)
        asked = self._asked(trial, trial.facts(trial.played))
        if not asked and self.claim.kinds == ("damage",):
            asked = {
                fact: amount for fact, amount in trial.facts(trial.played).items() if fact.kind == "counters"
            }
        found = self._stating(trial, asked, self._standing([trial.plan.actor]))
        if self.claim.kinds == ("damage",) and any(
            fact.kind in ("weak", "resisted") for fact in trial.played.facts
        ):
            steps = (
                step
                for step in trial.played.steps
                if " becomes " in step.text and step.source.endswith(("weakness", "resistance"))
            )
            found = found._replace(
                text=" ".join([found.text, *(step.text.partition(", ")[2] for step in steps)])
            )
        is_variable = (
            trial.plan.deed.has(Bonus, Base)
            or self.claim.kinds != ("damage",)
            or not any(fact.kind == "damage" for fact in asked)
        )
        reading = (
            reading_of(trial, [trial.plan.actor])
            if is_variable and self.claim.kinds[0] not in FIGURES
            else ""
        )
        return found._replace(
            text=f"{found.text} {reading}".strip() if reading not in found.text else found.text
        )

    def _order(self) -> Finding | None:
        if not (trial := self._trial()) or trial.played.breach or any(trial.merit(())):
            return None
        speaker, steps = Speaker(trial), trial.played.steps
        names = [part.name for each in trial.plan.roles if not each.blank for part in texts_of(trial, each)]
        boards = [trial.played.start, *(step.board for step in steps)]
        telling = [
            step
            for step, board in zip(steps, boards, strict=False)
            if step.board != board or (any(name in step.text for name in names) and step is not steps[0])
        ]
        chosen = [
            f"{prompt.prompt.rstrip('?').partition(',')[0]}, the order may differ."
            for topic, (prompt, _) in trial.played.prompter.asked.items()
            if topic == "effect"
        ]
        either = ["The other effects may come before the Special Conditions or after them."] * (
            "first" in trial.played.prompter.asked
        )
        text = " ".join(
            [
                "In this order:",
                *(
                    f"({number}) {sentence(speaker.plain(step.text))}"
                    for number, step in enumerate(telling[:_MOST_STEPS], 1)
                ),
                *chosen,
                *either,
            ]
        )
        return Finding(trial, text, (telling or steps)[0].source) if steps else None

    def _tell(self) -> Finding | None:
        causes = self._standing([self._actor(())])
        if not (trial := self._trial(causes)):
            return None
        effective = [each for each in causes if each is not trial.plan.actor and trial.changed_by([each])]
        return (
            difference(trial, effective, trial.changed_by(effective)) if effective else outcome(trial)
        )._replace(is_so=None)

    def _for_either_first_turn(self, found: Finding) -> Finding:
        second = retold(found.trial, turn=2) if self.story.is_turn_open else None
        if second and bool(second.breach) != bool(found.trial.played.breach):
            return found._replace(
                text=(
                    f"It depends on who went first. {found.text} Going second, it is "
                    f"{'not ' * bool(second.breach)}allowed."
                ),
                is_so=None,
            )
        return found
