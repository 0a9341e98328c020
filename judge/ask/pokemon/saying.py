"""Facts and steps as a judge would say them, with cards by name and no ids."""

import re
from collections.abc import Iterable

from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.observing import FIGURES, Fact, Facts
from judge.ask.pokemon.story import Subject
from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.blanks import ABILITY, ATTACK
from judge.engine.pokemon.vocabulary.terms import listed

_PLAYERS = {"A": "the player", "B": "the opponent"}
_MOST_FACTS = 4
_NOT_WORTH_SAYING = (*FIGURES, "weak", "resisted", "attacks", "turn ends", "taken", "result")
# What is said where a fact holds, and where it does not.
_PHRASES = {
    "damage": ("{who} takes {n} damage{in_all}", "{who} takes no damage"),
    "counters": ("{who} gets {counters}", "{who} gets no damage counters"),
    "healed": ("{who} is healed by {n}", "{who} is not healed"),
    "relieved": ("{n} damage leaves {who}", "no damage leaves {who}"),
    "survives": ("{who} hangs on", "{who} does not hang on"),
    "condition": ("{who} is {detail}", "{who} is not {detail}"),
    "cured": ("{who} is no longer {detail}", "{who} stays {detail}"),
    "knocked out": ("{who} is Knocked Out", "{who} is not Knocked Out"),
    "removed": ("{who} leaves play", "{who} stays in play"),
    "switched": ("{who} becomes Active", "{who} does not become Active"),
    "evolved": ("{who} evolves into {detail}", "{who} does not evolve"),
    "devolved": ("{who} devolves", "{who} does not devolve"),
    "stripped": ("{who} loses {cards}", "{who} keeps {detail}"),
    "attached": ("{who} gets {cards}", "{who} gets no {detail}"),
    "benched": ("{cards} goes on the Bench", "nothing goes on the Bench"),
    "lasting": ("an effect stays in force ({detail})", "no effect is left on {who}"),
    "shed": ("the effect of {detail} on {who} ends", "the effect stays in force"),
    "stadium gone": ("{detail} is discarded", "{detail} stays in play"),
    "prizes": ("{who} takes {prizes}", "{who} takes no Prize card"),
    "cards": ("{who} gets {plain_cards} in hand", "{who} gets no cards"),
    "taken": ("it can take {detail}", "it cannot take {detail}"),
    "weak": ("Weakness applies", "Weakness does not apply"),
    "resisted": ("Resistance applies", "Resistance does not apply"),
    "attacks": ("{who} attacks {times}", "{who} does not attack"),
    "turn ends": ("the turn ends", "the turn goes on"),
    "result": ("{detail}", "the game goes on"),
    "hp": ("{who} has {n} HP",) * 2,
    "retreat": ("the Retreat Cost of {who} is {n}",) * 2,
    "cost": ("{detail} costs {n} Energy",) * 2,
    "room": ("{who} has room for {n} Benched Pokémon",) * 2,
    "weakness": ("the Weakness of {who} is {detail}", "{who} has its printed Weakness"),
    "types": ("{who} is {detail}", "{who} has its printed type"),
    "silenced": ("{detail} is turned off on {who}", "{detail} works on {who}"),
    "provides": ("{detail} gives {n} Energy", "{detail} gives no Energy"),
}


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith('.') else '.'}"


def title(subject: Subject, part: str = "") -> str:
    """Such as "Psyduck's Damp"."""
    part, name = part or (subject.part.name if subject.part else ""), subject.card.name
    if subject.blank:
        kind = {ATTACK: "attack", ABILITY: "Ability"}.get(
            part, "Pokémon" if subject.is_pokemon else subject.blank.kind
        )
        return f"{'an' if kind[0] in 'aAI' else 'a'} {kind}"
    return f"{name}'s {part}" if part and part != name else name


