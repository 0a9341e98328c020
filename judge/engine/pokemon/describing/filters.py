"""Filters as noun phrases: “Basic Fire Pokémon with at most 70 HP”."""

from dataclasses import dataclass, field

from judge.engine.pokemon.describing.words import OPPOSITES, a, bound, describes, template
from judge.engine.pokemon.vocabulary import filters as f
from judge.engine.pokemon.vocabulary.terms import Filter, listed

POKEMON, CARD, ENERGY = "Pokémon", "card", "Energy"
_TRAINERS = ("Trainer", "Item", "Supporter", "Stadium", "Tool")
_SUFFIXES = ("ex", "V", "VMAX", "VSTAR", "V-UNION", "GX", "EX")
_NEED_A_NOUN = ("'s", "Basic", "Evolution", "Stage 1", "Stage 2", "Tera", "Ancient", "Future")
_RELATIONS = {
    "evolving from": "evolving from {}",
    "allowed onto": "to go onto {}",
    "two stages above": "two stages above {}",
    "named as": "with the same name as {}",
    "sharing a type with": "with a type in common with {}",
    "weak to": "with Weakness to a type of {}",
    "typed as Basic Energy on": "with the type of a Basic Energy on {}",
}


@dataclass
class _Phrase:
    plural: bool
    before: list[str] = field(default_factory=list)
    head: str = ""
    suffixes: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    def add(self, part: Filter) -> "_Phrase":
        match part:
            case f.AllOf(parts):
                for each in parts:
                    self.add(each)
            case f.AnyOf():
                self._add_either(part)
            case f.Kind():
                self._add_kind(part.name)
            case f.Tagged(tag) if tag in _SUFFIXES:
                self.head = self.head or POKEMON
                self.suffixes.append(tag)
            case f.Tagged(word) | f.OfType(word) | f.OwnedBy(word) | f.Affected(word):
                self.before.append("Mega" if word == "MEGA" else word)
            case f.Not(f.OfType(word)):
                self.before.append(f"non-{word}")
            case _:
                self.after.append(_qualifier(part))
        return self

    def _add_kind(self, name: str) -> None:
        if name == "Rule Box":
            self.after.append("with a Rule Box")
        elif name in _TRAINERS:
            self.head = f"{name} {CARD}"
        elif name.endswith(ENERGY):
            self.head = f"{ENERGY} {CARD}"
            self.before[:0] = name.split()[:-1]
        else:
            self.head = POKEMON
            self.before[:0] = [name] * (name != POKEMON)

    def _add_either(self, either: f.AnyOf) -> None:
        options = [_Phrase(self.plural).add(each) for each in either.parts]
        if all(isinstance(each, f.Named) for each in either.parts):
            self.after.append(f"named {listed((vars(each)['name'] for each in either.parts), 'or')}")
        elif len({each.head for each in options}) == 1 and all(each.is_one_adjective for each in options):
            self.before.append(listed((each.before[0] for each in options), "or"))
            self.head = self.head or options[0].head
        else:
            predicates = (predicate(each, plural=self.plural) for each in either.parts)
            self.after.append(f"that either {listed(predicates, 'or')}")

    @property
    def is_one_adjective(self) -> bool:
        return len(self.before) == 1 and not (self.suffixes or self.after)

    def written(self, head: str, *, units: bool = False) -> str:
        head = self.head or head
        if head.endswith(CARD):
            head = ENERGY if units else head + "s" * self.plural
        return " ".join([*self.before, head, *self.suffixes, " and ".join(self.after)]).strip()


def _qualifier(part: Filter) -> str:
    match part:
        case f.Named(name):
            return f"named {name}"
        case f.NameHas(text):
            return f"with a name that contains “{text}”"
        case f.HasAbility(name):
            return f"with the Ability {name}" if name else "with an Ability"
        case f.HasAttack(name):
            return f"with the attack {name}"
        case f.Resists(kind):
            return f"with Resistance to {kind}"
        case f.Itself():
            return "identical with this one"
        case f.Like(relation, group):
            return _RELATIONS[relation].format(group)
        case f.Measures():
            return f"with {_measure(part)}"
        case f.Not():
            return _excluding(part.part)
    return str(part)


def _excluding(part: Filter) -> str:
    if isinstance(part, f.Itself):
        return "other than this one"
    phrase = _Phrase(plural=True).add(part)
    if len(phrase.after) == 1 and not (phrase.before or phrase.head):
        only = phrase.after[0]
        return f"without {only.removeprefix('with ')}" if only.startswith("with ") else f"not {only}"
    return f"(not {noun(part, 'ones', plural=True)})"


