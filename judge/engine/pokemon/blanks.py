"""Cards with no text, which fill a board around the cards that a question is about."""

import re
from dataclasses import dataclass
from functools import lru_cache

from cards.catalogue.names import fold
from cards.catalogue.pokemon import ENERGY_SYMBOLS, Ability, Attack, PokemonCard, Stats, TypeModifier
from judge.engine.pokemon.state.board import CONDITIONS
from judge.engine.pokemon.state.script import Move, Part, Script, kind_of
from judge.engine.pokemon.state.text import Reading
from judge.engine.pokemon.vocabulary.attacks import Hit
from judge.engine.pokemon.vocabulary.forms import Does, Usable
from judge.engine.pokemon.vocabulary.groups import InPlay, Pick
from judge.engine.pokemon.vocabulary.harm import Counters, Inflict

NAME, ATTACK, ABILITY = "Stand-in", "Plain Attack", "Plain Ability"
STAGES = ("Basic", "Stage 1", "Stage 2")
TAGS = ("ACE SPEC", "Ancient", "Future", "Tera", "MEGA", "ex", "V")
_CATEGORIES = dict.fromkeys(STAGES, "Pokémon") | {"Special Energy": "Energy"}
_TYPE = "|".join(ENERGY_SYMBOLS.values())
_WRITTEN = re.compile(
    rf"blank (?:(?P<owner>[\w .]{{1,30}}'s) )?(?:(?P<type>{_TYPE}) )?"
    rf"(?P<kind>{'|'.join(STAGES)}|Item|Supporter|Stadium|Tool|Special Energy)"
    rf"(?P<tags>(?: (?:{'|'.join(TAGS)})){{0,7}})(?: hp (?P<hp>[1-9][0-9]{{0,2}}0))?"
    rf"(?: weak (?P<weak>{_TYPE}))?(?: resists (?P<resists>{_TYPE}))?(?: retreat (?P<retreat>[0-5]))?"
    r"(?: (?P<ability>ability))?"
    rf"(?: attack (?P<attack>[0-9]{{1,4}}(?: counters)?(?: bench)?|{'|'.join(CONDITIONS)}))?"
    r"(?: from (?P<earlier>.{1,60}))?"
)


@dataclass(frozen=True)
class Blank:
    """A dispute file writes it as `blank Fire Stage 1 ex hp 280 weak Water attack 120`."""

    kind: str = "Basic"
    owner: str = ""
    """Such as `Team Rocket's`."""
    type: str = "Colorless"
    tags: frozenset[str] = frozenset()
    hp: int = 990
    weak: str = ""
    resists: str = ""
    retreat: int = 2
    ability: bool = False
    attack: str = "100"
    """Damage or `3 counters`, either followed by `bench`; or a Special Condition."""
    earlier: str = ""
    """What it evolves from, if not from a plain stand-in."""

    def __str__(self) -> str:
        usual = Blank()
        words = [self.owner, self.type * (self.type != usual.type), self.kind, *self._tags]
        for key in ("hp", "weak", "resists", "retreat", "ability", "attack"):
            if (value := getattr(self, key)) != getattr(usual, key):
                words.append(key if value is True else f"{key} {value}")
        return " ".join(filter(None, ["blank", *words, self.earlier and f"from {self.earlier}"]))

    @property
    def _tags(self) -> tuple[str, ...]:
        return tuple(tag for tag in TAGS if tag in self.tags)

    @property
    def card(self) -> PokemonCard:
        return _card(self)


@lru_cache(maxsize=1024)
def _card(blank: Blank) -> PokemonCard:
    written, category = str(blank), _CATEGORIES.get(blank.kind, "Trainer")
    is_pokemon = category == "Pokémon"
    suffix = next((tag for tag in ("ex", "V") if tag in blank.tags), "") if is_pokemon else blank.kind
    return PokemonCard(
        written,
        "",
        "",
        " ".join(filter(None, (blank.owner, NAME, suffix))),
        fold(written),
        category,
        blank.kind.removesuffix(" Energy"),
        (blank.type,) * is_pokemon,
        blank._tags,
        packed_stats=_stats(blank).pack() if is_pokemon else "",
    )


def _stats(blank: Blank) -> Stats:
    return Stats(
        blank.hp,
        blank.retreat,
        blank.earlier or NAME * (blank.kind != "Basic"),
        (Attack(ATTACK, ("Colorless",) * 2, blank.attack * blank.attack.isdigit(), ""),),
        (Ability(ABILITY, ""),) * blank.ability,
        (TypeModifier(blank.weak, "×2"),) * bool(blank.weak),
        (TypeModifier(blank.resists, "-30"),) * bool(blank.resists),
    )


def read_blank(text: str) -> Blank | None:
    if not (written := _WRITTEN.fullmatch(text)):
        return None
    usual = Blank()
    return Blank(
        written["kind"],
        written["owner"] or "",
        written["type"] or usual.type,
        frozenset(tag for tag in TAGS if f" {tag}" in written["tags"]),
        int(written["hp"] or usual.hp),
        written["weak"] or "",
        written["resists"] or "",
        int(written["retreat"] or usual.retreat),
        bool(written["ability"]),
        written["attack"] or usual.attack,
        written["earlier"] or "",
    )


@lru_cache(maxsize=1024)
def blank_script(card: PokemonCard) -> Script:
    blank = read_blank(card.id)
    assert blank
    abilities = [Part("Ability", ABILITY, (Usable(),))] * blank.ability
    moves = [Move(each, Part("attack", ATTACK, _reading(blank.attack)), card) for each in card.stats.attacks]
    return Script(card, Part(kind_of(card), card.name, ()), abilities, moves)


def _reading(attack: str) -> Reading:
    first, *rest = attack.split()
    target = Pick(InPlay("opponent", "Benched")) if "bench" in rest else InPlay("opponent", "Active")
    if first in CONDITIONS:
        return (Does(Inflict(target, (first,))),)
    if "counters" in rest:
        return (Does(Counters(target, int(first))),)
    return (Does(Hit(target, int(first))),) if rest else ()