class Speaker:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.board = trial, trial.played.start

    @property
    def action(self) -> str:
        """The thing that is done, as the subject of a sentence."""
        actor, deed = self.trial.plan.actor, self.trial.plan.deed
        if deed.verb in ("retreat", "end"):
            return "retreating" if deed.verb == "retreat" else "the end of the turn"
        if deed.verb == "play" and actor.card.is_pokemon and not (actor.part and deed.part):
            return f"benching {title(actor)}"
        if deed.verb == "attach":
            return f"attaching {title(actor)}"
        if deed.verb == "evolve" and not deed.part:
            return "evolving" if actor.blank else f"evolving into {actor.card.name}"
        return title(actor, deed.part.name if deed.part and (actor.is_pokemon or actor.part) else "")

    @property
    def occasion(self) -> str:
        """What a stand-in did to bring a text into play, as the start of a sentence."""
        actor, verb = self.trial.plan.actor, self.trial.plan.deed.verb
        if verb == "attack":
            return f"in an attack{' on the Bench' * bool(actor.blank and 'bench' in actor.blank.attack)}, "
        return "once the turn ends, " if verb == "end" else ""

    def who(self, key: str) -> str:
        pokemon = self.board.get(key) or self.trial.played.resolution.board.get(key)
        if pokemon is None:
            return _PLAYERS.get(key, "the Pokémon that comes into play")
        if pokemon.card.number:
            is_shared = sum(each.card.name == pokemon.card.name for each in self.board.pokemon) > 1
            return f"{_PLAYERS[pokemon.player]}'s {pokemon.card.name}" if is_shared else pokemon.card.name
        noun = "Pokémon ex" if "ex" in pokemon.card.tags else "Pokémon"
        if self.trial.plan.deed.verb == "attack" and pokemon.active:
            return f"the {'attacking' if pokemon.player == self.trial.plan.player else 'Defending'} {noun}"
        return f"{_PLAYERS[pokemon.player]}'s {'Active' if pokemon.active else 'Benched'} {noun}"

    def fact(self, fact: Fact, amount: int) -> str:
        detail = self.plain(fact.detail)
        plan = self.trial.plan
        has_evolved = plan.deed.verb == "evolve" and fact.who == self.trial.id_of(plan.actor)
        is_of_the_new_card = has_evolved and fact.kind in FIGURES and not plan.actor.blank
        is_summed = any(each.kind == "attacks" and n > 1 for each, n in self.trial.played.facts.items())
        return _PHRASES[fact.kind][not amount].format(
            who=plan.actor.card.name if is_of_the_new_card else self.who(fact.who),
            n=amount,
            detail=detail,
            counters=count_of(amount, "damage counter"),
            prizes=count_of(amount, "Prize card"),
            plain_cards=count_of(amount, "card"),
            cards=detail if amount == 1 else f"{amount} {detail}",
            in_all=" in two attacks" * is_summed,
            times="twice" if amount > 1 else "once",
        )

    def facts(self, facts: Facts, leaving_out: Iterable[Fact] = ()) -> str:
        told = (fact for fact in facts if fact.kind not in _NOT_WORTH_SAYING and fact not in leaving_out)
        return listed(list(dict.fromkeys(self.fact(fact, facts[fact]) for fact in told))[:_MOST_FACTS])

    def plain(self, text: str) -> str:
        """An engine's sentence, for a reader who has no board to look at."""
        text = re.sub(
            r"(?:[\w' ]{1,20}'s )?Stand-in(?: ex| V)? \(([ab]\d+)\)", lambda found: self._after(found), text
        )
        text = re.sub(r" \([ab]\d+\)", "", text)
        text = re.sub(r"Stand-in (?=Item|Supporter|Stadium|Tool|Special Energy)", "the ", text)
        text = re.sub(r"\bPlayer ([AB])\b", lambda found: _PLAYERS[found[1]], text)
        for written, said in (("Stand-in", "a Pokémon"), (ATTACK, "the attack"), (ABILITY, "the Ability")):
            text = text.replace(written, said)
        return text

    def _after(self, found: re.Match[str]) -> str:
        """Keeps any words before the name that are not an owner's."""
        lead = re.sub(r"(?:Team )?\w+'s $", "", found[0].partition("Stand-in")[0])
        return lead + self.who(found[1])