def _measure(measures: f.Measures) -> str:
    amount, figure = bound(measures.comparison, measures.number), measures.figure
    is_one = measures.number == 1 and amount != "no"
    if isinstance(figure, f.Carrying):
        return f"{amount} {noun(figure.cards, plural=not is_one, units=figure.units)} on it"
    if figure == f.Stat("Retreat Cost"):
        return "no Retreat Cost" if amount == "no" else f"a Retreat Cost of {amount}"
    return f"{amount} {str(figure).removesuffix('s') if is_one else figure}"


def noun(wanted: Filter | None, head: str = CARD, *, plural: bool = False, units: bool = False) -> str:
    """`head` is used where the filter does not say what sort of card it means."""
    phrase = _Phrase(plural).add(wanted or f.ANY)
    if isinstance(wanted, f.AnyOf) and phrase.after and phrase.after[0].startswith("that either"):
        return listed((noun(each, head, plural=plural, units=units) for each in wanted.parts), "or")
    return phrase.written(head, units=units)


def a_pokemon(wanted: Filter | None, article: str = "") -> str:
    """Such as “a Basic Pokémon”, or a bare name. `article` is in place of “a”."""
    if isinstance(wanted, f.Named):
        return f"{article} {wanted.name}".strip()
    return f"{article} {noun(wanted, POKEMON)}" if article else a(noun(wanted, POKEMON))


def denial(wanted: Filter) -> str:
    """The opposite of `predicate`."""
    match wanted:
        case f.Not(part):
            return predicate(part)
        case f.Measures(figure, comparison, number) if (comparison, number) in (("=", 0), ("<", 1)):
            return predicate(f.Measures(figure, ">=", 1))
        case f.Measures(figure, comparison, number) if comparison in OPPOSITES:
            return predicate(f.Measures(figure, OPPOSITES[comparison], number))
        case f.AllOf() | f.AnyOf() if not predicate(wanted).startswith("is a"):
            return f"is not {a_pokemon(wanted)}"
    verb, _, rest = predicate(wanted).partition(" ")
    return f"{'does not have' if verb == 'has' else 'is not'} {rest}"


def predicate(wanted: Filter, *, plural: bool = False) -> str:
    """Such as “is Poisoned”, or “has an Ability”."""
    phrase = _Phrase(plural).add(wanted)
    be, have, lack = ("are", "have", "do not have") if plural else ("is", "has", "does not have")
    if isinstance(wanted, f.AnyOf) and phrase.after and phrase.after[0].startswith("that either"):
        either = phrase.after[0].removeprefix("that ")
        options = [predicate(each, plural=plural).partition(" ") for each in wanted.parts]
        if len({verb for verb, _, _ in options}) == 1:
            return f"{options[0][0]} {listed((rest for _, _, rest in options), 'or')}"
        return either
    if isinstance(wanted, f.Not) and phrase.after and phrase.after[0].startswith("("):
        return f"{be} not {predicate(wanted.part, plural=plural).removeprefix(f'{be} ')}"
    if not (phrase.before or phrase.head) and phrase.after:
        verbs = {"with": have, "without": lack}
        split = (each.partition(" ") for each in phrase.after)
        return " and ".join(f"{verbs.get(first, f'{be} {first}')} {rest}" for first, _, rest in split)
    if (
        phrase.is_one_adjective
        and phrase.head in ("", POKEMON)
        and not phrase.before[0].endswith(_NEED_A_NOUN)
    ):
        return f"{be} {phrase.before[0]}"
    written = phrase.written(POKEMON)
    return f"{be} {written if plural else a(written)}"


def _as_cards(wanted: Filter) -> str:
    return "any card" if wanted == f.ANY else a(noun(wanted))


for _kind in (
    *(f.AllOf, f.AnyOf, f.Not, f.Kind, f.OfType, f.Tagged, f.Named, f.NameHas, f.OwnedBy, f.HasAbility),
    *(f.HasAttack, f.Affected, f.Resists, f.Itself, f.Like, f.Measures),
):
    describes(_kind)(_as_cards)
template(f.Stat, "{name}")


@describes(f.Carrying)
def _carrying(term: f.Carrying) -> str:
    return noun(term.cards, plural=True, units=term.units)
